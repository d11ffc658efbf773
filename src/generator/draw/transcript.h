// Notes all that a draw of one node depends on: its choices, and the variables that it reads.
#ifndef NG_TRANSCRIPT_H
#define NG_TRANSCRIPT_H

#include "generator/node/node.h"

// How far a draw has gone towards three of its limits.
typedef struct {
  size_t depth, settings, length;
} ng_extent;

typedef struct {
  const ng_node *variable; // NULL for a choice.
  uint64_t path;
  ng_options options;
  size_t times;     // That the variable was read.
  ng_extent extent; // The most, at any of those.
} ng_note;

typedef struct {
  ng_pool *pool;
  const ng_node *node;
  const struct ng_frame *frame; // The variables of any other count only by their choices.
  ng_extent start;
  size_t ways_left; // Each choice divides it by its options. At 0 the notes stop.
  NG_ARRAY(ng_note) notes;
  size_t work, expansions; // That the noted variables took.
  bool is_in_variable;
  bool is_spoiled; // The draw depends on more than the notes can tell.
} ng_transcript;

void ng_note_choice(ng_transcript *transcript, const ng_options *options, uint64_t path);
void ng_note_variable(ng_transcript *transcript, const ng_node *node, ng_extent extent);

#endif
