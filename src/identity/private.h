// The body of a record, as write.c and read.c know it. docs/records.md describes the layout.
#ifndef NG_IDENTITY_PRIVATE_H
#define NG_IDENTITY_PRIVATE_H

#include "store/call.h"

// A pick starts with its kind and these flags.
enum {
  NG_KIND_BITS = 3,
  NG_MENTION = (1 << NG_KIND_BITS) - 1, // A kind too. In place of flags it has a variable's number.
  NG_IS_RULE = 1 << 3,
  NG_IS_PATTERN = 1 << 4,
  NG_IS_ONLY_ENTRY = 1 << 5,
  NG_HAS_CELLS_OF_USE = 1 << 6,
  NG_HAS_CELLS = 1 << 7,
  NG_HAS_VARIABLES = 1 << 8,
  NG_IS_SETTING = 1 << 9,
  NG_IS_KEY_OF_FAMILY = 1 << 10,
  NG_HAS_HINTS = 1 << 11,
  NG_STANDS_IN = 1 << 12,
  NG_IS_PINNED = 1 << 13,
  NG_IS_OPAQUE = 1 << 14,
  NG_PICK_FLAGS_END = 1 << 15,
};

// And a person with these.
enum { NG_HAS_ROOT_DICE = 1, NG_IS_PART = 2, NG_HAS_OVERFLOW = 4, NG_PERSON_FLAGS_END = 8 };

// A setting ends in one of these, or in 0.
enum { NG_INHERITED = 1, NG_LISTED };

enum {
  NG_DICE_BYTES = 8,
  NG_PATTERN_HASH_BYTES = 3,
  NG_MOST_RECORDED_CELLS = 1024,
  NG_MOST_RECORDED_HEIGHT = 256, // Of picks inside each other.
  NG_MOST_NESTED_HEIRLOOMS = 4,
};

// A few bytes can repeat a long text, so what a record unfolds to has a limit too. It counts each
// text wherever it stands, and these besides. The writer counts just as the reader does.
enum {
  NG_MOST_UNFOLDED_BYTES = 4 * NAMEGEN_MAX_RECORD_BYTES,
  NG_BYTES_OF_AN_HEIRLOOM = 512,
  NG_BYTES_PER_BYTE_OF_A_ROOT = 16, // Of its id, which may be a pattern to compile.
  NG_VARIABLES_PER_BYTE = 8,        // That come before the one in a mention.
  NG_CELL_PAIRS_PER_BYTE = 16,      // In one row, since columns are told apart by comparing them.
};

static inline void ng_unfold(namegen *ng, size_t *total, size_t bytes) {
  *total += bytes;
  if (*total > NG_MOST_UNFOLDED_BYTES)
    ng_fail(ng, NAMEGEN_LIMIT, "the record holds more picks and text than one name may have");
}

#endif
