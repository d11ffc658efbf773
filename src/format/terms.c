// An entry is the folded term. Where its lower case differs, as with ß, a tab and that follow.
#include "format/terms.h"

#include "base/encoding.h"
#include "base/lines.h"
#include "base/unicode.h"
#include "format/document/reader.h"

// The table's name tells its kind, and so counts in its hash.
static const char *const TABLE_NAMES[NG_TERM_KINDS] = {
    [NG_ANYWHERE] = "", [NG_WHOLE_WORDS] = "words", [NG_ALLOWED] = "allowed"};

static ng_table *add_table(ng_document *document, ng_term_kind kind) {
  ng_definition *definition = ng_add_definition(document, NG_TEXT(""), NAMEGEN_LIST, 0);
  return ng_add_section(document, definition, namegen_string(TABLE_NAMES[kind]));
}

static void add_term(ng_reader *reader, ng_table *table, namegen_text text) {
  if (!text.bytes) return;
  ng_fold_space folded_space, lower_space;
  namegen_text entry = ng_fold(text, &folded_space), lower = ng_lower(text, &lower_space);
  if (!ng_equal(entry, lower)) entry = ng_join(reader->scratch, entry, "\t", lower);
  ng_table_add(reader->document->pool, table, entry, 0);
}

// It isn't trimmed: a space can be what keeps it from matching inside a word.
static void add_exact_text(ng_reader *reader, ng_table *table, namegen_text string) {
  if (ng_ends_with(string, NG_TEXT("\r"))) string.length--;
  add_term(reader, table, ng_checked_text(reader, string, "a blocked string"));
}

// Public lists come in this form too, and its quotes would keep every word from being found.
static bool is_json(namegen_text text) {
  ng_lines lines = ng_lines_of(text);
  if (!ng_next_entry(&lines) || !ng_holds_any(ng_slice(lines.text, 0, 1), "[{")) return false;
  namegen_text last = lines.text;
  while (ng_next_entry(&lines)) last = lines.text;
  return ng_holds_any(ng_skip(last, last.length - 1), "]}") && ng_holds_any(text, "\"");
}

static bool refuses_json(ng_reader *reader, namegen_text text) {
  if (!is_json(text)) return false;
  NG_SYNTAX(reader, 0, "this looks like JSON; write one word to a line, without quotes");
  return true;
}

static void add_lines(ng_reader *reader, ng_table *table, namegen_text string) {
  if (refuses_json(reader, string)) return;
  for (ng_lines lines = ng_lines_of(string); ng_next_entry(&lines);)
    add_term(reader, table, ng_checked_text(reader, lines.text, "a word"));
}

const ng_table *ng_read_terms(ng_document *document, ng_pool *scratch, ng_term_kind kind,
                              namegen_list strings) {
  ng_reader reader = {.document = document, .scratch = scratch};
  ng_table *table = add_table(document, kind);
  for (size_t i = 0; i < strings.count; i++)
    (kind == NG_ANYWHERE ? add_exact_text : add_lines)(&reader, table, strings.items[i]);
  return table;
}

const ng_table *ng_read_word_list(ng_document *document, ng_pool *scratch, namegen_text bytes) {
  ng_reader reader = {.document = document, .scratch = scratch};
  ng_table *table = add_table(document, NG_WHOLE_WORDS);
  namegen_text text =
      ng_decode(scratch, bytes, &(ng_place){.path = document->author.file}, &document->diagnostics);
  if (refuses_json(&reader, text)) return table;
  for (ng_lines lines = ng_lines_of(text); ng_next_entry(&lines);) {
    if (ng_check_entry(&reader, lines.text, lines.number)) add_term(&reader, table, lines.text);
  }
  if (table->count == 0 && document->diagnostics.status == NAMEGEN_OK)
    NG_SYNTAX(&reader, 0, "there are no words here; write one to a line");
  return table;
}

ng_term_kind ng_kind_of_terms(const ng_table *table) {
  ng_term_kind kind = NG_ANYWHERE;
  while (kind < NG_ALLOWED && !ng_equal(table->name, namegen_string(TABLE_NAMES[kind]))) kind++;
  return kind;
}

ng_term ng_term_at(const ng_table *table, size_t index) {
  namegen_text entry = ng_entry(table, index);
  size_t tab = ng_find(entry, '\t');
  return (ng_term){ng_slice(entry, 0, tab), tab < entry.length ? ng_skip(entry, tab + 1) : entry};
}
