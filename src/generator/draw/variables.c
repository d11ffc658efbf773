#include "generator/draw/variables.h"

#include "generator/draw/actions.h"
#include "generator/draw/claims.h"
#include "generator/draw/uses.h"
#include "generator/node/gender.h"
#include "generator/node/rules.h"

static bool has_variable(ng_scope *scope, const ng_frame *f, namegen_text key) {
  const ng_variables *candidates = ng_map_get(&f->variables->by_key, key);
  for (size_t i = 0; candidates && i < candidates->count; i++) {
    if (ng_equal(ng_reference_of(scope, candidates->items[i])->link->key, key)) return true;
  }
  return false;
}

const ng_setting *ng_stand_in(const ng_sampler *s, const ng_frame *f, namegen_text key) {
  const ng_setting *setting = ng_find_text_setting(s->settings, key);
  if (!setting) return NULL;
  for (; f && f->level > setting->level; f = f->outer) {
    if (has_variable(s->scope, f, key)) return NULL;
  }
  return setting;
}

// ---- References ----

// The pick's entry becomes the one that was drawn in place of its own.
static ng_outcome sample_opposite(ng_sampler *s, const ng_node *node, uint64_t dice,
                                  uint64_t path) {
  ng_outcome outcome = s->sample(s, node->opposite, dice, path);
  const ng_table *entries = s->trace && outcome == NG_FOUND ? s->pick->link->entries : NULL;
  for (size_t i = 0; entries && i < entries->count; i++, s->scope->meter.work++) {
    const ng_node *other = ng_pattern_of(s->pick->link, i);
    if (!other || other->kind != NG_REFERENCE_NODE || other->link != ng_last_pick(s)->link)
      continue;
    s->pick->entry = i;
    break;
  }
  return outcome;
}

ng_outcome ng_sample_reference(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (ng_is_of_other_gender(node, s->settings)) return sample_opposite(s, node, dice, path);
  s->draw->work += s->step_settings / NG_SETTINGS_PER_NODE;
  const ng_setting *setting = s->settings ? ng_stand_in(s, s->frame, node->link->key) : NULL;
  if (setting && setting->texts) setting = ng_choose_text(s, setting, dice, path);
  if (!s->trace)
    return setting ? ng_emit_setting(s, setting, node) : ng_expand(s, node, dice, path);
  ng_follow(s->scope, node);
  return ng_sample_use(s, NG_PLAIN_PICK, node->link, (ng_maker){setting, ng_expand, node}, dice,
                       path);
}

const ng_node *ng_reference_to(ng_pool *pool, ng_link link) {
  ng_node *node = ng_leaf_node(pool, NG_REFERENCE_NODE, NULL, 0);
  node->link = memcpy(NG_NEW(pool, ng_link), &link, sizeof link);
  return node;
}

// ---- Variables ----

enum { MOST_REMEMBERED = 8 };

typedef struct {
  const ng_link *link;
  ng_value value;
  size_t work, expansions, grammars, rows_set;
} drawn_variable;

typedef struct ng_drawn_variables {
  const ng_pool *pool; // That their texts and rows live in.
  size_t count;
  drawn_variable *items[MOST_REMEMBERED];
} drawn_variables;

ng_outcome ng_sample_with_variables(ng_sampler *s, const ng_node *node, uint64_t dice,
                                    uint64_t path) {
  const ng_frame *outer = s->frame;
  ng_frame passing = ng_frame_for(s, node->variables, dice, path);
  drawn_variables drawn;
  drawn.pool = s->pool;
  drawn.count = 0;
  if (!s->steering || s->steering->transcript) passing.drawn = &drawn;
  bool is_kept = s->trace && node->variables->all.count > 0;
  s->frame = is_kept ? ng_open_frame(s, s->pick, node, dice, path) : &passing;
  s->choices++;    // A narrowed pick around it gets new variables by drawing again.
  s->draw->work--; // It is free, so that a variable in a rule that no name uses changes no name.
  ng_outcome outcome = s->sample(s, node->children[0], dice, path);
  s->frame = outer;
  return outcome;
}

// Rules that differ only in letter case are different variables.
uint64_t ng_path_of_variable(const ng_frame *f, const ng_link *link) {
  return ng_child_path(f->path, ng_hash(f->salt, link->is_rule ? link->name : link->key));
}

static ng_outcome expand_unless_input(ng_sampler *s, const ng_node *reference, uint64_t dice,
                                      uint64_t path) {
  if (reference->link->target) return ng_expand(s, reference, dice, path);
  const ng_setting *setting = ng_find_setting(s->settings, reference->link->key);
  bool is_list = setting && setting->list.bytes;
  return ng_fail_draw(s, is_list ? NG_LIST_FOR_INPUT : NG_NO_INPUT, reference->link->name);
}

// The model's own reference of that name, if its grammar has one. Its language must be visible.
static const ng_node *reference_in(ng_sampler *s, const ng_pick *owner, const ng_link *link) {
  ng_rules *rules = ng_rules_of(owner->link->target);
  ng_link rule = rules ? ng_link_to_rule(s->pool, s->scope, rules, link->name) : (ng_link){0};
  if (rule.target && ng_equal(rule.name, link->name)) return ng_reference_to(s->pool, rule);
  const ng_variables *candidates = ng_map_get(&owner->frame->variables->by_key, link->key);
  for (size_t i = 0; candidates && i < candidates->count; i++) {
    const ng_node *reference = ng_reference_of(s->scope, candidates->items[i]);
    if (ng_have_one_name(reference->link, link)) return reference;
  }
  return NULL;
}

// A variable that only the translation shows is still the original's to pick.
static ng_pick *draw_for_model(ng_sampler *s, ng_pick *owner, const ng_link *link) {
  if (!owner || !owner->frame || s->trace->replay != NG_TRANSLATING) return NULL;
  s->scope->language = s->trace->model_language;
  const ng_node *reference = reference_in(s, owner, link);
  s->scope->language = s->trace->language;
  ng_pick *variable = NULL;
  if (reference) ng_draw_variable_of(s, owner->frame, reference, &variable);
  return variable;
}

static ng_pick *generators_pick(ng_pick *pick) {
  return pick && !ng_is_of_generator(pick) ? pick->owner : pick;
}

// Behind a lone reference, the model is a second generator with variables of its own.
static ng_pick *model_of_variable(ng_sampler *s, const ng_pick *owner, const ng_link *link) {
  ng_pick *models[] = {generators_pick(owner->region), generators_pick(owner->model)};
  ng_pick *model = NULL;
  for (size_t i = 0; i < 2 && !model; i++)
    model = models[i] ? ng_find_variable(models[i], link) : NULL;
  if (!model) model = ng_claim(s, NG_VARIABLE_PICK, link);
  for (size_t i = 0; i < 2 && !model; i++) model = draw_for_model(s, models[i], link);
  return model;
}

// It counts as if it were drawn again, so that a trace changes no name.
static ng_outcome repeat_variable(ng_sampler *s, ng_pick *variable) {
  s->draw->work += variable->work;
  s->expansions += variable->expansions;
  if (s->depth + variable->height > NAMEGEN_MAX_DEPTH) return NG_TOO_DEEP;
  if (s->expansions > NAMEGEN_MAX_EXPANSIONS) return NG_TOO_MANY_EXPANSIONS;
  NG_PUSH(s->pool, s->trace->finished, variable);
  return ng_emit_pick(s, variable);
}

// The old array stays, since a kept pick or an heirloom may share it.
static void add_variable(ng_pool *pool, ng_picks *variables, ng_pick *variable) {
  if (variables->count == variables->capacity) {
    ng_picks old = *variables;
    *variables = (ng_picks){0};
    NG_RESERVE(pool, *variables, 2 * old.count + 1);
    for (size_t i = 0; i < old.count; i++) NG_PUSH(pool, *variables, old.items[i]);
  }
  NG_PUSH(pool, *variables, variable);
}

// An input of a family is a plain use, since its frame is its own.
static ng_outcome trace_variable(ng_sampler *s, ng_maker maker) {
  const ng_frame *f = s->frame;
  const ng_link *link = maker.node->link;
  uint64_t path = ng_path_of_variable(f, link);
  if (!f->owner) return ng_sample_use(s, NG_PLAIN_PICK, link, maker, f->dice, path);
  s->scope->meter.work += f->owner->variables.count / NG_NODES_PER_DRAW;
  ng_pick *known = ng_find_variable(f->owner, link);
  if (known) return repeat_variable(s, known);
  ng_pick *model = ng_is_replaying(s) ? model_of_variable(s, f->owner, link) : NULL;
  ng_outcome outcome = ng_sample_pick(s, NG_VARIABLE_PICK, link, model, maker, f->dice, path);
  if (outcome == NG_FOUND) add_variable(s->pool, &f->owner->variables, ng_last_pick(s));
  return outcome;
}

static ng_outcome draw_variable(ng_sampler *s, const ng_node *reference) {
  const ng_frame *f = s->frame;
  bool is_input = !ng_follow(s->scope, reference);
  const ng_setting *setting = ng_stand_in(s, is_input ? NULL : f->outer, reference->link->key);
  if (setting && setting->texts)
    setting = ng_choose_text(s, setting, f->dice, ng_path_of_variable(f, reference->link));
  if (s->trace) return trace_variable(s, (ng_maker){setting, expand_unless_input, reference});
  if (setting) return ng_emit_setting(s, setting, reference);
  return expand_unless_input(s, reference, f->dice, ng_path_of_variable(f, reference->link));
}

// It counts as if it were drawn again. Each level is an expansion, so this one is sure to fit.
static bool recall_variable(ng_sampler *s, const ng_link *link, ng_outcome *outcome) {
  const drawn_variables *drawn = s->frame->drawn;
  for (size_t i = 0; i < drawn->count; i++) {
    const drawn_variable *known = drawn->items[i];
    if (known->link != link) continue;
    if (s->depth + known->expansions > NAMEGEN_MAX_DEPTH ||
        s->expansions + known->expansions > NAMEGEN_MAX_EXPANSIONS ||
        s->draw->work + known->work > s->draw->most_work)
      return false;
    s->draw->work += known->work;
    s->expansions += known->expansions;
    s->grammars += known->grammars;
    size_t start = s->name->length;
    *outcome = ng_emit(s, known->value.text);
    if (known->rows_set > 0) ng_set_rows_again(s, start, known->value.rows);
    return true;
  }
  return false;
}

static ng_outcome draw_and_remember(ng_sampler *s, const ng_node *reference) {
  drawn_variables *drawn = s->frame->drawn;
  drawn_variable before = {.work = s->draw->work, s->expansions, s->grammars, s->rows_set};
  size_t start = s->name->length;
  ng_outcome outcome = draw_variable(s, reference);
  if (outcome != NG_FOUND || drawn->count == MOST_REMEMBERED || drawn->pool != s->pool)
    return outcome;
  drawn_variable *known = drawn->items[drawn->count++] = NG_QUICK_NEW(s->pool, drawn_variable);
  *known = (drawn_variable){reference->link,
                            ng_value_since(s, start),
                            s->draw->work - before.work,
                            s->expansions - before.expansions,
                            s->grammars - before.grammars,
                            s->rows_set - before.rows_set};
  size_t length = known->value.text.length;
  known->value.text.bytes =
      memcpy(ng_quick_alloc(s->pool, length + 1), s->name->text + start, length);
  return outcome;
}

ng_outcome ng_emit_variable(ng_sampler *s, const ng_node *reference) {
  bool remembers = s->frame->drawn && !s->trace;
  ng_outcome outcome;
  if (remembers && recall_variable(s, reference->link, &outcome)) return outcome;
  const ng_pin *pin = s->pin;
  const ng_setting *settings = s->settings;
  const ng_steering *steered = s->steering;
  size_t choices = s->choices, free_choices = s->trace ? s->trace->free_choices : 0;
  s->settings = s->frame->settings;
  s->steering = s->frame->steering;
  s->pin = s->frame->pin;
  outcome = remembers ? draw_and_remember(s, reference) : draw_variable(s, reference);
  s->pin = pin;
  s->settings = settings;
  s->steering = steered;
  s->choices = choices; // Drawing again wouldn't make these anew.
  if (s->trace) s->trace->free_choices = free_choices;
  // It has had only one try, and a pinned pick around it might hide that.
  if (outcome != NG_FOUND) ng_spoil_transcript(s);
  return outcome;
}

ng_outcome ng_draw_variable_of(ng_sampler *s, const ng_frame *f, const ng_node *reference,
                               ng_pick **variable) {
  ng_language language = s->scope->language;
  ng_sampler aside = *s;
  aside.frame = f;
  aside.trace = f->trace;
  aside.pool = f->trace->pool;
  aside.pick = f->owner;
  ng_mark start = ng_mark_of(&aside);
  ng_begin_draft(&aside);
  s->scope->language = f->trace->language;
  ng_outcome outcome = ng_emit_variable(&aside, reference);
  s->scope->language = language;
  *variable = outcome == NG_FOUND ? ng_last_pick(&aside) : NULL;
  ng_erase_since(&aside, start);
  f->trace->finished.count = start.picks;
  s->expansions = aside.expansions;
  s->failure = aside.failure;
  return outcome;
}
