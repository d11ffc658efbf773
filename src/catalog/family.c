#include "catalog/family.h"

#include "base/unicode.h"
#include "catalog/catalog.h"
#include "store/call.h"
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

// A script that misspells one id hasn't asked about all the others.
static const ng_placements *winners_unasked(namegen *ng) {
  struct ng_questions *questions = ng->questions;
  NG_SET(&ng->journal, ng->questions, NULL);
  const ng_placements *all = ng_winners(ng);
  ng->questions = questions;
  return all;
}

// The latest such file counts, even if another file has replaced its list.
ng_symbol *ng_find_only_list(namegen *ng, namegen_text id) {
  const ng_placements *all = winners_unasked(ng);
  namegen_text family = ng_fold_copy(ng_scratch(ng), id);
  namegen_text prefix = ng_join(ng_scratch(ng), family, ".", NG_TEXT(""));
  const ng_placement *latest = NULL;
  ng_fold_space space;
  for (size_t i = ng_first_from(all, prefix);
       i < all->count && ng_starts_with(all->items[i]->definition->key, prefix); i++) {
    NG_EACH(const ng_placement, key, *ng_definitions_of(all->items[i]->symbol)) {
      const ng_family *own = key->definition->family;
      ng->scope.meter.work++;
      if (own && own->is_only_list && ng_is_visible(ng, key) &&
          ng_equal(ng_fold(own->id, &space), family) && (!latest || ng_comes_before(latest, key)))
        latest = key;
    }
  }
  return latest ? ng_find_symbol(ng, latest->definition->key) : NULL;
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
