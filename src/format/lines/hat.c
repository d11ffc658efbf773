// Hedgewars' hat files: the generators that name those who wear the hat, one to a line.
#include "format/document/readers.h"

void ng_read_hat(ng_reader *reader) {
  ng_lines lines = ng_lines_of(reader->text);
  if (!ng_next_entry(&lines)) return;
  namegen_text id = ng_join(reader->scratch, NG_HAT_PREFIX, "", reader->stem);
  ng_definition *hat = ng_add_definition(reader->document, id, NAMEGEN_HAT, 0);
  ng_add_section(reader->document, hat, NG_TEXT(""));
  ng_add_reference(reader->document, hat, NG_GENERIC, 0, NG_FALLBACK);
  do {
    if (ng_holds_any(lines.text, "={[")) {
      NG_SYNTAX(reader, lines.number, "%q is no generator's id, so this isn't a hat file; %s",
                lines.text, NG_KNOWN_FORMATS);
      return;
    }
    ng_add_id(reader, hat, lines.text, lines.number, NG_HAT_LINE);
  } while (ng_next_entry(&lines));
}

const ng_node *ng_assemble_hat(ng_assembly *assembly) {
  const ng_table *lines = assembly->definition->sections.items[0];
  if (lines->count > 0 || ng_is_emptied(lines)) return ng_assemble_list(assembly);
  return ng_reference_node(assembly->pool, NG_GENERIC);
}
