// Unique keys: for each seed, id, and set of filters and settings, a sequence of names that all
// differ. Its nth is what the key n gives once the names before it are taken.
#ifndef NG_UNIQUE_KEYS_H
#define NG_UNIQUE_KEYS_H

#include "generator/search/search.h"
#include "identity/subject.h"

// Fails unless the request's key and other options suit a unique key.
void ng_check_unique_key(namegen *ng, const namegen_request *request);

// Gives the name if it has been worked out and nothing has changed since. It can't fail, so it
// needs no NG_ENTER.
bool ng_known_unique_key(namegen *ng, const namegen_stream *stream, namegen_text id,
                         const namegen_request *request, namegen_name *name);

// Works the sequence out as far as the key, or fails. The filter has no taken names. Returns how
// the name was found, for ng_roll_again.
uint32_t ng_find_unique_key(namegen *ng, const namegen_stream *stream,
                            const namegen_request *request, const ng_subject *subject,
                            ng_filter filter, namegen_name *name);

#endif
