#include "format/table/columns.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "files/files.h"
#include "format/document/wording.h"

// In order of preference.
static const char *const WEIGHT_WORDS[] = {"weight", "count", "frequency"};

static const char *const NAME_WORDS[] = {"surname",   "surnames",  "nickname",
                                         "nicknames", "firstname", "firstnames",
                                         "lastname",  "lastnames", NULL};

static namegen_text last_word(namegen_text text) {
  size_t start = 0;
  for (size_t i = 0; i < text.length; i++) {
    size_t gap =
        text.bytes[i] == '_' || text.bytes[i] == '-' ? 1 : ng_blank_length(ng_skip(text, i));
    if (gap > 0) start = i + gap;
  }
  return ng_skip(text, start);
}

bool ng_is_title_for_names(namegen_text title) {
  if (title.length == 0) return false;
  if (ng_is_one_of(title, NAME_WORDS)) return true;
  namegen_text last = last_word(title);
  return ng_is_word(last, "name") || ng_is_word(last, "names");
}

size_t ng_find_column(const ng_columns *columns, const char *word) {
  for (size_t i = 0; i < columns->count; i++) {
    if (ng_is_word(columns->titles[i], word)) return i;
  }
  return NG_NO_COLUMN;
}

size_t ng_find_weights(const ng_columns *columns) {
  size_t found = NG_NO_COLUMN;
  for (size_t i = 0; i < NG_COUNT_OF(WEIGHT_WORDS) && found == NG_NO_COLUMN; i++) {
    found = ng_find_column(columns, WEIGHT_WORDS[i]);
  }
  return found;
}

static bool check_titles(ng_reader *reader, const ng_columns *columns, uint32_t line) {
  ng_map keys = {0};
  for (size_t i = 0; i < columns->count; i++) {
    namegen_text title = columns->titles[i];
    if (title.length == 0) continue;
    if (!ng_check_entry(reader, title, line)) return false;
    if (ng_map_add(reader->scratch, &keys, ng_fold_copy(reader->scratch, title))) continue;
    NG_SYNTAX(reader, line, "two columns are called %q; rename or remove one", title);
    return false;
  }
  return true;
}

// The first letter must fit, since "height" and "fame" are ordinary columns.
static bool is_misspelt(namegen_text title, namegen_text word) {
  ng_speller speller = ng_speller_within(word, 1);
  return ng_ascii_lower(title.bytes[0]) == word.bytes[0] && ng_consider(&speller, title);
}

static bool means_weight(namegen_text title) {
  return is_misspelt(title, NG_TEXT("weight")) || ng_is_word(title, "chance") ||
         ng_is_word(title, "probability");
}

// "name2" and "names" are further columns of names.
static bool means_name(namegen_text title) {
  return title.length <= strlen("name") && is_misspelt(title, NG_TEXT("name"));
}

bool ng_means_exactly(const ng_reader *reader, namegen_text title) {
  return title.length > 0 && ng_is_word(ng_extension(reader->id), "hats") &&
         (is_misspelt(title, NG_EXACTLY) || ng_is_word(title, "exact"));
}

static void review_title(ng_reader *reader, const ng_columns *columns, namegen_text title,
                         uint32_t line) {
  if (columns->weights == NG_NO_COLUMN && means_weight(title)) {
    NG_WARN(reader, NG_WARN_COLUMNS, line,
            "the column %q gives no weights, so all rows are equally likely; call it \"weight\"",
            title);
  } else if (means_name(title) && ng_find_column(columns, "name") == NG_NO_COLUMN) {
    NG_WARN(reader, NG_WARN_COLUMNS, line,
            "the names don't come from the column %q; did you mean \"name\"?", title);
  } else if (ng_means_exactly(reader, title) &&
             ng_find_column(columns, "exactly") == NG_NO_COLUMN) {
    NG_WARN(reader, NG_WARN_COLUMNS, line,
            "the column %q doesn't say how many members get a hat; did you mean \"exactly\"?",
            title);
  }
}

// As in "First Name", "first_names" or "firstname".
static bool is_kind_of_name(namegen_text title, const char *word) {
  title.length -= ng_ascii_lower(ng_last_byte(title)) == 's';
  size_t length = strlen(word), gap = title.length - length - strlen("name");
  return title.length > length && gap <= 1 && ng_is_word(ng_slice(title, 0, length), word) &&
         ng_is_word(ng_skip(title, length + gap), "name");
}

// Whether these are the titles of a name's first and last parts.
static bool are_parts(namegen_text first, namegen_text last) {
  return (is_kind_of_name(first, "first") || is_kind_of_name(first, "given")) &&
         (is_kind_of_name(last, "last") || is_kind_of_name(last, "sur") ||
          is_kind_of_name(last, "family"));
}

static bool are_sexes(namegen_text male, namegen_text female) {
  return (is_kind_of_name(male, "male") && is_kind_of_name(female, "female")) ||
         (is_kind_of_name(male, "boy") && is_kind_of_name(female, "girl"));
}

// Returns whether it warned.
static bool review_paired_columns(ng_reader *reader, const ng_columns *columns, uint32_t line) {
  namegen_text used = columns->titles[columns->names];
  for (size_t i = 0; i < columns->count; i++) {
    namegen_text other = columns->titles[i];
    if (are_parts(used, other) || are_parts(other, used)) {
      NG_WARN(reader, NG_WARN_COLUMNS, line,
              "the names come from %q alone; call that column \"name\", and to add the other part, "
              "write {$%t} and {$%t.%t} in a .txt list",
              used, reader->id, reader->id, other);
      return true;
    }
    if (are_sexes(used, other) || are_sexes(other, used)) {
      NG_WARN(reader, NG_WARN_COLUMNS, line,
              "the names come from %q alone, without %q; put them all under \"name\", with male or "
              "female beside each under \"gender\"",
              used, other);
      return true;
    }
  }
  return false;
}

static void review_other_names(ng_reader *reader, const ng_columns *columns, uint32_t line) {
  if (ng_find_column(columns, "name") != NG_NO_COLUMN) return;
  for (size_t i = 0; i < columns->count; i++) {
    if (i == columns->names || !ng_is_title_for_names(columns->titles[i])) continue;
    NG_WARN(
        reader, NG_WARN_COLUMNS, line,
        "the names come from the column %q, and not from %q; call the one that you want \"name\"",
        columns->titles[columns->names], columns->titles[i]);
    return;
  }
}

// Without a title for names, they come from the first column of text, whatever that holds.
static void review_names(ng_reader *reader, const ng_columns *columns, uint32_t line) {
  if (columns->names >= columns->count || columns->count < 2) return;
  if (!review_paired_columns(reader, columns, line)) review_other_names(reader, columns, line);
  namegen_text title = columns->titles[columns->names];
  if (!ng_is_word(title, "gender") && !ng_is_word(title, "sex")) return;
  NG_WARN(reader, NG_WARN_COLUMNS, line,
          "the names come from the column %q; give the column of names the title \"name\"", title);
}

bool ng_check_columns(ng_reader *reader, const ng_columns *columns, uint32_t line) {
  if (!check_titles(reader, columns, line)) return false;
  size_t warnings = reader->document->diagnostics.warnings.count;
  for (size_t i = 0; i < columns->count; i++) {
    if (ng_holds_cells(columns, i)) review_title(reader, columns, columns->titles[i], line);
  }
  if (reader->document->diagnostics.warnings.count == warnings) review_names(reader, columns, line);
  return true;
}
