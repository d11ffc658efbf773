#include "generator/draw/variables.h"

#include "generator/node/gender.h"

static bool has_variable(ng_scope *scope, const ng_frame *f, namegen_text key) {
  const ng_variables *candidates = ng_map_get(f->variables, key);
  for (size_t i = 0; candidates && i < candidates->count; i++) {
    if (ng_equal(ng_reference_of(scope, candidates->items[i])->link->key, key)) return true;
  }
  return false;
}

const ng_setting *ng_stand_in(const ng_sampler *s, const ng_frame *f, namegen_text key) {
  const ng_setting *setting = ng_find_setting(s->settings, key);
  if (!setting || !setting->text.bytes) return NULL;
  for (; f && f->level > setting->level; f = f->outer) {
    if (has_variable(s->scope, f, key)) return NULL;
  }
  return setting;
}

static ng_outcome emit_setting(ng_sampler *s, const ng_setting *setting, const ng_node *reference) {
  size_t start = s->name->length;
  ng_outcome outcome = ng_emit_from(s, setting->text, reference);
  ng_set_rows(s, start,
              (ng_row_chain){.home = ng_follow(s->scope, reference), .settings = s->settings});
  return outcome;
}

// A setting's row is found now, since the settings may not outlast the draw.
static void trace_use(ng_sampler *s, const ng_node *reference, size_t start, bool is_variable) {
  ng_use use = {reference->link, ng_value_since(s, start), s->depth, is_variable};
  ng_value_rows(s->scope, &use.value);
  ng_trace_use(s->trace, use);
}

ng_outcome ng_sample_reference(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (ng_is_of_other_gender(node, s->settings)) return s->sample(s, node->opposite, dice, path);
  size_t start = s->name->length;
  s->draw->work += s->step_settings / NG_SETTINGS_PER_NODE;
  const ng_setting *setting = s->settings ? ng_stand_in(s, s->frame, node->link->key) : NULL;
  ng_outcome outcome = setting ? emit_setting(s, setting, node) : ng_expand(s, node, dice, path);
  if (s->trace) trace_use(s, node, start, false);
  return outcome;
}

ng_frame ng_frame_for(const ng_sampler *s, const ng_map *variables, uint64_t dice, uint64_t path) {
  const ng_frame *outer = s->frame;
  return (ng_frame){variables,
                    dice,
                    path,
                    s->settings,
                    s->steering,
                    .level = outer ? outer->level + 1 : 1,
                    .salt = outer && outer->path == path ? outer->salt + 1 : 0,
                    .outer = outer};
}

ng_outcome ng_sample_with_variables(ng_sampler *s, const ng_node *node, uint64_t dice,
                                    uint64_t path) {
  ng_frame f = ng_frame_for(s, node->variables, dice, path);
  s->frame = &f;
  s->choices++;    // A narrowed pick around it gets new variables by drawing again.
  s->draw->work--; // It is free, so that a variable in a rule that no name uses changes no name.
  ng_outcome outcome = s->sample(s, node->children[0], dice, path);
  s->frame = f.outer;
  return outcome;
}

// Rules that differ only in letter case are different variables.
static uint64_t path_of_variable(const ng_frame *f, const ng_link *link) {
  return ng_child_path(f->path, ng_hash(f->salt, link->is_rule ? link->name : link->key));
}

static ng_outcome draw_variable(ng_sampler *s, const ng_node *reference) {
  const ng_frame *f = s->frame;
  bool is_input = !ng_follow(s->scope, reference);
  const ng_setting *setting = ng_stand_in(s, is_input ? NULL : f->outer, reference->link->key);
  if (setting) return emit_setting(s, setting, reference);
  if (is_input) return ng_fail_draw(s, NG_NO_INPUT, reference->link->name);
  return ng_expand(s, reference, f->dice, path_of_variable(f, reference->link));
}

ng_outcome ng_emit_variable(ng_sampler *s, const ng_node *reference) {
  const ng_setting *settings = s->settings;
  const ng_steering *steered = s->steering;
  size_t start = s->name->length, choices = s->choices;
  s->settings = s->frame->settings;
  s->steering = s->frame->steering;
  ng_outcome outcome = draw_variable(s, reference);
  s->settings = settings;
  s->steering = steered;
  s->choices = choices; // Drawing again wouldn't make these anew.
  if (s->trace) trace_use(s, reference, start, true);
  return outcome;
}

ng_outcome ng_sample_variable(ng_sampler *s, const ng_node *node) {
  const ng_node *reference = ng_reference_of(s->scope, node->variable);
  if (reference == node->variable->whole) return ng_emit_variable(s, reference);
  ng_mark start = ng_mark_of(s);
  size_t finished = ng_begin_draft(s);
  const ng_variable *outer_cell = s->cell;
  s->cell = node->variable;
  ng_outcome outcome = ng_emit_variable(s, reference);
  s->cell = outer_cell;
  s->finished = finished;
  if (outcome != NG_FOUND) return outcome;
  ng_value value = ng_value_since(s, start.length);
  namegen_text cell = ng_value_cell(s->scope, &value, node->variable->column);
  if (s->draw->guide) {
    ng_show_cell_to_guide(s->draw->guide, node->variable, cell);
    if (ng_is_dead_end(s->draw->guide)) return NG_OUT_OF_BUDGET;
  }
  if (cell.bytes == value.text.bytes) return NG_FOUND;
  ng_erase_since(s, start);
  if (s->trace) ng_trace_text(s->trace, cell, ng_origin_of_value(&value));
  return ng_emit(s, cell);
}
