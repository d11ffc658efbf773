// A pick's forms: the other rules of the grammar that gave its text, drawn with the same variables.
#ifndef NG_FORMS_H
#define NG_FORMS_H

#include "generator/draw/sampler.h"

// `*form` is NULL if it has none of this name. `asker` is the node of the step, or NULL. The name
// stays as it is.
ng_outcome ng_find_form(ng_sampler *s, ng_pick *pick, namegen_text name, const ng_node *asker,
                        ng_pick **form);
// Tidy, as a name is. Its pieces take the place of the trace's from `first_piece` on.
ng_value ng_value_of_form(ng_sampler *s, const ng_pick *form, size_t first_piece);

// Where a node began, for a draw without a trace that may turn out to need a form.
typedef struct {
  ng_mark mark;
  ng_settings_mark settings;
  size_t work, grammars;
} ng_node_start;

static inline ng_node_start ng_start_of_node(const ng_sampler *s) {
  return (ng_node_start){ng_mark_of(s), ng_mark_settings(s), s->draw->work, s->grammars};
}

// Whether a pick since then may have forms, which only a trace can tell.
static inline bool ng_needs_trace(const ng_sampler *s, const ng_node_start *start) {
  return !s->trace && s->grammars != start->grammars;
}

// Draws the node again from there, with a trace of its own.
ng_outcome ng_sample_traced(ng_sampler *s, const ng_node_start *start, const ng_node *node,
                            uint64_t dice, uint64_t path);

#endif
