// What a draw leaves besides its text: its picks, and on request the line of each piece.
#ifndef NG_TRACE_H
#define NG_TRACE_H

#include "generator/draw/pick.h"

// What a draw does with the picks of an earlier one, its model.
typedef enum {
  NG_FIRST_DRAW,
  NG_TRANSLATING, // It takes their translations.
  NG_REVISING,    // It keeps those that its settings allow.
} ng_replay;

// Zeroed but for its pool, it is empty.
typedef struct ng_trace {
  ng_pool *pool;
  bool has_pieces;
  ng_pieces pieces;
  ng_pick *root;
  ng_pick *shown; // The root in the draw's language. The same if the name is in own text.

  bool is_stable; // As its draw was.

  ng_replay replay;
  ng_language language, model_language;
  // The model is a record's. What that doesn't hold is picked with these dice.
  bool is_from_record;
  uint64_t dice;
  bool has_own_list;  // One stood in for the model's.
  bool lacks_pattern; // One of the model's is gone.

  ng_picks finished; // Those whose outer picks are still being drawn.
  ng_picks claimed;  // The model's that have been taken.
  size_t free_choices;
} ng_trace;

// It keeps a copy.
void ng_trace_text(ng_trace *trace, namegen_text text, ng_origin origin);
void ng_trace_pieces(ng_trace *trace, ng_pieces pieces);

// These two say what has become of the text of the pieces from `first` on.
void ng_trace_tidying(ng_trace *trace, size_t first, namegen_text tidy);
void ng_trace_change(ng_trace *trace, size_t first, namegen_text before, namegen_text after);

#endif
