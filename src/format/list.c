// Name lists: one entry to a line.
#include "format/private.h"
#include "generator/pattern.h"

static bool holds_many_names(namegen_text entry) {
  size_t separators = 0;
  for (size_t i = 0; i < entry.length; i++) {
    separators += entry.bytes[i] == ',' || entry.bytes[i] == ';';
  }
  return separators >= 3;
}

void ng_read_list(ng_reader *reader) {
  ng_lines lines = ng_lines_after_title(reader);
  if (!ng_next_entry(&lines)) return;
  ng_lines first = lines;
  ng_document *document = reader->document;
  ng_definition *list = ng_add_definition(document, reader->id, NAMEGEN_LIST, 0);
  ng_table *table = ng_add_section(document, list, NG_TEXT(""));
  NG_RESERVE(document->pool, table->text, reader->text.length + NG_TABLE_SLACK);
  bool all_hold_many_names = true;
  do {
    ng_add_pattern(reader, list, table, lines.text, lines.number);
    all_hold_many_names = all_hold_many_names && holds_many_names(lines.text);
  } while (ng_next_entry(&lines));
  if (all_hold_many_names) {
    NG_WARN(reader, first.number, "%q is read as one name; put each name on a line of its own",
            first.text);
  }
}

const ng_node *ng_assemble_list(ng_assembly *assembly) {
  ng_patterns patterns = {assembly->pool, assembly->scratch, .rules = NULL};
  const ng_node *root = ng_patterns_node(&patterns, assembly->definition->sections.items[0]);
  return ng_with_variables(&patterns, root);
}
