// The sums behind the exact search: for each item, the odds of each way that it can end.
#ifndef NG_TALLY_H
#define NG_TALLY_H

#include "generator/node/node.h"
#include "generator/search/chance.h"
#include "generator/search/progress.h"
#include "generator/table/setting.h"

#define NG_NONE UINT32_MAX

// A node, or a part of one, that starts at some point of the name. It is a key, so it has no
// padding.
typedef struct {
  uint64_t node;
  ng_progress start;
  // For a sequence or a repeat: only its first so many children. For a guard: 0 leaves its odds as
  // they are. For a chain: its state.
  uint32_t part;
  uint16_t depth; // Of references.
  uint16_t ignores_length;
  // For a chain: the letters so far, and the samples that start with them, which it must not spell.
  uint16_t letters, bytes;
  uint32_t first_sample, end_sample;
} ng_item;

typedef struct {
  ng_progress progress;
  uint32_t length; // Without a greatest length, all from the least on count as that.
} ng_ending;

typedef struct {
  ng_progress progress;
  NG_ARRAY(ng_chance) by_length;
} ng_ending_row;

// The odds of each of an item's endings.
typedef struct {
  NG_ARRAY(ng_ending_row) rows;
  size_t height; // Of the references under it, counting any that went past the limit.
} ng_tally;

// One way through an item: a choice, then perhaps one item, then perhaps another.
typedef struct {
  ng_chance chance;
  ng_ending end;
  uint32_t option, option_count; // The choice is even among these, if there are any.
  // The paths of the choice and the second item, as children of the item's. NG_NONE for its own.
  uint32_t choice_child, second_child;
  ng_item first, second;
  ng_ending first_end, second_end;
} ng_way;

// Takes an item's ways: to add them all up, or to choose among those with one ending.
typedef struct {
  ng_tally *tally; // NULL when choosing.
  ng_ending wanted;
  ng_chance point, sum;
  ng_way chosen;
} ng_sink;

typedef struct ng_exact {
  ng_pool *pool, *recipe_pool;
  ng_scope *scope;
  const ng_setting *settings;
  namegen_text prefix;
  uint32_t min_length, max_length;
  ng_item root;
  ng_chance passing;
  ng_map tallies, sorted_samples;
  size_t work, most_work, calls;
  bool has_given_up;
} ng_exact;

typedef struct {
  size_t row, length;
  ng_ending end;
  ng_chance chance;
} ng_cursor;

static inline bool ng_is_same_progress(ng_progress a, ng_progress b) {
  return a.matched == b.matched && a.spacing == b.spacing;
}

// The whole node, at the start and depth of its parent.
ng_item ng_item_for(const ng_node *node, ng_item parent);
// Made when it is first asked for. It is empty once the search has given up.
const ng_tally *ng_tally_of(ng_exact *e, ng_item it);
// Walks a tally's endings. The cursor starts zeroed.
bool ng_next_ending(const ng_tally *t, ng_cursor *c);
void ng_offer_ways(ng_exact *e, ng_sink *s, ng_item it);

#endif
