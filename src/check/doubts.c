#include "check/doubts.h"

#include "check/entries.h"
#include "check/seams.h"
#include "check/unused.h"
#include "format/formats.h"
#include "loader/layout.h"
#include "store/symbol.h"

// Each file is sought among the warnings, and whoever has this many has enough to do.
enum { MOST_WARNINGS = 256 };

static bool is_blamed(const ng_change *change, namegen_text file) {
  const ng_texts *warnings = &change->diagnostics.warnings;
  if (warnings->count > MOST_WARNINGS) return true;
  for (size_t i = 0; i < warnings->count; i++) {
    namegen_text warning = warnings->items[i];
    if (ng_starts_with(warning, file) && warning.bytes[file.length] == ':') return true;
  }
  return false;
}

static bool is_open_to_doubt(const ng_change *change, const ng_placement *placement) {
  const ng_document *document = placement->document;
  return placement->is_linked && document->author.file.bytes && !document->line &&
         !document->removes && !ng_traits_of(placement->definition)->is_modifier &&
         !is_blamed(change, document->author.file);
}

void ng_raise_doubts(ng_change *change) {
  ng_map casings = {0};
  size_t comparisons = 0;
  const ng_source *source = NULL;
  for (size_t i = 0; i < change->placed.count; i++) {
    const ng_placement *placement = change->placed.items[i];
    if (placement->source != source && placement->source->real_path.bytes) {
      source = placement->source;
      ng_lint_files_beside_names(change->ng, &change->diagnostics, source->path);
    }
    if (!is_open_to_doubt(change, placement)) continue;
    ng_doubt_entries(change, placement);
    ng_doubt_seams(change, placement, &casings);
    ng_doubt_use(change, placement, &comparisons);
  }
  for (size_t i = 0; i < change->translated.count; i++) {
    const ng_placement *translation = change->translated.items[i];
    if (is_open_to_doubt(change, translation)) ng_doubt_entries(change, translation);
  }
}
