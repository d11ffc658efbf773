#include "library/symbol.h"

void ng_symbol_init(ng_symbol *symbol) {
  ng_ring_init(&symbol->definitions);
  ng_ring_init(&symbol->extensions);
}

static bool is_empty(const ng_ring *head) {
  return head->next == head;
}

void ng_touch(namegen *ng, ng_symbol *symbol) {
  if (symbol->is_touched || symbol == &ng->blocked) return;
  symbol->is_touched = true;
  symbol->was_defined = !is_empty(&symbol->definitions);
  symbol->next_touched = ng->touched;
  ng->touched = symbol;
}

ng_symbol *ng_intern(namegen *ng, namegen_text key) {
  if (key.length == 0) return &ng->blocked;
  ng_symbol *symbol = ng_map_get(&ng->symbols, key);
  if (symbol) {
    ng_touch(ng, symbol);
    return symbol;
  }
  symbol = ng_alloc_alone(&ng->pool, sizeof *symbol + key.length);
  symbol->key = (namegen_text){memcpy(symbol + 1, key.bytes, key.length), key.length};
  ng_symbol_init(symbol);
  ng_touch(ng, symbol);
  *ng_map_at(&ng->pool, &ng->symbols, symbol->key) = symbol;
  return symbol;
}

static bool is_used(const ng_symbol *symbol) {
  return !is_empty(&symbol->definitions) || !is_empty(&symbol->extensions) || symbol->references ||
         symbol->pack || symbol->part;
}

void ng_sweep_symbols(namegen *ng) {
  while (ng->touched) {
    ng_symbol *symbol = ng->touched;
    ng->touched = symbol->next_touched;
    symbol->is_touched = false;
    if (symbol->assembled && symbol->assembled->revision != symbol->revision) {
      ng_pool_free(symbol->assembled->pool);
      symbol->assembled = NULL;
    }
    if (is_used(symbol)) continue;
    ng_map_remove(&ng->symbols, symbol->key);
    ng_free_alone(&ng->pool, symbol);
  }
}

ng_symbol *ng_find_symbol(const namegen *ng, namegen_text name) {
  ng_fold_space space;
  namegen_text key = ng_fold(name, &space);
  return key.length > 0 ? ng_map_get(&ng->symbols, key) : NULL;
}

bool ng_is_in_sight(const namegen *ng, const ng_placement *placement) {
  return !ng->horizon || placement->part->pack->rank <= ng->horizon->rank;
}

ng_placement *ng_winner(const namegen *ng, const ng_symbol *symbol) {
  ng_placement *winner = NULL;
  if (!symbol) return NULL;
  NG_EACH_BACKWARDS(ng_placement, placement, symbol->definitions) {
    if (!ng_is_in_sight(ng, placement)) continue;
    winner = placement;
    if (!winner->definition->is_default) break;
  }
  return winner;
}

const ng_placement *ng_last_extension(const namegen *ng, const ng_symbol *symbol) {
  NG_EACH_BACKWARDS(const ng_placement, placement, symbol->extensions) {
    if (ng_is_in_sight(ng, placement)) return placement;
  }
  return NULL;
}

ng_symbol *ng_resolve(const namegen *ng, namegen_text id) {
  ng_symbol *symbol = ng_find_symbol(ng, id);
  if (ng_winner(ng, symbol)) return symbol;
  size_t prefix = NG_HAT_PREFIX.length;
  bool is_hat = id.length > prefix && ng_is_word(ng_slice(id, 0, prefix), NG_HAT_PREFIX.bytes);
  return is_hat ? ng_resolve(ng, NG_GENERIC) : NULL;
}

static bool comes_before(const ng_placement *a, const ng_placement *b) {
  if (a->part->pack != b->part->pack) return a->part->pack->rank < b->part->pack->rank;
  return a->part == b->part ? a->serial < b->serial : a->part->serial < b->part->serial;
}

void ng_revise(namegen *ng, ng_symbol *symbol) {
  ng_touch(ng, symbol);
  NG_SET(&ng->journal, symbol->revision, ++ng->serial);
  NG_SET(&ng->journal, ng->last_change, ng->serial);
  ng->scope.epoch++;
}

static void set_linked(namegen *ng, ng_placement *placement, bool is_linked) {
  ng_revise(ng, placement->symbol);
  NG_SET(&ng->journal, placement->is_linked, is_linked);
  for (size_t i = 0; i < placement->definition->references.count; i++) {
    ng_symbol *target = placement->targets[i];
    ng_touch(ng, target);
    NG_SET(&ng->journal, target->references,
           is_linked ? target->references + 1 : target->references - 1);
  }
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

void ng_set_horizon(namegen *ng, const ng_pack *pack) {
  NG_SET(&ng->journal, ng->horizon, pack);
  ng->scope.epoch++;
}

void ng_undo(namegen *ng, size_t mark) {
  if (ng->journal.log.count > mark) ng->scope.epoch++;
  ng_roll_back(&ng->journal, mark);
}
