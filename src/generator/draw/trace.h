// What a draw did on its way, for a name's parts and for explaining it.
#ifndef NG_TRACE_H
#define NG_TRACE_H

#include "generator/draw/value.h"

// A stretch of the name, and the line that gave it.
typedef struct {
  namegen_text text;
  ng_origin origin;
} ng_piece;

typedef NG_ARRAY(ng_piece) ng_pieces;

// A rule, a generator or an input that was used.
typedef struct {
  const ng_link *link;
  ng_value value;
  size_t depth;
  bool is_variable;
} ng_use;

// Zeroed but for its pool, it is empty.
typedef struct {
  ng_pool *pool;
  ng_pieces pieces;
  NG_ARRAY(ng_use) uses; // In the order that they finished.
  ng_value whole;
  uint64_t accepted_dice; // Of the outermost guard's last try.
} ng_trace;

// These keep copies.
void ng_trace_text(ng_trace *trace, namegen_text text, ng_origin origin);
void ng_trace_use(ng_trace *trace, ng_use use);

// These two say what has become of the text of the pieces from `first` on.
void ng_trace_tidying(ng_trace *trace, size_t first, namegen_text tidy);
void ng_trace_change(ng_trace *trace, size_t first, namegen_text before, namegen_text after);

#endif
