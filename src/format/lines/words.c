// Tiny Tyranny's word files: each word is a prefix, a few syllables and a suffix.
#include "common/frozen.h"
#include "format/document/readers.h"
#include "generator/node/pattern.h"

typedef enum { PREFIX, SYLLABLE, SUFFIX, WORD, NO_KEYWORD } keyword;

static const char *const KEYWORDS[] = {"prefix", "syllable", "suffix", "word"};
static const uint32_t SYLLABLE_ODDS[NG_MOST_REPEATS + 1] = NG_SYLLABLE_ODDS;

static keyword spelled_keyword(namegen_text entry) {
  if (ng_ends_with(entry, NG_TEXT(":"))) entry = ng_trim(ng_slice(entry, 0, entry.length - 1));
  keyword found = PREFIX;
  while (found < NO_KEYWORD && !ng_is_word(entry, KEYWORDS[found])) found++;
  return found;
}

static keyword next_keyword(ng_lines lines) {
  return ng_next_entry(&lines) ? spelled_keyword(lines.text) : NO_KEYWORD;
}

// With a capital, "Word" could be a prefix itself, as in Wordsworth.
static keyword keyword_at(const ng_lines *lines) {
  keyword found = spelled_keyword(lines->text);
  if (found != WORD || ng_starts_with(lines->text, NG_TEXT("word"))) return found;
  return next_keyword(*lines) == PREFIX ? WORD : NO_KEYWORD;
}

// Spares most lines of a large list a closer look.
static bool may_be_keyword(namegen_text entry) {
  char first = ng_ascii_lower(entry.bytes[0]);
  return entry.length >= 4 && (first == 'p' || first == 's' || first == 'w');
}

bool ng_holds_words(ng_reader *reader) {
  bool starts_with_keyword = true;
  keyword first = NO_KEYWORD;
  uint32_t other_line = 0;
  for (ng_lines lines = ng_lines_of(reader->text); ng_next_entry(&lines);) {
    keyword found = may_be_keyword(lines.text) ? keyword_at(&lines) : NO_KEYWORD;
    if (found == NO_KEYWORD) {
      starts_with_keyword &= first != NO_KEYWORD;
      continue;
    }
    if (found == WORD && next_keyword(lines) < WORD) return true;
    if (first != NO_KEYWORD && starts_with_keyword) return true;
    if (first == NO_KEYWORD) first = found;
    if (found != first && other_line == 0) other_line = lines.number;
  }
  if (other_line) {
    NG_WARN(reader, NG_WARN_KEYWORD, other_line,
            "this file has a word file's keywords, but is read as a list of names; to make it a "
            "word file, start it with a line that says \"word\"");
  }
  return false;
}

const char *ng_keyword_in(namegen_text entry) {
  keyword found = spelled_keyword(entry);
  return found == NO_KEYWORD ? NULL : KEYWORDS[found];
}

// Returns whether it warned.
static bool warn_of_second_prefix(ng_reader *reader, const ng_table *prefixes, uint32_t line) {
  if (prefixes->count == 0) return false;
  NG_WARN(reader, NG_WARN_KEYWORD, line,
          "this word has prefixes already, and these join them; to start another word, put a "
          "line that says \"word\" above this one");
  return true;
}

ng_table **ng_add_word(ng_reader *reader, ng_definition *definition) {
  size_t first = definition->sections.count;
  for (size_t i = 0; i < NG_SECTIONS_IN_A_WORD; i++) {
    ng_add_section(reader->document, definition, ng_format(reader->scratch, "%z", first + i));
  }
  return definition->sections.items + first;
}

void ng_refuse_word(ng_reader *reader, const ng_definition *definition, uint32_t line) {
  if (reader->document->extends) return;
  NG_SYNTAX(reader, line, "word %z needs a prefix or a suffix",
            definition->sections.count / NG_SECTIONS_IN_A_WORD);
}

void ng_read_words(ng_reader *reader) {
  ng_lines lines = ng_lines_of(reader->text);
  for (bool is_first = true; ng_next_entry(&lines) && keyword_at(&lines) == NO_KEYWORD;) {
    if (is_first) {
      NG_WARN(reader, NG_WARN_TITLE, lines.number,
              "the lines above the first keyword look like a title, so they are skipped");
    }
    is_first = false;
  }
  ng_definition *definition = ng_add_definition(reader->document, reader->id, NAMEGEN_WORDS, 0);
  ng_table **word = NULL;
  uint32_t word_line = 0;
  bool has_an_end = false; // Even one that was refused, which has its own error.
  keyword section = PREFIX;
  bool has_warned = false;
  do {
    keyword found = keyword_at(&lines);
    if (found == WORD || !word) {
      if (word && !has_an_end) ng_refuse_word(reader, definition, word_line);
      word = ng_add_word(reader, definition);
      word_line = lines.number;
      has_an_end = false;
    }
    if (found == NO_KEYWORD) {
      ng_add_literal(reader, word[section], lines.text, lines.number);
      has_an_end |= section != SYLLABLE;
    } else {
      if (found == PREFIX && !has_warned)
        has_warned = warn_of_second_prefix(reader, word[PREFIX], lines.number);
      section = found == WORD ? PREFIX : found;
    }
  } while (ng_next_entry(&lines));
  if (!has_an_end) ng_refuse_word(reader, definition, word_line);
}

static const ng_node *assemble_word(ng_pool *pool, ng_table *const *sections) {
  ng_nodes parts = {0};
  for (keyword section = PREFIX; section < WORD; section++) {
    // A word can do without its syllables, but without one of its ends it is another word.
    bool is_missed = section != SYLLABLE && ng_is_emptied(sections[section]);
    if (sections[section]->count == 0 && !is_missed) continue;
    const ng_node *node = ng_table_node(pool, sections[section]);
    if (section == SYLLABLE) node = ng_repeat_node(pool, node, SYLLABLE_ODDS, NG_MOST_REPEATS);
    NG_PUSH(pool, parts, node);
  }
  return ng_sequence_node(pool, parts);
}

const ng_node *ng_assemble_words(ng_assembly *assembly) {
  const ng_definition *definition = assembly->definition;
  ng_pool *pool = assembly->pool;
  ng_nodes name = {0};
  for (size_t i = 0; i < definition->sections.count; i += NG_SECTIONS_IN_A_WORD) {
    const ng_node *word = assemble_word(pool, definition->sections.items + i);
    if (i > 0) NG_PUSH(pool, name, ng_text_node(pool, NG_TEXT(" "), NULL, 0));
    NG_PUSH(pool, name, word);
    NG_PUSH(pool, assembly->parts, word);
  }
  return ng_sequence_node(pool, name);
}
