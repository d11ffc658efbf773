#include "catalog/merge.h"

#include "base/random.h"
#include "catalog/family.h"
#include "catalog/removals.h"
#include "format/formats.h"
#include "store/call.h"
#include "store/extensions.h"

typedef struct {
  namegen *ng;
  ng_pool *pool;
  ng_definition *merged;
  ng_map sections;
  ng_removals removals;
} merger;

bool ng_drops_missing(const namegen *ng, const ng_placement *winner) {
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
  merger m = {.ng = ng, .pool = pool, .merged = ng_definition_like(pool, base)};
  m.removals = ng_removals_of(ng, ng_pool_new(ng_scratch(ng)), winner);
  join_sections(&m, winner);
  ng_extensions all = ng_extensions_in_effect(ng, symbol);
  NG_EACH_EXTENSION(extension, all) {
    if (ng_adds_to(extension, winner)) join_sections(&m, extension);
  }
  ng_pool_free(m.removals.scratch);
  return m.merged;
}

uint64_t ng_merge_version(const namegen *ng, const ng_symbol *symbol) {
  return ng_derive(ng_visible_version(ng, symbol), family_version(ng, ng_winner(ng, symbol)));
}
