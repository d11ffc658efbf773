#include "generator/table/pairing.h"

size_t ng_row_from_place(const ng_table *part, size_t place) {
  if (!part->source) return place;
  size_t low = 0, high = part->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (part->source->places.items[middle] < place) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low < part->count && part->source->places.items[low] == place ? low : SIZE_MAX;
}

static const ng_table *original_of(const ng_table *part) {
  return part->source && part->source->original ? part->source->original : ng_written_table(part);
}

static ng_pair pair_in(ng_table_part part, ng_row written) {
  size_t index = ng_row_from_place(part.table, written.index);
  if (index == SIZE_MAX) return (ng_pair){.kind = NG_REMOVED_ENTRY};
  bool is_same = ng_written_table(part.table) == written.table;
  return (ng_pair){is_same ? NG_SAME_ENTRY : NG_TRANSLATED_ENTRY, part.first + index};
}

// An extension knows its original. First parts pair by their length alone, so that a rule may be
// translated by a table of another name.
ng_pair ng_find_pair(const ng_table *from, size_t index, const ng_table *to) {
  if (from == to) return (ng_pair){NG_SAME_ENTRY, index};
  if (from->is_own_list || to->is_own_list) return (ng_pair){.kind = NG_OWN_LIST};
  const ng_table *own = ng_row_at(from, index).table;
  ng_row written = ng_written_row(from, index);
  for (size_t i = 0; i < ng_part_count(to); i++) {
    ng_table_part part = ng_part_at(to, i);
    if (original_of(part.table) == original_of(own)) return pair_in(part, written);
  }
  if (own != ng_part_at(from, 0).table) return (ng_pair){.kind = NG_UNTRANSLATED_ENTRY};
  ng_table_part first = ng_part_at(to, 0);
  if (ng_written_table(first.table)->count == written.table->count) return pair_in(first, written);
  return (ng_pair){.kind = NG_OWN_LIST};
}

// Places only rise, so a part whose last row is at its own place has lost none before it.
static bool has_same_places(const ng_table *a, const ng_table *b) {
  size_t last = a->count - 1;
  if (a->source && b->source)
    return !memcmp(a->source->places.items, b->source->places.items, a->count * sizeof(uint32_t));
  return ng_row_from_place(a, last) == last && ng_row_from_place(b, last) == last;
}

bool ng_lines_up(const ng_table *from, const ng_table *to) {
  if (from == to) return true;
  if (ng_part_count(from) != ng_part_count(to)) return false;
  for (size_t i = 0; i < ng_part_count(from); i++) {
    ng_table_part a = ng_part_at(from, i), b = ng_part_at(to, i);
    if (a.table->count != b.table->count) return false;
    if (a.table->count == 0) continue;
    ng_pair pair = ng_find_pair(from, a.first, to);
    bool is_paired = pair.kind == NG_SAME_ENTRY || pair.kind == NG_TRANSLATED_ENTRY;
    if (!is_paired || pair.index != a.first || !has_same_places(a.table, b.table)) return false;
  }
  return true;
}
