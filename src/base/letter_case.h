// Letter case as Unicode 13 has it, whichever release of utf8proc is linked.
#ifndef NG_LETTER_CASE_H
#define NG_LETTER_CASE_H

#include <stdbool.h>
#include <stdint.h>

// Which capitals go with which small letters. It depends on the language.
typedef enum {
  NG_COMMON_CASING,
  NG_TURKIC_CASING, // İ goes with i, and I with ı.
  NG_DUTCH_CASING,  // IJ starts a word as one letter.
} ng_casing;

// Each gives one code point for one, so the last two leave a letter such as ß as it is.
int32_t ng_to_lower(int32_t code_point, ng_casing casing);
int32_t ng_to_upper(int32_t code_point, ng_casing casing);
int32_t ng_to_title(int32_t code_point, ng_casing casing);
// One code point for all the cases of a letter. Unlike folding, it keeps a text's letters apart.
int32_t ng_caseless(int32_t code_point);

bool ng_is_capital(int32_t code_point);
bool ng_is_small_letter(int32_t code_point);
// Whether it is a letter with case that Unicode 14 to 17 added. Here those have none.
bool ng_is_recent_letter(int32_t code_point);

#endif
