#include "base/letter_case.h"

#include <utf8proc.h>

#include "base/text.h"

enum {
  SHARP_S = 0xdf,
  DOTTED_CAPITAL_I = 0x130,
  DOTLESS_I = 0x131,
  FINAL_SIGMA = 0x3c2,
  SIGMA = 0x3c3,
};

bool ng_is_recent_letter(int32_t code_point) {
  int32_t c = code_point;
  return c == 0x1c89 || c == 0x1c8a || c == 0x2c2f || c == 0x2c5f || c == 0xa7c0 || c == 0xa7c1 ||
         (c >= 0xa7cb && c <= 0xa7dc) || (c >= 0x10570 && c <= 0x105bc) ||
         (c >= 0x10d50 && c <= 0x10d85) || (c >= 0x16ea0 && c <= 0x16ed3);
}

// Some recent letters are the capitals of old ones.
static int32_t unless_recent(int32_t c, int32_t mapped) {
  return ng_is_recent_letter(c) || ng_is_recent_letter(mapped) ? c : mapped;
}

int32_t ng_to_lower(int32_t code_point, ng_casing casing) {
  if (code_point == 'I' && casing == NG_TURKIC_CASING) return DOTLESS_I;
  if (code_point < 0x80) return ng_ascii_lower((char)code_point);
  return unless_recent(code_point, utf8proc_tolower(code_point));
}

int32_t ng_to_upper(int32_t code_point, ng_casing casing) {
  if (code_point == 'i' && casing == NG_TURKIC_CASING) return DOTTED_CAPITAL_I;
  if (code_point == SHARP_S) return code_point; // Only some releases of utf8proc give it a capital.
  return unless_recent(code_point, utf8proc_toupper(code_point));
}

int32_t ng_to_title(int32_t code_point, ng_casing casing) {
  if (code_point == 'i' || code_point == SHARP_S) return ng_to_upper(code_point, casing);
  return unless_recent(code_point, utf8proc_totitle(code_point));
}

int32_t ng_caseless(int32_t code_point) {
  return code_point == FINAL_SIGMA ? SIGMA : ng_to_lower(code_point, NG_COMMON_CASING);
}

bool ng_is_capital(int32_t code_point) {
  return ng_to_lower(code_point, NG_COMMON_CASING) != code_point;
}

bool ng_is_small_letter(int32_t code_point) {
  return utf8proc_category(code_point) == UTF8PROC_CATEGORY_LL && !ng_is_recent_letter(code_point);
}
