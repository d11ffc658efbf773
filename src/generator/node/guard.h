// The tests that a format puts its own names through.
#ifndef NG_GUARD_H
#define NG_GUARD_H

#include "base/matcher.h"
#include "common/frozen.h"
#include "generator/markov/chain.h"

typedef struct ng_guard {
  bool tidies;             // Drops spaces at either end, and all but one of several in a row.
  bool refuses_repetition; // As libtcod does.
  const ng_matcher *illegal;
  const ng_chain *chain;  // A name must have a length that its samples span, and be none of them.
  struct ng_rules *rules; // NULL unless it is a grammar's.
} ng_guard;

// Returns the new length.
size_t ng_tidy(char *text, size_t length);
namegen_text ng_tidy_copy(ng_pool *pool, namegen_text text);

// What is wrong with a name that is tidy already, in words that follow "it ...", or NULL.
const char *ng_refusal(const ng_guard *guard, namegen_text name);

// What the tests cost at most, in nodes visited.
static inline size_t ng_guard_work(const ng_guard *guard, size_t length) {
  return 1 + (guard->refuses_repetition ? length * length / NG_COMPARED_BYTES_PER_NODE
                                        : length / NG_GUARDED_BYTES_PER_NODE);
}

#endif
