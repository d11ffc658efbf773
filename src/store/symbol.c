#include "store/symbol.h"

#include "base/language.h"
#include "base/random.h"
#include "base/unicode.h"
#include "format/formats.h"
#include "store/questions.h"

typedef struct {
  ng_ring definitions, extensions;
  // The placement before the last one to be taken out, if any. A reload puts the next one there.
  ng_placement *before_gap;
} stacks;

// A symbol's translations into one language, in all of its regions and scripts.
typedef struct translations {
  uint64_t key[2]; // The symbol's address, and the primary language.
  stacks stacks;
  struct translations *next;
} translations;

struct ng_symbol {
  namegen_text key;
  stacks untranslated;
  translations *translations; // A list of them.
  uint64_t revision;
  struct {
    const void *data;
    ng_pool *pool;
    uint64_t revision;
  } product;
  ng_symbol *next_touched;
  uint32_t references; // To it, from placements.
  bool is_modifier;
  bool is_touched;  // In this call.
  bool was_defined; // When it was first touched.
};

typedef struct ng_symbols {
  ng_map by_key;
  ng_map modifiers; // Their names are apart from ids.
  ng_map translations;
  ng_symbol blocked;
  ng_symbol *touched;
  const ng_pack *last_visible; // NULL if all are.
  namegen_text chosen_language;
  char chosen_tag[NAMEGEN_MAX_LANGUAGE_BYTES + 1];
  uint64_t latest_revision;
} ng_symbols;

static void init_stacks(stacks *both) {
  ng_ring_init(&both->definitions);
  ng_ring_init(&both->extensions);
}

static bool are_empty(const stacks *both) {
  return ng_ring_is_empty(&both->definitions) && ng_ring_is_empty(&both->extensions);
}

ng_symbols *ng_symbols_new(namegen *ng) {
  ng_symbols *symbols = NG_NEW(&ng->pool, ng_symbols);
  init_stacks(&symbols->blocked.untranslated);
  return symbols;
}

// ---- Finding symbols ----

ng_symbol *ng_find_symbol(const namegen *ng, namegen_text name) {
  ng_fold_space space;
  namegen_text key = ng_fold(name, &space);
  if (key.length == 0) return NULL;
  ng_ask_about_generator(ng, key);
  return ng_map_get(&ng->symbols->by_key, key);
}

ng_symbol *ng_resolve(const namegen *ng, namegen_text id) {
  ng_symbol *symbol = ng_find_symbol(ng, id);
  if (ng_winner(ng, symbol)) return symbol;
  size_t prefix = NG_HAT_PREFIX.length;
  bool is_hat = id.length > prefix && ng_is_word(ng_slice(id, 0, prefix), NG_HAT_PREFIX.bytes);
  return is_hat ? ng_resolve(ng, NG_GENERIC) : NULL;
}

ng_symbol *ng_find_modifier_symbol(const namegen *ng, namegen_text key) {
  ng_ask_about_modifier(ng, key);
  return ng_map_get(&ng->symbols->modifiers, key);
}

ng_texts ng_modifier_keys(const namegen *ng, ng_pool *pool) {
  const ng_map *all = &ng->symbols->modifiers;
  ng_texts keys = {0};
  for (size_t i = 0; i < all->capacity; i++) {
    if (all->slots[i].value) NG_PUSH(pool, keys, all->slots[i].key);
  }
  ng_sort_distinct(&keys);
  return keys;
}

ng_symbol *ng_blocked_symbol(const namegen *ng) {
  ng_ask_about_blocked_text(ng);
  return &ng->symbols->blocked;
}

namegen_text ng_key_of(const ng_symbol *symbol) {
  return symbol->key;
}

size_t ng_symbol_count(const namegen *ng) {
  return ng->symbols->by_key.count;
}

ng_placement *ng_next_winner(const namegen *ng, size_t *cursor) {
  const ng_map *all = &ng->symbols->by_key;
  ng_placement *winner = NULL;
  while (!winner && *cursor < all->capacity) winner = ng_winner(ng, all->slots[(*cursor)++].value);
  return winner;
}

// ---- A symbol's stacks ----

const ng_ring *ng_definitions_of(const ng_symbol *symbol) {
  return &symbol->untranslated.definitions;
}

const ng_ring *ng_extensions_of(const ng_symbol *symbol) {
  return &symbol->untranslated.extensions;
}

static translations *find_translations(const namegen *ng, const ng_symbol *symbol,
                                       namegen_text language) {
  if (!symbol->translations || language.length == 0) return NULL;
  uint64_t key[] = {(uintptr_t)symbol, ng_primary_language(language)};
  return ng_map_get(&ng->symbols->translations, NG_BYTES_OF(key));
}

ng_translations ng_translations_into(const namegen *ng, const ng_symbol *symbol,
                                     namegen_text language) {
  static const ng_ring NONE = {(ng_ring *)&NONE, (ng_ring *)&NONE};
  const translations *found = find_translations(ng, symbol, language);
  if (!found) return (ng_translations){&NONE, &NONE};
  return (ng_translations){&found->stacks.definitions, &found->stacks.extensions};
}

ng_translations ng_translations_of(const namegen *ng, const ng_symbol *symbol) {
  return ng_translations_into(ng, symbol, ng->scope.language.tag);
}

const ng_placement *ng_first_translation(const ng_symbol *symbol) {
  const ng_placement *first = NULL;
  for (const translations *each = symbol->translations; each; each = each->next) {
    const ng_placement *own = ng_ring_first(&each->stacks.definitions);
    if (own && (!first || !ng_comes_before(first, own))) first = own;
  }
  return first;
}

bool ng_comes_before(const ng_placement *a, const ng_placement *b) {
  const ng_source *first = a->source, *second = b->source;
  if (first->pack != second->pack) return first->pack->rank < second->pack->rank;
  if (first == second) return a->serial < b->serial;
  size_t first_tag = ng_language_depth(ng_language_of(first));
  size_t second_tag = ng_language_depth(ng_language_of(second));
  return first_tag == second_tag ? first->serial < second->serial : first_tag < second_tag;
}

// `untranslated`, which may be NULL, unless a visible one of these comes after it.
static ng_placement *or_translation(const namegen *ng, const ng_ring *translated,
                                    ng_placement *untranslated) {
  NG_EACH_BACKWARDS(ng_placement, placement, *translated) {
    if (untranslated && !untranslated->definition->is_default &&
        ng_comes_before(placement, untranslated))
      break;
    if (ng_is_visible(ng, placement)) return placement;
  }
  return untranslated;
}

ng_placement *ng_winner(const namegen *ng, const ng_symbol *symbol) {
  ng_placement *winner = NULL;
  if (!symbol) return NULL;
  NG_EACH_BACKWARDS(ng_placement, placement, *ng_definitions_of(symbol)) {
    if (!ng_is_visible(ng, placement)) continue;
    winner = placement;
    if (!winner->definition->is_default) break;
  }
  return or_translation(ng, ng_translations_of(ng, symbol).definitions, winner);
}

const ng_placement *ng_last_extension(const namegen *ng, const ng_symbol *symbol) {
  const ng_ring *translated = ng_translations_of(ng, symbol).extensions;
  NG_EACH_BACKWARDS(ng_placement, placement, *ng_extensions_of(symbol)) {
    if (ng_is_visible(ng, placement)) return or_translation(ng, translated, placement);
  }
  return or_translation(ng, translated, NULL);
}

static uint64_t hash_visible(const namegen *ng, uint64_t hash, const ng_ring *placements) {
  NG_EACH(const ng_placement, placement, *placements) {
    if (ng_is_visible(ng, placement)) hash = ng_derive(hash, placement->serial);
  }
  return hash;
}

uint64_t ng_visible_version(const namegen *ng, const ng_symbol *symbol) {
  if (!symbol) return 0;
  const ng_placement *winner = ng_winner(ng, symbol), *last = ng_last_extension(ng, symbol);
  uint64_t version =
      ng_derive(ng_derive(symbol->revision, winner ? winner->serial : 0), last ? last->serial : 0);
  ng_translations translated = ng_translations_of(ng, symbol);
  return hash_visible(ng, hash_visible(ng, version, translated.definitions), translated.extensions);
}

bool ng_is_referred_to(const ng_symbol *symbol) {
  return symbol->references > 0;
}

// ---- What is visible ----

void ng_hide_packs_after(namegen *ng, const ng_pack *pack) {
  NG_SET(&ng->journal, ng->symbols->last_visible, pack);
  ng->scope.epoch++;
}

void ng_choose_language(namegen *ng, namegen_text tag) {
  ng_symbols *symbols = ng->symbols;
  ng_remember(&ng->journal, symbols->chosen_tag, sizeof symbols->chosen_tag);
  if (tag.bytes) {
    tag.bytes = memmove(symbols->chosen_tag, tag.bytes, tag.length);
    symbols->chosen_tag[tag.length] = '\0';
  }
  NG_SET(&ng->journal, symbols->chosen_language, tag);
  ng->scope.epoch++;
}

namegen_text ng_chosen_language(const namegen *ng) {
  return ng->symbols->chosen_language;
}

void ng_show_language(namegen *ng, namegen_text tag) {
  if (tag.bytes == ng->scope.language.tag.bytes) return;
  NG_SET(&ng->journal, ng->scope.language, ng_language_for(tag));
  ng->scope.epoch++;
}

bool ng_is_visible(const namegen *ng, const ng_placement *placement) {
  const ng_source *source = placement->source;
  const ng_pack *last = ng->symbols->last_visible;
  if (last && source->pack->rank > last->rank) return false;
  return !source->translation ||
         ng_language_covers(source->translation->language, ng->scope.language.tag);
}

// ---- Changing them ----

// Comes before every change to a symbol, so that the sweep looks at it.
static void touch(namegen *ng, ng_symbol *symbol) {
  if (symbol->is_touched || symbol == &ng->symbols->blocked) return;
  symbol->is_touched = true;
  symbol->was_defined = !ng_ring_is_empty(ng_definitions_of(symbol)) || symbol->translations;
  symbol->next_touched = ng->symbols->touched;
  ng->symbols->touched = symbol;
}

static ng_map *home_of(const namegen *ng, bool is_modifier) {
  return is_modifier ? &ng->symbols->modifiers : &ng->symbols->by_key;
}

static ng_symbol *intern(namegen *ng, bool is_modifier, namegen_text key) {
  if (key.length == 0) return &ng->symbols->blocked;
  ng_map *home = home_of(ng, is_modifier);
  ng_symbol *symbol = ng_map_get(home, key);
  if (symbol) {
    touch(ng, symbol);
    return symbol;
  }
  symbol = ng_alloc_alone(&ng->pool, sizeof *symbol + key.length);
  symbol->key = (namegen_text){memcpy(symbol + 1, key.bytes, key.length), key.length};
  symbol->is_modifier = is_modifier;
  init_stacks(&symbol->untranslated);
  touch(ng, symbol);
  *ng_map_at(&ng->pool, home, symbol->key) = symbol;
  return symbol;
}

ng_symbol *ng_intern(namegen *ng, namegen_text key) {
  return intern(ng, false, key);
}

ng_symbol *ng_intern_definition(namegen *ng, const ng_definition *definition) {
  return intern(ng, ng_traits_of(definition)->is_modifier, definition->key);
}

static void revise(namegen *ng, ng_symbol *symbol) {
  touch(ng, symbol);
  NG_SET(&ng->journal, symbol->revision, ng_next_serial(ng));
  NG_SET(&ng->journal, ng->symbols->latest_revision, symbol->revision);
  ng->scope.epoch++;
}

static void set_linked(namegen *ng, ng_placement *placement, bool is_linked) {
  revise(ng, placement->symbol);
  NG_SET(&ng->journal, placement->is_linked, is_linked);
  for (size_t i = 0; i < placement->definition->references.count; i++) {
    ng_symbol *target = placement->targets[i];
    touch(ng, target);
    NG_SET(&ng->journal, target->references,
           is_linked ? target->references + 1 : target->references - 1);
  }
}

// Like a symbol, they are made outside the journal, and swept once they are empty.
static translations *add_translations(namegen *ng, ng_symbol *symbol, namegen_text language) {
  translations *added = ng_alloc_alone(&ng->pool, sizeof *added);
  *added = (translations){{(uintptr_t)symbol, ng_primary_language(language)},
                          .next = symbol->translations};
  init_stacks(&added->stacks);
  symbol->translations = added;
  return *ng_map_at(&ng->pool, &ng->symbols->translations, NG_BYTES_OF(added->key)) = added;
}

static stacks *stacks_for(namegen *ng, const ng_placement *placement) {
  if (!placement->source->translation) return &placement->symbol->untranslated;
  namegen_text language = ng_language_of(placement->source);
  translations *found = find_translations(ng, placement->symbol, language);
  return &(found ? found : add_translations(ng, placement->symbol, language))->stacks;
}

static ng_ring *ring_for(stacks *both, const ng_placement *placement) {
  return placement->document->extends ? &both->extensions : &both->definitions;
}

// What the placement belongs after.
static ng_ring *place_in(stacks *both, const ng_placement *placement) {
  ng_ring *head = ring_for(both, placement), *after = head->previous;
  if (after == head || !ng_comes_before(placement, (ng_placement *)after)) return after;
  if (both->before_gap && ring_for(both, both->before_gap) == head) after = &both->before_gap->ring;
  while (after != head && ng_comes_before(placement, (ng_placement *)after))
    after = after->previous;
  while (!ng_comes_before(placement, (ng_placement *)after->next)) after = after->next;
  return after;
}

void ng_link_placement(namegen *ng, ng_placement *placement) {
  set_linked(ng, placement, true);
  ng_ring_insert(&ng->journal, &placement->ring, place_in(stacks_for(ng, placement), placement));
}

void ng_unlink_placement(namegen *ng, ng_placement *placement) {
  if (!placement->is_linked) return;
  set_linked(ng, placement, false);
  stacks *both = stacks_for(ng, placement);
  NG_SET(&ng->journal, both->before_gap,
         ng_ring_before(ring_for(both, placement), &placement->ring));
  ng_ring_remove(&ng->journal, &placement->ring);
}

void ng_drop_missing_lines(namegen *ng, ng_placement *placement) {
  placement->drops_missing = true;
  revise(ng, placement->symbol);
}

void ng_undo(namegen *ng, size_t mark) {
  if (ng->journal.log.count > mark) ng->scope.epoch++;
  ng_roll_back(&ng->journal, mark);
}

static void sweep_translations(namegen *ng, ng_symbol *symbol) {
  for (translations **link = &symbol->translations, *each; (each = *link);) {
    if (!are_empty(&each->stacks)) {
      link = &each->next;
      continue;
    }
    *link = each->next;
    ng_map_remove(&ng->symbols->translations, NG_BYTES_OF(each->key));
    ng_free_alone(&ng->pool, each);
  }
}

static bool is_used(const ng_symbol *symbol) {
  return !are_empty(&symbol->untranslated) || symbol->translations || symbol->references > 0;
}

void ng_sweep_symbols(namegen *ng) {
  for (ng_symbol *symbol; (symbol = ng->symbols->touched);) {
    ng->symbols->touched = symbol->next_touched;
    symbol->is_touched = false;
    if (!ng_product_of(symbol)) ng_set_product(ng, symbol, NULL, NULL);
    sweep_translations(ng, symbol);
    if (is_used(symbol)) continue;
    ng_map_remove(home_of(ng, symbol->is_modifier), symbol->key);
    ng_free_alone(&ng->pool, symbol);
  }
}

const ng_symbol *ng_next_touched(const namegen *ng, const ng_symbol *symbol) {
  return symbol ? symbol->next_touched : ng->symbols->touched;
}

bool ng_has_vanished(const namegen *ng, const ng_symbol *symbol) {
  return symbol->is_touched && symbol->was_defined && symbol->references > 0 &&
         !ng_resolve(ng, symbol->key);
}

uint64_t ng_revision_of(const ng_symbol *symbol) {
  return symbol->revision;
}

uint64_t ng_latest_revision(const namegen *ng) {
  return ng->symbols->latest_revision;
}

// ---- Products ----

const void *ng_product_of(const ng_symbol *symbol) {
  return symbol->product.revision == symbol->revision ? symbol->product.data : NULL;
}

void ng_set_product(namegen *ng, ng_symbol *symbol, const void *product, ng_pool *pool) {
  ng_pool_free(symbol->product.pool);
  if (pool) ng_pool_move(pool, &ng->pool);
  symbol->product.data = product;
  symbol->product.pool = pool;
  symbol->product.revision = symbol->revision;
}
