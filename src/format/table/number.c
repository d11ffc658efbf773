#include "format/table/number.h"

#include "format/document/wording.h"

// Far past any weight's exponent, and far from overflow even with a file's worth of digits.
enum { LARGEST_EXPONENT = 100000000 };

// Besides the point or the comma: a space, its no-break, narrow and thin forms, and apostrophes.
static const char *const GROUP_MARKS[] = {
    " ", "\xc2\xa0", "\xe2\x80\xaf", "\xe2\x80\x89", "'", "\xe2\x80\x99",
};

typedef struct {
  namegen_text rest;
  uint64_t digits;
  int32_t exponent;
  bool is_negative, is_grouped;
} number;

static bool take(number *n, const char *text) {
  if (n->rest.length == 0 || n->rest.bytes[0] != text[0]) return false;
  if (!ng_starts_with(n->rest, namegen_string(text))) return false;
  n->rest = ng_skip(n->rest, strlen(text));
  return true;
}

// Returns how many there were. Those that don't fit are past a weight's precision.
static size_t take_digits(number *n) {
  size_t count = 0;
  for (; ng_starts_with_digit(n->rest); n->rest = ng_skip(n->rest, 1), count++) {
    if (n->digits < UINT64_MAX / 10) {
      n->digits = n->digits * 10 + (uint64_t)(n->rest.bytes[0] - '0');
    } else {
      n->exponent++;
    }
  }
  return count;
}

// Returns true for a minus.
static bool take_sign(number *n) {
  return !take(n, "+") && (take(n, "-") || take(n, "\xe2\x88\x92"));
}

static bool take_group_mark(number *n, const char *mark) {
  number after = *n;
  if (!take(&after, mark) || !ng_starts_with_digit(after.rest)) return false;
  *n = after;
  return true;
}

// Groups have three digits, but in India all except the last have two.
static bool take_groups(number *n, const char *mark) {
  size_t size = 3;
  while (take_group_mark(n, mark)) {
    n->is_grouped = true;
    size = take_digits(n);
    if (size != 2 && size != 3) return false;
  }
  return size == 3;
}

static bool take_thousands(number *n, const char *own_mark) {
  if (!take_groups(n, own_mark)) return false;
  for (size_t i = 0; i < NG_COUNT_OF(GROUP_MARKS) && !n->is_grouped && n->rest.length > 0; i++) {
    if (!take_groups(n, GROUP_MARKS[i])) return false;
  }
  return true;
}

static bool take_exponent(number *n) {
  if (!take(n, "e") && !take(n, "E")) return true;
  number power = {.rest = n->rest};
  bool is_negative = take_sign(&power);
  if (n->is_grouped || take_digits(&power) == 0) return false;
  int32_t size = power.digits < LARGEST_EXPONENT ? (int32_t)power.digits : LARGEST_EXPONENT;
  n->exponent += is_negative ? -size : size;
  n->rest = power.rest;
  return true;
}

static bool parse(namegen_text text, ng_decimal_mark mark, number *n) {
  bool has_point = mark == NG_DECIMAL_POINT;
  *n = (number){.rest = text};
  n->is_negative = take_sign(n);
  bool is_percent_first = take(n, "%"); // As in Turkish.
  bool starts_with_zero = ng_starts_with(n->rest, NG_TEXT("0"));
  size_t whole = take_digits(n);
  bool may_group = whole >= 1 && whole <= 3 && !starts_with_zero;
  if (may_group && !take_thousands(n, has_point ? "," : ".")) return false;
  size_t decimals = take(n, has_point ? "." : ",") ? take_digits(n) : 0;
  n->exponent -= (int32_t)decimals;
  if (whole + decimals == 0 || !take_exponent(n)) return false;
  return n->rest.length == 0 || (!is_percent_first && ng_equal(ng_trim(n->rest), NG_TEXT("%")));
}

ng_decimal_mark ng_marks_of(namegen_text text) {
  number n;
  return (ng_decimal_mark)((parse(text, NG_DECIMAL_POINT, &n) ? NG_DECIMAL_POINT : 0) |
                           (parse(text, NG_DECIMAL_COMMA, &n) ? NG_DECIMAL_COMMA : 0));
}

bool ng_is_ambiguous(namegen_text text) {
  return ng_holds_any(text, ".,") && ng_marks_of(text) == NG_EITHER_MARK;
}

// Returns what is wrong with the weight, or NULL.
static const char *parse_weight(namegen_text text, ng_decimal_mark mark, number *n) {
  bool is_settled = mark == NG_DECIMAL_POINT || mark == NG_DECIMAL_COMMA;
  if (!is_settled && ng_is_ambiguous(text)) {
    return ng_holds_any(text, ",")
               ? "may have a decimal comma, or one between thousands; remove the comma, or add a "
                 "0 to the decimals"
               : "may have a decimal point, or one between thousands; remove the point, or add a "
                 "0 to the decimals";
  }
  ng_decimal_mark first = is_settled ? mark : NG_DECIMAL_POINT;
  if (!parse(text, first, n) && !parse(text, (ng_decimal_mark)(NG_EITHER_MARK ^ first), n)) {
    return "isn't a number; write one such as 3 or 0.25, or nothing for 1";
  }
  return n->is_negative && n->digits > 0 ? "is negative; write 0 for a name that never comes"
                                         : NULL;
}

ng_weight ng_read_weight(ng_reader *reader, namegen_text text, ng_decimal_mark mark,
                         uint32_t line) {
  if (text.length == 0) return NG_UNIT_WEIGHT;
  number n;
  const char *fault = parse_weight(text, mark, &n);
  if (!fault) return ng_weight_of(n.digits, n.exponent);
  NG_SYNTAX(reader, line, "the weight %q %s", text, fault);
  return NG_UNIT_WEIGHT;
}
