#include "identity/settings.h"

#include "base/lines.h"
#include "generator/analysis/reach.h"
#include "generator/draw/entries.h"

// A request's nodes in one language.
typedef struct {
  const ng_prepared_node *prepared;
  ng_language language;
} side;

// Those that a setting of this key may stand in for. It makes their language visible.
static ng_nodes references_on(ng_scope *scope, side on, namegen_text key) {
  scope->language = on.language;
  ng_cache *cache = ng_cache_of(scope);
  ng_map *by_key = ng_cache_find(cache, NG_CACHED_REFERENCES, NG_BYTES_OF(on.prepared->serial));
  if (!by_key) {
    ng_pool *pool = ng_cache_draft(cache), *scratch = ng_pool_new(pool);
    ng_nodes all = ng_reach_with_forms(scratch, scope, on.prepared->node);
    by_key = NG_NEW(pool, ng_map);
    for (size_t i = 0; i < all.count; i++) {
      const ng_node *node = all.items[i];
      if (node->kind != NG_REFERENCE_NODE || !ng_follow(scope, node)) continue;
      bool is_new;
      ng_nodes *same = ng_memo(pool, by_key, node->link->key, sizeof *same, &is_new);
      if (is_new || same->items[same->count - 1]->link->target != node->link->target)
        NG_PUSH(pool, *same, node);
    }
    ng_pool_free(scratch);
    ng_cache_keep(cache, NG_CACHED_REFERENCES, NG_BYTES_OF(on.prepared->serial), pool, by_key);
  }
  const ng_nodes *found = ng_map_get(by_key, key);
  return found ? *found : (ng_nodes){0};
}

// NULL if it is no entry there. `*place` tells which of the references it is under.
static ng_pick *entry_on(ng_scope *scope, ng_pool *pool, side on, const ng_setting *setting,
                         size_t *place) {
  ng_nodes references = references_on(scope, on, setting->key);
  ng_pick like = {.value.text = setting->text, .is_setting = true}, *found = NULL;
  for (*place = 0; *place < references.count; ++*place) {
    found = ng_locate_entry(scope, pool, references.items[*place]->link, &like, NULL);
    if (found) break;
  }
  return found;
}

// Absent if the entry has no pair on that side.
static namegen_text text_on(ng_scope *scope, ng_pool *pool, side from, side to, ng_pick *entry,
                            size_t place) {
  ng_nodes references = references_on(scope, to, entry->link->key);
  if (references.count == 0) return NG_NO_TEXT;
  const ng_link *link = references.items[place < references.count ? place : 0]->link;
  const ng_node *node = link->target;
  if (link->is_rule) {
    ng_node *framed = ng_wrapper_node(pool, NG_VARIABLES_NODE, node);
    framed->variables = &ng_no_variables;
    node = framed;
  }
  ng_trace *trace = NG_NEW(pool, ng_trace);
  *trace = (ng_trace){pool, .replay = NG_TRANSLATING, .model_language = from.language};
  namegen_name name;
  ng_draw draw = {
      scope,         &name, NG_MOST_WORK_OF_A_DRAW, .trace = trace, .entries = link->entries,
      .model = entry};
  ng_sample(&draw, node, 0, NG_ROOT_PATH);
  namegen_text text = trace->root ? ng_trim(trace->root->value.text) : NG_NO_TEXT;
  return text.length > 0 && !ng_equal(text, ng_trim(entry->value.text)) ? text : NG_NO_TEXT;
}

ng_setting_texts ng_texts_of_setting(namegen *ng, ng_pool *pool, const ng_prepared_node *own,
                                     const ng_prepared_node *shown, ng_language language,
                                     const ng_setting *setting) {
  ng_scope *scope = &ng->scope;
  side original = {own, NG_NO_LANGUAGE}, translation = {shown, language};
  ng_setting_texts texts = {setting->text, setting->text, NULL};
  size_t place;
  ng_pick *entry = entry_on(scope, pool, original, setting, &place);
  if (entry) {
    namegen_text text = text_on(scope, pool, original, translation, entry, place);
    if (text.bytes) texts.shown = text;
  } else if ((entry = entry_on(scope, pool, translation, setting, &place))) {
    namegen_text text = text_on(scope, pool, translation, original, entry, place);
    if (text.bytes) texts.own = text;
    if (!text.bytes && entry->value.rows.table) texts.rows = &entry->value.rows;
  }
  scope->language = NG_NO_LANGUAGE;
  return texts;
}
