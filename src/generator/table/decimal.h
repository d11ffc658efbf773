// Numbers in cells and settings. They are only compared, and exactly, so every machine agrees.
#ifndef NG_DECIMAL_H
#define NG_DECIMAL_H

#include "base/text.h"

typedef struct {
  uint64_t digits; // The first 18, with zeros after them to make as many. 0 for zero.
  int32_t place;   // Of the first digit.
  int32_t sign;    // -1, 0 or 1.
} ng_decimal;

// Takes a number such as 16, -0.5 or 1e-05 off the start of `rest`, and any blanks after it.
bool ng_take_decimal(namegen_text *rest, ng_decimal *number);
// False unless the text is one number.
bool ng_read_decimal(namegen_text text, ng_decimal *number);
int ng_compare_decimals(ng_decimal a, ng_decimal b);

#endif
