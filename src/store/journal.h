// The undo log. Every change to an instance goes through it, so that a call that fails, even for
// lack of memory, can be taken back whole. Taking it back needs no memory.
#ifndef NG_JOURNAL_H
#define NG_JOURNAL_H

#include "base/map.h"
#include "base/ring.h"

// A mark to roll back to is a value of `log.count`.
typedef struct {
  ng_pool *pool;
  ng_pool *pending; // Holds what the call has made or dropped, and is cleared when it is over.
  NG_ARRAY(struct ng_undo) log;
} ng_journal;

// Saves the bytes at `address`, which must stay valid until the call is over.
void ng_remember(ng_journal *journal, void *address, size_t size);
// NOLINTNEXTLINE(bugprone-sizeof-expression): most fields are pointers.
#define NG_SET(journal, field, value)                                                              \
  (ng_remember(journal, (void *)&(field), sizeof(field)), (void)((field) = (value)))

// Adds a key that the map lacks, or removes one that it has if `value` is NULL. The key's bytes
// must last while it is in the map, and until the call is over.
void ng_put(ng_journal *journal, ng_map *map, namegen_text key, void *value);

// A new pool starts as a child of `pending`, and outlives the call only if it is kept.
void ng_keep(ng_journal *journal, ng_pool *pool, ng_pool *parent);
void ng_drop(ng_journal *journal, ng_pool *pool);

void ng_roll_back(ng_journal *journal, size_t mark);
void ng_commit(ng_journal *journal);

void ng_ring_insert(ng_journal *journal, ng_ring *item, ng_ring *after);
void ng_ring_remove(ng_journal *journal, ng_ring *item);

#endif
