// Name lists: one entry to a line.
#include "format/document/readers.h"
#include "format/lines/names.h"
#include "generator/node/pattern.h"

// A list that only looks like a table must still load.
static bool read_as_table(ng_reader *reader, namegen_text text) {
  ng_reader trial = *reader;
  trial.scratch = ng_pool_new(reader->scratch);
  trial.document =
      ng_document_new(trial.scratch, reader->document->author, reader->document->extends);
  trial.pattern = (ng_buffer){0};
  trial.text = text;
  ng_read_table(&trial);
  bool is_table =
      trial.document->diagnostics.status == NAMEGEN_OK && trial.document->definitions.count > 0;
  ng_pool_free(trial.scratch);
  if (!is_table) return false;
  ng_reader rows = *reader;
  rows.text = text;
  rows.document->syntax = NG_TABLE_SYNTAX;
  ng_read_table(&rows);
  return true;
}

void ng_read_list(ng_reader *reader) {
  ng_names lines = ng_unheaded_lines_of(reader);
  namegen_text rows = ng_as_table(lines);
  if (rows.bytes && read_as_table(reader, rows)) return;
  ng_names names = ng_names_in(lines);
  if (!ng_next_name(&names)) return;
  ng_document *document = reader->document;
  ng_definition *list = ng_add_definition(document, reader->id, NAMEGEN_LIST, 0);
  ng_table *table = ng_add_section(document, list, NG_TEXT(""));
  NG_RESERVE(document->pool, table->text, reader->text.length + NG_TABLE_SLACK);
  do {
    ng_add_pattern(reader, list, table, names.text, names.lines.number);
  } while (ng_next_name(&names));
}

const ng_node *ng_assemble_list(ng_assembly *assembly) {
  ng_patterns patterns = {assembly->pool, assembly->scratch, .rules = NULL};
  const ng_node *root = ng_patterns_node(&patterns, assembly->definition->sections.items[0]);
  return ng_with_variables(&patterns, root);
}
