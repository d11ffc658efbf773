// Letter case as Unicode 13 has it, whichever release of utf8proc is linked.
#include "generator/writer.h"

#include <utf8proc.h>

#include "base/unicode.h"

enum {
  SHARP_S = 0xdf,
  FINAL_SIGMA = 0x3c2,
  SIGMA = 0x3c3,
  FIRST_GEORGIAN = 0x10d0,
  LAST_GEORGIAN = 0x10ff,
  MAX_FOLDED = 3, // Code points that one folds to.
};

void ng_write(ng_writer *writer, namegen_text text) {
  namegen_name *name = writer->name;
  if (text.length > NAMEGEN_MAX_NAME_BYTES - name->length) {
    writer->is_too_long = true;
    return;
  }
  memcpy(name->text + name->length, text.bytes, text.length);
  name->length += text.length;
}

void ng_write_code_point(ng_writer *writer, int32_t code_point) {
  char bytes[NG_MAX_UTF8_BYTES];
  ng_write(writer, (namegen_text){bytes, ng_utf8_encode(code_point, bytes)});
}

// The letters with case that Unicode 14 to 17 added. Some are the capitals of old letters.
static bool is_recent(int32_t c) {
  return c == 0x1c89 || c == 0x1c8a || c == 0x2c2f || c == 0x2c5f || c == 0xa7c0 || c == 0xa7c1 ||
         (c >= 0xa7cb && c <= 0xa7dc) || (c >= 0x10570 && c <= 0x105bc) ||
         (c >= 0x10d50 && c <= 0x10d85) || (c >= 0x16ea0 && c <= 0x16ed3);
}

static int32_t unless_recent(int32_t c, int32_t mapped) {
  return is_recent(mapped) ? c : mapped;
}

int32_t ng_to_lower(int32_t code_point) {
  if (code_point < 0x80) return ng_ascii_lower((char)code_point);
  return unless_recent(code_point, utf8proc_tolower(code_point));
}

int32_t ng_caseless(int32_t code_point) {
  return code_point == FINAL_SIGMA ? SIGMA : ng_to_lower(code_point);
}

bool ng_is_capital(int32_t code_point) {
  return ng_to_lower(code_point) != code_point;
}

bool ng_is_small_letter(int32_t code_point) {
  return utf8proc_category(code_point) == UTF8PROC_CATEGORY_LL && !is_recent(code_point);
}

// Only some releases of utf8proc give ß a capital, so it is never asked for one.
static bool has_one_capital(int32_t c) {
  return c != SHARP_S && utf8proc_toupper(c) != c;
}

// A letter such as ß, ﬁ or ΐ has no capital of its own, but the letters that it folds to do.
static void write_unfolded(ng_writer *writer, int32_t c, bool is_all_upper) {
  utf8proc_int32_t parts[MAX_FOLDED];
  utf8proc_ssize_t count = utf8proc_decompose_char(c, parts, MAX_FOLDED, UTF8PROC_CASEFOLD, NULL);
  if (count < 2 || count > MAX_FOLDED) {
    ng_write_code_point(writer, c);
    return;
  }
  for (utf8proc_ssize_t i = 0; i < (is_all_upper ? count : 1); i++) {
    parts[i] = utf8proc_toupper(parts[i]);
  }
  count = utf8proc_normalize_utf32(parts, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  for (utf8proc_ssize_t i = 0; i < count; i++) ng_write_code_point(writer, parts[i]);
}

void ng_write_upper(ng_writer *writer, int32_t code_point) {
  if (has_one_capital(code_point)) {
    ng_write_code_point(writer, unless_recent(code_point, utf8proc_toupper(code_point)));
  } else if (ng_is_small_letter(code_point)) {
    write_unfolded(writer, code_point, true);
  } else {
    ng_write_code_point(writer, code_point);
  }
}

void ng_write_title(ng_writer *writer, int32_t code_point) {
  // Georgian has capitals, but never starts a word with one.
  bool is_georgian = code_point >= FIRST_GEORGIAN && code_point <= LAST_GEORGIAN;
  if (is_georgian || !ng_is_small_letter(code_point)) {
    ng_write_code_point(writer, code_point);
  } else if (has_one_capital(code_point)) {
    ng_write_code_point(writer, unless_recent(code_point, utf8proc_totitle(code_point)));
  } else {
    write_unfolded(writer, code_point, false);
  }
}
