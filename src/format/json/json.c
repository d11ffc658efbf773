// JSON files. The shape of the data says whether it is a list, a table, weights or a grammar.
#include "format/document/readers.h"
#include "format/json/json_parser.h"
#include "format/json/tracery.h"
#include "format/table/number.h"
#include "format/table/records.h"
#include "format/table/rows.h"

// ---- Shapes ----

// NULL if all of its items have this type.
static const ng_json *first_other_than(const ng_json *parent, ng_json_type type) {
  NG_EACH_JSON(item, parent) {
    if (item->type != type) return item;
  }
  return NULL;
}

static bool is_all(const ng_json *value, ng_json_type type, ng_json_type item_type) {
  return value->type == type && !first_other_than(value, item_type);
}

static const ng_json *member_of(const ng_json *object, namegen_text key) {
  NG_EACH_JSON(member, object) {
    if (ng_equal(member->key, key)) return member;
  }
  return NULL;
}

static bool is_table(const ng_json *value) {
  if (!is_all(value, NG_JSON_ARRAY, NG_JSON_OBJECT)) return false;
  NG_EACH_JSON(row, value) {
    NG_EACH_JSON(cell, row) {
      if (cell->type == NG_JSON_STRING && ng_is_word(ng_trim(cell->key), "name")) return true;
    }
  }
  return false;
}

static bool is_grammar(const ng_json *value) {
  if (!value || value->type != NG_JSON_OBJECT) return false;
  if (member_of(value, NG_ORIGIN)) return true;
  bool has_list = false;
  NG_EACH_JSON(member, value) {
    if (member->type == NG_JSON_STRING || member->type == NG_JSON_OBJECT) continue;
    if (!is_all(member, NG_JSON_ARRAY, NG_JSON_STRING)) return false;
    has_list |= member->first != NULL;
  }
  return has_list;
}

// Elsewhere an object of strings may be a game's settings, but under extend/ it is meant for us.
static bool adds_rules(const ng_reader *reader, const ng_json *value) {
  return reader->document->extends && is_all(value, NG_JSON_OBJECT, NG_JSON_STRING);
}

// Where the data first departs from the shape that it starts with.
static uint32_t line_of_misfit(const ng_json *value) {
  if (!value->first) return value->line;
  const ng_json *misfit = first_other_than(value, value->first->type);
  return misfit ? misfit->line : value->first->line;
}

// ---- Lists and weights ----

static ng_definition *new_list(ng_reader *reader) {
  ng_definition *list = ng_add_definition(reader->document, reader->id, NAMEGEN_LIST, 0);
  ng_add_section(reader->document, list, NG_TEXT(""));
  return list;
}

static bool add_name(ng_reader *reader, ng_table *table, namegen_text name, uint32_t line) {
  uint32_t before = table->count;
  name = ng_trim(name);
  if (name.length > 0) ng_add_literal(reader, table, name, line);
  return table->count > before;
}

static void read_names(ng_reader *reader, ng_definition *list, const ng_json *array) {
  NG_EACH_JSON(name, array) add_name(reader, list->sections.items[0], name->text, name->line);
}

static void read_weights(ng_reader *reader, ng_definition *list, const ng_json *object) {
  ng_table *table = list->sections.items[0];
  NG_EACH_JSON(member, object) {
    ng_weight weight = ng_read_weight(reader, member->text, NG_DECIMAL_POINT, member->line);
    if (add_name(reader, table, member->key, member->line))
      ng_table_set_weight(reader->document->pool, table, weight);
  }
  ng_end_rows(reader, list);
}

// ---- Tables ----

// An array becomes a list with commas, any of whose items a setting can fit. Absent if the value
// is nested deeper than that.
static namegen_text cell_of(ng_pool *pool, const ng_json *value) {
  if (value->type == NG_JSON_OBJECT) return NG_NO_TEXT;
  if (value->type == NG_JSON_NULL) return NG_TEXT("");
  if (value->type != NG_JSON_ARRAY) return value->text;
  ng_buffer cell = {0};
  NG_EACH_JSON(item, value) {
    if (!item->text.bytes) return NG_NO_TEXT;
    if (item->type == NG_JSON_NULL) continue;
    if (cell.count > 0) ng_append(pool, &cell, NG_TEXT(", "));
    ng_append(pool, &cell, item->text);
  }
  return ng_buffer_text(&cell);
}

static namegen_pairs row_of(ng_reader *reader, const ng_json *object, ng_map *nested_keys) {
  size_t count = 0;
  NG_EACH_JSON(member, object) count++;
  namegen_pair *pairs = NG_NEW_MANY(reader->scratch, namegen_pair, count);
  count = 0;
  NG_EACH_JSON(member, object) {
    namegen_text cell = cell_of(reader->scratch, member);
    if (cell.bytes) {
      pairs[count++] = (namegen_pair){member->key, cell};
    } else if (ng_map_add(reader->scratch, nested_keys, member->key)) {
      NG_WARN(
          reader, NG_WARN_UNUSED, member->line,
          "%q holds nested data, so it is left out; a cell is text, a number or an array of them",
          member->key);
    }
  }
  return (namegen_pairs){pairs, count};
}

static void read_rows(ng_reader *reader, ng_definition *list, const ng_json *array) {
  NG_ARRAY(namegen_pairs) rows = {0};
  NG_ARRAY(uint32_t) lines = {0};
  ng_map nested_keys = {0};
  NG_EACH_JSON(row, array) {
    NG_PUSH(reader->scratch, rows, row_of(reader, row, &nested_keys));
    NG_PUSH(reader->scratch, lines, row->line);
  }
  ng_read_records(reader, list, rows.items, lines.items, rows.count);
}

// ---- The file ----

static void read_as_list(ng_reader *reader, const ng_json *root,
                         void (*read)(ng_reader *, ng_definition *, const ng_json *)) {
  ng_definition *list = new_list(reader);
  read(reader, list, root);
  if (list->sections.items[0]->count == 0) reader->document->definitions.count = 0;
}

static void refuse_shape(ng_reader *reader, const ng_json *root) {
  ng_document *document = reader->document;
  document->is_unknown = true;
  NG_SYNTAX(reader, line_of_misfit(root),
            "this JSON is no name file, so it isn't read; a name file holds an array of strings, "
            "an array of objects with a \"name\", an object of numbers, or a Tracery grammar");
}

static void read_root(ng_reader *reader, const ng_json *root) {
  const ng_json *inner = member_of(root, NG_TEXT("grammar"));
  if (is_all(root, NG_JSON_ARRAY, NG_JSON_STRING)) {
    read_as_list(reader, root, read_names);
  } else if (is_table(root)) {
    read_as_list(reader, root, read_rows);
  } else if (is_all(root, NG_JSON_OBJECT, NG_JSON_NUMBER)) {
    read_as_list(reader, root, read_weights);
  } else if (is_grammar(inner)) {
    ng_read_tracery(reader, inner);
  } else if (is_grammar(root) || adds_rules(reader, root)) {
    ng_read_tracery(reader, root);
  } else {
    refuse_shape(reader, root);
  }
}

bool ng_starts_as_json(namegen_text text) {
  ng_lines lines = ng_lines_of(text);
  return ng_next_entry(&lines) && ng_holds_any(ng_slice(lines.text, 0, 1), "[{") &&
         !ng_starts_with(lines.text, NG_TEXT("{\\"));
}

// Even a broken file has a definition, by which a folder sees whether its id is taken.
void ng_read_json(ng_reader *reader) {
  const ng_document *document = reader->document;
  reader->lacks_special_bytes = false; // An escape can give any character.
  const ng_json *root = ng_parse_json(reader);
  if (root) read_root(reader, root);
  if (document->definitions.count == 0 && document->diagnostics.status != NAMEGEN_OK)
    new_list(reader);
}
