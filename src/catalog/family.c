#include "catalog/family.h"

#include "store/extensions.h"

bool ng_heads_a_family(const ng_definition *definition) {
  return definition->family && definition->family->id.length == definition->id.length;
}

const ng_symbol *ng_family_of(const namegen *ng, const ng_placement *key) {
  const ng_definition *definition = key->definition;
  if (!definition->family || ng_heads_a_family(definition)) return NULL;
  const ng_placement *head = ng_winner(ng, ng_find_symbol(ng, definition->family->id));
  return head && ng_heads_a_family(head->definition) ? head->symbol : NULL;
}

typedef struct {
  const namegen *ng;
  ng_pool *pool;
  const ng_symbol *family;
  ng_placements keys;
  ng_map seen;
} key_search;

static void visit(key_search *search, const ng_symbol *symbol) {
  ng_placement *key = ng_winner(search->ng, symbol);
  if (key && ng_map_add(search->pool, &search->seen, key->definition->key) &&
      ng_family_of(search->ng, key) == search->family)
    NG_PUSH(search->pool, search->keys, key);
}

static void visit_picks(key_search *search, const ng_placement *placement) {
  for (size_t i = 0; i < placement->definition->references.count; i++)
    visit(search, placement->targets[i]);
}

// Following the picks also finds the keys that other files have added.
ng_placements ng_keys_of(const namegen *ng, ng_pool *pool, const ng_placement *winner) {
  key_search search = {ng, pool, winner->symbol, {0}, {0}};
  if (!ng_heads_a_family(winner->definition)) return search.keys;
  const ng_document *document = winner->document;
  for (size_t i = 0; i < document->definitions.count; i++)
    visit(&search, ng_find_symbol(ng, document->definitions.items[i]->key));
  for (size_t i = 0; i < search.keys.count; i++) {
    const ng_placement *key = search.keys.items[i];
    visit_picks(&search, key);
    ng_extensions all = ng_extensions_in_effect(ng, key->symbol);
    NG_EACH_EXTENSION(extension, all) visit_picks(&search, extension);
  }
  return search.keys;
}
