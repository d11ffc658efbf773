#include "store/symbol.h"

#include "base/unicode.h"
#include "format/formats.h"
#include "store/questions.h"

struct ng_symbol {
  namegen_text key;
  ng_map *home;
  ng_ring definitions, extensions;
  size_t references; // To it, from placements.
  uint64_t revision;
  struct {
    const void *data;
    ng_pool *pool;
    uint64_t revision;
  } product;
  ng_symbol *next_touched;
  bool is_touched;  // In this call.
  bool was_defined; // When it was first touched.
};

typedef struct ng_symbols {
  ng_map by_key;
  ng_map modifiers; // Their names are apart from ids.
  ng_symbol blocked;
  ng_symbol *touched;
  const ng_pack *last_visible; // NULL if all are.
  uint64_t latest_revision;
} ng_symbols;

static void init_stacks(ng_symbol *symbol) {
  ng_ring_init(&symbol->definitions);
  ng_ring_init(&symbol->extensions);
}

ng_symbols *ng_symbols_new(namegen *ng) {
  ng_symbols *symbols = NG_NEW(&ng->pool, ng_symbols);
  init_stacks(&symbols->blocked);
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
  return &symbol->definitions;
}

const ng_ring *ng_extensions_of(const ng_symbol *symbol) {
  return &symbol->extensions;
}

ng_placement *ng_winner(const namegen *ng, const ng_symbol *symbol) {
  ng_placement *winner = NULL;
  if (!symbol) return NULL;
  NG_EACH_BACKWARDS(ng_placement, placement, symbol->definitions) {
    if (!ng_is_visible(ng, placement)) continue;
    winner = placement;
    if (!winner->definition->is_default) break;
  }
  return winner;
}

const ng_placement *ng_last_extension(const namegen *ng, const ng_symbol *symbol) {
  NG_EACH_BACKWARDS(const ng_placement, placement, symbol->extensions) {
    if (ng_is_visible(ng, placement)) return placement;
  }
  return NULL;
}

bool ng_is_referred_to(const ng_symbol *symbol) {
  return symbol->references > 0;
}

void ng_hide_packs_after(namegen *ng, const ng_pack *pack) {
  NG_SET(&ng->journal, ng->symbols->last_visible, pack);
  ng->scope.epoch++;
}

bool ng_is_visible(const namegen *ng, const ng_placement *placement) {
  const ng_pack *last = ng->symbols->last_visible;
  return !last || placement->source->pack->rank <= last->rank;
}

// ---- Changing them ----

// Comes before every change to a symbol, so that the sweep looks at it.
static void touch(namegen *ng, ng_symbol *symbol) {
  if (symbol->is_touched || symbol == &ng->symbols->blocked) return;
  symbol->is_touched = true;
  symbol->was_defined = !ng_ring_is_empty(&symbol->definitions);
  symbol->next_touched = ng->symbols->touched;
  ng->symbols->touched = symbol;
}

static ng_symbol *intern(namegen *ng, ng_map *home, namegen_text key) {
  if (key.length == 0) return &ng->symbols->blocked;
  ng_symbol *symbol = ng_map_get(home, key);
  if (symbol) {
    touch(ng, symbol);
    return symbol;
  }
  symbol = ng_alloc_alone(&ng->pool, sizeof *symbol + key.length);
  symbol->key = (namegen_text){memcpy(symbol + 1, key.bytes, key.length), key.length};
  symbol->home = home;
  init_stacks(symbol);
  touch(ng, symbol);
  *ng_map_at(&ng->pool, home, symbol->key) = symbol;
  return symbol;
}

ng_symbol *ng_intern(namegen *ng, namegen_text key) {
  return intern(ng, &ng->symbols->by_key, key);
}

ng_symbol *ng_intern_definition(namegen *ng, const ng_definition *definition) {
  bool is_modifier = ng_traits_of(definition)->is_modifier;
  return intern(ng, is_modifier ? &ng->symbols->modifiers : &ng->symbols->by_key, definition->key);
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

static bool comes_before(const ng_placement *a, const ng_placement *b) {
  const ng_source *first = a->source, *second = b->source;
  if (first->pack != second->pack) return first->pack->rank < second->pack->rank;
  return first == second ? a->serial < b->serial : first->serial < second->serial;
}

void ng_link_placement(namegen *ng, ng_placement *placement) {
  set_linked(ng, placement, true);
  ng_symbol *symbol = placement->symbol;
  ng_ring *head = placement->document->extends ? &symbol->extensions : &symbol->definitions;
  ng_ring *after = head->previous;
  while (after != head && comes_before(placement, (ng_placement *)after)) after = after->previous;
  ng_ring_insert(&ng->journal, &placement->ring, after);
}

void ng_unlink_placement(namegen *ng, ng_placement *placement) {
  if (!placement->is_linked) return;
  set_linked(ng, placement, false);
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

static bool is_used(const ng_symbol *symbol) {
  return !ng_ring_is_empty(&symbol->definitions) || !ng_ring_is_empty(&symbol->extensions) ||
         symbol->references > 0;
}

void ng_sweep_symbols(namegen *ng) {
  for (ng_symbol *symbol; (symbol = ng->symbols->touched);) {
    ng->symbols->touched = symbol->next_touched;
    symbol->is_touched = false;
    if (!ng_product_of(symbol)) ng_set_product(ng, symbol, NULL, NULL);
    if (is_used(symbol)) continue;
    ng_map_remove(symbol->home, symbol->key);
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
