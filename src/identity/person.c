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

static void drop_hints(ng_pool *pool, ng_pick *root, namegen_text language) {
  ng_ranked_picks all = ng_rank_picks(pool, root, false);
  for (size_t i = 0; i < all.count; i++) {
    ng_picks *hints = &all.items[i].pick->hints, kept = {0};
    for (size_t h = 0; h < hints->count; h++) {
      if (!ng_equal(hints->items[h]->language, language)) NG_PUSH(pool, kept, hints->items[h]);
    }
    *hints = kept;
  }
}

typedef struct {
  ng_pool *pool;
  namegen_text language;
  ng_picks seen;
} hinter;

static void add_hint(const hinter *h, const ng_pick *pick) {
  const ng_table *entries = pick->link->entries;
  if (!pick->is_free || !pick->anchor || (entries && entries->count == 1 && !pick->is_kept)) return;
  ng_pick *hint = ng_pick_new(h->pool, pick->kind, pick->link);
  hint->options = pick->options;
  hint->entry = pick->entry;
  hint->value = pick->value;
  hint->clue = pick->clue;
  hint->stands_in = pick->model != NULL;
  hint->language = h->language;
  NG_PUSH(h->pool, pick->anchor->hints, hint);
}

// In the order that a draw comes to them.
static void add_hints(hinter *h, ng_pick *pick) {
  if (pick->visit < h->seen.count && h->seen.items[pick->visit] == pick) return;
  pick->visit = (uint32_t)h->seen.count;
  NG_PUSH(h->pool, h->seen, pick);
  add_hint(h, pick);
  for (size_t i = 0; !pick->is_kept && i < pick->uses.count; i++) add_hints(h, pick->uses.items[i]);
}

void ng_keep_hints(namegen *ng, ng_pool *pool, const ng_person *person, ng_rendering shown,
                   ng_language language) {
  hinter h = {pool, .language = ng_translation_tag(ng, language)};
  if (!h.language.bytes) return;
  ng_pick *const own[] = {person->root, person->overflow}, *const trees[] = {shown.root,
                                                                             shown.overflow};
  for (size_t i = 0; i < NG_COUNT_OF(own); i++) {
    if (trees[i] == own[i]) continue;
    drop_hints(pool, own[i], h.language);
    add_hints(&h, trees[i]);
  }
}

// ---- Overflow ----

const ng_setting *ng_set_overflow(ng_overflow_settings *space, const ng_setting *outer,
                                  namegen_text name, size_t number) {
  space->number = (ng_setting){NG_NUMBER_KEY, ng_write_number(number, 1, &space->digits),
                               NG_NUMBER_KEY, .outer = outer};
  space->name = (ng_setting){NG_NAME_KEY, name, NG_NAME_KEY, .outer = &space->number};
  return &space->name;
}
