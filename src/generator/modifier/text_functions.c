// The modifiers that lines can't express: letter case, initials, Roman numerals and words.
#include <utf8proc.h>

#include "base/grapheme.h"
#include "base/lines.h"
#include "base/unicode.h"
#include "generator/modifier/modifier.h"
#include "generator/modifier/writer.h"

enum { LARGEST_ROMAN = 3999 };

// Modifier letters don't count, since one that starts a word is an apostrophe, as in ʻOhana.
static bool is_letter_or_digit(int32_t c) {
  utf8proc_category_t category = utf8proc_category(c);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LT) ||
         category == UTF8PROC_CATEGORY_LO ||
         (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO);
}

static bool starts_with_hyphen(namegen_text text) {
  return ng_starts_with(text, NG_TEXT("-")) || ng_starts_with(text, NG_TEXT("\xe2\x80\x90")) ||
         ng_starts_with(text, NG_TEXT("\xe2\x80\x91"));
}

// Nothing is capitalised after a leading digit, so `2nd` stays.
static void write_capitalized(ng_writer *writer, namegen_text text, bool is_for_each_word) {
  bool is_due = true;
  for (size_t at = 0; at < text.length;) {
    namegen_text rest = ng_skip(text, at);
    int32_t c = ng_next_code_point(text, &at);
    if (is_due && is_letter_or_digit(c)) {
      ng_write_title(writer, c, text, &at);
      is_due = false;
    } else {
      ng_write_code_point(writer, c);
      is_due |= is_for_each_word && (ng_blank_length(rest) > 0 || starts_with_hyphen(rest));
    }
  }
}

static void capitalize(ng_writer *writer, namegen_text text) {
  write_capitalized(writer, text, false);
}

static void capitalize_all(ng_writer *writer, namegen_text text) {
  write_capitalized(writer, text, true);
}

// Thai and Lao write these before the consonant that they follow in speech.
static bool is_leading_vowel(int32_t c) {
  return (c >= 0xe40 && c <= 0xe44) || (c >= 0xec0 && c <= 0xec4);
}

static void initial(ng_writer *writer, namegen_text text) {
  for (size_t at = 0; at < text.length;) {
    namegen_text rest = ng_skip(text, at);
    int32_t c = ng_next_code_point(text, &at);
    if (!is_letter_or_digit(c) || is_leading_vowel(c)) continue;
    ng_write(writer,
             ng_is_dutch_ij(writer, c, text, at) ? ng_slice(rest, 0, 2) : ng_first_grapheme(rest));
    return;
  }
}

// Returns 0 for text that is no number, or one that has no numeral.
static int roman_value(namegen_text text) {
  int value = 0;
  for (size_t i = 0; i < text.length; i++) {
    if (text.bytes[i] < '0' || text.bytes[i] > '9') return 0;
    value = value * 10 + (text.bytes[i] - '0');
    if (value > LARGEST_ROMAN) return 0;
  }
  return value;
}

static void roman(ng_writer *writer, namegen_text text) {
  static const struct {
    int value;
    char letters[3];
  } NUMERALS[] = {{1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"},
                  {90, "XC"},  {50, "L"},   {40, "XL"}, {10, "X"},   {9, "IX"},
                  {5, "V"},    {4, "IV"},   {1, "I"}};
  int value = roman_value(text);
  if (value == 0) ng_write(writer, text);
  for (size_t i = 0; i < NG_COUNT_OF(NUMERALS); i++) {
    for (; value >= NUMERALS[i].value; value -= NUMERALS[i].value) {
      ng_write(writer, namegen_string(NUMERALS[i].letters));
    }
  }
}

static const struct ng_text_function FUNCTIONS[] = {
    {"capitalize", capitalize}, {"capitalize_all", capitalize_all},
    {"initial", initial},       {"lower", ng_write_lower},
    {"roman", roman},           {"upper", ng_write_upper},
};

const struct ng_text_function *ng_find_text_function(namegen_text key) {
  for (size_t i = 0; i < NG_COUNT_OF(FUNCTIONS); i++) {
    if (ng_equal(key, ng_text_function_name(i))) return &FUNCTIONS[i];
  }
  return NULL;
}

bool ng_changes_only_case(const ng_modifier *modifier) {
  const struct ng_text_function *f = modifier->function;
  return modifier->tables.count == 0 && f &&
         (f->write == capitalize || f->write == capitalize_all || f->write == ng_write_lower ||
          f->write == ng_write_upper);
}

namegen_text ng_text_function_name(size_t index) {
  return index < NG_COUNT_OF(FUNCTIONS) ? namegen_string(FUNCTIONS[index].name) : NG_NO_TEXT;
}

// Takes a word off `*rest`. Empty after the last.
static namegen_text next_word(namegen_text *rest) {
  namegen_text text = ng_trim(*rest);
  size_t end = 0;
  while (end < text.length && ng_blank_length(ng_skip(text, end)) == 0) end++;
  *rest = ng_skip(text, end);
  return ng_slice(text, 0, end);
}

static int32_t count_words(namegen_text text) {
  int32_t count = 0;
  while (next_word(&text).length > 0) count++;
  return count;
}

namegen_text ng_word_of(namegen_text text, int32_t number) {
  if (number < 0) number += count_words(text) + 1;
  namegen_text word = NG_TEXT("");
  for (; number > 0; number--) {
    word = next_word(&text);
    if (word.length == 0) break;
  }
  return word;
}
