#include "loader/new_keys.h"

#include "format/footprint.h"
#include "format/formats.h"
#include "store/call.h"
#include "store/symbol.h"

// A key that nothing picks is more likely misspelt than new. Another pack's default doesn't count,
// since that pack may be unloaded.
static bool is_new(namegen *ng, const ng_definition *key) {
  if (!ng_traits_of(key)->is_in_family || !key->family->is_picked) return false;
  const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, key->key));
  return !winner || winner->definition->is_default;
}

const ng_document *ng_new_keys_of(namegen *ng, const ng_document *document) {
  ng_document *keys = NULL;
  for (size_t i = 0; document->extends && i < document->definitions.count; i++) {
    const ng_definition *key = document->definitions.items[i];
    if (!is_new(ng, key)) continue;
    if (!keys) keys = ng_document_new(ng_pool_new(ng_scratch(ng)), document->author, false);
    ng_add_empty_key(keys, key)->is_default = true;
  }
  if (keys) keys->footprint = ng_footprint(keys);
  return keys;
}
