// Tests text that namegen didn't make, such as a name that a player typed.
#include "base/blocking_form.h"
#include "catalog/blocked.h"
#include "common/prices.h"
#include "store/arguments.h"

namegen_status namegen_find_blocked(namegen *ng, namegen_text text, const namegen_text **blocked) {
  NG_ENTER_FOR(ng, blocked);
  NG_CHECK_ARGUMENTS(ng, text);
  const ng_matcher *matcher = ng_blocked_matcher(ng);
  ng_spend(ng, NG_PRICE_OF_A_RESULT + text.length * NG_PRICE_OF_A_TESTED_BYTE);
  if (!matcher) return ng_leave(ng);
  namegen_text folded = ng_fold_any_length(ng_scratch(ng), text);
  namegen_text match = ng_first_match(matcher, ng_blocking_form(ng_scratch(ng), folded));
  if (!match.bytes) return ng_leave(ng);
  return ng_leave_with_text(ng, ng_blocked_spelling(ng, match), blocked);
}
