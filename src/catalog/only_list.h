// A file whose keys hold only one list answers to its own id, though no generator has that.
#ifndef NG_ONLY_LIST_H
#define NG_ONLY_LIST_H

#include "store/records.h"

// The key of that list. NULL if no such file has this id.
ng_symbol *ng_find_only_list(namegen *ng, namegen_text id);

#endif
