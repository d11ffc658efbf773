#include "generator/draw/replay.h"

#include "generator/draw/claims.h"
#include "generator/draw/entries.h"
#include "generator/node/guard.h"
#include "generator/table/pairing.h"

static bool is_translating(const ng_sampler *s) {
  return s->trace->replay == NG_TRANSLATING;
}

static ng_pick *give_entry(ng_pick *pick, size_t entry) {
  pick->entry = entry;
  pick->is_given = true;
  return NULL;
}

// A setting's text stays if its entry has no translation.
static ng_pick *pick_freely(ng_sampler *s, ng_pick *pick) {
  if (pick->model && pick->model->is_setting) return pick->model;
  pick->is_free = is_translating(s);
  s->trace->has_own_list |= pick->model != NULL;
  return NULL;
}

// ---- Models ----

// A setting's text stands for the entry that it names, if it names one.
static ng_pick *settled(ng_sampler *s, ng_pick *model) {
  if (!model->is_setting || model->entry != NG_NO_ENTRY) return model;
  s->scope->language = s->trace->model_language;
  ng_pick *found = ng_locate_entry(s->scope, s->pool, model->link, model, &s->draw->work);
  s->scope->language = s->trace->language;
  return found ? found : model;
}

static ng_pick *lone_use_of(const ng_pick *model) {
  if (model->entry != 0 || !ng_only_refers(model->link)) return NULL;
  for (size_t i = 0; i < model->uses.count; i++) {
    if (model->uses.items[i]->kind == NG_PLAIN_PICK) return model->uses.items[i];
  }
  return NULL;
}

static bool has_one_entry(const ng_link *link) {
  return link->entries && ng_written_table(ng_part_at(link->entries, 0).table)->count == 1;
}

// A link with one pattern, such as `Der {beast}`, pairs with the last that has one too.
static ng_pick *behind_lone_references(ng_sampler *s, ng_pick *model, const ng_link *link) {
  for (ng_pick *use; (use = lone_use_of(model)); model = settled(s, use)) {
    if (has_one_entry(link) && !has_one_entry(use->link)) break;
  }
  return model;
}

// ---- Settings that rule an entry out ----

static bool fits(const ng_sampler *s, ng_row row) {
  return !s->settings || !row.table || row.table->columns.count == 0 ||
         ng_row_fits(row.table, row.index, s->settings);
}

static bool value_fits(const ng_sampler *s, const ng_pick *pick) {
  return fits(s, (ng_row){pick->value.rows.table, pick->value.rows.index});
}

// Whether a setting stands in for anything under it, or rules that out.
static bool is_unsettled(ng_sampler *s, ng_pick *model) {
  ng_ranked_picks all = ng_rank_picks(s->pool, model, false);
  s->draw->work += all.count;
  for (size_t i = 1; i < all.count; i++) {
    const ng_pick *use = all.items[i].pick;
    const ng_setting *setting = ng_find_setting(s->settings, use->link->key);
    if (setting && setting->text.bytes && !ng_equal(setting->text, use->value.text)) return true;
    if (!use->is_setting && !value_fits(s, use)) return true;
  }
  return false;
}

// Only a column that the translator wrote counts, and only if it leaves some other entry.
static bool rules_translation_out(ng_sampler *s, const ng_link *link, size_t entry) {
  if (fits(s, ng_written_row(link->entries, entry))) return false;
  const ng_setting *culprit;
  const ng_node *table = ng_body_of(link->target);
  return table->kind != NG_TABLE_NODE ||
         ng_view_of(s->scope, table, s->settings, &culprit)->options.count > 0;
}

static bool is_ruled_out(ng_sampler *s, const ng_pick *pick, ng_pair pair) {
  if (pick->model->is_setting) return false;
  if (!is_translating(s)) {
    bool has_odds = ng_entry_weight(pick->link->entries, pair.index) != NG_NO_WEIGHT;
    return !fits(s, (ng_row){pick->link->entries, pair.index}) ||
           (!has_odds && !s->trace->is_from_record);
  }
  return pair.kind == NG_TRANSLATED_ENTRY && rules_translation_out(s, pick->link, pair.index);
}

// ---- The verdict ----

static ng_pick *follow_gone(ng_sampler *s, ng_pick *pick) {
  ng_pick *model = pick->model;
  if (model->is_setting) return model;
  if (!is_translating(s)) return value_fits(s, model) && !is_unsettled(s, model) ? model : NULL;
  s->trace->lacks_pattern |= model->clue.is_pattern;
  return model;
}

static ng_pick *follow_entry(ng_sampler *s, ng_pick *pick) {
  const ng_pick *model = pick->model;
  if (model->entry == NG_NO_ENTRY && (model->link->entries || !model->link->target))
    return follow_gone(s, pick);
  ng_pair pair = model->link->entries
                     ? ng_find_pair(model->link->entries, model->entry, pick->link->entries)
                     : (ng_pair){.kind = NG_OWN_LIST};
  switch (pair.kind) {
  case NG_SAME_ENTRY:
  case NG_TRANSLATED_ENTRY:
    return is_ruled_out(s, pick, pair) ? pick_freely(s, pick) : give_entry(pick, pair.index);
  case NG_UNTRANSLATED_ENTRY: return is_translating(s) ? pick->model : NULL;
  case NG_OWN_LIST:
    if (ng_only_refers(pick->link) && !pick->link->entries->is_own_list) return give_entry(pick, 0);
    break;
  case NG_REMOVED_ENTRY: break;
  }
  return pick_freely(s, pick);
}

static bool is_chain(const ng_node *root) {
  return root->kind == NG_GUARD_NODE && root->guard->chain;
}

// A word file, a set or a chain stays as it is unless it has a translation. A record's is only
// drawn again to find its lines.
static ng_pick *follow_without_entries(ng_sampler *s, ng_pick *pick) {
  const ng_pick *model = pick->model;
  if (model->is_setting || !model->link->target) return pick->model;
  if (model->link->target == pick->link->target)
    return ng_wants_pieces(s) && model->pieces.count == 0 ? NULL : pick->model;
  if (is_chain(pick->link->target)) return pick_freely(s, pick);
  s->trace->has_own_list |= model->link->entries || is_chain(model->link->target);
  return NULL;
}

// Then the pick behind its lone reference gets the model, and the hints with it. An extension's
// entry pairs with the extension's.
static bool hands_model_on(const ng_pick *pick) {
  const ng_pick *model = pick->model;
  if (!model || model->entry == NG_NO_ENTRY || !ng_only_refers(pick->link)) return false;
  const ng_table *from = model->link->entries, *to = pick->link->entries;
  return to->count == 1 ||
         (!to->is_own_list && from && model->entry < ng_part_at(from, 0).table->count);
}

// Returns false if it has none, or that is of no use any more.
static bool follow_hint(ng_sampler *s, ng_pick *pick, ng_pick **kept) {
  ng_pick *hint = hands_model_on(pick) ? NULL : ng_claim_hint(s, pick);
  if (!hint) return false;
  const ng_table *table = pick->link->entries;
  size_t entry = table ? ng_entry_like(s->scope, table, hint) : NG_NO_ENTRY;
  bool is_gone = entry == NG_NO_ENTRY;
  if (is_gone ? hint->clue.is_pattern || !value_fits(s, hint) : !fits(s, (ng_row){table, entry}))
    return false;
  *kept = is_gone ? hint : give_entry(pick, entry);
  return pick->is_free = true;
}

ng_pick *ng_follow_model(ng_sampler *s, ng_pick *pick) {
  const ng_link *link = pick->link;
  if (pick->kind == NG_ACTION_PICK) return NULL;
  if (pick->model && !link->target) {
    s->trace->lacks_pattern |= !pick->model->is_setting;
    return pick->model;
  }
  if (!link->target) return NULL;
  if (pick->model) {
    ng_pick *model = settled(s, pick->model);
    if (!ng_only_refers(link)) model = behind_lone_references(s, model, link);
    pick->model = pick->lender = pick->anchor = model;
  }
  ng_pick *kept = NULL;
  if (follow_hint(s, pick, &kept)) return kept;
  if (!pick->model) return link->entries || is_chain(link->target) ? pick_freely(s, pick) : NULL;
  return link->entries ? follow_entry(s, pick) : follow_without_entries(s, pick);
}
