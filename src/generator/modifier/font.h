// The characters that a game can show, and how a text is spelled in them.
#ifndef NG_FONT_H
#define NG_FONT_H

#include "generator/modifier/modifier.h"

// With only its pool, it is empty.
typedef struct {
  ng_pool *pool;
  int32_t charset_end;    // It has all code points below this, but for the controls of Latin-1.
  NG_ARRAY(uint8_t) bits; // And these, as far as the highest.
} ng_font;

// The text is valid UTF-8.
void ng_add_to_font(ng_font *font, namegen_text characters);
// Those that were added, in order.
namegen_text ng_letters_of_font(ng_pool *pool, const ng_font *font);

typedef struct {
  const ng_font *font;
  const ng_modifier *modifier; // For letters that the font lacks even without their accents.
  ng_casing casing;
  size_t work;          // In nodes.
  namegen_text missing; // The first letter that has no spelling, in the font's pool.
} ng_respeller;

// The text is valid UTF-8, within the limit on names, and doesn't overlap `result`. Gives
// NAMEGEN_NO_MATCH if a letter is missing, and NAMEGEN_LIMIT for too long a result or too much
// work.
namegen_status ng_respell(ng_respeller *r, namegen_text text, namegen_name *result);

#endif
