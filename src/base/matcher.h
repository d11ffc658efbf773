// Tells whether a text holds any of many strings, in a time that doesn't grow with their number.
#ifndef NG_MATCHER_H
#define NG_MATCHER_H

#include "base/text.h"

typedef struct ng_matcher ng_matcher;

// The strings can't be empty, and are sorted in place. With none, the matcher is NULL.
const ng_matcher *ng_matcher_new(ng_pool *pool, ng_texts *strings);
bool ng_matches(const ng_matcher *matcher, namegen_text text);

#endif
