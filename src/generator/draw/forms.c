#include "generator/draw/forms.h"

#include "generator/draw/variables.h"
#include "generator/node/rules.h"

// The part that the rule gave in the pick's text, if it was used there.
static ng_pick *used_rule(ng_sampler *s, ng_pick *pick, const ng_link *rule) {
  if (rule->entries == pick->link->entries) return pick;
  if (pick->is_kept) return NULL; // Its uses are its model's, and are yet to be drawn again.
  ng_ranked_picks all = ng_rank_picks(s->pool, pick, true);
  s->scope->meter.work += all.count;
  const ng_ranked_pick *first = NULL;
  for (const ng_ranked_pick *each = all.items + 1; each < all.items + all.count; each++) {
    if (each->pick->link->entries == rule->entries && (!first || each->rank < first->rank))
      first = each;
  }
  return first ? first->pick : NULL;
}

// It has no target if the pick's grammar has no such rule, or is the asker's own.
static ng_link rule_of(ng_sampler *s, const ng_pick *pick, namegen_text name,
                       const ng_node *asker) {
  ng_rules *rules = pick->frame ? ng_rules_of(pick->link->target) : NULL;
  if (!rules || (asker && ng_stands_in(s->scope, rules, asker))) return (ng_link){0};
  ng_language language = s->scope->language;
  s->scope->language = pick->frame->trace->language;
  ng_link rule = ng_link_to_rule(s->pool, s->scope, rules, name);
  s->scope->language = language;
  return rule;
}

ng_outcome ng_find_form(ng_sampler *s, ng_pick *pick, namegen_text name, const ng_node *asker,
                        ng_pick **form) {
  *form = NULL;
  for (; pick && !pick->is_setting; pick = ng_whole_use(pick->uses, pick->value.text)) {
    ng_link rule = rule_of(s, pick, name, asker);
    if (!rule.target) continue;
    *form = used_rule(s, pick, &rule);
    if (*form) return NG_FOUND;
    return ng_draw_variable_of(s, pick->frame, ng_reference_to(s->pool, rule), form);
  }
  return NG_FOUND;
}

ng_value ng_value_of_form(ng_sampler *s, const ng_pick *form, size_t first_piece) {
  ng_value value = {ng_tidy_copy(s->pool, form->value.text), form->value.rows};
  if (!ng_wants_pieces(s)) return value;
  s->trace->pieces.count = first_piece;
  ng_trace_pieces(s->trace, form->pieces);
  if (form->pieces.count == 0) ng_trace_text(s->trace, value.text, (ng_origin){0});
  ng_trace_tidying(s->trace, first_piece, value.text);
  return value;
}

// The first try is left out of the draw's work, so that a trace changes no name.
ng_outcome ng_sample_traced(ng_sampler *s, const ng_node_start *start, const ng_node *node,
                            uint64_t dice, uint64_t path) {
  static const ng_link NOWHERE;
  ng_undo_since(s, start->mark);
  ng_restore_settings(s, start->settings);
  s->scope->meter.work += s->draw->work - start->work;
  s->draw->work = start->work - 1;
  if (s->draw->charged > s->draw->work) s->draw->charged = s->draw->work;
  const ng_frame *outer = s->frame;
  ng_pick *outer_pick = s->pick;
  s->trace = NG_NEW(s->pool, ng_trace);
  *s->trace = (ng_trace){s->pool, .language = s->scope->language};
  s->pick = ng_pick_new(s->pool, NG_PLAIN_PICK, &NOWHERE);
  if (outer) {
    ng_frame *own = memcpy(NG_NEW(s->pool, ng_frame), outer, sizeof *outer);
    own->drawn = NULL;
    own->trace = s->trace;
    own->owner = s->pick;
    s->frame = own;
  }
  ng_outcome outcome = s->sample(s, node, dice, path);
  s->trace = NULL;
  s->frame = outer;
  s->pick = outer_pick;
  return outcome;
}
