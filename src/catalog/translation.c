#include "catalog/translation.h"

#include "format/formats.h"
#include "generator/table/pairing.h"
#include "store/call.h"
#include "store/dependencies.h"
#include "store/extensions.h"
#include "store/pack.h"

// One file's share of the original's section.
typedef struct {
  const ng_table *rows;
  bool is_in_effect; // In the language too, as it is.
  bool is_translated;
} own_part;

typedef struct {
  namegen *ng;
  ng_pool *pool, *scratch;
  NG_ARRAY(own_part) parts;
  ng_map by_file, by_pack; // To the first of those.
} section;

// ---- One file's rows ----

static bool lacks_column(const ng_table *rows, const ng_table *own) {
  for (size_t i = 0; i < own->columns.count; i++) {
    if (!ng_has_column(rows, own->columns.items[i].key)) return true;
  }
  return false;
}

static ng_table *with_all_columns(ng_pool *pool, const ng_table *rows, const ng_table *own) {
  ng_table *table = ng_table_like(pool, rows);
  table->columns = (ng_table){0}.columns;
  table->column_keys = NULL;
  for (size_t i = 0; i < rows->columns.count; i++)
    ng_table_add_column(pool, table, rows->columns.items[i].name);
  for (size_t i = 0; i < own->columns.count; i++) {
    if (ng_table_add_column(pool, table, own->columns.items[i].name))
      table->columns.items[table->columns.count - 1].is_borrowed = true;
  }
  return table;
}

// These decide only what the language picks for itself. A paired entry has had its odds already.
static ng_table *with_odds_and_columns(const section *s, const ng_table *rows,
                                       const ng_table *own) {
  ng_table *table = with_all_columns(s->pool, rows, own);
  namegen_text *cells = NG_NEW_MANY(s->scratch, namegen_text, table->columns.count);
  for (size_t i = 0; i < rows->count; i++) {
    ng_row row = ng_written_row(rows, i), original = {ng_written_table(own), row.index};
    ng_table_add_for(s->pool, table, (ng_row){rows, i}, ng_entry(rows, i));
    const ng_table *weighed = row.table->weights.count > 0 ? row.table : original.table;
    bool is_removed = ng_row_from_place(own, row.index) == SIZE_MAX;
    ng_table_set_weight(s->pool, table,
                        is_removed ? NG_NO_WEIGHT : ng_entry_weight(weighed, row.index));
    for (size_t c = 0; c < table->columns.count; c++) {
      const ng_column *column = &table->columns.items[c];
      cells[c] = ng_cell(column->is_borrowed ? original : row, column->key);
    }
    ng_table_set_cells(s->pool, table, cells);
  }
  return table;
}

static const ng_table *paired_with(const section *s, const ng_table *rows, const ng_table *own,
                                   bool is_first) {
  bool borrows = rows->source || own->source || own->weights.count > 0 || lacks_column(rows, own);
  if (is_first && !borrows) return rows;
  ng_table *table = borrows ? with_odds_and_columns(s, rows, own) : ng_table_like(s->pool, rows);
  for (size_t i = 0; !borrows && i < rows->count; i++)
    ng_table_copy_row(s->pool, table, (ng_row){rows, i});
  table->source->original = ng_written_table(own);
  return table;
}

// Only a pair leads to these.
static const ng_table *without_weight(ng_pool *pool, const ng_table *rows) {
  ng_table *table = ng_table_like(pool, rows);
  for (size_t i = 0; i < rows->count; i++) {
    ng_table_copy_row(pool, table, (ng_row){rows, i});
    ng_table_set_weight(pool, table, NG_NO_WEIGHT);
  }
  return table;
}

// ---- One section ----

static namegen_text pack_of(const ng_table *rows) {
  return rows->author && rows->author->pack.bytes ? rows->author->pack : NG_TEXT("");
}

static bool line_up(const ng_table *rows, const ng_table *own) {
  return ng_written_table(rows)->count == ng_written_table(own)->count;
}

static own_part *same_file(const section *s, const ng_table *rows) {
  const ng_table *written = ng_written_table(rows);
  return ng_map_get(&s->by_file, NG_BYTES_OF(written));
}

static void index_own_parts(section *s, const ng_table *own) {
  NG_RESERVE(s->scratch, s->parts, ng_part_count(own));
  const ng_table **files = NG_NEW_MANY(s->scratch, const ng_table *, ng_part_count(own));
  for (size_t i = 0; i < ng_part_count(own); i++) {
    const ng_table *rows = ng_part_at(own, i).table;
    NG_PUSH(s->scratch, s->parts, (own_part){.rows = rows});
    files[i] = ng_written_table(rows);
    *ng_map_at(s->scratch, &s->by_file, NG_BYTES_OF(files[i])) = &s->parts.items[i];
    void **first = i > 0 ? ng_map_at(s->scratch, &s->by_pack, pack_of(rows)) : NULL;
    if (first && !*first) *first = &s->parts.items[i];
  }
}

static bool depends_on(namegen *ng, const ng_table *rows, const ng_table *own) {
  const ng_pack *mod = ng_find_pack(ng, pack_of(rows)), *other = ng_find_pack(ng, pack_of(own));
  return mod && other && ng_depends_on(ng, mod, other);
}

// Its own mod's extension, or else one of the same length in a mod that it depends on.
static own_part *original_of_extension(const section *s, const ng_table *rows) {
  own_part *first = ng_map_get(&s->by_pack, pack_of(rows)), *end = s->parts.items + s->parts.count;
  for (own_part *p = first; p && p < end && ng_equal(pack_of(p->rows), pack_of(rows)); p++) {
    if (!p->is_translated && line_up(rows, p->rows)) return p;
  }
  if (first && !first->is_in_effect) return first;
  for (own_part *p = s->parts.items + 1; p < end; p++, s->ng->scope.meter.work++) {
    if (!p->is_translated && line_up(rows, p->rows) && depends_on(s->ng, rows, p->rows)) return p;
  }
  return NULL;
}

typedef NG_ARRAY(const ng_table *) tables;

// Returns false if an extension has no original that it lines up with.
static bool pair_parts(section *s, tables *parts) {
  bool lines_up = true;
  for (size_t i = 0; i < parts->count; i++) {
    own_part *same = same_file(s, parts->items[i]);
    if (same) same->is_in_effect = true;
  }
  for (size_t i = 0; i < parts->count; i++) {
    const ng_table *rows = parts->items[i];
    if (same_file(s, rows)) continue;
    bool is_first = i == 0 && !s->parts.items[0].is_in_effect;
    own_part *own = is_first ? &s->parts.items[0] : original_of_extension(s, rows);
    if (own) own->is_translated = true;
    if (own && line_up(rows, own->rows)) {
      parts->items[i] = paired_with(s, rows, own->rows, is_first);
    } else {
      lines_up &= is_first;
    }
  }
  return lines_up;
}

static const ng_table *complete_section(namegen *ng, ng_pool *pool, const ng_table *translated,
                                        const ng_table *own, bool may_add) {
  section s = {ng, pool, .scratch = ng_pool_new(ng_scratch(ng))};
  index_own_parts(&s, own);
  tables parts = {0};
  for (size_t i = 0; i < ng_part_count(translated); i++)
    NG_PUSH(s.scratch, parts, ng_part_at(translated, i).table);
  bool lines_up = pair_parts(&s, &parts), is_changed = !lines_up;
  for (size_t i = 0; i < parts.count; i++)
    is_changed |= parts.items[i] != ng_part_at(translated, i).table;
  bool has_odds = line_up(ng_part_at(translated, 0).table, ng_part_at(own, 0).table);
  for (size_t i = 0; lines_up && may_add && i < s.parts.count; i++) {
    own_part *p = &s.parts.items[i];
    if (p->is_in_effect || p->is_translated) continue;
    NG_PUSH(s.scratch, parts, has_odds ? p->rows : without_weight(pool, p->rows));
    is_changed = true;
  }
  ng_table *table = is_changed ? NG_NEW(pool, ng_table) : NULL;
  if (table) *table = (ng_table){translated->name, .is_own_list = !lines_up};
  for (size_t i = 0; table && i < parts.count; i++) {
    const own_part *same = same_file(&s, parts.items[i]);
    if (!same || !same->is_translated) ng_table_join(pool, table, parts.items[i]);
  }
  ng_pool_free(s.scratch);
  return table ? table : translated;
}

// ---- The whole ----

static void add_references(ng_pool *pool, ng_map *names, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  for (size_t i = 0; placement->source->translation && i < definition->references.count; i++)
    ng_map_add(pool, names, definition->references.items[i].name);
}

// A translator may have made a file of a rule, and then means that file.
static void add_missing_rules(namegen *ng, ng_pool *pool, const ng_symbol *symbol,
                              ng_definition *whole, const ng_definition *original,
                              bool *depends_on_ids) {
  ng_pool *scratch = ng_pool_new(ng_scratch(ng));
  ng_map present = {0}, referred = {0};
  for (size_t i = 0; i < whole->sections.count; i++)
    ng_map_add(scratch, &present, whole->sections.items[i]->name);
  add_references(scratch, &referred, ng_winner(ng, symbol));
  ng_extensions all = ng_extensions_in_effect(ng, symbol);
  NG_EACH_EXTENSION(extension, all) add_references(scratch, &referred, extension);
  for (size_t i = 0; i < original->sections.count; i++) {
    ng_table *rule = original->sections.items[i];
    if (ng_map_get(&present, rule->name)) continue;
    bool may_be_id = ng_map_get(&referred, rule->name);
    *depends_on_ids |= may_be_id;
    if (!may_be_id || !ng_winner(ng, ng_find_symbol(ng, rule->name)))
      NG_PUSH(pool, whole->sections, rule);
  }
  ng_pool_free(scratch);
}

static bool has_entries(const ng_definition *definition) {
  const ng_traits *traits = ng_traits_of(definition);
  return traits->is_list || traits->has_rules || traits->has_words;
}

const ng_definition *ng_complete_translation(namegen *ng, ng_pool *pool, const ng_symbol *symbol,
                                             const ng_definition *translated,
                                             const ng_definition *original, bool *depends_on_ids) {
  if (translated == original || !has_entries(translated) || !has_entries(original))
    return translated;
  ng_pool *scratch = ng_pool_new(ng_scratch(ng));
  ng_map own_sections = {0};
  bool is_alike = ng_traits_of(translated) == ng_traits_of(original);
  for (size_t i = 0; is_alike && i < original->sections.count; i++) {
    ng_table *table = original->sections.items[i];
    *ng_map_at(scratch, &own_sections, table->name) = table;
  }
  ng_definition *whole = ng_definition_like(pool, translated);
  const ng_table *main_entries = ng_main_entries(translated);
  for (size_t i = 0; i < translated->sections.count; i++) {
    const ng_table *table = translated->sections.items[i];
    const ng_table *own =
        table == main_entries ? ng_main_entries(original) : ng_map_get(&own_sections, table->name);
    // A grammar's entries would miss their rules in a list.
    bool may_add = is_alike || ng_traits_of(original)->is_list;
    NG_PUSH(pool, whole->sections,
            (ng_table *)(own ? complete_section(ng, pool, table, own, may_add) : table));
  }
  ng_pool_free(scratch);
  if (is_alike && ng_traits_of(original)->has_named_rules)
    add_missing_rules(ng, pool, symbol, whole, original, depends_on_ids);
  return whole;
}
