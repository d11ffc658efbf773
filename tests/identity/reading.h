// Reads a world's name word by word, by the manual's rules alone. It learns the picks that it
// doesn't know yet, and holds the name to those that it does.
#ifndef TEST_READING_H
#define TEST_READING_H

#include "world.h"

typedef struct pick {
  list_id list;
  size_t use; // Its place among its pattern's uses of that list, from 1. 0 for a variable.
  const entry *entry;
  const char *text;                     // Of a number or a chain.
  size_t syllables;                     // With the two ends.
  const char *own_pick[LANGUAGE_COUNT]; // From a list of that language's own.
  struct pick *first, *next;
} pick;

typedef struct {
  const world *w;
  language in;
  const entry *setting; // It stands in for its list, and the name is drawn again with it.
  bool is_form;
  list_id form;

  // ---- The verdict ----
  const char *fault; // NULL if the name is as it should be.
  bool lacks_pattern;
  bool may_lack_pattern; // One that a form hid may be gone.
} reading;

// It knows nothing yet.
pick *new_pick(list_id id);
// NULL if that variable is unknown.
pick *variable_of(const pick *owner, list_id id);
// Gives a copy of the pick, with what the name has added to it.
pick *read_name(reading *r, const pick *known, const char *name);

#endif
