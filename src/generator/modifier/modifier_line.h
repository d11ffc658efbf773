// The form in which a table holds a line of a modifier. Fingerprints depend on it.
//
// Three bytes come first, so that most lines are rejected without being read. Then comes the left
// side, in caseless letters and the marks below, then NG_LEFT_END, then the right side as written.
#ifndef NG_MODIFIER_LINE_H
#define NG_MODIFIER_LINE_H

// Offsets in a line.
enum {
  NG_LINE_FIRST, // The first byte of the left side.
  NG_LINE_LAST,  // Its last byte.
  NG_LINE_SIGN,  // `=`, `~` to keep the text's capitals, or NG_BEFORE.
  NG_LINE_LEFT,
};

// These are control characters, which a file's line can't hold, so `[*]` needs no escape.
enum { NG_ANY_TEXT = 0x10, NG_CLASS_START, NG_CLASS_END, NG_LEFT_END };

// The line `before of` has its word as the left side, and no right side. Its first two bytes are
// NG_ANY_TEXT, since the word may stand anywhere.
enum { NG_BEFORE = '<' };

#endif
