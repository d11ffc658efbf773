// Whether a caller's text or list has the pointers that its lengths and count call for.
#ifndef NG_VALIDITY_H
#define NG_VALIDITY_H

#include "namegen.h"

static inline bool ng_is_valid_text(namegen_text text) {
  return text.bytes || text.length == 0;
}

static inline bool ng_is_valid_list(namegen_list list) {
  for (size_t i = 0; i < list.count; i++) {
    if (!list.items || !ng_is_valid_text(list.items[i])) return false;
  }
  return true;
}

#endif
