// Hedgewars' team types: blocks of team names and of hats, in pairs. Each pair is a faction.
#include "format/document/readers.h"

enum { SEPARATOR_LENGTH = 5 };

typedef struct {
  ng_reader *reader;
  size_t pairs; // That are over.
  bool is_in_hats;
  namegen_text faction; // Absent until the pair's first line.
  uint32_t first_line;
  ng_definition *block; // NULL until its first entry.
} parser;

static bool is_separator(namegen_text entry, size_t least) {
  return ng_is_run(entry, '=', least) || ng_is_run(entry, '#', least);
}

static bool is_end(namegen_text entry) {
  return ng_is_word(entry, "*end*") || ng_is_run(entry, '*', SEPARATOR_LENGTH);
}

static void end_block(parser *p, uint32_t line) {
  if (!p->is_in_hats && !p->block) {
    NG_SYNTAX(p->reader, line, "the block of team names above this separator is empty");
  }
  if (p->is_in_hats) {
    p->pairs++;
    p->faction = NG_NO_TEXT;
  }
  p->is_in_hats = !p->is_in_hats;
  p->block = NULL;
}

// Returns true if the line was the faction's id, and so is no team name.
static bool start_faction(parser *p, const ng_lines *lines) {
  namegen_text entry = lines->text;
  p->first_line = lines->number;
  p->faction = ng_format(p->reader->scratch, "%t.%z", p->reader->pack_stem, p->pairs + 1);
  if (p->is_in_hats || entry.bytes[0] != '[' || !ng_ends_with(entry, NG_TEXT("]"))) return false;
  p->faction = ng_trim(ng_slice(entry, 1, entry.length - 1));
  if (p->faction.length == 0) NG_SYNTAX(p->reader, lines->number, "these brackets hold no id");
  return true;
}

// Blocks are small and many, and a small array that grows leaves its old copies behind.
static void reserve_block(ng_reader *reader, ng_table *table, ng_lines lines) {
  size_t count = 0, bytes = 0;
  do {
    count++;
    bytes += lines.text.length;
  } while (ng_next_entry(&lines) && !is_separator(lines.text, SEPARATOR_LENGTH) &&
           !is_end(lines.text));
  ng_table_reserve(reader->document->pool, table, count, bytes);
}

static void add_entry(parser *p, const ng_lines *lines) {
  ng_reader *reader = p->reader;
  if (!p->faction.bytes && start_faction(p, lines)) return;
  if (!p->block) {
    namegen_text slot = p->is_in_hats ? NG_HATS : NG_TEAM_NAMES;
    namegen_text id = ng_join(reader->scratch, p->faction, ".", slot);
    if (!p->is_in_hats) ng_check_entry(reader, id, p->first_line);
    p->block = ng_add_definition(reader->document, id, NAMEGEN_LIST, p->first_line);
    reserve_block(reader, ng_add_section(reader->document, p->block, NG_TEXT("")), *lines);
    if (reader->document->definitions.count == 1) {
      ng_add_reference(reader->document, p->block, NG_GENERIC, 0, NG_FALLBACK);
    }
  }
  if (is_separator(lines->text, 3)) {
    NG_WARN(reader, NG_WARN_STRAY, lines->number,
            "%q is read as a name: a separator has five characters or more", lines->text);
  }
  ng_add_pattern(reader, p->block, p->block->sections.items[0], lines->text, lines->number);
}

void ng_read_types(ng_reader *reader) {
  parser p = {.reader = reader};
  ng_lines lines = ng_lines_of(reader->text);
  bool has_end = false;
  while (!has_end && ng_next_entry(&lines)) {
    has_end = is_end(lines.text);
    if (is_separator(lines.text, SEPARATOR_LENGTH)) {
      end_block(&p, lines.number);
    } else if (!has_end) {
      add_entry(&p, &lines);
    }
  }
  if (!p.is_in_hats && p.faction.bytes) {
    NG_SYNTAX(reader, p.first_line,
              "this block of team names needs a line of ===== after it, then its hats");
  }
  if (!has_end && reader->document->definitions.count > 0) {
    NG_WARN(reader, NG_WARN_KEYWORD, lines.number,
            "the file should end with a line that says *END*");
  }
}
