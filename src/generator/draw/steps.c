#include "generator/draw/steps.h"

#include "generator/draw/forms.h"
#include "generator/draw/uses.h"
#include "generator/draw/variables.h"

// ---- Steps that change text ----

// The text that they work on.
typedef struct {
  ng_value value;
  size_t first_piece;
  ng_pick *pick;   // That gave it, if there is a trace and no step has changed it since.
  bool lacks_step; // One was neither a cell nor a modifier.
} changing;

static ng_outcome take_form(ng_sampler *s, const ng_node *node, namegen_text key, changing *c) {
  ng_pick *form;
  ng_outcome outcome = ng_find_form(s, c->pick, key, node, &form);
  if (!form) return outcome;
  c->pick = form;
  c->value = ng_value_of_form(s, form, c->first_piece);
  return NG_FOUND;
}

static ng_outcome change(ng_sampler *s, const ng_node *node, ng_step *step, changing *c) {
  namegen_text argument, before = c->value.text;
  ng_outcome outcome = ng_get_argument(s, step, &argument);
  if (outcome != NG_FOUND) return outcome;
  ng_step_effect effect =
      ng_apply_step(s->scope, s->pool, step, argument, &c->value, &s->draw->work);
  // One step may finish past the budget, but a row of costly ones may not go on and on.
  size_t excess = s->draw->work > s->draw->most_work ? s->draw->work - s->draw->most_work : 0;
  if (excess > NG_MOST_WORK_OF_A_DRAW) return NG_OUT_OF_BUDGET;
  if (effect == NG_STEP_TOO_LONG) return NG_TOO_LONG;
  if (effect == NG_STEP_UNKNOWN && step->kind == NG_NAMED_STEP) {
    c->lacks_step = true;
    return take_form(s, node, step->key, c);
  }
  if (c->value.text.bytes != before.bytes) c->pick = NULL;
  if (ng_wants_pieces(s)) ng_trace_change(s->trace, c->first_piece, before, c->value.text);
  return NG_FOUND;
}

static ng_pick *pick_since(const ng_sampler *s, ng_mark start, namegen_text text) {
  if (!s->trace || s->trace->finished.count == start.picks) return NULL;
  const ng_picks *all = &s->trace->finished;
  return ng_whole_use((ng_picks){all->items + start.picks, .count = all->count - start.picks},
                      text);
}

ng_outcome ng_sample_changed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_node_start start = ng_start_of_node(s);
  size_t length = start.mark.length, finished = ng_begin_draft(s);
  ng_outcome outcome = s->sample(s, node->children[0], dice, path);
  s->finished = finished;
  changing c = {ng_value_since(s, length), .first_piece = start.mark.pieces};
  c.value.text = ng_copy(s->pool, c.value.text);
  c.pick = pick_since(s, start.mark, c.value.text);
  s->name->length = length;
  if (s->rows_end > length) s->rows_end = 0;
  for (size_t i = 0; i < node->steps.count && outcome == NG_FOUND; i++) {
    outcome = change(s, node, &node->steps.items[i], &c);
    if (c.lacks_step && ng_needs_trace(s, &start))
      return ng_sample_traced(s, &start, node, dice, path);
  }
  if (outcome == NG_FOUND) outcome = ng_emit(s, c.value.text);
  ng_set_rows(s, length, c.value.rows);
  return outcome;
}

// ---- Cells ----

// In place of the variable's text: its form of the column's name, or nothing.
static ng_outcome form_as_cell(ng_sampler *s, const ng_node *node, ng_mark start, ng_value *cell) {
  ng_pick *form;
  ng_outcome outcome = ng_find_form(s, ng_last_pick(s), node->variable->column, node, &form);
  if (form) *cell = ng_value_of_form(s, form, start.pieces);
  return outcome;
}

static ng_outcome sample_variable(ng_sampler *s, const ng_node *node) {
  const ng_node *reference = ng_reference_of(s->scope, node->variable);
  if (reference == node->variable->whole) return ng_emit_variable(s, reference);
  ng_node_start start = ng_start_of_node(s);
  size_t finished = ng_begin_draft(s);
  const ng_variable *outer_cell = s->cell;
  s->cell = node->variable;
  ng_outcome outcome = ng_emit_variable(s, reference);
  s->cell = outer_cell;
  s->finished = finished;
  if (outcome != NG_FOUND) return outcome;
  ng_value value = ng_value_since(s, start.mark.length);
  ng_value cell = {.text = ng_value_cell(s->scope, &value, node->variable->column)};
  bool is_whole = cell.text.bytes == value.text.bytes;
  if (cell.text.length == 0 && ng_needs_trace(s, &start))
    return ng_sample_traced(s, &start, node, 0, 0);
  if (!is_whole) ng_erase_since(s, start.mark);
  if (!is_whole && ng_wants_pieces(s))
    ng_trace_text(s->trace, cell.text, ng_origin_of_value(&value));
  if (cell.text.length == 0 && s->trace) outcome = form_as_cell(s, node, start.mark, &cell);
  if (outcome != NG_FOUND) return outcome;
  if (s->draw->guide) {
    ng_show_cell_to_guide(s->draw->guide, node->variable, cell.text);
    if (ng_is_dead_end(s->draw->guide)) return NG_OUT_OF_BUDGET;
  }
  if (is_whole) return NG_FOUND;
  outcome = ng_emit(s, cell.text);
  if (cell.rows.table) ng_set_rows(s, start.mark.length, cell.rows);
  return outcome;
}

// A transcript notes only that it was read. But a trace may look inside its pick, so then its
// choices count.
ng_outcome ng_sample_variable(ng_sampler *s, const ng_node *node) {
  ng_transcript *t = s->draw->transcript;
  if (!t || t->is_in_variable || s->trace || s->frame != t->frame || node == t->node)
    return sample_variable(s, node);
  ng_note_variable(t, node, (ng_extent){s->depth, s->step_settings, s->name->length});
  size_t work = s->draw->work, expansions = s->expansions;
  t->is_in_variable = true;
  ng_outcome outcome = sample_variable(s, node);
  t->is_in_variable = false;
  t->work += s->draw->work - work;
  t->expansions += s->expansions - expansions;
  return outcome;
}
