#include "loader/optional.h"

#include "format/formats.h"
#include "loader/loops.h"
#include "loader/references.h"
#include "store/call.h"
#include "store/symbol.h"

typedef void check_function(namegen *ng, const ng_placements *placements, size_t first,
                            ng_diagnostics *diagnostics);

typedef struct {
  namegen *ng;
  ng_placements *placements;
  size_t first;
  const ng_map *on_trial;
  ng_diagnostics *diagnostics;
} trial;

ng_map ng_optional_files_of(namegen *ng, const ng_version *version) {
  ng_map paths = {0};
  for (size_t i = 0; i < version->placements.count; i++) {
    namegen_text path = version->placements.items[i]->document->author.file;
    if (path.bytes && ng_is_optional_file(ng_base_name(path)))
      ng_map_add(ng_scratch(ng), &paths, path);
  }
  return paths;
}

bool ng_is_defined_earlier(const ng_build *build, namegen_text key) {
  const ng_symbol *symbol = ng_find_symbol(build->ng, key);
  if (!symbol || ng_ring_is_empty(ng_definitions_of(symbol))) return false;
  const ng_source *earliest = ((const ng_placement *)ng_definitions_of(symbol)->next)->source;
  const ng_source *own = build->source;
  return earliest->pack == own->pack ? earliest->serial <= own->serial
                                     : earliest->pack->rank < own->pack->rank;
}

void ng_excuse_errors(ng_diagnostics *to, const ng_diagnostics *from) {
  ng_diagnostics excused = {.errors = from->errors, .status = NAMEGEN_OK};
  ng_add_diagnostics(to, &excused);
}

// A file's placements stand together, those of its new keys among them.
static size_t end_of_file(const ng_placements *placements, size_t start) {
  namegen_text file = placements->items[start]->document->author.file;
  size_t end = start + 1;
  while (end < placements->count && ng_equal(placements->items[end]->document->author.file, file)) {
    end++;
  }
  return end;
}

static bool passes(const trial *t, check_function *check, size_t start, size_t end) {
  namegen_text path = t->placements->items[start]->document->author.file;
  if (!path.bytes || !ng_map_get(t->on_trial, path)) return true;
  ng_diagnostics found = ng_diagnostics_for(t->ng);
  check(t->ng, &(ng_placements){t->placements->items, end, 0}, start, &found);
  if (found.status != NAMEGEN_OK) ng_excuse_errors(t->diagnostics, &found);
  return found.status == NAMEGEN_OK;
}

// The version is this call's own, so its array needs no undoing. Returns true if any file failed.
static bool drop_failing(const trial *t, check_function *check) {
  ng_placements *placements = t->placements;
  size_t count = placements->count, kept = t->first;
  for (size_t start = t->first, end; start < count; start = end) {
    end = end_of_file(placements, start);
    bool is_kept = passes(t, check, start, end);
    for (size_t i = start; i < end; i++) {
      if (is_kept) {
        placements->items[kept++] = placements->items[i];
      } else {
        ng_unlink_placement(t->ng, placements->items[i]);
      }
    }
  }
  placements->count = kept;
  return kept < count;
}

// One search of the whole spares a sound folder one for each file.
static bool has_loop(const trial *t) {
  ng_diagnostics found = ng_diagnostics_for(t->ng);
  ng_check_loops(t->ng, t->placements, t->first, &found);
  return found.status != NAMEGEN_OK;
}

// Dropping a file may break those that refer to it.
bool ng_drop_broken_files(namegen *ng, ng_source *source, size_t first, const ng_map *on_trial,
                          ng_diagnostics *diagnostics) {
  if (on_trial->count == 0 || diagnostics->status != NAMEGEN_OK) return false;
  trial t = {ng, &source->version->placements, first, on_trial, diagnostics};
  size_t count = t.placements->count;
  while (drop_failing(&t, ng_check_references) ||
         (has_loop(&t) && drop_failing(&t, ng_check_loops)))
    continue;
  return t.placements->count < count;
}
