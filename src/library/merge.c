#include "library/merge.h"

#include "format/formats.h"
#include "library/call.h"

typedef struct ng_blocklist {
  ng_pool *pool;
  uint64_t revision;
  const ng_placement *last;
  const ng_matcher *matcher;
} ng_blocklist;

typedef struct {
  namegen *ng;
  ng_pool *pool;
  ng_definition *merged;
  ng_map sections;
} merger;

static bool applies(const namegen *ng, const ng_placement *extension, const ng_placement *winner) {
  return ng_is_in_sight(ng, extension) && extension->definition->kind == winner->definition->kind;
}

static bool drops_missing(const namegen *ng, const ng_placement *winner) {
  NG_EACH(const ng_placement, extension, winner->symbol->extensions) {
    if (extension->drops_missing && applies(ng, extension, winner)) return true;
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

// A grammar gains the rules that an extension brings, but a name never gains a word.
static void join_sections(merger *m, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  bool may_add = !placement->document->extends || definition->kind == NAMEGEN_GRAMMAR;
  for (size_t i = 0; i < definition->sections.count; i++) {
    const ng_table *more = definition->sections.items[i];
    ng_table *table = ng_map_get(&m->sections, more->name);
    if (!table && !may_add) continue;
    if (!table) {
      table = *ng_map_at(m->pool, &m->sections, more->name) = NG_NEW(m->pool, ng_table);
      table->name = more->name;
      NG_PUSH(m->pool, m->merged->sections, table);
    }
    m->ng->scope.work += 1 + more->count;
    ng_table_join(m->pool, table, placement->drops_missing ? lines_that_resolve(m, more) : more);
  }
}

const ng_definition *ng_merge(namegen *ng, ng_pool *pool, const ng_symbol *symbol) {
  const ng_placement *winner = ng_winner(ng, symbol);
  const ng_definition *base = winner->definition;
  if (!winner->drops_missing && !ng_last_extension(ng, symbol)) return base;
  merger m = {.ng = ng, .pool = pool, .merged = NG_NEW(pool, ng_definition)};
  *m.merged =
      (ng_definition){.id = base->id, .key = base->key, .kind = base->kind, .order = base->order};
  join_sections(&m, winner);
  NG_EACH(const ng_placement, extension, symbol->extensions) {
    if (applies(ng, extension, winner)) join_sections(&m, extension);
  }
  return m.merged;
}

static bool is_current(const namegen *ng, const ng_assembled *kept, const ng_assembled *wanted) {
  return kept && kept->revision == wanted->revision && kept->winner == wanted->winner &&
         kept->last_extension == wanted->last_extension &&
         (kept->epoch == 0 || kept->epoch == ng->scope.epoch);
}

static void charge_for_assembly(namegen *ng, const ng_definition *definition) {
  for (size_t i = 0; i < definition->sections.count; i++) {
    const ng_table *table = definition->sections.items[i];
    bool is_used_as_it_is = !table->has_references && definition->kind != NAMEGEN_MARKOV &&
                            definition->kind != NAMEGEN_SET;
    ng->scope.work += is_used_as_it_is ? 1 : 4 * table->text.count;
  }
}

const ng_assembled *ng_assembled_of(namegen *ng, ng_symbol *symbol) {
  ng_assembled fresh = {.revision = symbol->revision,
                        .winner = ng_winner(ng, symbol),
                        .last_extension = ng_last_extension(ng, symbol)};
  if (is_current(ng, symbol->assembled, &fresh)) return symbol->assembled;
  fresh.pool = ng_pool_new(ng_scratch(ng));
  fresh.epoch = drops_missing(ng, fresh.winner) ? ng->scope.epoch : 0;
  fresh.definition = ng_merge(ng, fresh.pool, symbol);
  fresh.generator = ng_assemble(fresh.pool, ng_scratch(ng), fresh.definition);
  charge_for_assembly(ng, fresh.definition);
  ng_assembled *assembled = memcpy(NG_NEW(fresh.pool, ng_assembled), &fresh, sizeof fresh);
  if (symbol->assembled) ng_pool_free(symbol->assembled->pool);
  ng_pool_move(fresh.pool, &ng->pool);
  return symbol->assembled = assembled;
}

const ng_node *ng_resolve_node(ng_scope *scope, namegen_text id) {
  namegen *ng = (namegen *)scope;
  ng_symbol *symbol = ng_resolve(ng, id);
  return symbol ? ng_assembled_of(ng, symbol)->generator.root : NULL;
}

ng_texts ng_blocked_strings(namegen *ng) {
  ng_texts strings = {0};
  NG_EACH(const ng_placement, placement, ng->blocked.extensions) {
    if (!ng_is_in_sight(ng, placement)) break;
    const ng_table *table = placement->definition->sections.items[0];
    for (size_t i = 0; i < table->count; i++) NG_PUSH(ng_scratch(ng), strings, ng_entry(table, i));
    ng->scope.work += 1 + 4 * table->text.count;
  }
  return strings;
}

const ng_matcher *ng_blocked_matcher(namegen *ng) {
  const ng_placement *last = ng_last_extension(ng, &ng->blocked);
  const ng_blocklist *kept = ng->blocklist;
  if (!kept && !last) return NULL;
  if (kept && kept->revision == ng->blocked.revision && kept->last == last) return kept->matcher;
  ng_texts strings = ng_blocked_strings(ng);
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_blocklist *fresh = NG_NEW(pool, ng_blocklist);
  *fresh = (ng_blocklist){pool, ng->blocked.revision, last, ng_matcher_new(pool, &strings)};
  if (kept) ng_pool_free(kept->pool);
  ng_pool_move(pool, &ng->pool);
  ng->blocklist = fresh;
  return fresh->matcher;
}
