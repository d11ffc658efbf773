#include "catalog/language.h"

#include "catalog/cache.h"
#include "catalog/merge.h"
#include "catalog/modifiers.h"
#include "catalog/native.h"
#include "catalog/private.h"
#include "format/formats.h"
#include "generator/analysis/reach.h"
#include "store/call.h"
#include "store/extensions.h"
#include "store/pack.h"

// ---- Readers ----

static namegen_text nearest_translation(namegen *ng, namegen_text tag) {
  namegen_text nearest = NG_NO_TEXT;
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    NG_EACH(const ng_source, source, pack->watched) {
      namegen_text own = ng_language_of(source);
      ng->scope.meter.work++;
      if (ng_language_covers(own, tag) && ng_language_depth(own) > ng_language_depth(nearest))
        nearest = own;
    }
  }
  return nearest;
}

typedef struct {
  namegen_text translation;
  ng_language language; // Without its tag.
} reader;

// Tags are endless, but those that see the same translations share their nodes.
static const reader *reader_of(namegen *ng, namegen_text tag) {
  ng_cache *cache = ng_cache_of(&ng->scope);
  reader *r = ng_cache_find(cache, NG_CACHED_LANGUAGE, tag);
  if (r) return r;
  ng_pool *pool = ng_cache_draft(cache);
  r = NG_NEW(pool, reader);
  r->translation = nearest_translation(ng, tag);
  r->language.id =
      ng_language_for(r->translation.bytes ? r->translation : ng_native_language_for(tag)).id;
  r->language.casing = ng_casing_of(tag);
  if (!r->language.id) r->language.id = r->language.casing;
  return ng_cache_keep(cache, NG_CACHED_LANGUAGE, tag, pool, r);
}

_Static_assert(NG_COMMON_CASING == 0, "it must give the id of no language");

ng_language ng_language_of_reader(namegen *ng, namegen_text tag) {
  ng_language language = tag.length > 0 ? reader_of(ng, tag)->language : NG_NO_LANGUAGE;
  if (language.id) language.tag = tag;
  return language;
}

ng_language ng_language_of_requests(namegen *ng) {
  if (!ng_chosen_language(ng).bytes || ng_is_in_script(ng)) return NG_NO_LANGUAGE;
  ng_catalog *catalog = ng_current_catalog(ng);
  if (!catalog->chosen) {
    ng_language chosen = ng_language_of_reader(ng, ng_chosen_language(ng));
    catalog->chosen = memcpy(NG_NEW(catalog->pool, ng_language), &chosen, sizeof chosen);
  }
  return *catalog->chosen;
}

namegen_text ng_translation_tag(namegen *ng, ng_language language) {
  return language.id ? reader_of(ng, language.tag)->translation : NG_NO_TEXT;
}

// ---- What is in reach ----

// It goes from id to id, so it needs no nodes.
typedef struct {
  namegen *ng;
  ng_pool *pool;
  NG_ARRAY(const ng_symbol *) symbols;
  ng_map seen;
  bool has_steps;
} walk;

static void add_symbol(walk *w, const ng_symbol *symbol) {
  if (symbol && ng_map_add(w->pool, &w->seen, ng_key_of(symbol)))
    NG_PUSH(w->pool, w->symbols, symbol);
}

static void add_references(walk *w, const ng_definition *definition) {
  w->ng->scope.meter.work += 1 + definition->references.count;
  for (size_t i = 0; i < definition->references.count; i++)
    add_symbol(w, ng_resolve(w->ng, definition->references.items[i].key));
  w->has_steps |= definition->expressions.count > 0 || ng_traits_of(definition)->is_in_family;
}

static uint64_t visible_version(namegen *ng, const ng_symbol *symbol, ng_nodes own) {
  walk w = {ng, .pool = ng_pool_new(ng_scratch(ng))};
  add_symbol(&w, symbol);
  for (size_t i = 0; i < own.count; i++) {
    const ng_node *node = own.items[i];
    if (node->kind == NG_REFERENCE_NODE) add_symbol(&w, ng_resolve(ng, node->link->key));
    w.has_steps |= node->kind == NG_CHANGE_NODE;
  }
  uint64_t version = 0;
  for (size_t i = 0; i < w.symbols.count; i++) {
    const ng_symbol *each = w.symbols.items[i];
    version = ng_derive(version, ng_merge_version(ng, each) + ng_is_native(ng, each));
    add_references(&w, ng_winner(ng, each)->definition);
    ng_extensions all = ng_extensions_in_effect(ng, each);
    NG_EACH_EXTENSION(extension, all) add_references(&w, extension->definition);
  }
  ng_pool_free(w.pool);
  if (!w.has_steps) return version;
  return ng_derive(version + ng->scope.language.casing,
                   ng_modifier_version(&ng->scope, NG_TEXT("")));
}

uint64_t ng_translation_version(namegen *ng, ng_language language, const ng_symbol *symbol,
                                const ng_node *root) {
  ng_nodes own = symbol
                     ? (ng_nodes){0}
                     : ng_reach(ng_scratch(ng), &ng->scope, ng_one_node(&root), ng_own_nodes, NULL);
  uint64_t untranslated = visible_version(ng, symbol, own);
  ng->scope.language = language;
  uint64_t translated = visible_version(ng, symbol, own);
  ng->scope.language = NG_NO_LANGUAGE;
  return translated == untranslated ? 0 : ng_derive(untranslated, translated) | 1;
}
