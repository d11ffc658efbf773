#include "catalog/native.h"

#include "format/formats.h"

#define NATIVE NG_TEXT("native")
#define LATIN NG_TEXT("latin")

typedef struct {
  const char *language, *id;
} people;

static const people PEOPLES[] = {
    {"ar", "culture.arabic"}, {"el", "culture.greek"},   {"ja", "culture.japanese"},
    {"ko", "culture.korean"}, {"ru", "culture.russian"}, {"zh", "culture.chinese"},
};

static const people *people_of(namegen_text tag) {
  for (size_t i = 0; tag.bytes && i < NG_COUNT_OF(PEOPLES); i++) {
    if (ng_language_covers(namegen_string(PEOPLES[i].language), tag)) return &PEOPLES[i];
  }
  return NULL;
}

namegen_text ng_native_language_for(namegen_text tag) {
  const people *found = people_of(tag);
  return found ? namegen_string(found->language) : NG_NO_TEXT;
}

bool ng_is_native(const namegen *ng, const ng_symbol *symbol) {
  namegen_text key = ng_key_of(symbol);
  const people *found =
      ng_starts_with(key, NG_TEXT("culture.")) ? people_of(ng->scope.language.tag) : NULL;
  if (!found) return false;
  namegen_text id = namegen_string(found->id);
  return ng_starts_with(key, id) && (key.length == id.length || key.bytes[id.length] == '.');
}

// Each row keeps its own text in a new column, for a name that can't be written natively as a
// whole.
static const ng_table *native_rows(ng_pool *pool, const ng_table *rows) {
  const ng_column *column = ng_column_of(rows, NATIVE);
  if (!column || column->is_borrowed) return rows;
  ng_table *table = ng_table_like_with(pool, rows, LATIN);
  namegen_text *cells = NG_NEW_MANY(pool, namegen_text, table->columns.count);
  for (size_t i = 0; i < rows->count; i++) {
    ng_row row = {rows, i};
    namegen_text native = ng_cell(row, NATIVE), rest = ng_cells(row);
    cells[table->columns.count - 1] = native.length > 0 ? ng_entry(rows, i) : NG_TEXT("");
    for (size_t c = 0; c < rows->columns.count; c++) {
      if (!ng_next_cell(&rest, &cells[c])) cells[c] = NG_TEXT("");
    }
    ng_table_add_for(pool, table, row, native.length > 0 ? native : ng_entry(rows, i));
    ng_table_set_weight(pool, table, ng_entry_weight(rows, i));
    ng_table_set_cells(pool, table, cells);
  }
  return table;
}

static ng_table *native_section(ng_pool *pool, const ng_table *section, namegen_text name) {
  ng_table *table = NG_NEW(pool, ng_table);
  *table = (ng_table){name, .is_own_list = section->is_own_list};
  for (size_t i = 0; i < ng_part_count(section); i++)
    ng_table_join(pool, table, native_rows(pool, ng_part_at(section, i).table));
  return table;
}

// `native` stands for `main`, and `native_short` for `short`. NULL if there is no such rule.
static const ng_table *native_rule(ng_pool *pool, const ng_definition *grammar, namegen_text name) {
  return ng_find_section(grammar,
                         ng_equal(name, NG_MAIN) ? NATIVE : ng_join(pool, NATIVE, "_", name));
}

// A translator's own rules stay.
const ng_definition *ng_in_native_writing(const namegen *ng, ng_pool *pool, const ng_symbol *symbol,
                                          const ng_definition *merged) {
  const ng_traits *traits = ng_traits_of(merged);
  if (!traits->is_list && !traits->has_named_rules) return merged;
  bool is_translated = ng_winner(ng, symbol)->source->translation;
  ng_definition *whole = ng_definition_like(pool, merged);
  for (size_t i = 0; i < merged->sections.count; i++) {
    const ng_table *section = merged->sections.items[i];
    const ng_table *rule = is_translated ? NULL : native_rule(pool, merged, section->name);
    NG_PUSH(pool, whole->sections, native_section(pool, rule ? rule : section, section->name));
  }
  return whole;
}
