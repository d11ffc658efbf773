// Tells whether a text holds any of many strings, in a time that doesn't grow with their number.
#ifndef NG_MATCHER_H
#define NG_MATCHER_H

#include "base/text.h"

typedef struct ng_matcher ng_matcher;

// The strings can't be empty, and are sorted in place. With none, the matcher is NULL.
const ng_matcher *ng_matcher_new(ng_pool *pool, ng_texts *strings);
// One that also matches all that `older` does, if that isn't NULL. It must outlive the new one.
const ng_matcher *ng_matcher_over(ng_pool *pool, ng_texts *strings, const ng_matcher *older);
// An upper bound on the memory of one whose strings have this many bytes in all.
uint64_t ng_matcher_bytes(size_t string_bytes);
// What each byte adds to that for a large one. A state takes 12, in an array that grows by halves.
enum { NG_MATCHER_BYTES_PER_BYTE = 18 };
bool ng_matches(const ng_matcher *matcher, namegen_text text);

#endif
