#include "generator/draw/claims.h"

#include "generator/table/pairing.h"

enum { PICKS_PER_NODE = 8 };

typedef struct {
  ng_sampler *s;
  ng_pick_kind kind;
  const ng_link *link;
  size_t options; // SIZE_MAX for any.
  uint32_t pin;   // 0 for any.
} wanted;

static bool is_claimed(const ng_trace *trace, const ng_pick *pick) {
  return pick->claim < trace->claimed.count && trace->claimed.items[pick->claim] == pick;
}

static ng_pick *take(ng_trace *trace, ng_pick *pick) {
  if (!pick) return NULL;
  pick->claim = (uint32_t)trace->claimed.count;
  NG_PUSH(trace->pool, trace->claimed, pick);
  return pick;
}

static bool has_variable(ng_scope *scope, const ng_node *node, const ng_link *link) {
  if (!node || node->kind == NG_TABLE_NODE) return false;
  if (node->kind == NG_VARIABLE_NODE)
    return ng_have_one_name(ng_reference_of(scope, node->variable)->link, link);
  bool has_steps = node->kind == NG_NARROW_NODE || node->kind == NG_CHANGE_NODE;
  for (size_t i = 0; has_steps && i < node->steps.count; i++) {
    if (has_variable(scope, node->steps.items[i].variable, link)) return true;
  }
  for (size_t i = 0; i < node->child_count; i++) {
    if (has_variable(scope, node->children[i], link)) return true;
  }
  return false;
}

// A plain use takes the model's variable only if its own pattern has no such variable.
static bool stands_for_variable(const wanted *w) {
  const ng_pick *outer = w->s->pick;
  if (!outer->link->entries) return true;
  size_t entry = outer->entry == NG_NO_ENTRY ? 0 : outer->entry;
  return !has_variable(w->s->scope, ng_pattern_of(outer->link, entry), w->link);
}

static bool fits(const wanted *w, const ng_pick *pick) {
  if (is_claimed(w->s->trace, pick) || !ng_have_one_name(pick->link, w->link)) return false;
  if (w->pin && pick->clue.pin != w->pin) return false;
  if (w->options != SIZE_MAX && pick->options != w->options) return false;
  if (w->kind == NG_VARIABLE_PICK) return pick->kind == NG_PLAIN_PICK;
  return pick->kind == w->kind ||
         (w->kind == NG_PLAIN_PICK && pick->kind == NG_VARIABLE_PICK && stands_for_variable(w));
}

// Among its uses, and then among those of its rules.
static ng_pick *find_under(const wanted *w, const ng_pick *model) {
  ng_draw *draw = w->s->draw;
  if (!model || draw->work > draw->most_work) return NULL;
  draw->work += model->uses.count / PICKS_PER_NODE;
  for (size_t i = 0; i < model->uses.count; i++) {
    if (fits(w, model->uses.items[i])) return model->uses.items[i];
  }
  for (size_t i = 0; i < model->uses.count; i++) {
    const ng_pick *use = model->uses.items[i];
    if (use->kind == NG_VARIABLE_PICK || !ng_is_inside_grammar(use)) continue;
    draw->work++;
    ng_pick *found = find_under(w, use);
    if (found) return found;
  }
  return NULL;
}

static ng_pick *claim(const wanted *w) {
  const ng_pick *outer = w->s->pick;
  ng_pick *found = find_under(w, outer->lender);
  if (!found && outer->region != outer->lender) found = find_under(w, outer->region);
  return take(w->s->trace, found);
}

bool ng_only_refers(const ng_link *link) {
  if (!link->entries || !link->entries->has_references) return false;
  const ng_table *own = ng_part_at(link->entries, 0).table;
  if (own->count != 1 || ng_written_table(own)->count != 1) return false;
  const ng_node *pattern = ng_pattern_of(link, 0);
  return ng_lone_reference(pattern && pattern->kind == NG_CHANGE_NODE ? pattern->children[0]
                                                                      : pattern);
}

// What a lone reference leads to takes the place of the rule that holds it.
ng_pick *ng_claim(ng_sampler *s, ng_pick_kind kind, const ng_link *link) {
  ng_pick *found = claim(&(wanted){s, kind, link, .options = SIZE_MAX});
  const ng_pick *outer = s->pick;
  bool is_handed_on = kind == NG_PLAIN_PICK && outer->is_given && outer->entry == 0;
  return !found && is_handed_on && ng_only_refers(outer->link) ? outer->model : found;
}

// One that stands in is for its anchor, by whatever id the translation comes to that.
static bool is_hint_for(const wanted *w, const ng_pick *hint, bool stands_in) {
  if (hint->stands_in || stands_in) return hint->stands_in == stands_in;
  return hint->kind == w->kind && hint->options == w->options &&
         ng_equal(hint->link->key, w->link->key);
}

// A patch may have added the step, and a translation may have other texts.
ng_pick *ng_claim_pinned(ng_sampler *s, const ng_link *link, uint32_t pin) {
  ng_pick *found = claim(&(wanted){s, NG_PLAIN_PICK, link, SIZE_MAX, pin});
  if (!found) found = ng_claim(s, NG_PLAIN_PICK, link);
  bool is_outdated = found && found->clue.pin && found->clue.pin != pin;
  return is_outdated && s->trace->replay == NG_REVISING ? NULL : found;
}

static ng_pick *claim_hint(const wanted *w, const ng_pick *anchor, bool stands_in) {
  ng_trace *trace = w->s->trace;
  for (size_t i = 0; anchor && trace->replay == NG_TRANSLATING && i < anchor->hints.count; i++) {
    ng_pick *hint = anchor->hints.items[i];
    w->s->draw->work++;
    if (is_hint_for(w, hint, stands_in) && !is_claimed(trace, hint) &&
        ng_language_covers(hint->language, trace->language.tag))
      return take(trace, hint);
  }
  return NULL;
}

ng_pick *ng_claim_hint(ng_sampler *s, const ng_pick *pick) {
  return claim_hint(&(wanted){s, pick->kind, pick->link, .options = 0}, pick->anchor,
                    pick->model != NULL);
}

// A record's number stays when a patch has changed its range.
ng_pick *ng_claim_choice(ng_sampler *s, ng_pick_kind kind, const ng_link *link, size_t options) {
  wanted w = {s, kind, link, .options = options};
  ng_pick *found = claim(&w);
  if (!found) found = claim_hint(&w, s->pick->anchor, false);
  w.options = SIZE_MAX;
  return !found && kind == NG_NUMBER_PICK && s->trace->is_from_record ? claim(&w) : found;
}
