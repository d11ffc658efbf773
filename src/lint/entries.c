// Entries that are spoiled, or that few correct lists have.
#include "format/lines/series.h"
#include "format/lines/shapes.h"
#include "lint/private.h"

// A list of single words may have the odd name of two.
enum { ENTRIES_PER_PHRASE = 16 };
// A list with weights may repeat a name now and then, but not this often among its first lines.
enum { ENTRIES_PER_REPEATED_STEM = 8, STEMS_TO_COMPARE = 256 };

typedef struct {
  size_t count, first;
} matches;

static matches find(const ng_table *table, bool (*has_shape)(const ng_list_entry *entry)) {
  matches found = {0};
  for (size_t i = 0; i < table->count; i++) {
    ng_list_entry entry = ng_list_entry_at(table, i);
    if (entry.text.length > 0 && has_shape(&entry) && found.count++ == 0) found.first = i;
  }
  return found;
}

static bool is_phrase(const ng_list_entry *entry) {
  return ng_holds_any(entry->text, " ");
}

// A repeated stem, as in "Apollo 11" and "Apollo 12", means that the list's numbers aren't weights.
static bool has_repeated_stems(ng_pool *scratch, const ng_table *list) {
  size_t count = list->count < STEMS_TO_COMPARE ? list->count : STEMS_TO_COMPARE;
  ng_map entries = {0}, names = {0};
  for (size_t i = 0; i < count; i++) {
    namegen_text entry = ng_entry(list, i), name = ng_numbered_name(entry);
    if (name.length == 0) continue;
    ng_map_add(scratch, &entries, entry);
    ng_map_add(scratch, &names, name);
  }
  return (entries.count - names.count) * ENTRIES_PER_REPEATED_STEM >= count;
}

// These return true once they have warned.
static bool doubt_numbers(ng_linter *l) {
  matches found = find(l->table, ng_ends_in_number);
  if (l->table->has_references || found.count < 2 || found.count * 2 <= l->table->count ||
      has_repeated_stems(l->scratch, l->table))
    return false;
  return ng_slip(l, NG_WARN_WEIGHTS, l->table->lines.items[found.first],
                 "%q is read as a name, number and all, like most lines here; for weights, put a "
                 "comma before each number in a list",
                 ng_entry(l->table, found.first));
}

static bool doubt_full_stops(ng_linter *l) {
  matches found = find(l->table, ng_ends_in_full_stop);
  if (l->table->has_references || found.count < 2 || found.count * 2 <= l->table->count)
    return false;
  return ng_slip(l, NG_WARN_MARKS, l->table->lines.items[found.first],
                 "%q keeps its full stop, like most lines here; remove them",
                 ng_entry(l->table, found.first));
}

static bool doubt_commas(ng_linter *l) {
  matches found = find(l->table, ng_holds_single_words);
  if (l->table->has_references || found.count == 0 || found.count * 2 > l->table->count ||
      find(l->table, is_phrase).count > found.count + l->table->count / ENTRIES_PER_PHRASE)
    return false;
  return ng_slip(l, NG_WARN_SEVERAL, l->table->lines.items[found.first],
                 "%q is read as one name, among names of one word; put each on a line of its own",
                 ng_entry(l->table, found.first));
}

static bool has_slashed_word(const ng_list_entry *entry) {
  return ng_slashed_word(entry->text).length > 0;
}

static bool doubt_slashes(ng_linter *l) {
  matches found = find(l->table, has_slashed_word);
  if (!ng_is_frequent(found.count, l->table->count)) return false;
  return ng_slip(l, NG_WARN_SEVERAL, l->table->lines.items[found.first],
                 "%q keeps its slash, and is no choice; put each choice on a line of its own",
                 ng_slashed_word(ng_entry(l->table, found.first)));
}

void ng_doubt_entries(ng_linter *l) {
  if (doubt_numbers(l) || l->document->syntax != NG_LIST_SYNTAX) return;
  if (!doubt_full_stops(l) && !doubt_commas(l)) doubt_slashes(l);
}

// A question mark in place of a letter has another letter after it. So has one in a web address.
static bool has_lost_letter(namegen_text text) {
  size_t mark = ng_find(text, '?');
  if (mark == text.length || ng_holds_any(text, "/=")) return false;
  namegen_text rest = ng_skip(text, mark + 1);
  return rest.length > 0 && ng_holds_any(ng_slice(rest, 0, 1), "abcdefghijklmnopqrstuvwxyz");
}

// One "???" may be meant, for someone unknown. In a set `$?` is a wildcard, and a family's rules
// are prose.
void ng_lint_lost_letters(ng_linter *l) {
  const ng_table *table = l->table;
  if (ng_traits_of(l->definition)->has_wildcards || ng_traits_of(l->definition)->is_in_family ||
      !ng_holds_any(ng_buffer_text(&table->text), "?"))
    return;
  size_t first = 0, partial = 0, whole = 0;
  for (size_t i = table->count; i-- > 0;) {
    namegen_text entry = ng_entry(table, i);
    bool is_partial = has_lost_letter(entry), is_whole = ng_is_run(entry, '?', 2);
    partial += is_partial;
    whole += is_whole;
    if (is_partial || is_whole) first = i;
  }
  if (!ng_is_frequent(partial + (whole > 1 ? whole : 0), table->count) ||
      ng_find_warning(l->diagnostics, NG_WARN_SPOILED))
    return;
  ng_slip(l, NG_WARN_SPOILED, table->lines.items[first],
          "the ? here may stand for letters that were lost in saving; type them again, and save "
          "as UTF-8");
}
