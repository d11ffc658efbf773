#include "base/numbering.h"

#include "base/random.h"

enum { FIRST_CAPACITY = 16 };

static uint32_t *probe(const ng_numbering *numbering, const void *pointer) {
  for (size_t i = (size_t)ng_derive(0, (uintptr_t)pointer);; i++) {
    uint32_t *slot = &numbering->slots[i & (numbering->capacity - 1)];
    if (*slot == 0 || numbering->pointers.items[*slot - 1] == pointer) return slot;
  }
}

static void grow(ng_pool *pool, ng_numbering *numbering) {
  size_t capacity = numbering->capacity ? numbering->capacity * 2 : FIRST_CAPACITY;
  if (numbering->pointers.count > UINT32_MAX / 2) ng_out_of_memory(pool);
  uint32_t *slots = NG_NEW_MANY(pool, uint32_t, capacity);
  ng_discard(pool, numbering->slots, numbering->capacity * sizeof *slots);
  numbering->slots = slots;
  numbering->capacity = capacity;
  for (uint32_t i = 0; i < numbering->pointers.count; i++) {
    *probe(numbering, numbering->pointers.items[i]) = i + 1;
  }
}

uint32_t ng_number_of(ng_pool *pool, ng_numbering *numbering, const void *pointer, bool *is_new) {
  if (numbering->pointers.count >= numbering->capacity / 4 * 3) grow(pool, numbering);
  uint32_t *slot = probe(numbering, pointer);
  *is_new = *slot == 0;
  if (*is_new) {
    NG_PUSH(pool, numbering->pointers, pointer);
    *slot = (uint32_t)numbering->pointers.count;
  }
  return *slot - 1;
}
