// Tiny Tyranny's word files: each word is a prefix, a few syllables and a suffix.
#include "base/spelling.h"
#include "common/frozen.h"
#include "format/document/readers.h"
#include "format/slips/joints.h"
#include "format/slips/slips.h"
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

// NULL unless the entry is a keyword with a number after it, as in "word 2".
static const char *numbered_keyword(namegen_text entry) {
  entry.length -= ng_ends_with(entry, NG_TEXT(":"));
  if (entry.length < 5) return NULL;
  char last = entry.bytes[entry.length - 1];
  if (last < '0' || last > '9') return NULL;
  keyword found = spelled_keyword(ng_trim(ng_slice(entry, 0, entry.length - 1)));
  return found == NO_KEYWORD ? NULL : KEYWORDS[found];
}

// NULL unless the entry is a keyword's plural, a letter off it, or numbered.
static const char *misspelt_keyword(namegen_text entry) {
  static const char *const PLURALS[] = {"prefixes", "syllables", "suffixes"};
  if (entry.length < 5 || entry.length > 10 || !may_be_keyword(entry)) return NULL;
  const char *numbered = numbered_keyword(entry);
  if (numbered) return numbered;
  if (!ng_holds_any(entry, "fFyY") || spelled_keyword(entry) != NO_KEYWORD) return NULL;
  entry.length -= ng_ends_with(entry, NG_TEXT(":"));
  for (keyword meant = PREFIX; meant < WORD; meant++) {
    ng_speller speller = ng_speller_within(entry, 1);
    if (ng_is_word(entry, PLURALS[meant]) || ng_consider(&speller, namegen_string(KEYWORDS[meant])))
      return KEYWORDS[meant];
  }
  return NULL;
}

static bool suggest_keyword(ng_reader *reader, namegen_text entry, const char *meant,
                            uint32_t line) {
  if (meant)
    NG_WARN(reader, NG_WARN_KEYWORD, line, "%q is read as an entry; did you mean \"%s\"?", entry,
            meant);
  return meant != NULL;
}

// Further down an ordinary list, "Prefect" or "Suffixes" may well be a name.
bool ng_check_list_for_keywords(ng_reader *reader, const ng_table *list) {
  if (list->count < 2) return false;
  namegen_text first = ng_entry(list, 0);
  if (first.length == 0 || !may_be_keyword(first)) return false;
  if (spelled_keyword(first) == NO_KEYWORD && !misspelt_keyword(first)) return false;
  for (size_t i = 0; i < list->count; i++) {
    namegen_text entry = ng_entry(list, i);
    if (suggest_keyword(reader, entry, misspelt_keyword(entry), list->lines.items[i])) return true;
  }
  return false;
}

// NULL unless the entry is another word for a keyword. "middle" may be a prefix, but not among
// those with capitals.
static const char *renamed_keyword(namegen_text entry, const ng_table *section) {
  static const struct {
    const char *word;
    keyword meant;
  } SYNONYMS[] = {{"middle", SYLLABLE}, {"middles", SYLLABLE}, {"infix", SYLLABLE},
                  {"ending", SUFFIX},   {"endings", SUFFIX},   {"postfix", SUFFIX}};
  if (entry.length < 5 || section->count == 0) return NULL;
  bool has_colon = ng_ends_with(entry, NG_TEXT(":"));
  namegen_text first = ng_entry(section, 0);
  bool stands_out =
      first.length > 0 && ng_ascii_lower(first.bytes[0]) != first.bytes[0] && entry.bytes[0] >= 'a';
  if (!has_colon && !stands_out) return NULL;
  entry.length -= has_colon;
  for (size_t i = 0; i < NG_COUNT_OF(SYNONYMS); i++) {
    if (ng_is_word(entry, SYNONYMS[i].word)) return KEYWORDS[SYNONYMS[i].meant];
  }
  return NULL;
}

// Each is reported once for a file.
typedef struct {
  bool misspelling, braces, second_prefix;
} warned;

static void check_entry(ng_reader *reader, const ng_lines *lines, const ng_table *section,
                        warned *has) {
  if (!has->misspelling) {
    const char *meant = misspelt_keyword(lines->text);
    if (!meant) meant = renamed_keyword(lines->text, section);
    has->misspelling = suggest_keyword(reader, lines->text, meant, lines->number);
  }
  if (has->braces || reader->is_plain || !ng_holds_any(lines->text, "{")) return;
  NG_WARN(reader, NG_WARN_BRACES, lines->number,
          "%q keeps its braces: only lists and grammars use other generators", lines->text);
  has->braces = true;
}

static void check_prefix(ng_reader *reader, const ng_table *prefixes, uint32_t line, warned *has) {
  if (has->second_prefix || prefixes->count == 0) return;
  NG_WARN(reader, NG_WARN_KEYWORD, line,
          "this word has prefixes already, and these join them; to start another word, put a "
          "line that says \"word\" above this one");
  has->second_prefix = true;
}

static void check_joints(ng_reader *reader, const ng_definition *definition) {
  for (size_t i = 0; i < definition->sections.count; i += NG_SECTIONS_IN_A_WORD) {
    ng_table *const *word = definition->sections.items + i;
    if (ng_check_joint(reader, word[PREFIX], word[SUFFIX]) ||
        ng_check_joint(reader, word[PREFIX], word[SYLLABLE]) ||
        ng_check_joint(reader, word[SYLLABLE], word[SUFFIX]))
      return;
  }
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
  warned has = {0};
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
      check_entry(reader, &lines, word[section], &has);
      has_an_end |= section != SYLLABLE;
    } else {
      if (found == PREFIX) check_prefix(reader, word[PREFIX], lines.number, &has);
      section = found == WORD ? PREFIX : found;
    }
  } while (ng_next_entry(&lines));
  if (!has_an_end) ng_refuse_word(reader, definition, word_line);
  check_joints(reader, definition);
  ng_detect_slips(reader, definition);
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
