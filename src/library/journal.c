#include "library/journal.h"

enum { RECORD_BYTES = 16, MOST_KEPT_RECORDS = 1024 };

typedef struct ng_undo {
  void *address;
  size_t size; // 0 if the address is of a pool that was moved.
  union {
    char bytes[RECORD_BYTES];
    ng_pool *parent;
  };
} ng_undo;

void ng_remember(ng_journal *journal, void *address, size_t size) {
  for (size_t at = 0; at < size; at += RECORD_BYTES) {
    ng_undo undo = {
        (char *)address + at, size - at < RECORD_BYTES ? size - at : RECORD_BYTES, {{0}}};
    memcpy(undo.bytes, undo.address, undo.size);
    NG_PUSH(journal->pool, journal->log, undo);
  }
}

void ng_keep(ng_journal *journal, ng_pool *pool, ng_pool *parent) {
  NG_PUSH(journal->pool, journal->log, (ng_undo){.address = pool, .parent = pool->parent});
  ng_pool_move(pool, parent);
}

void ng_drop(ng_journal *journal, ng_pool *pool) {
  ng_keep(journal, pool, journal->limbo);
}

void ng_roll_back(ng_journal *journal, size_t mark) {
  while (journal->log.count > mark) {
    const ng_undo *undo = &journal->log.items[--journal->log.count];
    if (undo->size == 0) {
      ng_pool_move(undo->address, undo->parent);
    } else {
      memcpy(undo->address, undo->bytes, undo->size);
    }
  }
}

void ng_commit(ng_journal *journal) {
  journal->log.count = 0;
  if (journal->log.capacity <= MOST_KEPT_RECORDS) return;
  ng_discard(journal->pool, journal->log.items, journal->log.capacity * sizeof(ng_undo));
  journal->log.items = NULL;
  journal->log.capacity = 0;
}

void ng_ring_insert(ng_journal *journal, ng_ring *item, ng_ring *after) {
  NG_SET(journal, *item, ((ng_ring){after, after->next}));
  NG_SET(journal, after->next->previous, item);
  NG_SET(journal, after->next, item);
}

void ng_ring_remove(ng_journal *journal, ng_ring *item) {
  NG_SET(journal, item->previous->next, item->next);
  NG_SET(journal, item->next->previous, item->previous);
}
