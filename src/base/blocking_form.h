// Text as blocking compares it. Invisible characters don't count, and i, ı, İ and I are one letter.
//
// A game may block an invisible character itself, such as an override of direction. So those are
// not dropped, but moved behind a line break, which no term has.
#ifndef NG_BLOCKING_FORM_H
#define NG_BLOCKING_FORM_H

#include "base/unicode.h"

// Each takes folded text, and most often returns it as it is. This one's is from ng_fold.
namegen_text ng_blocking_form(namegen_text folded, ng_fold_space *space);
namegen_text ng_blocking_form_any_length(ng_pool *pool, namegen_text folded);
// For a blocked or allowed term. It keeps its invisible characters only if it has no others.
namegen_text ng_blocking_form_of_term(ng_pool *pool, namegen_text folded);

#endif
