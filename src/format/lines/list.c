// Name lists: one entry to a line.
#include "format/document/readers.h"
#include "format/document/title.h"
#include "generator/node/pattern.h"

void ng_read_list(ng_reader *reader) {
  ng_lines lines = ng_skip_title(reader, ng_lines_of(reader->text));
  if (!ng_next_entry(&lines)) return;
  ng_document *document = reader->document;
  ng_definition *list = ng_add_definition(document, reader->id, NAMEGEN_LIST, 0);
  ng_table *table = ng_add_section(document, list, NG_TEXT(""));
  NG_RESERVE(document->pool, table->text, reader->text.length + NG_TABLE_SLACK);
  do {
    ng_add_pattern(reader, list, table, lines.text, lines.number);
  } while (ng_next_entry(&lines));
}

const ng_node *ng_assemble_list(ng_assembly *assembly) {
  ng_patterns patterns = {assembly->pool, assembly->scratch, .rules = NULL};
  const ng_node *root = ng_patterns_node(&patterns, assembly->definition->sections.items[0]);
  return ng_with_variables(&patterns, root);
}
