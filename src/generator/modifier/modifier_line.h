// The form in which a table holds a line of a modifier. Fingerprints depend on it.
//
// Three bytes come first, so that most lines are rejected without being read. Then comes the left
// side, in caseless letters and the marks below, then NG_LEFT_END, then the right side as written.
#ifndef NG_MODIFIER_LINE_H
#define NG_MODIFIER_LINE_H

#include "base/text.h"

// Offsets in a line.
enum {
  NG_LINE_FIRST, // The first byte of the left side.
  NG_LINE_LAST,  // Its last byte.
  NG_LINE_SIGN,  // `=`, `~` to keep the text's capitals, or one of the signs below.
  NG_LINE_LEFT,
};

// These are control characters, which a file's line can't hold, so `[*]` needs no escape.
enum { NG_ANY_TEXT = 0x10, NG_CLASS_START, NG_CLASS_END, NG_LEFT_END };

static inline namegen_text ng_left_side(namegen_text line) {
  namegen_text sides = ng_skip(line, NG_LINE_LEFT);
  return ng_slice(sides, 0, ng_find(sides, NG_LEFT_END));
}

// For a line's first two bytes: whether that end of the left side is a `*` or a class.
static inline bool ng_fits_any_byte(char wanted) {
  return (unsigned char)wanted <= NG_LEFT_END;
}

// The line `before of` has its word as the left side, and no right side. Its first two bytes are
// NG_ANY_TEXT, since the word may stand anywhere.
enum { NG_BEFORE = '<' };

// ---- Rewrites and their classes ----
//
// Their first two bytes are NG_ANY_TEXT too. Two sets of letters follow the sign, each in 8 bytes
// with the lowest first, and then comes the body.
enum { NG_REWRITE = '>', NG_CLASS = ':' };
enum { NG_SET_BYTES = 8, NG_LINE_BODY = NG_LINE_LEFT + 2 * NG_SET_BYTES };

// A letter's bit in such a set. Only a to z have one to themselves.
enum { NG_OWN_BITS = 26 };
static inline unsigned ng_bit_of_letter(int32_t caseless) {
  uint32_t c = (uint32_t)caseless;
  return c - 'a' < NG_OWN_BITS ? c - 'a' : NG_OWN_BITS + c % (64 - NG_OWN_BITS);
}

enum {
  NG_REWRITE_STARTS = NG_LINE_LEFT,               // A match starts at one of these.
  NG_REWRITE_NEEDS = NG_LINE_LEFT + NG_SET_BYTES, // All of these must be in the text.
};

// A rewrite's body is the symbols of `from`, `after`, `before` backwards, and `to`, each part
// ending in NG_LEFT_END. A symbol is a letter, NG_EDGE, or NG_CLASS_START and the index of the
// class's line in 4 bytes. Only the letters of `to` have case.
enum { NG_EDGE = NG_LEFT_END + 1, NG_CLASS_INDEX_BYTES = 4 };

enum {
  NG_CLASS_LETTERS = NG_LINE_LEFT,                // Its members are made of these.
  NG_CLASS_SINGLES = NG_LINE_LEFT + NG_SET_BYTES, // Members from a to z that are in no longer one.
};

// A class's body is the members without case, NG_LEFT_END, and the members as they are
// to be written. Each ends in NG_CLASS_END.

#endif
