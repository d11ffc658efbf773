// Builds the tree of picks, for a draw that has a trace.
#ifndef NG_USES_H
#define NG_USES_H

#include "generator/draw/sampler.h"

// What gives a pick its text, unless its model does.
typedef struct {
  const ng_setting *setting; // That stands in for it. If it is NULL, the next two are called.
  ng_attempt *draw;
  const ng_node *node;
} ng_maker;

// Draws a pick inside the present one. It is then the last of the trace's finished picks. The model
// may be NULL.
ng_outcome ng_sample_pick(ng_sampler *s, ng_pick_kind kind, const ng_link *link, ng_pick *model,
                          ng_maker maker, uint64_t dice, uint64_t path);
// The same, with the model that pairs with it.
ng_outcome ng_sample_use(ng_sampler *s, ng_pick_kind kind, const ng_link *link, ng_maker maker,
                         uint64_t dice, uint64_t path);
// The outermost, which becomes the trace's root.
ng_outcome ng_sample_root(ng_sampler *s, const ng_node *node, const ng_table *entries,
                          ng_pick *model, uint64_t dice, uint64_t path);

static inline ng_pick *ng_last_pick(const ng_sampler *s) {
  return s->trace->finished.items[s->trace->finished.count - 1];
}

// Adds its text to the name again, with its rows and its pieces.
ng_outcome ng_emit_pick(ng_sampler *s, const ng_pick *pick);
// `reference` is what it stands in for.
ng_outcome ng_emit_setting(ng_sampler *s, const ng_setting *setting, const ng_node *reference);

// Draws a step's variable or an action's rule. The name stays as it is.
ng_outcome ng_draw_aside(ng_sampler *s, const ng_step *step, uint64_t dice, uint64_t path,
                         namegen_text *text);

// The text of the step's variable, or its own.
static inline ng_outcome ng_get_argument(ng_sampler *s, const ng_step *step, namegen_text *text) {
  *text = step->text;
  return step->variable ? ng_draw_aside(s, step, 0, 0, text) : NG_FOUND;
}

// Adds a pick for a number or an option, and returns it. If the model has made that choice, it has
// its entry. Otherwise the caller gives it one.
ng_pick *ng_add_choice(ng_sampler *s, ng_pick_kind kind, namegen_text name, size_t options);

#endif
