#include "identity/heirloom.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "catalog/suggest.h"
#include "generator/draw/replay.h"
#include "generator/node/guard.h"
#include "generator/node/rules.h"
#include "identity/bind.h"
#include "identity/private.h"
#include "identity/show.h"
#include "store/call.h"

// ---- Finding the part ----

// As among a name's parts, the one nearest the top.
static ng_pick *use_named(ng_ranked_picks all, namegen_text name) {
  const ng_ranked_pick *first = NULL;
  for (const ng_ranked_pick *each = all.items; each < all.items + all.count; each++) {
    if (ng_is_use(each->pick) && ng_is_same_name(each->pick->link->name, name) &&
        (!first || each->rank < first->rank))
      first = each;
  }
  return first ? first->pick : NULL;
}

ng_pick *ng_recorded_rule(const ng_person *person, namegen_text name) {
  for (ng_pick *pick = person->root; pick; pick = ng_whole_use(pick->uses, pick->value.text)) {
    for (size_t i = 0; i < pick->variables.count; i++) {
      if (ng_is_same_name(pick->variables.items[i]->link->name, name))
        return pick->variables.items[i];
    }
  }
  ng_pick *use = use_named(ng_rank_picks(person->trace->pool, person->root, true), name);
  return use && use->link->is_rule ? use : NULL;
}

void ng_consider_forms(namegen *ng, ng_speller *speller, const ng_person *person) {
  for (ng_pick *pick = person->root; pick; pick = ng_whole_use(pick->uses, pick->value.text)) {
    const ng_rules *rules = ng_rules_of(pick->link->target);
    for (size_t i = 0; rules && i < rules->count && ng_may_suggest(ng); i++)
      ng_consider_id(ng, speller, rules->tables[i]->name);
  }
}

static _Noreturn void fail_unknown_part(namegen *ng, const ng_person *person, namegen_text name) {
  ng_speller speller = ng_speller_for(name);
  ng_consider_forms(ng, &speller, person);
  ng_ranked_picks all = ng_rank_picks(person->trace->pool, person->root, false);
  for (size_t i = 0; i < all.count; i++) {
    if (ng_is_use(all.items[i].pick)) ng_consider_id(ng, &speller, all.items[i].pick->link->name);
  }
  ng_fail(ng, NAMEGEN_UNKNOWN, "the record of %q has no part %q to inherit%s", person->name, name,
          ng_suggestion(ng_scratch(ng), &speller));
}

static ng_pick *find_part(namegen *ng, const ng_person *person, namegen_text name) {
  size_t work = NG_MOST_WORK_OF_A_DRAW;
  ng_pick *part;
  ng_sample_form(&ng->scope, person->trace, person->root, name, &work, &part);
  if (!part) part = use_named(ng_rank_picks(person->trace->pool, person->root, false), name);
  return part ? part : ng_recorded_rule(person, name);
}

static namegen_text find_cell(namegen *ng, const ng_person *person, namegen_text name) {
  namegen_text stem, column;
  ng_pick *part = ng_split_variable(name, &stem, &column) ? find_part(ng, person, stem) : NULL;
  if (!part) return NG_NO_TEXT;
  return ng_value_cell(&ng->scope, &part->value, ng_fold_copy(person->trace->pool, column));
}

// ---- Leaving the rest behind ----

static const ng_person_setting *setting_behind(const ng_person *person, const ng_pick *pick) {
  for (size_t i = 0; pick->is_setting && i < person->settings.count; i++) {
    const ng_person_setting *setting = &person->settings.items[i];
    if (ng_equal(setting->key, pick->link->key) && ng_equal(setting->text, pick->value.text))
      return setting;
  }
  return NULL;
}

// So a surname takes no more room in the eighth generation than in the second.
static ng_person *heirloom_behind(const ng_person *person, const ng_pick *part) {
  for (; part; part = ng_whole_use(part->uses, part->value.text)) {
    const ng_person_setting *setting = setting_behind(person, part);
    if (setting) return setting->heirloom;
  }
  return NULL;
}

// Further back, only the text is handed on. Otherwise each generation could double the size.
static void cut_ancestry(ng_person *heirloom, size_t depth) {
  for (size_t i = 0; i < heirloom->settings.count; i++) {
    ng_person **older = &heirloom->settings.items[i].heirloom;
    if (depth == NG_MOST_NESTED_HEIRLOOMS) *older = NULL;
    if (*older) cut_ancestry(*older, depth + 1);
  }
}

// One that the part doesn't use may still narrow what a language picks for it.
static ng_person_settings settings_for(ng_pool *pool, const ng_person *person,
                                       ng_ranked_picks reached) {
  ng_person_settings kept = {0};
  for (size_t s = 0; s < person->settings.count; s++) {
    ng_person_setting setting = person->settings.items[s];
    bool is_used = false, is_overruled = false;
    for (size_t i = 0; i < reached.count; i++) {
      const ng_pick *pick = reached.items[i].pick;
      if (!ng_equal(pick->link->key, setting.key)) continue;
      is_used = true;
      is_overruled |= !setting_behind(person, pick);
    }
    if (!is_used) setting.heirloom = NULL;
    if (!is_overruled) NG_PUSH(pool, kept, setting);
  }
  return kept;
}

static bool is_among(ng_ranked_picks reached, const ng_pick *pick) {
  return pick->visit < reached.count && reached.items[pick->visit].pick == pick;
}

// Its generator's pick, with nothing but the part and the variables that this needs.
static ng_pick *shell_around(ng_pool *pool, ng_pick *part, ng_ranked_picks reached) {
  const ng_pick *owner = part->owner;
  ng_pick *shell = ng_pick_new(pool, NG_PLAIN_PICK, owner->link);
  shell->value.text = NG_TEXT("");
  shell->frame = owner->frame;
  shell->hints = owner->hints;
  NG_PUSH(pool, shell->uses, part);
  for (size_t i = 0; i < owner->variables.count; i++) {
    ng_pick *variable = owner->variables.items[i];
    if (variable == part || is_among(reached, variable)) NG_PUSH(pool, shell->variables, variable);
  }
  return shell;
}

// A root goes by its id, and is no variable.
static ng_pick *as_root(ng_pool *pool, const ng_pick *pick) {
  ng_pick *root = memcpy(NG_NEW(pool, ng_pick), pick, sizeof *pick);
  ng_link *link =
      ng_link_new(pool, pick->link->grammar.bytes ? pick->link->grammar : pick->link->name);
  link->target = pick->link->target;
  link->entries = pick->link->entries;
  root->link = link;
  root->kind = NG_PLAIN_PICK;
  return root;
}

// One that was a file when the record was made may be a rule by now.
static bool is_of_its_owner(namegen *ng, ng_pool *pool, const ng_pick *part) {
  if (!ng_is_of_generator(part)) return true;
  ng_rules *rules = part->link->grammar.bytes ? NULL : ng_rules_of(part->owner->link->target);
  return rules && part->link->target &&
         ng_link_to_rule(pool, &ng->scope, rules, part->link->name).target == part->link->target;
}

static ng_person *heirloom_of(namegen *ng, ng_pool *pool, const ng_person *person, ng_pick *part) {
  ng_ranked_picks reached = ng_rank_picks(pool, part, false);
  ng_spend(ng, reached.count * (1 + person->settings.count));
  bool is_part = is_of_its_owner(ng, pool, part);
  const ng_pick *generator = is_part ? part->owner : part;
  ng_person *heirloom = NG_NEW(pool, ng_person);
  *heirloom = (ng_person){ng_tidy_copy(pool, part->value.text),
                          .dice = person->dice,
                          .root_dice = generator->owner ? ng_dice_of_pick(person->dice, generator)
                                                        : person->root_dice,
                          .settings = settings_for(pool, person, reached),
                          .root = as_root(pool, is_part ? shell_around(pool, part, reached) : part),
                          .is_part = is_part,
                          .trace = person->trace};
  ng_find_prepared(ng, heirloom->root, 0, &heirloom->target);
  return heirloom;
}

ng_person_setting ng_inherit(namegen *ng, ng_pool *pool, namegen_text record, namegen_text name) {
  ng_person *person = ng_person_of(ng, pool, record);
  ng_pick *part = name.bytes ? find_part(ng, person, ng_trim(name)) : person->root;
  if (!part) {
    namegen_text cell = find_cell(ng, person, ng_trim(name));
    if (cell.length > 0) return (ng_person_setting){.text = cell};
    fail_unknown_part(ng, person, name);
  }
  if (part == person->root && name.bytes) {
    person->name = part->value.text;
    person->overflow = NULL;
  }
  ng_person *heirloom = person->overflow && !name.bytes ? NULL : heirloom_behind(person, part);
  if (!heirloom) heirloom = part == person->root ? person : heirloom_of(ng, pool, person, part);
  cut_ancestry(heirloom, 1);
  heirloom->name = ng_normalize(pool, heirloom->name);
  return (ng_person_setting){.text = heirloom->name, .heirloom = heirloom};
}
