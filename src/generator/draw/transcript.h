// Notes all that a draw of one node depends on: its choices, and the variables that it reads.
#ifndef NG_TRANSCRIPT_H
#define NG_TRANSCRIPT_H

#include "generator/draw/sampler.h"

// How far a draw has gone towards three of its limits.
typedef struct {
  size_t depth, settings, length;
} ng_usage;

typedef struct {
  const ng_node *variable; // NULL for a choice.
  uint64_t path;
  ng_options options;
  size_t times;   // That the variable was read.
  ng_usage usage; // The most, at any of those.
} ng_note;

typedef struct ng_transcript {
  ng_pool *pool;
  const ng_node *node;
  const ng_frame *frame; // The variables of any other count only by their choices.
  ng_usage start;
  size_t ways_left; // Each choice divides it by its options. At 0 the notes stop.
  NG_ARRAY(ng_note) notes;
  size_t work, expansions; // That the noted variables took.
  bool is_in_variable;
  bool is_spoiled; // The draw depends on more than the notes can tell.
} ng_transcript;

void ng_note_choice(ng_transcript *transcript, const ng_options *options, uint64_t path);
// Draws a variable's node, but notes only that it was read.
ng_outcome ng_note_variable(ng_sampler *s, const ng_node *node);

// A trace may look inside a variable's pick, so then its choices are noted.
static inline bool ng_notes_variable(const ng_sampler *s, const ng_node *node) {
  const ng_transcript *transcript = s->draw->transcript;
  return transcript && !transcript->is_in_variable && !s->trace && s->frame == transcript->frame &&
         node != transcript->node;
}

static inline void ng_spoil_transcript(const ng_sampler *s) {
  if (s->draw->transcript) s->draw->transcript->is_spoiled = true;
}

#endif
