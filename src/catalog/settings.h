// Checks a request's settings, and puts them on a prepared node.
#ifndef NG_SETTINGS_H
#define NG_SETTINGS_H

#include "generator/search/prepared.h"

// The result lasts until the next ng_limit_cache. Fails on a setting that is unfit.
const ng_prepared_node *ng_with_settings(namegen *ng, const ng_prepared_node *base,
                                         namegen_pairs with);
// The plan that the result has, if it is cached with one. It can't fail, and allocates nothing.
ng_plan *ng_known_plan(const namegen *ng, const ng_prepared_node *base, namegen_pairs with);
// Adds one more setting, which leaves only the rows whose cell in this column is empty. The
// column's key must last.
const ng_prepared_node *ng_with_empty_column(namegen *ng, const ng_prepared_node *prepared,
                                             namegen_text column);

_Noreturn void ng_fail_for_too_many_settings(namegen *ng);

#endif
