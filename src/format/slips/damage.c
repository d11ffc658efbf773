#include "format/slips/damage.h"

#include "format/slips/slips.h"

// UTF-8 that was read as Windows-1252 has a capital such as Ã or Ð, and then a sign such as ¶. An
// honest Ã may have a no-break space or a » after it.
static bool is_garbled(namegen_text text) {
  for (size_t at; (at = ng_find(text, '\xc2')) + 1 < text.length; text = ng_skip(text, at + 1)) {
    if (at >= 2 && text.bytes[at - 2] == '\xc3' &&
        ng_holds_any(ng_slice(text, at - 1, at), "\x83\x84\x85\x8e\x90\x91") &&
        !ng_holds_any(ng_slice(text, at + 1, at + 2), "\xa0\xae\xbb"))
      return true;
  }
  return false;
}

// A question mark in place of a letter has another letter after it. So has one in a web address.
static bool has_lost_letter(namegen_text text) {
  size_t mark = ng_find(text, '?');
  if (mark == text.length || ng_holds_any(text, "/=")) return false;
  namegen_text rest = ng_skip(text, mark + 1);
  return rest.length > 0 && ng_holds_any(ng_slice(rest, 0, 1), "abcdefghijklmnopqrstuvwxyz");
}

static bool detect_garbling(ng_reader *reader) {
  if (!is_garbled(reader->text)) return false;
  for (ng_lines lines = ng_lines_of(reader->text); ng_next_entry(&lines);) {
    if (!is_garbled(lines.text)) continue;
    NG_WARN(reader, NG_WARN_SPOILED, lines.number,
            "letters on this line were garbled when the file was opened in the wrong encoding; "
            "type them again, and save as UTF-8");
    return true;
  }
  return false;
}

// One "???" is a stranger's name.
static bool detect_losses(ng_reader *reader, const ng_table *table) {
  if (!ng_holds_any(ng_buffer_text(&table->text), "?")) return false;
  size_t first = 0, partial = 0, whole = 0;
  for (size_t i = table->count; i-- > 0;) {
    namegen_text entry = ng_entry(table, i);
    bool is_partial = has_lost_letter(entry), is_whole = ng_is_run(entry, '?', 2);
    partial += is_partial;
    whole += is_whole;
    if (is_partial || is_whole) first = i;
  }
  if (!ng_is_frequent(partial + (whole > 1 ? whole : 0), table->count)) return false;
  NG_WARN(reader, NG_WARN_SPOILED, ng_entry_origin(table, first).line,
          "the ? here may stand for letters that were lost in saving; type them again, and save "
          "as UTF-8");
  return true;
}

void ng_detect_damage(ng_reader *reader) {
  const ng_document *document = reader->document;
  if (document->diagnostics.status != NAMEGEN_OK || detect_garbling(reader)) return;
  for (size_t i = 0; i < document->definitions.count; i++) {
    const ng_definition *definition = document->definitions.items[i];
    if (definition->kind == NAMEGEN_SET || definition->family) continue; // $? and prose.
    for (size_t j = 0; j < definition->sections.count; j++) {
      if (detect_losses(reader, definition->sections.items[j])) return;
    }
  }
}
