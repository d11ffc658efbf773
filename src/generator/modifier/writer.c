#include "generator/modifier/writer.h"

#include <utf8proc.h>

#include "base/unicode.h"

enum {
  FIRST_GEORGIAN = 0x10d0,
  LAST_GEORGIAN = 0x10ff,
  MAX_FOLDED = 3, // Code points that one folds to.
};

enum {
  ALPHA = 0x391,
  EPSILON = 0x395,
  ETA = 0x397,
  IOTA = 0x399,
  OMICRON = 0x39f,
  UPSILON = 0x3a5,
  CAPITAL_SIGMA = 0x3a3,
  FINAL_SIGMA = 0x3c2,
  ETA_WITH_TONOS = 0x389,
  IOTA_WITH_DIALYTIKA = 0x3aa,
  UPSILON_WITH_DIALYTIKA = 0x3ab,
  COMBINING_DIALYTIKA = 0x308,
};

void ng_write(ng_writer *writer, namegen_text text) {
  namegen_name *name = writer->name;
  if (text.length > NAMEGEN_MAX_NAME_BYTES - name->length) {
    writer->is_over_limit = true;
    return;
  }
  memcpy(name->text + name->length, text.bytes, text.length);
  name->length += text.length;
}

void ng_write_code_point(ng_writer *writer, int32_t code_point) {
  char bytes[NG_MAX_UTF8_BYTES];
  ng_write(writer, (namegen_text){bytes, ng_utf8_encode(code_point, bytes)});
}

static bool is_word_end(namegen_text text, size_t at) {
  at = ng_skip_marks(text, at);
  return at == text.length || !ng_is_letter(ng_next_code_point(text, &at));
}

void ng_write_lower(ng_writer *writer, namegen_text text) {
  bool is_in_word = false;
  for (size_t at = 0; at < text.length;) {
    int32_t c = ng_next_code_point(text, &at);
    bool is_final = c == CAPITAL_SIGMA && is_in_word && is_word_end(text, at);
    ng_write_code_point(writer, is_final ? FINAL_SIGMA : ng_to_lower(c, writer->casing));
    is_in_word = ng_is_letter(c);
  }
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
    parts[i] = ng_to_upper(parts[i], writer->casing);
  }
  count = utf8proc_normalize_utf32(parts, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  for (utf8proc_ssize_t i = 0; i < count; i++) ng_write_code_point(writer, parts[i]);
}

bool ng_is_dutch_ij(const ng_writer *writer, int32_t code_point, namegen_text text, size_t at) {
  return writer->casing == NG_DUTCH_CASING && (code_point == 'i' || code_point == 'I') &&
         at < text.length && ng_ascii_lower(text.bytes[at]) == 'j';
}

void ng_write_title(ng_writer *writer, int32_t code_point, namegen_text text, size_t *at) {
  // Georgian has capitals, but never starts a word with one.
  bool is_georgian = code_point >= FIRST_GEORGIAN && code_point <= LAST_GEORGIAN;
  if (ng_is_dutch_ij(writer, code_point, text, *at)) {
    ng_write(writer, NG_TEXT("IJ"));
    ++*at;
  } else if (is_georgian || !ng_is_small_letter(code_point)) {
    ng_write_code_point(writer, code_point);
  } else if (ng_to_upper(code_point, writer->casing) != code_point) {
    ng_write_code_point(writer, ng_to_title(code_point, writer->casing));
  } else {
    write_unfolded(writer, code_point, false);
  }
}

static void write_capital(ng_writer *writer, int32_t c) {
  int32_t capital = ng_to_upper(c, writer->casing);
  if (capital == c && ng_is_small_letter(c)) {
    write_unfolded(writer, c, true);
  } else {
    ng_write_code_point(writer, capital);
  }
}

// ---- Greek, which has no accents or breathings in a word of capitals ----

typedef struct {
  int32_t capital;
  bool has_accent, has_breathing, has_dialytika, has_iota_below;
} greek_letter;

static bool is_greek_letter(int32_t c) {
  return ((c >= 0x386 && c <= 0x3ce) || (c >= 0x1f00 && c <= 0x1fff)) && ng_is_letter(c);
}

// Steps past the marks that Greek capitals treat in a way of their own.
static void take_greek_marks(greek_letter *letter, namegen_text text, size_t *at) {
  for (size_t next = *at; next < text.length; *at = next) {
    switch (ng_next_code_point(text, &next)) {
    case 0x300:
    case 0x301:
    case 0x342: letter->has_accent = true; break;
    case 0x313:
    case 0x314: letter->has_breathing = true; break;
    case COMBINING_DIALYTIKA: letter->has_dialytika = true; break;
    case 0x345: letter->has_iota_below = true; break;
    default: return;
    }
  }
}

// Takes the letter `c`, and its marks from `*at` on.
static greek_letter take_greek_letter(int32_t c, namegen_text text, size_t *at) {
  ng_decomposition_space space;
  namegen_text parts = ng_decompose(c, &space);
  size_t end = 0;
  greek_letter letter = {.capital = ng_next_code_point(parts, &end)};
  take_greek_marks(&letter, parts, &end);
  if (end < parts.length) letter.capital = c; // A mark of length stays, as in ᾱ.
  letter.capital = ng_to_upper(letter.capital, NG_COMMON_CASING);
  take_greek_marks(&letter, text, at);
  return letter;
}

static bool is_diphthong(int32_t first, int32_t second) {
  bool takes_either = first == ALPHA || first == EPSILON || first == OMICRON;
  return (second == IOTA && (takes_either || first == UPSILON)) ||
         (second == UPSILON && (takes_either || first == ETA));
}

static bool is_at_word_start(const ng_writer *writer) {
  namegen_text written = {writer->name->text, writer->name->length};
  size_t end = written.length;
  return end == 0 || !ng_is_letter(ng_previous_code_point(written, &end));
}

static void write_greek_capital(ng_writer *writer, greek_letter letter, bool ends_word) {
  // The word ή, "or", keeps the accent that tells it from the article.
  bool is_or = letter.capital == ETA && letter.has_accent && !letter.has_iota_below && ends_word &&
               is_at_word_start(writer);
  if (letter.has_dialytika && (letter.capital == IOTA || letter.capital == UPSILON)) {
    ng_write_code_point(writer,
                        letter.capital == IOTA ? IOTA_WITH_DIALYTIKA : UPSILON_WITH_DIALYTIKA);
  } else {
    ng_write_code_point(writer, is_or ? ETA_WITH_TONOS : letter.capital);
    if (letter.has_dialytika) ng_write_code_point(writer, COMBINING_DIALYTIKA);
  }
  if (letter.has_iota_below) ng_write_code_point(writer, IOTA);
}

void ng_write_upper(ng_writer *writer, namegen_text text) {
  greek_letter last = {0};
  for (size_t at = 0; at < text.length;) {
    int32_t c = ng_next_code_point(text, &at);
    greek_letter letter = {0};
    if (is_greek_letter(c)) {
      letter = take_greek_letter(c, text, &at);
      // The accent in Μάιος keeps two vowels apart. In ΜΑΪΟΣ the dialytika does.
      letter.has_dialytika |=
          last.has_accent && !last.has_dialytika && is_diphthong(last.capital, letter.capital);
      write_greek_capital(writer, letter, is_word_end(text, at));
    } else {
      write_capital(writer, c);
    }
    last = letter;
  }
}
