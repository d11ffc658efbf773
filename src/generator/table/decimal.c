#include "generator/table/decimal.h"

#include "base/lines.h"

static const char *const MINUSES[] = {"-", "−", "–", NULL}; // As word processors write it too.

enum { KEPT_DIGITS = 18, MOST_EXPONENT_DIGITS = 3 };

static bool has_digit_at(namegen_text text, size_t at) {
  return at < text.length && text.bytes[at] >= '0' && text.bytes[at] <= '9';
}

static bool has_byte_at(namegen_text text, size_t at, char byte) {
  return at < text.length && ng_ascii_lower(text.bytes[at]) == byte;
}

static int32_t take_exponent(namegen_text text, size_t *at) {
  bool is_negative = has_byte_at(text, *at + 1, '-');
  size_t start = *at + 1 + (is_negative || has_byte_at(text, *at + 1, '+'));
  if (!has_byte_at(text, *at, 'e') || start == *at + 1 || !has_digit_at(text, start)) return 0;
  int32_t exponent = 0;
  for (*at = start; has_digit_at(text, *at) && *at < start + MOST_EXPONENT_DIGITS; ++*at)
    exponent = exponent * 10 + (text.bytes[*at] - '0');
  return is_negative ? -exponent : exponent;
}

bool ng_take_decimal(namegen_text *rest, ng_decimal *number) {
  namegen_text text = *rest;
  size_t at = ng_leading_mark(text, MINUSES);
  *number = (ng_decimal){.sign = at > 0 ? -1 : 1};
  if (!has_digit_at(text, at + has_byte_at(text, at, '.'))) return false;
  size_t count = 0;
  for (bool is_fraction = false;; at++) {
    if (!is_fraction && has_byte_at(text, at, '.') && has_digit_at(text, at + 1)) {
      is_fraction = true;
      continue;
    }
    if (!has_digit_at(text, at)) break;
    bool is_leading_zero = count == 0 && text.bytes[at] == '0';
    number->place += is_leading_zero ? -is_fraction : !is_fraction;
    if (!is_leading_zero && count++ < KEPT_DIGITS)
      number->digits = number->digits * 10 + (uint64_t)(text.bytes[at] - '0');
  }
  number->place += take_exponent(text, &at);
  if (count == 0) *number = (ng_decimal){0};
  for (; count < KEPT_DIGITS; count++) number->digits *= 10;
  *rest = ng_trim(ng_skip(text, at));
  return true;
}

bool ng_read_decimal(namegen_text text, ng_decimal *number) {
  text = ng_trim(text);
  return ng_take_decimal(&text, number) && text.length == 0;
}

int ng_compare_decimals(ng_decimal a, ng_decimal b) {
  if (a.sign != b.sign) return a.sign < b.sign ? -1 : 1;
  if (a.place != b.place) return a.place < b.place ? -a.sign : a.sign;
  return a.digits == b.digits ? 0 : a.digits < b.digits ? -a.sign : a.sign;
}
