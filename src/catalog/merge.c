#include "catalog/merge.h"

#include "base/random.h"
#include "catalog/family.h"
#include "catalog/removals.h"
#include "common/prices.h"
#include "format/formats.h"
#include "store/call.h"
#include "store/extensions.h"

// Kept with a symbol.
typedef struct {
  ng_assembled assembled;
  uint64_t version; // Of what was visible of it.
  uint64_t epoch;   // 0 unless it holds for one epoch only.
  ng_bill bill;
  bool is_unasked; // It was made ahead, and nothing has needed it yet.
} kept_nodes;

typedef struct {
  namegen *ng;
  ng_pool *pool;
  ng_definition *merged;
  ng_map sections;
  ng_removals removals;
} merger;

static bool drops_missing(const namegen *ng, const ng_placement *winner) {
  ng_extensions all = ng_extensions_in_effect(ng, winner->symbol);
  NG_EACH_EXTENSION(extension, all) {
    if (extension->drops_missing && ng_adds_to(extension, winner)) return true;
  }
  return winner->drops_missing;
}

static const ng_table *lines_that_resolve(const merger *m, const ng_table *lines) {
  ng_table *kept = NG_NEW(m->pool, ng_table);
  kept->has_references = true;
  for (size_t i = 0; i < lines->count; i++) {
    namegen_text line = ng_entry(lines, i);
    if (ng_resolve(m->ng, ng_slice(line, 1, line.length - 1))) ng_table_add(m->pool, kept, line, 0);
  }
  return kept;
}

// An extension can add rules to a grammar, but not words to a word generator.
static void join_sections(merger *m, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  bool may_add = !placement->document->extends || ng_traits_of(definition)->has_rules;
  for (size_t i = 0; i < definition->sections.count; i++) {
    const ng_table *more = definition->sections.items[i];
    ng_table *table = ng_map_get(&m->sections, more->name);
    if (!table && !may_add) continue;
    if (!table) {
      table = *ng_map_at(m->pool, &m->sections, more->name) = NG_NEW(m->pool, ng_table);
      table->name = more->name;
      NG_PUSH(m->pool, m->merged->sections, table);
    }
    m->ng->scope.meter.work += 1 + more->count;
    if (m->removals.ranks.count > 0) m->ng->scope.meter.work += more->text.count;
    if (placement->drops_missing) more = lines_that_resolve(m, more);
    ng_table_join(m->pool, table, ng_prune(m->pool, &m->removals, placement, more));
  }
}

// A key also loses what is removed from its family's id. 0 if nothing can have been.
static uint64_t family_version(const namegen *ng, const ng_placement *winner) {
  const ng_symbol *family = ng_family_of(ng, winner);
  return family && ng_last_extension(ng, family) ? ng_visible_version(ng, family) | 1 : 0;
}

const ng_definition *ng_merge(namegen *ng, ng_pool *pool, const ng_symbol *symbol) {
  const ng_placement *winner = ng_winner(ng, symbol);
  const ng_definition *base = winner->definition;
  if (!winner->drops_missing && !ng_last_extension(ng, symbol) && !family_version(ng, winner))
    return base;
  merger m = {.ng = ng, .pool = pool, .merged = NG_NEW(pool, ng_definition)};
  *m.merged =
      (ng_definition){.id = base->id, .key = base->key, .kind = base->kind, .order = base->order};
  m.merged->family = base->family;
  m.removals = ng_removals_of(ng, ng_pool_new(ng_scratch(ng)), winner);
  join_sections(&m, winner);
  ng_extensions all = ng_extensions_in_effect(ng, symbol);
  NG_EACH_EXTENSION(extension, all) {
    if (ng_adds_to(extension, winner)) join_sections(&m, extension);
  }
  ng_pool_free(m.removals.scratch);
  return m.merged;
}

static bool is_current(const namegen *ng, const kept_nodes *kept, const kept_nodes *wanted) {
  return kept && kept->version == wanted->version &&
         (kept->epoch == 0 || kept->epoch == ng->scope.epoch);
}

static void charge_for_assembly(namegen *ng, const ng_definition *definition) {
  for (size_t i = 0; i < definition->sections.count; i++) {
    const ng_table *table = definition->sections.items[i];
    bool is_compiled = table->has_references || ng_traits_of(definition)->is_compiled;
    ng->scope.meter.work += is_compiled ? NG_PRICE_OF_A_COMPILED_BYTE * table->text.count : 1;
  }
}

static kept_nodes *kept_nodes_of(namegen *ng, ng_symbol *symbol) {
  kept_nodes *kept = (kept_nodes *)ng_product_of(symbol);
  uint64_t family = family_version(ng, ng_winner(ng, symbol));
  kept_nodes fresh = {.version = ng_derive(ng_visible_version(ng, symbol), family)};
  if (is_current(ng, kept, &fresh)) return kept;
  uint64_t work = ng->scope.meter.work;
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  const ng_definition *whole = ng_merge(ng, pool, symbol);
  fresh.assembled =
      (ng_assembled){whole, ng_assemble(pool, ng_scratch(ng), whole), ng_next_serial(ng)};
  fresh.epoch = drops_missing(ng, ng_winner(ng, symbol)) ? ng->scope.epoch : 0;
  charge_for_assembly(ng, whole);
  fresh.bill.work = ng->scope.meter.work - work;
  ng->scope.meter.work = work;
  kept = memcpy(NG_NEW(pool, kept_nodes), &fresh, sizeof fresh);
  ng_set_product(ng, symbol, kept, pool);
  return kept;
}

const ng_assembled *ng_assembled_of(namegen *ng, ng_symbol *symbol) {
  kept_nodes *kept = kept_nodes_of(ng, symbol);
  kept->is_unasked = false;
  ng_pay(&ng->scope.meter, &kept->bill);
  return &kept->assembled;
}

const ng_assembled *ng_behind_aliases(namegen *ng, ng_symbol *symbol) {
  const ng_assembled *assembled = ng_assembled_of(ng, symbol);
  for (size_t depth = 0; depth < NAMEGEN_MAX_DEPTH; depth++) {
    const ng_node *root = assembled->generator.root;
    if (!ng_traits_of(assembled->definition)->is_alias || root->kind != NG_REFERENCE_NODE) break;
    symbol = ng_resolve(ng, root->link->name);
    if (!symbol) break;
    assembled = ng_assembled_of(ng, symbol);
  }
  return assembled;
}

// A key is a rule of its file, so it is drawn without the guard that tidies a finished name.
static const ng_node *resolve_key(namegen *ng, const ng_link *link) {
  ng_symbol *symbol = ng_find_symbol(ng, link->grammar);
  if (!ng_winner(ng, symbol)) return NULL;
  const ng_assembled *assembled = ng_assembled_of(ng, symbol);
  const ng_generator *generator = &assembled->generator;
  if (!ng_traits_of(assembled->definition)->is_in_family) return generator->root;
  if (link->section == 0 || link->section >= ng_winner(ng, symbol)->definition->sections.count)
    return generator->root->children[0];
  return generator->parts.items[link->section];
}

// NULL if there is no such generator.
static const ng_assembled *linked_generator(namegen *ng, const ng_link *link) {
  ng_symbol *symbol =
      link->needs_own_id ? ng_find_symbol(ng, link->name) : ng_resolve(ng, link->name);
  return ng_winner(ng, symbol) ? ng_assembled_of(ng, symbol) : NULL;
}

const ng_node *ng_resolve_node(ng_scope *scope, const ng_link *link) {
  namegen *ng = (namegen *)scope;
  if (link->grammar.bytes) return resolve_key(ng, link);
  const ng_assembled *target = linked_generator(ng, link);
  return target ? target->generator.root : NULL;
}

uint64_t ng_target_version(ng_scope *scope, const ng_link *link) {
  const ng_assembled *target = linked_generator((namegen *)scope, link);
  return target ? target->serial : 0;
}

void ng_assemble_chain(namegen *ng, const ng_symbol *symbol) {
  const ng_placement *winner = ng_winner(ng, symbol);
  if (winner && ng_traits_of(winner->definition)->has_chain && ng_last_extension(ng, symbol))
    ng_assembled_of(ng, winner->symbol);
}

void ng_assemble_changed_chains(namegen *ng) {
  for (const ng_symbol *touched = NULL; (touched = ng_next_touched(ng, touched));)
    ng_assemble_chain(ng, touched);
}

bool ng_wants_chain_at_once(const namegen *ng, const ng_symbol *symbol) {
  const ng_placement *winner = ng_winner(ng, symbol);
  if (!winner || !ng_traits_of(winner->definition)->has_chain) return false;
  const kept_nodes *kept = ng_product_of(symbol);
  return kept ? !kept->is_unasked : !ng_last_extension(ng, symbol);
}

void ng_assemble_ahead(namegen *ng, ng_symbol *symbol) {
  kept_nodes *kept = kept_nodes_of(ng, symbol);
  kept->is_unasked = true;
  ng_pay(&ng->scope.meter, &kept->bill);
}
