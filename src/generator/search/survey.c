#include "generator/search/survey.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "generator/analysis/reach.h"
#include "generator/draw/value.h"
#include "generator/modifier/modifier.h"
#include "generator/node/rules.h"
#include "generator/table/condition.h"

enum { MOST_WORK = 100 * 1000, WORK_OF_A_TEXT = 4, BYTES_PER_NODE = 16, MOST_TEXTS = 4096 };

bool ng_reaches_action(ng_pool *scratch, ng_scope *scope, const ng_node *node) {
  ng_pool *pool = ng_pool_new(scratch);
  ng_nodes all = ng_reach(pool, scope, ng_one_node(&node), NULL, NULL);
  bool has_action = false;
  for (size_t i = 0; i < all.count; i++) has_action |= ng_has_actions(all.items[i]);
  ng_pool_free(pool);
  return has_action;
}

// ---- References ----

void ng_enter_narrowing(ng_survey *s, const ng_node *node) {
  ng_narrowing *inner = NG_NEW(s->pool, ng_narrowing);
  *inner = (ng_narrowing){node, s->around, s->around ? s->around->hash : 0};
  for (size_t i = 0; i < node->steps.count; i++)
    inner->hash = ng_hash(inner->hash, node->steps.items[i].key);
  s->around = inner;
}

bool ng_find_referent(ng_survey *s, const ng_node *reference, ng_referent *referent) {
  for (const ng_narrowing *around = s->around; around; around = around->outer) {
    s->work += around->node->steps.count;
    if (s->work > MOST_WORK || ng_sets_key(around->node, reference->link->key)) return false;
  }
  const ng_setting *setting = ng_find_setting(s->settings, reference->link->key);
  *referent = (ng_referent){setting ? setting->text : NG_NO_TEXT, ng_follow(s->scope, reference)};
  return s->depth < NAMEGEN_MAX_DEPTH && (referent->text.bytes || referent->target);
}

// ---- Sets of texts ----

static bool add(ng_survey *s, ng_text_set *to, namegen_text text) {
  s->work += WORK_OF_A_TEXT + text.length / BYTES_PER_NODE;
  if (text.length == 0) text = NG_TEXT("");
  if (text.length <= NAMEGEN_MAX_NAME_BYTES && ng_map_add(s->pool, &to->seen, text))
    NG_PUSH(s->pool, to->all, text);
  return s->work <= MOST_WORK && to->all.count <= MOST_TEXTS;
}

static bool add_all(ng_survey *s, ng_text_set *to, const ng_text_set *from) {
  for (size_t i = 0; i < from->all.count; i++) {
    if (!add(s, to, from->all.items[i])) return false;
  }
  return true;
}

// ---- Cells ----

// The tables whose rows a source's text may have. False if it can't tell.
static bool find_tables(ng_survey *s, const ng_node *source, namegen_text key, ng_nodes *tables) {
  for (const ng_setting *given = s->settings; given; given = given->outer, s->work++) {
    if (given->rows && ng_value_cell(s->scope, &(ng_value){given->text, *given->rows}, key).length)
      return false;
  }
  const ng_node *target = ng_target_of_source(s->scope, source);
  *tables = target ? s->scope->tables_under(s->scope, target) : (ng_nodes){0};
  s->work += tables->count;
  return s->work <= MOST_WORK && (target || source->child_count == 0);
}

static bool add_cells(ng_survey *s, ng_text_set *to, const ng_node *source, namegen_text key) {
  ng_nodes tables;
  if (!find_tables(s, source, key, &tables)) return false;
  for (size_t t = 0; t < tables.count; t++) {
    const ng_table *table = tables.items[t]->table;
    size_t count = ng_has_column(table, key) ? table->count : 0;
    for (size_t i = 0; i < count; i++) {
      if (!add(s, to, ng_cell(ng_row_at(table, i), key))) return false;
    }
  }
  return true;
}

static bool may_have_cell(ng_survey *s, const ng_node *source, namegen_text key) {
  ng_nodes tables;
  if (!find_tables(s, source, key, &tables)) return true;
  for (size_t t = 0; t < tables.count; t++) {
    if (ng_has_column(tables.items[t]->table, key)) return true;
  }
  return false;
}

static bool may_have_form(ng_survey *s, const ng_node *source, namegen_text key) {
  const ng_node *target = ng_target_of_source(s->scope, source);
  if (!target) return false;
  s->work += s->scope->grammars_under(s->scope, target).count;
  return ng_may_have_form(s->pool, s->scope, target, key);
}

// A translation borrows cells and texts from its original, which its nodes know nothing of.
static bool may_borrow(const ng_survey *s) {
  return s->scope->language.id != 0;
}

static bool add_variable_cells(ng_survey *s, ng_text_set *to, const ng_node *node) {
  namegen_text key = node->variable->column;
  if (may_borrow(s) || !ng_target_of_source(s->scope, node) || ng_equal(key, NG_NAME_COLUMN))
    return false;
  return !may_have_form(s, node, key) && add(s, to, NG_TEXT("")) && add_cells(s, to, node, key);
}

// ---- Steps ----

static bool names_a_step(const ng_step *step) {
  return step->kind == NG_NAMED_STEP || step->kind == NG_COLUMN_STEP;
}

// The texts of its variable, or else its key.
static bool add_arguments(ng_survey *s, ng_text_set *to, const ng_step *step) {
  return step->kind == NG_COLUMN_STEP ? ng_add_texts_of(s, to, step->variable)
                                      : add(s, to, step->key);
}

static namegen_text key_of(ng_survey *s, const ng_step *step, namegen_text argument) {
  return step->kind == NG_COLUMN_STEP ? ng_fold_copy(s->pool, ng_trim(argument)) : argument;
}

static const ng_modifier *modifier_of(ng_survey *s, ng_step *step, namegen_text key) {
  return step->kind == NG_COLUMN_STEP ? s->scope->find_modifier_for(s->scope, step->author, key)
                                      : ng_modifier_of(s->scope, step);
}

ng_effect ng_effect_of(ng_survey *s, const ng_node *node) {
  const ng_node *source = node->children[0];
  ng_effect most = NG_CHANGES_NOTHING;
  for (ng_step *step = node->steps.items; step < node->steps.items + node->steps.count; step++) {
    ng_text_set arguments = {0};
    if (!names_a_step(step) || !add_arguments(s, &arguments, step)) return NG_CHANGES_LETTERS;
    for (size_t i = 0; i < arguments.all.count; i++) {
      namegen_text key = key_of(s, step, arguments.all.items[i]);
      const ng_modifier *modifier = modifier_of(s, step, key);
      if (may_have_cell(s, source, key) ||
          (modifier ? !ng_changes_only_case(modifier) : may_have_form(s, source, key)))
        return NG_CHANGES_LETTERS;
      if (modifier) most = NG_CHANGES_CASE;
    }
  }
  return most;
}

// What the step makes of texts that have no cell for it.
static bool add_results(ng_survey *s, ng_text_set *to, const ng_text_set *from, ng_step *step,
                        namegen_text argument) {
  for (size_t i = 0; i < from->all.count; i++) {
    ng_value value = {.text = from->all.items[i]};
    ng_apply_step(s->scope, s->pool, step, argument, &value, &s->work);
    if (!add(s, to, value.text)) return false;
  }
  return true;
}

static bool add_step(ng_survey *s, ng_text_set *to, const ng_text_set *from, const ng_node *source,
                     ng_step *step) {
  if (!names_a_step(step)) return add_results(s, to, from, step, NG_NO_TEXT);
  ng_text_set arguments = {0};
  if (!add_arguments(s, &arguments, step)) return false;
  for (size_t i = 0; i < arguments.all.count; i++) {
    namegen_text key = key_of(s, step, arguments.all.items[i]);
    if (!modifier_of(s, step, key) && may_have_form(s, source, key)) return false;
    if (!add_cells(s, to, source, key) || !add_results(s, to, from, step, arguments.all.items[i]))
      return false;
  }
  return true;
}

static bool add_changed(ng_survey *s, ng_text_set *to, const ng_node *node) {
  ng_text_set texts = {0};
  if (may_borrow(s) || !ng_add_texts_of(s, &texts, node->children[0])) return false;
  for (size_t i = 0; i < node->steps.count; i++) {
    ng_text_set changed = {0};
    if (!add_step(s, &changed, &texts, node->children[0], &node->steps.items[i])) return false;
    texts = changed;
  }
  return add_all(s, to, &texts);
}

// ---- Other nodes ----

static bool may_be_overruled(ng_survey *s, const ng_setting *setting) {
  for (const ng_narrowing *around = s->around; around; around = around->outer) {
    for (size_t i = 0; i < around->node->steps.count; i++, s->work++) {
      if (ng_equal(around->node->steps.items[i].key, setting->key)) return true;
    }
  }
  return false;
}

static bool is_ruled_out(ng_survey *s, const ng_node *node, size_t index) {
  if (node->kind != NG_TABLE_NODE || node->table->columns.count == 0 || may_borrow(s)) return false;
  ng_row row = ng_row_at(node->table, index);
  for (const ng_setting *given = s->settings; given; given = given->outer, s->work++) {
    if (!ng_cell_fits(ng_cell(row, given->key), given) && !may_be_overruled(s, given)) return true;
  }
  return false;
}

static bool add_any(ng_survey *s, ng_text_set *to, const ng_node *node) {
  size_t count = node->kind == NG_TABLE_NODE ? node->table->count : node->child_count;
  for (size_t i = 0; i < count && count <= MOST_TEXTS; i++) {
    if (s->work > MOST_WORK) return false;
    if (is_ruled_out(s, node, i)) continue;
    const ng_node *child = ng_pattern_at(node, i);
    if (child ? !ng_add_texts_of(s, to, child) : !add(s, to, ng_entry(node->table, i)))
      return false;
  }
  return count <= MOST_TEXTS;
}

static bool add_joined(ng_survey *s, ng_text_set *to, const ng_node *node) {
  ng_text_set heads = {0};
  add(s, &heads, NG_TEXT(""));
  for (size_t c = 0; c < node->child_count; c++) {
    ng_text_set tails = {0}, joined = {0};
    if (!ng_add_texts_of(s, &tails, node->children[c])) return false;
    size_t count = heads.all.count * tails.all.count;
    if (count > MOST_TEXTS) return false;
    for (size_t i = 0; i < count; i++) {
      if (!add(s, &joined,
               ng_join(s->pool, heads.all.items[i / tails.all.count], "",
                       tails.all.items[i % tails.all.count])))
        return false;
    }
    heads = joined;
  }
  return add_all(s, to, &heads);
}

static bool add_guarded(ng_survey *s, ng_text_set *to, const ng_node *node) {
  ng_text_set texts = {0};
  if (!ng_add_texts_of(s, &texts, node->children[0])) return false;
  for (size_t i = 0; node->guard->tidies && i < texts.all.count; i++) {
    texts.all.items[i] = ng_tidy_copy(s->pool, texts.all.items[i]);
  }
  return add_all(s, to, &texts);
}

static bool add_referred(ng_survey *s, ng_text_set *to, const ng_node *reference) {
  ng_referent from;
  if (!ng_find_referent(s, reference, &from)) return false;
  s->depth++;
  bool is_known = (!from.text.bytes || add(s, to, from.text)) &&
                  (!from.target || ng_add_texts_of(s, to, from.target));
  s->depth--;
  return is_known;
}

static bool add_narrowed(ng_survey *s, ng_text_set *to, const ng_node *node) {
  ng_enter_narrowing(s, node);
  bool is_known = ng_add_texts_of(s, to, node->children[0]);
  s->around = s->around->outer;
  return is_known;
}

bool ng_add_texts_of(ng_survey *s, ng_text_set *to, const ng_node *node) {
  if (++s->work > MOST_WORK) return false;
  switch (node->kind) {
  case NG_TEXT_NODE: return add(s, to, node->text);
  case NG_TABLE_NODE:
  case NG_PICK_NODE: return add_any(s, to, node);
  case NG_SEQUENCE_NODE: return add_joined(s, to, node);
  case NG_REFERENCE_NODE: return add_referred(s, to, node);
  case NG_GUARD_NODE: return add_guarded(s, to, node);
  case NG_VARIABLE_NODE:
    return ng_gives_cell(s->scope, node->variable) ? add_variable_cells(s, to, node)
                                                   : add_referred(s, to, node->variable->whole);
  case NG_NARROW_NODE: return add_narrowed(s, to, node);
  case NG_CHANGE_NODE: return add_changed(s, to, node);
  case NG_VARIABLES_NODE: return ng_add_texts_of(s, to, node->children[0]);
  case NG_EMPTY_NODE: return true;
  case NG_REPEAT_NODE:
  case NG_CHAIN_NODE:
  case NG_NUMBER_NODE: break;
  }
  return false;
}
