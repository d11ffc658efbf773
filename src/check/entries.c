#include "check/entries.h"

#include "files/files.h"
#include "format/document/wording.h"
#include "format/formats.h"
#include "format/slips/series.h"
#include "format/slips/shapes.h"
#include "format/slips/slips.h"

// A list of single words may have the odd name of two.
enum { ENTRIES_PER_PHRASE = 16, SHORTEST_STEM = 3 };

typedef struct {
  ng_change *change;
  const ng_placement *placement;
  const ng_table *table;
} doubter;

typedef struct {
  size_t count, first;
} matches;

static matches find(const ng_table *table, bool (*has_shape)(const ng_specimen *entry)) {
  matches found = {0};
  for (size_t i = 0; i < table->count; i++) {
    ng_specimen entry = ng_specimen_at(table, i);
    if (entry.text.length > 0 && has_shape(&entry) && found.count++ == 0) found.first = i;
  }
  return found;
}

static bool warn(const doubter *d, ng_warning code, size_t index, namegen_text text,
                 const char *message) {
  ng_warn(&d->change->diagnostics, code,
          ng_line_of(d->placement, ng_entry_origin(d->table, index).line), "%q %s", text, message);
  return true;
}

static bool is_phrase(const ng_specimen *entry) {
  return ng_holds_any(entry->text, " ");
}

// This and the next return true once they have warned.
static bool doubt_full_stops(const doubter *d) {
  matches found = find(d->table, ng_ends_in_full_stop);
  if (d->table->has_references || found.count < 2 || found.count * 2 <= d->table->count)
    return false;
  return warn(d, NG_WARN_MARKS, found.first, ng_entry(d->table, found.first),
              "keeps its full stop, like most lines here; remove them, or if they are meant, put "
              "the names in a .csv");
}

static bool doubt_commas(const doubter *d) {
  matches found = find(d->table, ng_holds_single_words);
  if (d->table->has_references || found.count == 0 || found.count * 2 > d->table->count ||
      find(d->table, is_phrase).count > found.count + d->table->count / ENTRIES_PER_PHRASE)
    return false;
  return warn(d, NG_WARN_SEVERAL, found.first, ng_entry(d->table, found.first),
              "is read as one name, among names of one word; put each on a line of its own, or if "
              "it is one name, put it in quotes in a .csv");
}

static bool has_slashed_word(const ng_specimen *entry) {
  return ng_slashed_word(entry->text).length > 0;
}

static bool doubt_slashes(const doubter *d) {
  matches found = find(d->table, has_slashed_word);
  if (!ng_is_frequent(found.count, d->table->count)) return false;
  return warn(d, NG_WARN_SEVERAL, found.first, ng_slashed_word(ng_entry(d->table, found.first)),
              "keeps its slash, and is no choice; put each choice on a line of its own, or if the "
              "slash is meant, put the names in a .csv");
}

// As "Goblins" in gob.csv, or in goblins/default.txt.
static bool doubt_title(const doubter *d) {
  if (d->table->count < 2 || d->table->has_references || d->table->weights.count > 0) return false;
  ng_specimen first = ng_specimen_at(d->table, 0);
  if (!ng_is_lone_plural(&first) || ng_entry_origin(d->table, 0).line != 1) return false;
  for (namegen_text rest = d->placement->definition->key, part; ng_split(&rest, '.', &part);) {
    if (part.length < SHORTEST_STEM || !ng_starts_like(first.text, part)) continue;
    return warn(d, NG_WARN_TITLE, 0, first.text,
                "is read as a name, not as a title; remove it, or if it is a name, move it down");
  }
  return false;
}

void ng_doubt_entries(ng_change *change, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  if (!ng_traits_of(definition)->is_list) return;
  doubter d = {change, placement, definition->sections.items[0]};
  namegen_text extension = ng_extension(ng_base_name(placement->document->author.file));
  if (ng_is_word(extension, "json") || doubt_title(&d) || !ng_is_word(extension, "txt")) return;
  if (!doubt_full_stops(&d) && !doubt_commas(&d)) doubt_slashes(&d);
}
