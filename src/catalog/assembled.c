#include "catalog/assembled.h"

#include "base/random.h"
#include "catalog/merge.h"
#include "catalog/native.h"
#include "catalog/translation.h"
#include "common/prices.h"
#include "format/formats.h"
#include "store/call.h"

// A symbol's nodes in one language.
typedef struct kept_nodes {
  ng_assembled assembled;
  ng_pool *pool;
  uint64_t language, version;
  uint64_t epoch; // In which it was last asked for.
  ng_bill bill;
  bool lasts_one_epoch; // It also depends on which other ids there are.
  bool has_links;
  bool is_unasked; // It was made ahead, and nothing has needed it yet.
  struct kept_nodes *next;
} kept_nodes;

// A symbol's product.
typedef struct {
  ng_pool *pool;
  kept_nodes *first;
} shelf;

static shelf *shelf_of(namegen *ng, ng_symbol *symbol) {
  shelf *known = (shelf *)ng_product_of(symbol);
  if (known) return known;
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  shelf *fresh = NG_NEW(pool, shelf);
  fresh->pool = pool;
  ng_set_product(ng, symbol, fresh, pool);
  return fresh;
}

static kept_nodes *find_kept(const shelf *all, uint64_t language) {
  kept_nodes *kept = all ? all->first : NULL;
  while (kept && kept->language != language) kept = kept->next;
  return kept;
}

// Also drops the languages that are out of use, since `check` goes through hundreds.
static void put_on_shelf(const namegen *ng, shelf *all, kept_nodes *fresh) {
  for (kept_nodes **link = &all->first, *each; (each = *link);) {
    if (each->language == fresh->language || (each->language && each->epoch != ng->scope.epoch)) {
      *link = each->next;
      ng_pool_free(each->pool);
    } else {
      link = &each->next;
    }
  }
  ng_pool_move(fresh->pool, all->pool);
  fresh->next = all->first;
  all->first = fresh;
}

static void charge_for_assembly(namegen *ng, const ng_definition *definition) {
  for (size_t i = 0; i < definition->sections.count; i++) {
    const ng_table *table = definition->sections.items[i];
    bool is_compiled = table->has_references || ng_traits_of(definition)->is_compiled;
    ng->scope.meter.work += is_compiled ? NG_PRICE_OF_A_COMPILED_BYTE * table->text.count : 1;
  }
}

static bool has_links(const ng_assembled *assembled) {
  for (size_t i = 0; i < assembled->definition->sections.count; i++) {
    if (assembled->definition->sections.items[i]->has_references) return true;
  }
  return assembled->generator.root->kind == NG_REFERENCE_NODE;
}

// `original` is NULL in own text, and for what only a language has.
static kept_nodes *assemble(namegen *ng, const ng_symbol *symbol, const kept_nodes *original) {
  uint64_t work = ng->scope.meter.work;
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  kept_nodes *kept = NG_NEW(pool, kept_nodes);
  *kept = (kept_nodes){.pool = pool,
                       .language = ng->scope.language.id,
                       .lasts_one_epoch = ng_drops_missing(ng, ng_winner(ng, symbol))};
  const ng_definition *whole = ng_merge(ng, pool, symbol);
  if (original) {
    whole = ng_complete_translation(ng, pool, symbol, whole, original->assembled.definition,
                                    &kept->lasts_one_epoch);
  }
  if (ng_is_native(ng, symbol)) whole = ng_in_native_writing(ng, pool, symbol, whole);
  kept->assembled =
      (ng_assembled){whole, ng_assemble(pool, ng_scratch(ng), whole), ng_next_serial(ng)};
  kept->has_links = has_links(&kept->assembled);
  charge_for_assembly(ng, whole);
  kept->bill.work = ng->scope.meter.work - work;
  ng->scope.meter.work = work;
  return kept;
}

static kept_nodes *current_nodes(namegen *ng, ng_symbol *symbol, uint64_t version,
                                 const kept_nodes *original) {
  shelf *all = shelf_of(ng, symbol);
  kept_nodes *kept = find_kept(all, ng->scope.language.id);
  if (!kept || kept->version != version ||
      (kept->lasts_one_epoch && kept->epoch != ng->scope.epoch)) {
    kept = assemble(ng, symbol, original);
    kept->version = version;
    put_on_shelf(ng, all, kept);
  }
  kept->epoch = ng->scope.epoch;
  return kept;
}

// A link remembers where it leads, so only nodes without any can serve several languages.
static kept_nodes *kept_nodes_of(namegen *ng, ng_symbol *symbol) {
  ng_language language = ng->scope.language;
  uint64_t version = ng_merge_version(ng, symbol);
  if (!language.id) return current_nodes(ng, symbol, version, NULL);
  ng->scope.language = NG_NO_LANGUAGE;
  kept_nodes *own = ng_winner(ng, symbol) ? kept_nodes_of(ng, symbol) : NULL;
  ng->scope.language = language;
  if (own && own->version == version && !own->has_links && !ng_is_native(ng, symbol)) return own;
  return current_nodes(ng, symbol, ng_derive(version, own ? own->assembled.serial : 0), own);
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

static void aim(ng_link *link, const ng_node *target, const ng_table *entries) {
  link->target = target;
  link->entries = entries;
}

// A key is a rule of its file, so it is drawn without the guard that tidies a finished name.
static void resolve_key(namegen *ng, ng_link *link) {
  ng_symbol *symbol = ng_find_symbol(ng, link->grammar);
  if (!ng_winner(ng, symbol)) return;
  const ng_assembled *assembled = ng_assembled_of(ng, symbol);
  const ng_generator *generator = &assembled->generator;
  size_t section = link->section;
  if (!ng_traits_of(assembled->definition)->is_in_family) {
    aim(link, generator->root, generator->entries);
  } else if (section == 0 || section >= ng_winner(ng, symbol)->definition->sections.count) {
    aim(link, generator->root->children[0], generator->entries);
  } else {
    aim(link, generator->parts.items[section], assembled->definition->sections.items[section]);
  }
}

// NULL if there is no such generator.
static const ng_assembled *linked_generator(namegen *ng, const ng_link *link) {
  ng_symbol *symbol =
      link->needs_own_id ? ng_find_symbol(ng, link->name) : ng_resolve(ng, link->name);
  return ng_winner(ng, symbol) ? ng_assembled_of(ng, symbol) : NULL;
}

void ng_resolve_link(ng_scope *scope, ng_link *link) {
  namegen *ng = (namegen *)scope;
  aim(link, NULL, NULL);
  if (link->grammar.bytes) {
    resolve_key(ng, link);
    return;
  }
  const ng_assembled *target = linked_generator(ng, link);
  if (target) aim(link, target->generator.root, target->generator.entries);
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
  const kept_nodes *kept = find_kept(ng_product_of(symbol), 0);
  return kept ? !kept->is_unasked : !ng_last_extension(ng, symbol);
}

void ng_assemble_ahead(namegen *ng, ng_symbol *symbol) {
  kept_nodes *kept = kept_nodes_of(ng, symbol);
  kept->is_unasked = true;
  ng_pay(&ng->scope.meter, &kept->bill);
}
