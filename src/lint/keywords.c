// Misspelt keywords of word files.
#include "base/lines.h"
#include "base/spelling.h"
#include "format/document/readers.h"
#include "format/document/wording.h"
#include "lint/private.h"

typedef struct {
  const char *word, *keyword;
} variant;

static const variant PLURALS[] = {
    {"prefixes", "prefix"}, {"syllables", "syllable"}, {"suffixes", "suffix"}};
static const variant SYNONYMS[] = {{"middle", "syllable"}, {"middles", "syllable"},
                                   {"infix", "syllable"},  {"ending", "suffix"},
                                   {"endings", "suffix"},  {"postfix", "suffix"}};

static namegen_text without_colon(namegen_text entry) {
  return ng_slice(entry, 0, entry.length - ng_ends_with(entry, NG_TEXT(":")));
}

// NULL unless the entry is a keyword's plural, a letter off it, or numbered as "word 2" is.
static const char *misspelt_keyword(namegen_text entry) {
  if (entry.length < 5 || entry.length > 10) return NULL;
  char initial = ng_ascii_lower(entry.bytes[0]);
  if (initial != 'p' && initial != 's' && initial != 'w') return NULL;
  namegen_text word = without_colon(entry);
  if (ng_starts_with_digit(ng_skip(word, word.length - 1))) {
    const char *numbered = ng_keyword_in(ng_trim(ng_slice(word, 0, word.length - 1)));
    if (numbered) return numbered;
  }
  if (!ng_holds_any(word, "fFyY") || ng_keyword_in(entry)) return NULL;
  for (size_t i = 0; i < NG_COUNT_OF(PLURALS); i++) {
    ng_speller speller = ng_speller_within(word, 1);
    if (ng_is_word(word, PLURALS[i].word) ||
        ng_consider(&speller, namegen_string(PLURALS[i].keyword)))
      return PLURALS[i].keyword;
  }
  return NULL;
}

// NULL unless the entry is another word for a keyword. "middle" may be a prefix, but not in a
// section whose first entry has a capital.
static const char *renamed_keyword(namegen_text entry, namegen_text first) {
  if (entry.length < 5) return NULL;
  namegen_text word = without_colon(entry);
  bool stands_out = first.length > 0 && ng_is_upper(first.bytes[0]) && ng_is_lower(entry.bytes[0]);
  if (!stands_out && word.length == entry.length) return NULL;
  for (size_t i = 0; i < NG_COUNT_OF(SYNONYMS); i++) {
    if (ng_is_word(word, SYNONYMS[i].word)) return SYNONYMS[i].keyword;
  }
  return NULL;
}

// A list is suspect only if it starts as a word file does, since "Prefect" may well be a name.
void ng_lint_keywords(ng_linter *l) {
  const ng_table *table = l->table;
  if (table->count == 0) return;
  bool is_list = ng_traits_of(l->definition)->is_list;
  namegen_text first = ng_entry(table, 0);
  if (is_list && (table->count < 2 || !(ng_keyword_in(first) || misspelt_keyword(first)))) return;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text entry = ng_entry(table, i);
    const char *meant = misspelt_keyword(entry);
    if (!meant && !is_list) meant = renamed_keyword(entry, first);
    if (!meant) continue;
    ng_slip(l, NG_WARN_KEYWORD, table->lines.items[i],
            "%q is read as an entry; did you mean \"%s\"?", entry, meant);
    return;
  }
}
