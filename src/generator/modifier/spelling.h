// A text as a row of letters, for rewrites to work on. It keeps capitals where words have them.
#ifndef NG_MODIFIER_SPELLING_H
#define NG_MODIFIER_SPELLING_H

#include "generator/modifier/writer.h"

// Any code point. A new one stays small until the text is written, since ß has no one capital.
typedef struct {
  uint32_t code_point : 21;
  uint32_t bit : 6;            // In a set of letters.
  uint32_t has_case : 1;       // The code point isn't its caseless self.
  uint32_t is_in_word : 1;     // A letter or a digit.
  uint32_t is_capital : 1;     // Or is to be one.
  uint32_t is_in_capitals : 1; // Its word is.
} ng_glyph;

typedef struct {
  size_t count;
  uint64_t letters; // A set that holds them all.
  ng_glyph glyphs[NAMEGEN_MAX_NAME_BYTES];
} ng_spelling;

static inline int32_t ng_caseless_glyph(ng_glyph glyph) {
  return glyph.has_case ? ng_caseless(glyph.code_point) : (int32_t)glyph.code_point;
}

// The text is valid, and within the limit on names.
void ng_spell_out(namegen_text text, ng_spelling *spelling);
void ng_write_spelling(ng_writer *writer, const ng_spelling *spelling);
// An apostrophe between letters is part of their word. False past the end.
bool ng_is_in_word(const ng_spelling *spelling, size_t at);

// Makes a new spelling out of an old one, from left to right.
typedef struct {
  const ng_spelling *old;
  ng_spelling *made;
  ng_casing casing;
  size_t at, end;       // What is left of the stretch of the old that is being replaced.
  bool is_in_capitals;  // That stretch is.
  bool has_letters;     // Its replacement has, so far.
  bool starts_word;     // The next letter is the first of a word in its place.
  bool owes_capital;    // A word has lost its first letter.
  bool is_two_capitals; // The stretch is one letter such as Ĳ.
  bool is_too_long;
} ng_editor;

// Keeps the old glyphs up to `start`, and drops those from there to `end`.
void ng_replace_glyphs(ng_editor *editor, size_t start, size_t end);
// Adds a code point in place of those that were dropped last.
void ng_add_glyph(ng_editor *editor, int32_t code_point);

#endif
