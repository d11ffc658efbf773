#include "catalog/modifiers.h"

#include "base/files.h"
#include "base/random.h"
#include "catalog/cache.h"
#include "catalog/private.h"
#include "embed/embedded.h"
#include "format/formats.h"
#include "store/call.h"
#include "store/extensions.h"
#include "store/symbol.h"

// One of our files, read when it was first needed.
typedef struct ng_english {
  const ng_definition *definition;
  const struct ng_english *next;
} ng_english;

static namegen_text key_of(const ng_embedded_file *file) {
  return ng_stem(namegen_string(file->name));
}

static const ng_definition *read_english(namegen *ng, const ng_embedded_file *embedded) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_file file = {.name = namegen_string(embedded->name), .id_prefix = NG_TEXT("")};
  const ng_document *document = ng_read_document(pool, ng_scratch(ng), &file,
                                                 (namegen_text){embedded->bytes, embedded->length});
  ng_english *english = NG_NEW(pool, ng_english);
  *english = (ng_english){document->definitions.items[0], ng->catalog->english};
  ng_pool_move(pool, &ng->pool);
  ng->catalog->english = english;
  return english->definition;
}

// NULL if we have none of this key.
static const ng_definition *english_of(namegen *ng, namegen_text key) {
  for (const ng_english *english = ng->catalog->english; english; english = english->next) {
    if (ng_equal(english->definition->key, key)) return english->definition;
  }
  for (const ng_embedded_file *file = ng_modifier_files; file->name; file++) {
    if (ng_equal(key_of(file), key)) return read_english(ng, file);
  }
  return NULL;
}

// The latest extension comes first. Returns true if a pack replaces the modifier.
static bool add_packs_lines(namegen *ng, ng_pool *pool, namegen_text key, ng_modifier *modifier) {
  const ng_symbol *symbol = ng_find_modifier_symbol(ng, key);
  if (!symbol) return false;
  ng_extensions all = ng_extensions_in_effect(ng, symbol);
  NG_EACH_EXTENSION(extension, all) {
    NG_PUSH(pool, modifier->tables, extension->definition->sections.items[0]);
  }
  for (size_t i = 0; i < modifier->tables.count / 2; i++) {
    size_t j = modifier->tables.count - 1 - i;
    const ng_table *earlier = modifier->tables.items[i];
    modifier->tables.items[i] = modifier->tables.items[j];
    modifier->tables.items[j] = earlier;
  }
  const ng_placement *winner = ng_winner(ng, symbol);
  if (winner) NG_PUSH(pool, modifier->tables, winner->definition->sections.items[0]);
  return winner != NULL;
}

const ng_modifier *ng_find_modifier(ng_scope *scope, namegen_text key) {
  namegen *ng = (namegen *)scope;
  ng_catalog *catalog = ng_current_catalog(ng);
  const ng_modifier *known = ng_map_get(&catalog->modifiers, key);
  if (known) return known;
  if (!ng_has_modifier(ng, key)) return NULL;
  ng_modifier modifier = {.function = NULL};
  if (!add_packs_lines(ng, catalog->pool, key, &modifier)) {
    const ng_definition *english = english_of(ng, key);
    if (english) NG_PUSH(catalog->pool, modifier.tables, english->sections.items[0]);
    modifier.function = ng_find_text_function(key);
  }
  bool is_new;
  return memcpy(ng_memo(catalog->pool, &catalog->modifiers, key, sizeof modifier, &is_new),
                &modifier, sizeof modifier);
}

bool ng_has_modifier(const namegen *ng, namegen_text key) {
  for (const ng_embedded_file *file = ng_modifier_files; file->name; file++) {
    if (ng_equal(key_of(file), key)) return true;
  }
  return ng_find_text_function(key) || ng_winner(ng, ng_find_modifier_symbol(ng, key));
}

void ng_consider_modifiers(namegen *ng, ng_speller *speller) {
  for (const ng_embedded_file *file = ng_modifier_files; file->name; file++)
    ng_consider(speller, key_of(file));
  for (size_t i = 0; ng_text_function_name(i).bytes; i++)
    ng_consider(speller, ng_text_function_name(i));
  ng_texts keys = ng_modifier_keys(ng, ng_scratch(ng));
  for (size_t i = 0; i < keys.count; i++) {
    if (ng_has_modifier(ng, keys.items[i])) ng_consider(speller, keys.items[i]);
  }
}

uint64_t ng_hash_modifiers(namegen *ng, uint64_t hash) {
  ng_texts keys = ng_modifier_keys(ng, ng_scratch(ng));
  for (size_t k = 0; k < keys.count; k++) {
    if (!ng_has_modifier(ng, keys.items[k])) continue;
    ng_modifier modifier = {.function = NULL};
    bool replaces = add_packs_lines(ng, ng_scratch(ng), keys.items[k], &modifier);
    if (modifier.tables.count == 0) continue; // Only a translation has it.
    hash = ng_hash(ng_derive(hash, replaces), keys.items[k]);
    for (size_t t = 0; t < modifier.tables.count; t++) {
      const ng_table *lines = modifier.tables.items[t];
      for (size_t i = 0; i < lines->count; i++) hash = ng_hash(hash, ng_entry(lines, i));
    }
  }
  return hash;
}
