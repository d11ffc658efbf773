// Text as blocking compares it. An invisible character leaves only a soft edge, every kind of space
// is the plain one, and i, ı, İ and I are one letter.
//
// A game may block an invisible character or an odd space itself, such as an override of direction.
// So those are not dropped, but moved behind a line break, which no term has.
#ifndef NG_BLOCKING_FORM_H
#define NG_BLOCKING_FORM_H

#include "base/matcher.h"
#include "base/unicode.h"

// Each takes folded text. This one's is a name's, from ng_fold.
bool ng_is_blocked_name(const ng_matcher *matcher, namegen_text folded);
// Most often it is the text as it is.
ng_matched_text ng_blocking_form(ng_pool *pool, namegen_text folded);
// For a blocked or allowed term. It keeps invisible characters and odd spaces if it has no others.
namegen_text ng_blocking_form_of_term(ng_pool *pool, namegen_text folded);

#endif
