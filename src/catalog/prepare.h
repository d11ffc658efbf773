// Readies nodes for requests. What these give lives in `pool`, and holds for the present epoch.
#ifndef NG_PREPARE_H
#define NG_PREPARE_H

#include "catalog/assembled.h"
#include "generator/search/prepared.h"

// Gives it a serial, and a plan if that is wanted and can be made.
const ng_prepared_node *ng_prepare(namegen *ng, ng_pool *pool, ng_prepared_node wanted,
                                   bool is_planned);
const ng_prepared_node *ng_prepare_generator(namegen *ng, ng_pool *pool, ng_symbol *symbol);
const ng_prepared_node *ng_prepare_word(namegen *ng, ng_pool *pool, const ng_assembled *owner,
                                        size_t index);

#endif
