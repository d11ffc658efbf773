// Finds a record's picks in today's data, in own text.
#ifndef NG_BIND_H
#define NG_BIND_H

#include "identity/person.h"

// Fails if the record is damaged. Each pick gets its entry and today's cells, or keeps what was
// recorded if that is gone.
ng_person *ng_person_of(namegen *ng, ng_pool *pool, namegen_text record);
// Its settings as a chain, in own text. Its heirlooms must be bound.
ng_setting *ng_chain_of(ng_pool *pool, ng_person_settings settings);
// What a root was drawn from, in the visible language. NULL if that is gone.
const ng_prepared_node *ng_find_prepared(namegen *ng, const ng_pick *root, uint32_t word,
                                         const ng_target **target);

#endif
