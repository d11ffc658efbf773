#include "identity/show.h"

#include <stdlib.h>

#include "catalog/cache.h"
#include "generator/draw/replay.h"
#include "generator/draw/translate.h"
#include "generator/node/guard.h"
#include "identity/bind.h"
#include "store/call.h"

// How a person is drawn again.
typedef struct {
  const ng_person *person;
  ng_replay replay;
  ng_language language;
  bool has_pieces;
  const ng_setting *settings;
} replayer;

static size_t work_left_for(const ng_person *person) {
  size_t done = person->shared_work ? *person->shared_work : 0;
  return done < NG_MOST_WORK_OF_A_DRAW ? NG_MOST_WORK_OF_A_DRAW - done : 0;
}

static void count_work(const ng_person *person, size_t work) {
  if (person->shared_work) *person->shared_work += work;
}

// The trace has no root unless the outcome is NG_FOUND.
static ng_result replay(namegen *ng, const replayer *r, ng_pick *model, const ng_setting *settings,
                        ng_trace **trace) {
  const ng_person *person = r->person;
  ng_pool *pool = person->trace->pool;
  *trace = NG_NEW(pool, ng_trace);
  **trace = (ng_trace){pool, r->has_pieces, .replay = r->replay, .is_from_record = true,
                       .dice = person->dice};
  ng->scope.language = r->language;
  const ng_target *target;
  const ng_prepared_node *prepared =
      ng_find_prepared(ng, model, model == person->root ? person->word : 0, &target);
  ng_result result = {NG_MISSING, model->link->name};
  if (prepared) {
    namegen_name name;
    ng_draw draw = {&ng->scope,
                    &name,
                    work_left_for(person),
                    .settings = settings,
                    .trace = *trace,
                    .entries = prepared->entries,
                    .model = model,
                    .is_stable = true};
    result =
        ng_sample(&draw, prepared->node, person->root_dice, ng_path_for_dice(person->root_dice));
    count_work(person, draw.work);
  }
  ng->scope.language = NG_NO_LANGUAGE;
  if (result.outcome == NG_FOUND) ng_name_root((*trace)->root, target);
  return result;
}

// `name` is what the root has come to.
static ng_result replay_overflow(namegen *ng, const replayer *r, namegen_text name,
                                 ng_trace **trace) {
  const ng_person *person = r->person;
  ng_overflow_settings *space = NG_NEW(person->trace->pool, ng_overflow_settings);
  return replay(ng, r, person->overflow, ng_set_overflow(space, r->settings, name, person->number),
                trace);
}

// ---- In a language ----

// Returns true if that changes the text of any.
static bool show_settings(namegen *ng, replayer *r) {
  const ng_person_settings *own = &r->person->settings;
  ng_pool *pool = r->person->trace->pool;
  ng_setting *chain = ng_chain_of(pool, *own);
  bool is_changed = false;
  for (size_t i = 0; i < own->count; i++) {
    if (!own->items[i].heirloom) continue;
    ng_value *shown = NG_NEW(pool, ng_value);
    *shown = ng_show_heirloom(ng, own->items[i].heirloom, r->language);
    is_changed |= !ng_equal(shown->text, chain[i].text);
    chain[i].text = shown->text;
    chain[i].rows = &shown->rows;
  }
  r->settings = chain;
  return is_changed;
}

static bool is_translated(namegen *ng, const ng_pick *root, ng_language language) {
  const ng_target *target = root ? ng_find_target(ng, root->link->name) : NULL;
  return target && ng_version_in(ng, target, language);
}

// Returns false if the language makes no difference to the person.
static bool prepare_to_show(namegen *ng, replayer *r) {
  const ng_person *person = r->person;
  bool inherits_translation = show_settings(ng, r);
  return person->target &&
         (inherits_translation || ng_version_in(ng, person->target, r->language) ||
          is_translated(ng, person->overflow, r->language));
}

static bool is_whole(const ng_trace *trace) {
  return trace->root && !trace->lacks_pattern;
}

// Both traces have a root if it returns true. They are one unless the name overflowed.
static bool show_name(namegen *ng, const replayer *r, ng_trace **base, ng_trace **last) {
  replay(ng, r, r->person->root, r->settings, base);
  *last = *base;
  if (is_whole(*base) && r->person->overflow)
    replay_overflow(ng, r, (*base)->root->value.text, last);
  return is_whole(*last) &&
         (!r->language.id ||
          !ng_holds_blocked_text(ng_unblocked_filter(ng).blocked, (*last)->root->value.text));
}

ng_shown ng_show_person(namegen *ng, const ng_person *person, ng_language language) {
  ng_shown shown = {ng_own_text_of(person), person->root, person->trace};
  replayer r = {person, NG_TRANSLATING, .language = language};
  if (!language.id || !prepare_to_show(ng, &r)) return shown;
  ng_trace *base, *last;
  if (show_name(ng, &r, &base, &last)) {
    shown.rendering = (ng_rendering){last->root->value.text, base->root,
                                     person->overflow ? last->root : NULL, base};
  }
  return base->root ? (ng_shown){shown.rendering, base->root, base} : shown;
}

// Its rule may have become a file since.
static ng_pick *show_part(namegen *ng, const ng_person *heirloom, ng_shown shown) {
  if (shown.forms == heirloom->root) return NULL;
  namegen_text name = ng_handed_on(heirloom)->link->name;
  size_t before = work_left_for(heirloom), left = before;
  ng_pick *part;
  ng_sample_form(&ng->scope, shown.forms_trace, shown.forms, name, &left, &part);
  if (!part && shown.forms->frame) {
    const ng_node *file = ng_reference_node(heirloom->trace->pool, name);
    part = ng_sample_variable_of(&ng->scope, shown.forms, file, &left);
  }
  count_work(heirloom, before - left);
  return part;
}

ng_value ng_show_heirloom(namegen *ng, const ng_person *heirloom, ng_language language) {
  ng_value own = {heirloom->name, ng_handed_on(heirloom)->value.rows};
  ng_shown shown = ng_show_person(ng, heirloom, language);
  ng_pick *pick = heirloom->overflow ? shown.rendering.overflow : shown.rendering.root;
  if (heirloom->is_part) pick = show_part(ng, heirloom, shown);
  namegen_text text = pick ? ng_tidy_copy(heirloom->trace->pool, pick->value.text) : NG_NO_TEXT;
  return text.length > 0 ? (ng_value){text, pick->value.rows} : own;
}

// ---- Pieces ----

// The base's own take the place of the one that the pattern has for it.
static ng_pieces pieces_with_base(const ng_trace *last, const ng_trace *base) {
  ng_pieces all = {0};
  for (size_t i = 0; i < last->pieces.count; i++) {
    bool is_base = last != base && ng_equal(last->pieces.items[i].text, base->root->value.text);
    ng_pieces some = is_base ? base->pieces : (ng_pieces){&last->pieces.items[i], .count = 1};
    for (size_t p = 0; p < some.count; p++) NG_PUSH(last->pool, all, some.items[p]);
  }
  return all;
}

// For when the files no longer give that very name. Each use that stands in it as it is leads to
// its own line, and the rest to the pattern's.
static void add_pieces_by_text(ng_pool *pool, ng_pieces *pieces, const ng_pick *pick,
                               size_t *work) {
  bool has_line = pick->link->entries && pick->entry != NG_NO_ENTRY;
  ng_origin origin = has_line ? ng_entry_origin(pick->link->entries, pick->entry) : (ng_origin){0};
  namegen_text rest = pick->value.text;
  for (size_t i = 0; i < pick->uses.count && *work < NG_MOST_WORK_OF_A_DRAW; i++) {
    namegen_text text = pick->uses.items[i]->value.text;
    size_t at = 0;
    while (at < rest.length && !ng_starts_with(ng_skip(rest, at), text)) at++;
    *work += 1 + at;
    if (text.length == 0 || at == rest.length) continue;
    NG_PUSH(pool, *pieces, (ng_piece){ng_slice(rest, 0, at), origin});
    add_pieces_by_text(pool, pieces, pick->uses.items[i], work);
    rest = ng_skip(rest, at + text.length);
  }
  NG_PUSH(pool, *pieces, (ng_piece){rest, origin});
}

ng_pieces ng_pieces_of_person(namegen *ng, const ng_person *person, ng_language language) {
  ng_rendering shown = ng_show_person(ng, person, language).rendering;
  replayer r = {person, NG_TRANSLATING, shown.root == person->root ? NG_NO_LANGUAGE : language,
                .has_pieces = true};
  show_settings(ng, &r);
  ng_trace *base, *last;
  if (show_name(ng, &r, &base, &last) && ng_equal(last->root->value.text, shown.name))
    return pieces_with_base(last, base);
  ng_pieces pieces = {0};
  size_t work = 0;
  add_pieces_by_text(person->trace->pool, &pieces, shown.overflow ? shown.overflow : shown.root,
                     &work);
  ng_spend(ng, work);
  return pieces;
}

// ---- After a change ----

static bool has_key(ng_person_settings settings, namegen_text key) {
  for (size_t i = 0; i < settings.count; i++) {
    if (ng_equal(settings.items[i].key, key)) return true;
  }
  return false;
}

static int compare_keys(const void *a, const void *b) {
  return ng_compare(((const ng_person_setting *)a)->key, ((const ng_person_setting *)b)->key);
}

static ng_person_settings laid_over(ng_pool *pool, ng_person_settings old,
                                    ng_person_settings changes) {
  ng_person_settings all = {0};
  for (size_t i = 0; i < changes.count; i++) NG_PUSH(pool, all, changes.items[i]);
  for (size_t i = 0; i < old.count; i++) {
    if (!has_key(changes, old.items[i].key)) NG_PUSH(pool, all, old.items[i]);
  }
  if (all.count > 1) qsort(all.items, all.count, sizeof *all.items, compare_keys);
  return all;
}

ng_result ng_revise_person(namegen *ng, ng_person *person, ng_person_settings changes) {
  ng_pool *pool = person->trace->pool;
  person->settings = laid_over(pool, person->settings, changes);
  if (person->settings.count > NAMEGEN_MAX_SETTINGS)
    return (ng_result){NG_TOO_MANY_SETTINGS, NG_NO_TEXT};
  replayer r = {person, NG_REVISING, .settings = ng_chain_of(pool, person->settings)};
  ng_trace *base, *last;
  ng_result result = replay(ng, &r, person->root, r.settings, &base);
  last = base;
  if (result.outcome == NG_FOUND && person->overflow)
    result = replay_overflow(ng, &r, base->root->value.text, &last);
  if (result.outcome != NG_FOUND) return result;
  person->name = last->root->value.text;
  person->root = base->root;
  if (person->overflow) person->overflow = last->root;
  person->trace = base;
  return result;
}
