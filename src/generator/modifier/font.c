#include "generator/modifier/font.h"

#include "base/unicode.h"
#include "generator/modifier/writer.h"

enum {
  MOST_ACCENTS = 4, // On one letter. Any more are dropped.
  MOST_PASSES = 4,  // What the modifier writes may need respelling in turn.
  MOST_WORK = 1000 * 1000,
  WORK_OF_A_TRIAL = 8,
};

// ---- Fonts ----

static bool has(const ng_font *font, int32_t c) {
  if (c < font->charset_end && (c < 0x80 || c >= 0xa0)) return true;
  return (size_t)c / 8 < font->bits.count && (font->bits.items[c / 8] >> c % 8 & 1);
}

static bool has_all(const ng_font *font, namegen_text text) {
  for (size_t at = 0; at < text.length;) {
    if (!has(font, ng_next_code_point(text, &at))) return false;
  }
  return true;
}

void ng_add_to_font(ng_font *font, namegen_text characters) {
  for (size_t at = 0; at < characters.length;) {
    size_t c = (size_t)ng_next_code_point(characters, &at);
    if (c / 8 >= font->bits.count) {
      size_t more = c / 8 + 1 - font->bits.count;
      NG_RESERVE(font->pool, font->bits, more);
      memset(font->bits.items + font->bits.count, 0, more);
      font->bits.count += more;
    }
    font->bits.items[c / 8] |= (uint8_t)(1U << c % 8);
  }
}

namegen_text ng_letters_of_font(ng_pool *pool, const ng_font *font) {
  ng_buffer letters = {0};
  for (size_t c = 0; c < font->bits.count * 8; c++) {
    if (font->bits.items[c / 8] >> c % 8 & 1)
      ng_append_code_point(font->pool, &letters, (int32_t)c);
  }
  return ng_copy(pool, ng_buffer_text(&letters));
}

// ---- Accents ----

// Other marks, such as a kana's or the vowel signs of India, make another letter.
static bool is_accent(int32_t c) {
  return (c >= 0x300 && c < 0x370) || (c >= 0x1ab0 && c < 0x1b00) || (c >= 0x1dc0 && c < 0x1e00);
}

// Steps past a code point and the accents that follow it.
static namegen_text next_letter(namegen_text text, size_t *at) {
  size_t start = *at;
  ng_next_code_point(text, at);
  for (size_t next = *at; next < text.length && is_accent(ng_next_code_point(text, &next));)
    *at = next;
  return ng_slice(text, start, *at);
}

typedef struct {
  int32_t base, accents[MOST_ACCENTS];
  size_t count;
} accented;

static void add_accents(accented *letter, namegen_text accents) {
  for (size_t at = 0; at < accents.length && letter->count < MOST_ACCENTS;)
    letter->accents[letter->count++] = ng_next_code_point(accents, &at);
}

// Only letters come apart, since ≠ is no = with an accent.
static accented take_apart(namegen_text text) {
  size_t end = 0, at = 0;
  accented letter = {.base = ng_next_code_point(text, &end)};
  ng_decomposition_space space;
  namegen_text parts = ng_decompose(letter.base, &space);
  int32_t base = ng_next_code_point(parts, &at);
  size_t after = at;
  if (ng_is_letter(base) && at < parts.length && is_accent(ng_next_code_point(parts, &after))) {
    letter.base = base;
    add_accents(&letter, ng_skip(parts, at));
  }
  add_accents(&letter, ng_skip(text, end));
  return letter;
}

// The letter with the accents whose bits are in `kept`, as one code point or else in parts.
static bool write_with(ng_respeller *r, ng_writer *writer, const accented *letter, unsigned kept) {
  char bytes[(1 + MOST_ACCENTS) * NG_MAX_UTF8_BYTES];
  namegen_text parts = {bytes, ng_utf8_encode(letter->base, bytes)};
  for (size_t i = 0; i < letter->count; i++) {
    if (kept >> i & 1) parts.length += ng_utf8_encode(letter->accents[i], bytes + parts.length);
  }
  r->work += WORK_OF_A_TRIAL;
  namegen_text joined = ng_normalize(r->font->pool, parts);
  if (!has_all(r->font, joined)) joined = parts;
  if (!has_all(r->font, joined)) return false;
  ng_write(writer, joined);
  return true;
}

// Returns false, and writes nothing, if the font has the letter with none of its accents either.
static bool write_letter(ng_respeller *r, ng_writer *writer, namegen_text text) {
  // Those that keep the most come first, and among them those that keep the innermost.
  static const unsigned char KEPT[1 << MOST_ACCENTS] = {15, 7,  11, 13, 14, 3, 5, 6,
                                                        9,  10, 12, 1,  2,  4, 8, 0};
  if (has_all(r->font, text)) {
    ng_write(writer, text);
    return true;
  }
  accented letter = take_apart(text);
  for (size_t i = 0; i < NG_COUNT_OF(KEPT); i++) {
    if (KEPT[i] >> letter.count == 0 && write_with(r, writer, &letter, KEPT[i])) return true;
  }
  return false;
}

// ---- The modifier ----

static namegen_text without_accents(ng_pool *pool, namegen_text text) {
  ng_buffer bare = {0};
  for (size_t at = 0; at < text.length;)
    ng_append_code_point(pool, &bare, take_apart(next_letter(text, &at)).base);
  return ng_buffer_text(&bare);
}

// The modifier sees a lone Þ, and can't know that it is from ÞÓRR.
static bool is_among_capitals(namegen_text text, size_t start, size_t end) {
  for (size_t at = start; at < end;) {
    if (!ng_is_capital(ng_next_code_point(text, &at))) return false;
  }
  int32_t next = end < text.length ? ng_next_code_point(text, &end) : ' ';
  int32_t previous = start > 0 ? ng_previous_code_point(text, &start) : ' ';
  return ng_is_capital(next) || (ng_is_capital(previous) && !ng_is_small_letter(next));
}

// For a run of letters that the font lacks. Their accents go only if no line knows them so.
static void write_modified(ng_respeller *r, ng_writer *writer, namegen_text text, size_t start,
                           size_t end) {
  namegen_text run = ng_slice(text, start, end);
  namegen_name result;
  bool fits = r->work < MOST_WORK && ng_modify(r->modifier, run, r->casing, &result, &r->work);
  if (fits && ng_equal(run, (namegen_text){result.text, result.length})) {
    namegen_text bare = without_accents(r->font->pool, run);
    fits = bare.length <= NAMEGEN_MAX_NAME_BYTES &&
           ng_modify(r->modifier, bare, r->casing, &result, &r->work);
    if (fits && ng_equal(bare, (namegen_text){result.text, result.length})) {
      size_t at = 0;
      if (!r->missing.bytes) r->missing = ng_copy(r->font->pool, next_letter(run, &at));
    }
  }
  writer->is_over_limit |= !fits;
  if (!fits) return;
  (is_among_capitals(text, start, end) ? ng_write_upper : ng_write)(
      writer, (namegen_text){result.text, result.length});
}

static void write_pass(ng_respeller *r, ng_writer *writer, namegen_text text) {
  size_t run = 0; // Where the letters start that are yet to be written.
  for (size_t at = 0; at < text.length;) {
    size_t start = at;
    namegen_name letter;
    letter.length = 0;
    if (!write_letter(r, &(ng_writer){.name = &letter}, next_letter(text, &at))) continue;
    if (run < start) write_modified(r, writer, text, run, start);
    ng_write(writer, (namegen_text){letter.text, letter.length});
    run = at;
  }
  if (run < text.length) write_modified(r, writer, text, run, text.length);
  r->work += text.length;
}

static namegen_text first_missing(const ng_font *font, namegen_text text) {
  namegen_text letter;
  size_t at = 0;
  do letter = next_letter(text, &at);
  while (has_all(font, letter));
  return ng_copy(font->pool, letter);
}

namegen_status ng_respell(ng_respeller *r, namegen_text text, namegen_name *result) {
  for (size_t pass = 0; !has_all(r->font, text); pass++) {
    if (pass == MOST_PASSES) r->missing = first_missing(r->font, text);
    if (r->missing.bytes) return NAMEGEN_NO_MATCH;
    ng_writer writer = {.name = result, .casing = NG_COMMON_CASING};
    result->length = 0;
    write_pass(r, &writer, text);
    if (writer.is_over_limit) return NAMEGEN_LIMIT;
    text = ng_copy(r->font->pool, (namegen_text){result->text, result->length});
  }
  result->length = 0;
  if (text.length > 0) ng_write(&(ng_writer){.name = result}, text);
  result->text[result->length] = '\0';
  return NAMEGEN_OK;
}
