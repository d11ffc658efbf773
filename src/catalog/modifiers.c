#include "catalog/modifiers.h"

#include "base/random.h"
#include "catalog/private.h"
#include "embed/embedded.h"
#include "files/path.h"
#include "format/formats.h"
#include "store/call.h"
#include "store/dependencies.h"
#include "store/extensions.h"
#include "store/pack.h"
#include "store/symbol.h"

#define RESPELL NG_TEXT("respell")

// One of our files, read when it was first needed.
typedef struct ng_english {
  const ng_definition *definition;
  const ng_indexed_line *index;
  const struct ng_english *next;
} ng_english;

static namegen_text key_of(const ng_embedded_file *file) {
  return ng_stem(namegen_string(file->name));
}

// NULL if we have none of this key.
static const ng_embedded_file *english_file(namegen_text key) {
  const ng_embedded_file *file = ng_modifier_files;
  while (file->name && !ng_equal(key_of(file), key)) file++;
  return file->name ? file : NULL;
}

static const ng_english *read_english(namegen *ng, const ng_embedded_file *embedded) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_file file = {.name = namegen_string(embedded->name), .id_prefix = NG_TEXT("")};
  const ng_document *document = ng_read_document(pool, ng_scratch(ng), &file,
                                                 (namegen_text){embedded->bytes, embedded->length});
  ng_english *english = NG_NEW(pool, ng_english);
  const ng_definition *definition = document->definitions.items[0];
  *english = (ng_english){definition, ng_index_lines(pool, definition->sections.items[0]),
                          ng->catalog->english};
  ng_pool_move(pool, &ng->pool);
  ng->catalog->english = english;
  return english;
}

// NULL if we have none of this key.
static const ng_english *english_of(namegen *ng, namegen_text key) {
  for (const ng_english *english = ng->catalog->english; english; english = english->next) {
    if (ng_equal(english->definition->key, key)) return english;
  }
  const ng_embedded_file *file = english_file(key);
  return file ? read_english(ng, file) : NULL;
}

// The file may be NULL.
static void add_english(ng_pool *pool, const ng_english *english, ng_modifier *modifier) {
  if (!english) return;
  modifier->english = english->definition->sections.items[0];
  modifier->english_index = english->index;
  NG_PUSH(pool, modifier->tables, modifier->english);
}

static const ng_table *lines_of(const ng_placement *placement) {
  return placement->definition->sections.items[0];
}

// The latest extension comes first. Those that can't see `winner` were meant for another.
static void add_lines(namegen *ng, ng_pool *pool, const ng_symbol *symbol,
                      const ng_placement *winner, bool is_shared, ng_modifier *modifier) {
  ng_extensions all = ng_extensions_in_effect(ng, symbol);
  NG_EACH_EXTENSION(extension, all) {
    if (is_shared || ng_can_see(ng, extension->source->pack, winner->source->pack))
      NG_PUSH(pool, modifier->tables, lines_of(extension));
  }
  for (size_t i = 0; i < modifier->tables.count / 2; i++) {
    size_t j = modifier->tables.count - 1 - i;
    const ng_table *earlier = modifier->tables.items[i];
    modifier->tables.items[i] = modifier->tables.items[j];
    modifier->tables.items[j] = earlier;
  }
  if (winner) NG_PUSH(pool, modifier->tables, lines_of(winner));
}

bool ng_add_packs_lines(namegen *ng, ng_pool *pool, namegen_text key, ng_modifier *modifier) {
  const ng_symbol *symbol = ng_find_modifier_symbol(ng, key);
  if (!symbol) return false;
  const ng_placement *winner = ng_winner(ng, symbol);
  add_lines(ng, pool, symbol, winner, true, modifier);
  return winner != NULL;
}

const ng_modifier *ng_find_modifier(ng_scope *scope, namegen_text key) {
  namegen *ng = (namegen *)scope;
  ng_visible_catalog *catalog = ng_visible_catalog_of(ng);
  const ng_modifier *known = ng_map_get(&catalog->modifiers, key);
  if (known) return known;
  if (!ng_has_modifier(ng, key)) return NULL;
  ng_modifier modifier = {.function = NULL};
  if (!ng_add_packs_lines(ng, catalog->pool, key, &modifier)) {
    add_english(catalog->pool, english_of(ng, key), &modifier);
    modifier.function = ng_find_text_function(key);
    modifier.gives_way = ng_equal(key, RESPELL); // Such a column may be for something else.
  }
  bool is_new;
  return memcpy(ng_memo(catalog->pool, &catalog->modifiers, key, sizeof modifier, &is_new),
                &modifier, sizeof modifier);
}

ng_modifier ng_respelling(namegen *ng) {
  const ng_modifier *named = ng_find_modifier(&ng->scope, RESPELL);
  if (named->english) return *named;
  ng_modifier own = {.function = NULL};
  add_english(ng_scratch(ng), english_of(ng, RESPELL), &own);
  return own;
}

static const ng_placement *last_in_sight(namegen *ng, const ng_pack *pack, const ng_ring *stack) {
  NG_EACH_BACKWARDS(const ng_placement, placement, *stack) {
    if (ng_is_visible(ng, placement) && ng_can_see(ng, pack, placement->source->pack))
      return placement;
  }
  return NULL;
}

static const ng_placement *winner_in_sight(namegen *ng, const ng_pack *pack,
                                           const ng_symbol *symbol) {
  const ng_placement *own = last_in_sight(ng, pack, ng_definitions_of(symbol));
  const ng_placement *translated =
      last_in_sight(ng, pack, ng_translations_of(ng, symbol).definitions);
  return translated && (!own || ng_comes_before(own, translated)) ? translated : own;
}

// A word such as "female" is anybody's, so a stranger's modifier must not change a mod's names.
const ng_pack *ng_add_lines_in_reach(namegen *ng, ng_pool *pool, const ng_pack *pack,
                                     const ng_symbol *symbol, ng_modifier *modifier) {
  const ng_placement *winner = winner_in_sight(ng, pack, symbol);
  if (!winner) return NULL;
  add_lines(ng, pool, symbol, winner, !ng_is_mod_or_stock(pack), modifier);
  return winner->source->pack;
}

const ng_modifier *ng_find_modifier_for(ng_scope *scope, const ng_author *author,
                                        namegen_text key) {
  namegen *ng = (namegen *)scope;
  const ng_symbol *symbol = ng_find_modifier_symbol(ng, key);
  if (!symbol) return NULL;
  ng_visible_catalog *catalog = ng_visible_catalog_of(ng);
  const void *both[] = {author, symbol};
  const ng_modifier *known = ng_map_get(&catalog->modifiers_in_reach, NG_BYTES_OF(both));
  if (!known) {
    const ng_pack *pack = author && author->pack.bytes ? ng_find_pack(ng, author->pack) : NULL;
    ng_modifier modifier = {.function = NULL};
    ng_add_lines_in_reach(ng, catalog->pool, pack, symbol, &modifier);
    bool is_new;
    known = memcpy(ng_memo(catalog->pool, &catalog->modifiers_in_reach, NG_BYTES_OF(both),
                           sizeof modifier, &is_new),
                   &modifier, sizeof modifier);
  }
  return known->tables.count > 0 ? known : NULL;
}

// Any modifier may change letter case, so the casing counts too.
uint64_t ng_modifier_version(ng_scope *scope, namegen_text key) {
  namegen *ng = (namegen *)scope;
  if (key.length > 0)
    return ng_visible_version(ng, ng_find_modifier_symbol(ng, key)) + scope->language.casing;
  ng_texts keys = ng_modifier_keys(ng, ng_scratch(ng));
  uint64_t version = keys.count > 0 ? ng_hash_dependencies(ng) : 0;
  for (size_t i = 0; i < keys.count; i++)
    version = ng_derive(version, ng_modifier_version(scope, keys.items[i]));
  return version;
}

bool ng_has_modifier(const namegen *ng, namegen_text key) {
  return english_file(key) || ng_find_text_function(key) ||
         ng_winner(ng, ng_find_modifier_symbol(ng, key));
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
