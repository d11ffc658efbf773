#include "store/journal.h"

enum { RECORD_BYTES = 24, MAX_KEPT_RECORDS = 1024 };

typedef struct ng_undo {
  enum { RESTORE_BYTES, MOVE_POOL, RESTORE_KEY } action;
  uint32_t size;
  void *address; // Of the bytes, the pool or the map.
  union {
    char bytes[RECORD_BYTES];
    ng_pool *parent;
    struct {
      namegen_text key;
      void *value;
    } entry;
  };
} ng_undo;

void ng_remember(ng_journal *journal, void *address, size_t size) {
  for (size_t at = 0; at < size; at += RECORD_BYTES) {
    ng_undo undo = {RESTORE_BYTES, .address = (char *)address + at};
    undo.size = size - at < RECORD_BYTES ? (uint32_t)(size - at) : RECORD_BYTES;
    memcpy(undo.bytes, undo.address, undo.size);
    NG_PUSH(journal->pool, journal->log, undo);
  }
}

// A map never shrinks, so putting back a key that was removed needs no memory.
static void put(ng_journal *journal, ng_map *map, namegen_text key, void *value) {
  if (value) {
    *ng_map_at(journal->pool, map, key) = value;
  } else {
    ng_map_remove(map, key);
  }
}

void ng_put(ng_journal *journal, ng_map *map, namegen_text key, void *value) {
  NG_PUSH(journal->pool, journal->log,
          (ng_undo){RESTORE_KEY, .address = map, .entry = {key, ng_map_get(map, key)}});
  put(journal, map, key, value);
}

void ng_keep(ng_journal *journal, ng_pool *pool, ng_pool *parent) {
  NG_PUSH(journal->pool, journal->log,
          (ng_undo){MOVE_POOL, .address = pool, .parent = pool->parent});
  ng_pool_move(pool, parent);
}

void ng_drop(ng_journal *journal, ng_pool *pool) {
  ng_keep(journal, pool, journal->pending);
}

void ng_roll_back(ng_journal *journal, size_t mark) {
  while (journal->log.count > mark) {
    const ng_undo *undo = &journal->log.items[--journal->log.count];
    switch (undo->action) {
    case RESTORE_BYTES: memcpy(undo->address, undo->bytes, undo->size); break;
    case MOVE_POOL: ng_pool_move(undo->address, undo->parent); break;
    case RESTORE_KEY: put(journal, undo->address, undo->entry.key, undo->entry.value); break;
    }
  }
}

void ng_commit(ng_journal *journal) {
  journal->log.count = 0;
  if (journal->log.capacity <= MAX_KEPT_RECORDS) return;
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
