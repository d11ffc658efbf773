#include "check/doubts.h"

#include "check/entries.h"
#include "check/seams.h"
#include "check/unused.h"
#include "format/formats.h"
#include "loader/layout.h"
#include "store/call.h"
#include "store/symbol.h"

// A file that already has a warning gets no doubts on top of it.
typedef struct {
  ng_change *change;
  ng_map blamed; // A set of paths.
} doubter;

static void blame_files_of(doubter *d, size_t first_warning) {
  const ng_problems *warnings = &d->change->diagnostics.warnings;
  for (size_t i = first_warning; i < warnings->count; i++) {
    namegen_text file = warnings->items[i].file;
    if (file.bytes) ng_map_add(ng_scratch(d->change->ng), &d->blamed, file);
  }
}

static bool is_open_to_doubt(const doubter *d, const ng_placement *placement) {
  const ng_document *document = placement->document;
  return placement->is_linked && document->author.file.bytes && !document->line &&
         !document->removes && !ng_traits_of(placement->definition)->is_modifier &&
         !ng_map_get(&d->blamed, document->author.file);
}

void ng_raise_doubts(ng_change *change) {
  const ng_problems *warnings = &change->diagnostics.warnings;
  doubter d = {.change = change};
  blame_files_of(&d, 0);
  ng_map casings = {0};
  const ng_source *source = NULL;
  for (size_t i = 0; i < change->placed.count; i++) {
    const ng_placement *placement = change->placed.items[i];
    size_t earlier = warnings->count;
    if (placement->source != source && placement->source->real_path.bytes) {
      source = placement->source;
      ng_lint_files_beside_names(change->ng, &change->diagnostics, source->path);
    }
    if (is_open_to_doubt(&d, placement)) {
      ng_doubt_entries(change, placement);
      ng_doubt_seams(change, placement, &casings);
      ng_doubt_use(change, placement);
    }
    blame_files_of(&d, earlier);
  }
  for (size_t i = 0; i < change->translated.count; i++) {
    const ng_placement *translation = change->translated.items[i];
    size_t earlier = warnings->count;
    if (is_open_to_doubt(&d, translation)) ng_doubt_entries(change, translation);
    blame_files_of(&d, earlier);
  }
}
