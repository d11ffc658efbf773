// Reads a weight as any locale writes it, without floating point.
#ifndef NG_NUMBER_H
#define NG_NUMBER_H

#include "format/document/reader.h"

// What may stand before a number's decimals, as a set. The other mark then groups thousands.
typedef enum {
  NG_NO_MARK,
  NG_DECIMAL_POINT,
  NG_DECIMAL_COMMA,
  NG_EITHER_MARK,
} ng_decimal_mark;

// The marks with which the text is a number.
ng_decimal_mark ng_marks_of(namegen_text text);
// Whether its value depends on the mark, as that of 1,234 does.
bool ng_is_ambiguous(namegen_text text);

static inline bool ng_is_number(namegen_text text) {
  return ng_marks_of(text) != NG_NO_MARK;
}

// Empty text weighs 1, as does text that it reports an error for. `mark` only decides between two
// readings, and it is an error if that is needed and it names no one mark.
ng_weight ng_read_weight(ng_reader *reader, namegen_text text, ng_decimal_mark mark, uint32_t line);

#endif
