// Checks a request's settings, and puts them on a prepared node.
#ifndef NG_SETTINGS_H
#define NG_SETTINGS_H

#include "generator/prepared.h"

// The result lasts until the next ng_limit_cache. Fails on a setting that is unfit.
ng_prepared_node *ng_with_settings(namegen *ng, ng_prepared_node *plain, namegen_pairs with);
// The same, with one more that leaves only the rows whose cell in this column is empty. The
// column's key must last.
ng_prepared_node *ng_with_empty_column(namegen *ng, ng_prepared_node *prepared,
                                       namegen_text column);

#endif
