// Proves that every name has an avoided part, which spares a search its listing and its traces.
#ifndef NG_UNAVOIDABLE_H
#define NG_UNAVOIDABLE_H

#include "generator/search/avoided.h"

// False if it can't tell. It goes by own text, and ignores narrowing and cells.
bool ng_is_unavoidable(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       ng_avoided *avoided);

#endif
