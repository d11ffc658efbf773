// What a plan is made of.
#ifndef NG_PLAN_PRIVATE_H
#define NG_PLAN_PRIVATE_H

#include "generator/markov/flat_chain.h"
#include "generator/node/guard.h"
#include "generator/plan/tree.h"

// Makes a lookup optional: its text is kept only if the dice times `path` reach `threshold`.
typedef struct {
  uint64_t path, threshold;
} ng_gate;

#define NG_NO_GATE ((ng_gate){0, 0})

typedef struct {
  const char *text;
  const uint32_t *starts;
  uint64_t count, path;
  ng_gate gate;
  const ng_view *view;              // NULL if all entries are even.
  const struct ng_plan_row *forks;  // For a table with patterns: a row for each option.
  const struct ng_structure *other; // In a grown plan, it may stand in place of a table.
  bool has_rows;                    // So a step might name one of its cells.
} ng_lookup;

typedef struct ng_plan_row {
  NG_ARRAY(ng_lookup) lookups;
  size_t longest, work; // At most.
  bool has_long_entries, has_spaces;
  bool has_views_or_forks;
  const ng_guard *guard;
  const ng_flat_chain *chain; // In place of lookups. It always has a guard.
} ng_plan_row;

// A number, a guard, or a node that has a tree.
typedef struct ng_structure {
  const ng_node *node;
  const ng_plan_row *inner; // A guard's child, or that of steps that need no tree. May be NULL.
  ng_tree *tree;
  ng_extent extent; // But for the length.
} ng_structure;

typedef struct {
  ng_plan_row *rows;   // NULL if there are none yet.
  const ng_node *pick; // NULL with one row.
  uint64_t pick_path, row_path;
  size_t work;                 // To reach a row.
  const ng_plan_row *original; // For a translation with a guard, whose original may draw again.
  ng_forest *forest;           // NULL if it is flat.
  ng_casing casing;
  // Views that settings have narrowed are borrowed from this, which is NULL if there are none.
  const ng_cache *lender;
  uint64_t generation;
} ng_layout;

struct ng_plan {
  ng_layout layout;
  ng_scope *scope;
  const ng_node *node;
  uint64_t path;
  const ng_setting *settings;
  ng_pool *home, *pool; // The second holds the layout.
  bool is_tried;        // Whether it can be flat.
  uint64_t wait;        // How many draws it leaves to the sampler before it grows.
  uint64_t hits, misses;
};

// Whether the cache may have dropped a view that it uses.
static inline bool ng_is_stale(const ng_layout *layout) {
  return layout->lender && layout->lender->generation != layout->generation;
}

static inline size_t ng_option_of(const ng_lookup *s, uint64_t dice) {
  return s->view ? ng_choose(&s->view->options, dice * s->path)
                 : (size_t)ng_below(dice * s->path, s->count);
}

#endif
