#include "generator/plan/run_flat.h"

static inline char *copy_entry(const ng_lookup *s, size_t index, uint64_t dice, char *end,
                               bool may_be_long) {
  const uint32_t *start = s->starts + index;
  const char *entry = s->text + start[0];
  uint32_t length = start[1] - start[0];
  uint32_t all_or_nothing = 0U - (dice * s->gate.path >= s->gate.threshold);
  memcpy(end, entry, NG_TABLE_SLACK);
  if (may_be_long && length > NG_TABLE_SLACK) memcpy(end, entry, length);
  return end + (length & all_or_nothing);
}

static inline char *run_even_lookups(const ng_plan_row *r, uint64_t dice, char *end,
                                     bool has_long_entries) {
  for (const ng_lookup *s = r->lookups.items, *last = s + r->lookups.count; s < last; s++) {
    end = copy_entry(s, (size_t)ng_below(dice * s->path, s->count), dice, end, has_long_entries);
  }
  return end;
}

static char *run_any_lookups(const ng_plan_row *r, uint64_t dice, char *end) {
  for (size_t i = 0; i < r->lookups.count; i++) {
    const ng_lookup *s = &r->lookups.items[i];
    size_t option = ng_option_of(s, dice);
    if (s->forks) {
      end = run_any_lookups(&s->forks[option], dice, end);
    } else {
      end = copy_entry(s, s->view ? ng_viewed_row(s->view, option) : option, dice, end, true);
    }
  }
  return end;
}

static size_t run_row(const ng_plan_row *r, uint64_t dice, char *text) {
  if (r->has_views_or_forks || r->lookups.count == 0)
    return (size_t)(run_any_lookups(r, dice, text) - text);
  char *end = r->has_long_entries ? run_even_lookups(r, dice, text, true)
                                  : run_even_lookups(r, dice, text, false);
  return (size_t)(end - text);
}

static inline bool passes_guard(const ng_plan_row *r, size_t length, namegen_name *name) {
  name->length = r->guard->tidies && r->has_spaces ? ng_tidy(name->text, length) : length;
  return !ng_refusal(r->guard, (namegen_text){name->text, name->length});
}

static bool passes_at_once(const ng_plan_row *r, uint64_t dice, namegen_name *name) {
  return passes_guard(r, run_row(r, dice, name->text), name);
}

static bool run_guarded(const ng_layout *layout, const ng_plan_row *r, uint64_t dice,
                        namegen_name *name) {
  for (size_t i = 0, work = layout->work;; i++) {
    uint64_t rerolled = ng_reroll(dice, ~layout->row_path, i);
    size_t length = r->chain ? ng_walk_flat_chain(r->chain, rerolled, name->text)
                             : run_row(r, rerolled, name->text);
    work += r->work + (r->chain ? length : 0) + ng_guard_work(r->guard, length);
    if (work > NG_FREE_NODES) return false;
    if (passes_guard(r, length, name)) return true;
  }
}

bool ng_run_flat(const ng_layout *layout, uint64_t dice, namegen_name *name) {
  const ng_plan_row *r = layout->rows;
  if (layout->pick)
    r += ng_weighted(dice * layout->pick_path, layout->pick->totals, layout->pick->child_count);
  if (r->guard) {
    return layout->original
               ? passes_at_once(layout->original, dice, name) && passes_at_once(r, dice, name)
               : run_guarded(layout, r, dice, name);
  }
  name->length = run_row(r, dice, name->text);
  return true;
}
