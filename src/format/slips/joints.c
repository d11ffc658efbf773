#include "format/slips/joints.h"

#include "format/document/wording.h"
#include "format/slips/slips.h"

// A grammar may join the same long rules many times, so only their first entries are looked at.
enum { ENTRIES_TO_SEE = 16 };

// The first entry with a hyphen at this end, or the count if too few have one.
static size_t find_hyphenated(const ng_table *table, bool (*has)(namegen_text, namegen_text)) {
  size_t first = table->count, count = 0;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text entry = ng_entry(table, i);
    if ((has(entry, NG_TEXT("-")) || has(entry, NG_TEXT("–"))) && count++ == 0) first = i;
  }
  return ng_is_frequent(count, table->count) ? first : table->count;
}

// Books mark where parts join, as in "Bl-" and "-ub". One hyphen may be meant, but two never are.
static bool check_hyphens(ng_reader *reader, const ng_table *before, const ng_table *after) {
  if (!before->text.items || !after->text.items) return false;
  if (!ng_holds_any(ng_buffer_text(&before->text), "-\xe2")) return false;
  size_t left = find_hyphenated(before, ng_ends_with),
         right = find_hyphenated(after, ng_starts_with);
  if (left == before->count || right == after->count) return false;
  NG_WARN(reader, NG_WARN_JOINTS, before->lines.items[left],
          "%q and %q join as \"%t%t\"; remove the hyphens", ng_entry(before, left),
          ng_entry(after, right), ng_entry(before, left), ng_entry(after, right));
  return true;
}

static bool starts_with_only(const ng_table *table, bool (*has_shape)(namegen_text)) {
  if (table->count < 2 || table->has_references) return false;
  for (size_t i = 0; i < table->count && i < ENTRIES_TO_SEE; i++) {
    if (!has_shape(ng_entry(table, i))) return false;
  }
  return true;
}

bool ng_check_capitals(ng_reader *reader, const ng_table *before, const ng_table *after,
                       const char *advice) {
  if (!starts_with_only(after, ng_starts_as_word) || !starts_with_only(before, ng_ends_as_word))
    return false;
  NG_WARN(reader, NG_WARN_JOINTS, after->lines.items[0],
          "%q and %q join as \"%t%t\"; start the second parts with small letters, or for two "
          "words, %s",
          ng_entry(before, 0), ng_entry(after, 0), ng_entry(before, 0), ng_entry(after, 0), advice);
  return true;
}

bool ng_check_joint(ng_reader *reader, const ng_table *before, const ng_table *after) {
  return check_hyphens(reader, before, after) ||
         ng_check_capitals(reader, before, after,
                           "put \"word\" in place of the keyword above this line");
}
