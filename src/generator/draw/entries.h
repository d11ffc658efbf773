// Finds an entry by its text: one that a record holds, or that a setting names.
#ifndef NG_ENTRIES_H
#define NG_ENTRIES_H

#include "generator/draw/pick.h"

ng_clue ng_clue_of(ng_scope *scope, const ng_table *table, size_t index);
// The entry that has the pick's text or pattern, and of several the one with its cells.
// NG_NO_ENTRY if it is gone.
size_t ng_entry_like(ng_scope *scope, const ng_table *table, const ng_pick *like);
// A rule's only pattern is found again whatever its text.
size_t ng_only_pattern(const ng_table *table, const ng_clue *clue);
// As ng_entry_like for a text, also behind the link's lone references. It gives the picks that lead
// there, in `pool`, or NULL.
// The links that it follows count as `work`, which is NULL outside a draw.
ng_pick *ng_locate_entry(ng_scope *scope, ng_pool *pool, const ng_link *link, const ng_pick *like,
                         size_t *work);

#endif
