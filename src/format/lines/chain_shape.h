// Reads the lines of a Markov file that are no samples: `order = 3` and `length = 5 to 10`.
#ifndef NG_CHAIN_SHAPE_H
#define NG_CHAIN_SHAPE_H

#include "format/document/reader.h"

#define NG_SHAPE_OF_AN_EXTENSION                                                                   \
  "this changes another generator's samples, whose own order and length hold; to set those, "      \
  "replace that generator"

// Leaves those lines blank in the reader's text, so that the rest reads as it would without them.
ng_chain_shape ng_take_chain_shape(ng_reader *reader);

#endif
