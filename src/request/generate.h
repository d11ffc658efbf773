// Requests for names.
#ifndef NG_GENERATE_H
#define NG_GENERATE_H

#include "store/instance.h"

// As namegen_generate, inside a call that has its result.
void ng_record_new_name(namegen *ng, namegen_text id, const namegen_request *request,
                        namegen_recorded *recorded);

// After a failure, the name holds an earlier call's text, or a refused one that may be blocked. It
// can't be emptied beforehand, since the request may point into it.
static inline namegen_status ng_clear_on_failure(namegen_status status, namegen_name *name) {
  if (status != NAMEGEN_OK && name) name->text[name->length = 0] = '\0';
  return status;
}

#endif
