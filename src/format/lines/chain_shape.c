#include "format/lines/chain_shape.h"

#include "common/frozen.h"
#include "format/document/wording.h"
#include "format/lines/marks.h"

typedef enum { ORDER, LENGTH, MIN_LENGTH, MAX_LENGTH, NO_KEY } key;

static const char *const KEYS[] = {"order", "length", "min_length", "max_length"};

// A spreadsheet pads the line with separators, to the width of the samples below.
static key split_line(namegen_text line, namegen_text *value) {
  size_t sign = ng_find(line, '=');
  if (sign == line.length) sign = ng_find(line, ':');
  key k = sign == line.length ? NO_KEY : ORDER;
  while (k < NO_KEY && !ng_is_word(ng_trim(ng_slice(line, 0, sign)), KEYS[k])) k++;
  if (k == NO_KEY) return NO_KEY;
  *value = ng_trim(ng_before_note(ng_skip(line, sign + 1)));
  while (ng_ends_with(*value, NG_TEXT(",")) || ng_ends_with(*value, NG_TEXT(";")))
    *value = ng_trim(ng_slice(*value, 0, value->length - 1));
  // "Order: Templars" is a sample.
  return line.bytes[sign] == '=' || ng_starts_with_digit(*value) ? k : NO_KEY;
}

// 0 if there is none, or it is over `most`.
static uint16_t take_number(namegen_text *rest, uint16_t most) {
  uint32_t number = 0;
  for (; ng_starts_with_digit(*rest); *rest = ng_skip(*rest, 1)) {
    number = number * 10 + (uint32_t)(rest->bytes[0] - '0');
    if (number > most) return 0;
  }
  *rest = ng_trim(*rest);
  return (uint16_t)number;
}

static bool take_to(namegen_text *rest) {
  static const char *const SPELLINGS[] = {"to", "-", "\xe2\x80\x93", ".."};
  for (size_t i = 0; i < NG_COUNT_OF(SPELLINGS); i++) {
    if (!ng_starts_like(*rest, namegen_string(SPELLINGS[i]))) continue;
    *rest = ng_trim(ng_skip(*rest, strlen(SPELLINGS[i])));
    return true;
  }
  return false;
}

static uint16_t most_of(key k) {
  return k == ORDER ? NAMEGEN_MAX_MARKOV_ORDER : NAMEGEN_MAX_NAME_BYTES;
}

// Steps past the key, however its words are parted, and any signs after it.
static bool take_loose_key(namegen_text *rest, const char *spelling) {
  for (; *spelling; spelling++) {
    if (*spelling == '_') continue;
    if (rest->length == 0 || ng_ascii_lower(rest->bytes[0]) != *spelling) return false;
    do *rest = ng_trim(ng_skip(*rest, 1));
    while (rest->length > 0 && ng_is_among(rest->bytes[0], "_-:,;"));
  }
  return true;
}

// `order 3` stays a sample, since a name may be just that.
static void check_sample(ng_reader *reader, const ng_lines *lines) {
  for (key k = ORDER; k < NO_KEY; k++) {
    namegen_text value = lines->text;
    if (!take_loose_key(&value, KEYS[k])) continue;
    size_t number = take_number(&value, most_of(k));
    if (number == 0) continue;
    NG_WARN(reader, NG_WARN_SAMPLES, lines->number,
            "%q is read as a sample, and sets nothing; for a setting, write it as in %s = %z",
            lines->text, KEYS[k], number);
  }
}

static void read_value(ng_reader *reader, const ng_lines *lines, key k, namegen_text value,
                       ng_chain_shape *shape) {
  uint16_t most = most_of(k);
  uint16_t first = take_number(&value, most);
  uint16_t last = k == LENGTH && take_to(&value) ? take_number(&value, most) : first;
  bool sets_min = k == LENGTH || k == MIN_LENGTH, sets_max = k == LENGTH || k == MAX_LENGTH;
  if (first == 0 || last == 0 || value.length > 0) {
    NG_SYNTAX(reader, lines->number,
              "%q needs %s from 1 to %z, and nothing else; write it as in %s", lines->text,
              k == LENGTH ? "one or two whole numbers" : "a whole number", (size_t)most,
              k == ORDER ? "order = 3" : "length = 5 to 10");
    return;
  }
  if ((k == ORDER && shape->order) || (sets_min && shape->min_length) ||
      (sets_max && shape->max_length)) {
    NG_SYNTAX(reader, lines->number, "%q sets what a line above has set; keep one of them",
              lines->text);
    return;
  }
  if (k == ORDER) shape->order = first;
  if (sets_min) shape->min_length = first;
  if (sets_max) shape->max_length = last;
  if (k != ORDER && shape->max_length && shape->min_length > shape->max_length) {
    NG_SYNTAX(reader, lines->number,
              "%q leaves the shortest length over the longest; write it as in length = 5 to 10",
              lines->text);
  }
}

ng_chain_shape ng_take_chain_shape(ng_reader *reader) {
  ng_chain_shape shape = {0};
  ng_buffer rest = {0};
  for (ng_lines lines = ng_lines_of(reader->text); ng_next_entry(&lines);) {
    namegen_text value;
    key k = split_line(lines.text, &value);
    if (k == NO_KEY) {
      check_sample(reader, &lines);
      continue;
    }
    if (!rest.items) {
      ng_append(reader->scratch, &rest, reader->text);
      if (reader->document->extends)
        NG_WARN(reader, NG_WARN_UNUSED, lines.number, NG_SHAPE_OF_AN_EXTENSION);
    }
    memset(rest.items + (lines.line.bytes - reader->text.bytes), ' ', lines.line.length);
    if (!reader->document->extends) read_value(reader, &lines, k, value, &shape);
  }
  if (rest.items) reader->text = ng_buffer_text(&rest);
  if (!shape.order) shape.order = NG_DEFAULT_MARKOV_ORDER;
  return shape;
}
