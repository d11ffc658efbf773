// A circular list. It stands first in the struct that it links, and its owner holds one as its
// head.
#ifndef NG_RING_H
#define NG_RING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ng_ring {
  struct ng_ring *previous, *next;
} ng_ring;

static inline void ng_ring_init(ng_ring *head) {
  head->previous = head->next = head;
}

static inline bool ng_ring_is_empty(const ng_ring *head) {
  return head->next == head;
}

// These give NULL at the head.
static inline void *ng_ring_after(const ng_ring *head, const ng_ring *item) {
  return item->next == head ? NULL : item->next;
}

static inline void *ng_ring_before(const ng_ring *head, const ng_ring *item) {
  return item->previous == head ? NULL : item->previous;
}

static inline void *ng_ring_first(const ng_ring *head) {
  return ng_ring_after(head, head);
}

// An item that is removed on the way still leads on to the next.
// NOLINTBEGIN(bugprone-macro-parentheses): these declare a variable.
#define NG_EACH(type, item, head)                                                                  \
  for (type *item = ng_ring_first(&(head)); item; item = ng_ring_after(&(head), &item->ring))
#define NG_EACH_BACKWARDS(type, item, head)                                                        \
  for (type *item = ng_ring_before(&(head), &(head)); item;                                        \
       item = ng_ring_before(&(head), &item->ring))
// NOLINTEND(bugprone-macro-parentheses)

#endif
