#include "identity/person.h"

#include "base/unicode.h"
#include "catalog/language.h"

// Any bytes after `hat.` lead to a generator, even those that no id can hold.
void ng_name_root(ng_pick *root, const ng_target *target) {
  namegen_text id = target->spelling;
  if (target->symbol && (id.length > NAMEGEN_MAX_NAME_BYTES || !ng_is_printable(id)))
    id = ng_key_of(target->symbol);
  ng_link *link = (ng_link *)root->link;
  link->name = link->key = id;
}

// Not those of the picks that this adds, since a father may have a father.
void ng_draw_all_variables(namegen *ng, const ng_person *person) {
  size_t work_left = NG_RULES_BUDGET;
  ng_ranked_picks all = ng_rank_picks(person->trace->pool, person->root, false);
  for (size_t i = 0; i < all.count; i++) {
    ng_pick *pick = all.items[i].pick;
    if (pick->frame) ng_sample_variables(&ng->scope, pick, &work_left);
  }
}

// ---- Hints ----

// Each once, in the order that a draw comes to them. A form is among its generator's variables.
static void gather(ng_pool *pool, ng_picks *all, ng_pick *pick, bool is_shown) {
  if (pick->visit < all->count && all->items[pick->visit] == pick) return;
  pick->visit = (uint32_t)all->count;
  NG_PUSH(pool, *all, pick);
  for (size_t i = 0; !(is_shown && pick->is_kept) && i < pick->uses.count; i++)
    gather(pool, all, pick->uses.items[i], is_shown);
  for (size_t i = 0; i < pick->variables.count; i++)
    gather(pool, all, pick->variables.items[i], is_shown);
}

static void drop_hints(ng_pool *pool, ng_pick *pick, namegen_text language) {
  ng_picks *hints = &pick->hints, kept = {0};
  for (size_t i = 0; i < hints->count; i++) {
    if (!ng_equal(hints->items[i]->language, language)) NG_PUSH(pool, kept, hints->items[i]);
  }
  *hints = kept;
}

static void add_hint(ng_pool *pool, const ng_pick *pick, namegen_text language) {
  const ng_table *entries = pick->link->entries;
  if (!pick->is_free || !pick->anchor || (entries && entries->count == 1 && !pick->is_kept)) return;
  ng_pick *hint = ng_pick_new(pool, pick->kind, pick->link);
  hint->options = pick->options;
  hint->entry = pick->entry;
  hint->value = pick->value;
  hint->clue = pick->clue;
  hint->stands_in = pick->model != NULL;
  hint->language = language;
  NG_PUSH(pool, pick->anchor->hints, hint);
}

static void replace_hints(ng_pool *pool, ng_pick *own, ng_pick *shown, namegen_text language) {
  if (shown == own) return;
  ng_picks all = {0};
  gather(pool, &all, own, false);
  for (size_t i = 0; i < all.count; i++) drop_hints(pool, all.items[i], language);
  all.count = 0;
  gather(pool, &all, shown, true);
  for (size_t i = 0; i < all.count; i++) add_hint(pool, all.items[i], language);
}

void ng_keep_hints(namegen *ng, ng_pool *pool, const ng_person *person, ng_rendering shown,
                   ng_language language) {
  namegen_text tag = ng_translation_tag(ng, language);
  if (!tag.bytes) return;
  replace_hints(pool, person->root, shown.root, tag);
  replace_hints(pool, person->overflow, shown.overflow, tag);
}

// ---- Overflow ----

const ng_setting *ng_set_overflow(ng_overflow_settings *space, const ng_setting *outer,
                                  namegen_text name, size_t number) {
  space->number = (ng_setting){NG_NUMBER_KEY, ng_write_number(number, 1, &space->digits),
                               NG_NUMBER_KEY, .outer = outer};
  space->name = (ng_setting){NG_NAME_KEY, name, NG_NAME_KEY, .outer = &space->number};
  return &space->name;
}
