#include "generator/draw/plan.h"

#include "generator/draw/claims.h"
#include "generator/markov/flat_chain.h"
#include "generator/node/gender.h"
#include "generator/node/guard.h"
#include "generator/table/pairing.h"
#include "generator/table/view.h"

enum { MOST_ROWS = 64, MOST_NODES = 1024, LONGEST_TABLE_TO_SEARCH = 64 * 1024 };

// Makes a lookup optional: its text is kept only if the dice times `path` reach `threshold`.
typedef struct {
  uint64_t path, threshold;
} gate;

typedef struct {
  const char *text;
  const uint32_t *starts;
  uint64_t count, path;
  gate gate;
  const ng_view *view;     // NULL if all entries are even.
  const struct row *forks; // For a table with patterns: a row for each option.
} lookup;

typedef struct row {
  NG_ARRAY(lookup) lookups;
  size_t longest, work; // At most.
  bool has_long_entries, has_spaces;
  bool has_views_or_forks;
  const ng_guard *guard;
  const ng_flat_chain *chain; // In place of lookups. It always has a guard.
} row;

struct ng_plan {
  const ng_node *pick; // NULL with one row.
  uint64_t pick_path, row_path;
  size_t work; // To reach a row.
  row *rows;
  const row *original; // For a translation with a guard, since the original's may draw again.
  size_t nodes;
  // Views that settings have narrowed are borrowed from this, which is NULL if there are none.
  const ng_cache *lender;
  uint64_t generation;
};

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  const ng_setting *settings;
  ng_plan *plan;
  row *row;
  ng_language language; // None, unless it is a translation's.
} flattener;

static bool flatten(flattener *f, const ng_node *node, uint64_t path, gate when);
static bool translate_pattern(flattener *f, const ng_node *own, const ng_node *shown,
                              uint64_t path);

static bool add_lookup(flattener *f, lookup next, namegen_text all_text, size_t longest) {
  NG_PUSH(f->pool, f->row->lookups, next);
  f->row->longest += longest;
  f->row->has_long_entries |= longest > NG_TABLE_SLACK;
  f->row->has_spaces |= all_text.length > LONGEST_TABLE_TO_SEARCH || ng_holds_any(all_text, " ");
  f->row->has_views_or_forks |= next.view != NULL;
  return f->row->longest <= NAMEGEN_MAX_NAME_BYTES;
}

static bool add_text(flattener *f, namegen_text text, gate when) {
  char *padded =
      memcpy(ng_alloc(f->pool, text.length + NG_TABLE_SLACK, 1), text.bytes, text.length);
  uint32_t *starts = NG_NEW_MANY(f->pool, uint32_t, 2);
  starts[1] = (uint32_t)text.length;
  return add_lookup(f, (lookup){padded, starts, .count = 1, .gate = when}, text, text.length);
}

static bool add_entry(flattener *f, const ng_node *own, const ng_node *table, size_t index,
                      lookup next) {
  const ng_node *pattern = table->children[index];
  if (!pattern) return add_text(f, ng_entry(table->table, index), next.gate);
  uint64_t path = ng_child_path(next.path, 0);
  return f->language.id ? translate_pattern(f, ng_pattern_at(own, index), pattern, path)
                        : flatten(f, pattern, path, next.gate);
}

// Each fork starts from what its row has used so far, and the row goes on from the worst of them.
static bool add_forks(flattener *f, const ng_node *own, const ng_node *table, lookup next) {
  row *forks = NG_NEW_MANY(f->pool, row, (size_t)next.count), *outer = f->row, before = *outer;
  for (size_t i = 0; i < next.count; i++) {
    size_t index = next.view ? ng_viewed_row(next.view, i) : i;
    f->row = &forks[i];
    *f->row = (row){.longest = before.longest, .work = before.work};
    if (!add_entry(f, own, table, index, next) || ++f->plan->nodes > MOST_NODES) return false;
    if (forks[i].longest > outer->longest) outer->longest = forks[i].longest;
    if (forks[i].work > outer->work) outer->work = forks[i].work;
    outer->has_spaces |= forks[i].has_spaces;
  }
  f->row = outer;
  next.forks = forks;
  NG_PUSH(f->pool, outer->lookups, next);
  outer->has_views_or_forks = true;
  return true;
}

static const ng_view *view_of(flattener *f, const ng_node *table) {
  const ng_setting *culprit;
  const ng_view *view = ng_view_of(f->scope, table, f->settings, &culprit);
  if (view->serial) f->plan->lender = f->scope->cache;
  return view;
}

// It has the odds of `own`, which is the node itself unless that is a translation.
static bool add_table(flattener *f, const ng_node *own, const ng_node *node, uint64_t path,
                      gate when) {
  const ng_table *table = node->table;
  lookup next = {table->text.items, table->starts.items, table->count, path, .gate = when};
  if (own->views) {
    next.view = view_of(f, own);
    next.count = next.view->options.count;
  }
  if (next.count == 0) return false;
  if (node->child_count == 0)
    return add_lookup(f, next, ng_buffer_text(&table->text), table->longest);
  return next.count <= MOST_ROWS && add_forks(f, own, node, next);
}

static bool flatten_reference(flattener *f, const ng_node *node, uint64_t path, gate when) {
  if (ng_is_of_other_gender(node, f->settings)) return flatten(f, node->opposite, path, when);
  const ng_setting *setting = ng_find_text_setting(f->settings, node->link->key);
  if (setting) return add_text(f, setting->text, when);
  return flatten(f, ng_follow(f->scope, node), path, when);
}

static bool flatten(flattener *f, const ng_node *node, uint64_t path, gate when) {
  if (!node || ++f->row->work > NG_FREE_NODES || ++f->plan->nodes > MOST_NODES) return false;
  switch (node->kind) {
  case NG_TEXT_NODE: return add_text(f, node->text, when);
  case NG_TABLE_NODE: return add_table(f, node, node, path, when);
  case NG_REFERENCE_NODE: return flatten_reference(f, node, path, when);
  case NG_SEQUENCE_NODE:
    for (size_t i = 0; i < node->child_count; i++) {
      if (!flatten(f, node->children[i], ng_child_path(path, i), when)) return false;
    }
    return true;
  case NG_REPEAT_NODE:
    for (size_t i = 0; i < node->repeat.most; i++) {
      gate inner = {path, node->repeat.thresholds[i]};
      if (when.path || !flatten(f, node->children[0], ng_child_path(path, i), inner)) return false;
    }
    return true;
  case NG_PICK_NODE:
  case NG_CHAIN_NODE:
  case NG_GUARD_NODE:
  case NG_NUMBER_NODE:
  case NG_EMPTY_NODE:
  case NG_VARIABLE_NODE:
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE:
  case NG_VARIABLES_NODE: break;
  }
  return false;
}

static bool add_chain(flattener f, const ng_chain *chain, uint64_t path) {
  f.row->chain = ng_flatten_chain(f.pool, chain, path);
  f.row->work = 1;
  f.row->has_spaces = true;
  return f.row->chain != NULL;
}

static bool flatten_row(flattener f, const ng_node *node, uint64_t path) {
  if (node->kind == NG_GUARD_NODE) {
    f.row->guard = node->guard;
    node = node->children[0];
    if (node->kind == NG_CHAIN_NODE) return add_chain(f, node->chain, path);
  }
  return flatten(&f, node, path, (gate){0, 0});
}

// A pick or a guard is only flattened at the top, behind any references.
static bool flatten_top(flattener f, const ng_node *node) {
  ng_plan *plan = f.plan;
  while (node && node->kind == NG_REFERENCE_NODE && !ng_find_setting(f.settings, node->link->key) &&
         ++plan->work < NG_FREE_NODES) {
    node = ng_follow(f.scope, node);
  }
  if (!node) return false;
  if (node->kind == NG_PICK_NODE) {
    plan->pick = node;
    plan->row_path = ng_child_path(plan->pick_path, 0);
  }
  size_t count = plan->pick ? node->child_count : 1;
  if (count > MOST_ROWS) return false;
  plan->rows = NG_NEW_MANY(f.pool, row, count);
  for (size_t i = 0; i < count; i++) {
    f.row = &plan->rows[i];
    if (!flatten_row(f, plan->pick ? node->children[i] : node, plan->row_path)) return false;
    if (plan->work + f.row->work > NG_FREE_NODES) return false;
  }
  return true;
}

const ng_plan *ng_plan_new(ng_pool *pool, ng_scope *scope, const ng_node *node, uint64_t path,
                           const ng_setting *settings) {
  pool = ng_pool_new(pool);
  ng_plan *plan = NG_NEW(pool, ng_plan);
  *plan = (ng_plan){.pick_path = path, .row_path = path, .work = 2}; // The pick and the guard.
  bool is_flat = flatten_top((flattener){pool, scope, settings, .plan = plan}, node);
  plan->generation = scope->cache->generation;
  if (is_flat) return plan;
  ng_pool_free(pool);
  return NULL;
}

bool ng_is_stale(const ng_plan *plan) {
  return plan->lender && plan->lender->generation != plan->generation;
}

// ---- A translation's ----
// It only takes what lines up, entry for entry and reference for reference.

static size_t piece_count(const ng_node *pattern) {
  return !pattern ? 0 : pattern->kind == NG_SEQUENCE_NODE ? pattern->child_count : 1;
}

static const ng_node *piece_at(const ng_node *pattern, size_t index) {
  return pattern->kind == NG_SEQUENCE_NODE ? pattern->children[index] : pattern;
}

static bool translate_use(flattener *f, const ng_link *own, const ng_link *shown, uint64_t path) {
  if (!own->entries || !shown->entries || !ng_lines_up(own->entries, shown->entries) ||
      ng_only_refers(own) != ng_only_refers(shown))
    return false;
  const ng_node *from = own->target, *to = shown->target;
  if (to->kind == NG_TABLE_NODE)
    return from->kind == NG_TABLE_NODE && add_table(f, from, to, path, (gate){0, 0});
  return from->kind != NG_TABLE_NODE && translate_pattern(f, from, to, path);
}

// It stands for the first piece of `own` with its name that no other has taken.
static bool translate_reference(flattener *f, const ng_node *own, const ng_node *reference,
                                uint64_t path, bool is_taken[NG_FREE_NODES]) {
  for (size_t i = 0; i < piece_count(own) && i < NG_FREE_NODES; i++) {
    const ng_node *piece = piece_at(own, i);
    if (is_taken[i] || piece->kind != NG_REFERENCE_NODE ||
        !ng_have_one_name(piece->link, reference->link))
      continue;
    is_taken[i] = true;
    f->scope->language = f->language;
    ng_follow(f->scope, reference);
    f->scope->language = NG_NO_LANGUAGE;
    return ng_follow(f->scope, piece) && reference->link->target &&
           translate_use(f, piece->link, reference->link,
                         piece == own ? path : ng_child_path(path, i));
  }
  return false;
}

static bool translate_pattern(flattener *f, const ng_node *own, const ng_node *shown,
                              uint64_t path) {
  bool is_taken[NG_FREE_NODES] = {0}, is_flat = true;
  for (size_t i = 0; i < piece_count(shown) && is_flat; i++) {
    const ng_node *piece = piece_at(shown, i);
    if (++f->row->work > NG_FREE_NODES || ++f->plan->nodes > MOST_NODES) return false;
    is_flat = piece->kind == NG_TEXT_NODE ? add_text(f, piece->text, (gate){0, 0})
                                          : piece->kind == NG_REFERENCE_NODE &&
                                                translate_reference(f, own, piece, path, is_taken);
  }
  return is_flat;
}

const ng_plan *ng_translate_plan(ng_pool *pool, ng_scope *scope, const ng_plan *original,
                                 ng_link own, ng_language language, ng_link shown) {
  if (original->pick ||
      (own.target->kind == NG_GUARD_NODE) != (shown.target->kind == NG_GUARD_NODE))
    return NULL;
  pool = ng_pool_new(pool);
  ng_plan *plan = NG_NEW(pool, ng_plan);
  plan->rows = NG_NEW(pool, row);
  if (shown.target->kind == NG_GUARD_NODE) {
    plan->original = original->rows;
    plan->rows->guard = shown.target->guard;
    own.target = own.target->children[0];
    shown.target = shown.target->children[0];
  }
  flattener f = {pool, scope, NULL, plan, plan->rows, language};
  if (translate_use(&f, &own, &shown, original->row_path)) return plan;
  ng_pool_free(pool);
  return NULL;
}

// ---- Running one ----

static inline char *copy_entry(const lookup *s, size_t index, uint64_t dice, char *end,
                               bool may_be_long) {
  const uint32_t *start = s->starts + index;
  const char *entry = s->text + start[0];
  uint32_t length = start[1] - start[0];
  uint32_t all_or_nothing = 0U - (dice * s->gate.path >= s->gate.threshold);
  memcpy(end, entry, NG_TABLE_SLACK);
  if (may_be_long && length > NG_TABLE_SLACK) memcpy(end, entry, length);
  return end + (length & all_or_nothing);
}

static inline char *run_even_lookups(const row *r, uint64_t dice, char *end,
                                     bool has_long_entries) {
  for (const lookup *s = r->lookups.items, *last = s + r->lookups.count; s < last; s++) {
    end = copy_entry(s, (size_t)ng_below(dice * s->path, s->count), dice, end, has_long_entries);
  }
  return end;
}

static char *run_any_lookups(const row *r, uint64_t dice, char *end) {
  for (size_t i = 0; i < r->lookups.count; i++) {
    const lookup *s = &r->lookups.items[i];
    size_t option = s->view ? ng_choose(&s->view->options, dice * s->path)
                            : (size_t)ng_below(dice * s->path, s->count);
    if (s->forks) {
      end = run_any_lookups(&s->forks[option], dice, end);
    } else {
      end = copy_entry(s, s->view ? ng_viewed_row(s->view, option) : option, dice, end, true);
    }
  }
  return end;
}

static size_t run_row(const row *r, uint64_t dice, char *text) {
  if (r->has_views_or_forks || r->lookups.count == 0)
    return (size_t)(run_any_lookups(r, dice, text) - text);
  char *end = r->has_long_entries ? run_even_lookups(r, dice, text, true)
                                  : run_even_lookups(r, dice, text, false);
  return (size_t)(end - text);
}

static inline bool passes_guard(const row *r, size_t length, namegen_name *name) {
  name->length = r->guard->tidies && r->has_spaces ? ng_tidy(name->text, length) : length;
  return !ng_refusal(r->guard, (namegen_text){name->text, name->length});
}

static bool passes_at_once(const row *r, uint64_t dice, namegen_name *name) {
  return passes_guard(r, run_row(r, dice, name->text), name);
}

static bool run_guarded(const ng_plan *plan, const row *r, uint64_t dice, namegen_name *name) {
  for (size_t i = 0, work = plan->work;; i++) {
    uint64_t rerolled = ng_reroll(dice, ~plan->row_path, i);
    size_t length = r->chain ? ng_walk_flat_chain(r->chain, rerolled, name->text)
                             : run_row(r, rerolled, name->text);
    work += r->work + (r->chain ? length : 0) + ng_guard_work(r->guard, length);
    if (work > NG_FREE_NODES) return false;
    if (passes_guard(r, length, name)) return true;
  }
}

bool ng_plan_run(const ng_plan *plan, uint64_t dice, namegen_name *name) {
  if (ng_is_stale(plan)) return false;
  const row *r = plan->rows;
  if (plan->pick)
    r += ng_weighted(dice * plan->pick_path, plan->pick->totals, plan->pick->child_count);
  if (r->guard) {
    return plan->original
               ? passes_at_once(plan->original, dice, name) && passes_at_once(r, dice, name)
               : run_guarded(plan, r, dice, name);
  }
  name->length = run_row(r, dice, name->text);
  return true;
}
