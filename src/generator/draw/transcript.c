#include "generator/draw/transcript.h"

static bool is_open(const ng_transcript *transcript) {
  return !transcript->is_in_variable && !transcript->is_spoiled && transcript->ways_left > 0;
}

// The weights are copied, since the cache may drop their view.
void ng_note_choice(ng_transcript *transcript, const ng_options *options, uint64_t path) {
  if (!is_open(transcript) || options->count == 1) return;
  transcript->ways_left /= options->count;
  if (transcript->ways_left == 0) return;
  NG_PUSH(transcript->pool, transcript->notes,
          (ng_note){.path = path, .options = ng_copy_options(transcript->pool, options)});
}

void ng_note_variable(ng_transcript *transcript, const ng_node *node, ng_extent extent) {
  if (!is_open(transcript)) return;
  size_t i = 0;
  for (; i < transcript->notes.count; i++) {
    const ng_node *known = transcript->notes.items[i].variable;
    if (known && known->variable == node->variable) break;
  }
  if (i == transcript->notes.count)
    NG_PUSH(transcript->pool, transcript->notes, (ng_note){node, .extent = transcript->start});
  transcript->notes.items[i].times++;
  ng_extent *most = &transcript->notes.items[i].extent;
  if (extent.depth > most->depth) most->depth = extent.depth;
  if (extent.settings > most->settings) most->settings = extent.settings;
  if (extent.length > most->length) most->length = extent.length;
}
