// Splits text into lines and entries.
#include "base/lines.h"

#include "base/random.h"
#include "base/unicode.h"
#include "common/utf8.h"

// A byte order mark counts, since joining two files leaves one in the middle.
static bool is_three_byte_blank(const char *bytes) {
  static const char BLANKS[][4] = {"\xef\xbb\xbf", "\xe2\x80\xaf", "\xe2\x80\x87", "\xe3\x80\x80"};
  for (size_t i = 0; i < NG_COUNT_OF(BLANKS); i++) {
    if (memcmp(bytes, BLANKS[i], 3) == 0) return true;
  }
  return false;
}

size_t ng_blank_length(namegen_text text) {
  if (text.length == 0) return 0;
  if ((unsigned char)text.bytes[0] < 0x80) return text.bytes[0] == ' ' || text.bytes[0] == '\t';
  if (ng_starts_with(text, NG_TEXT("\xc2\xa0"))) return 2;
  return text.length >= 3 && is_three_byte_blank(text.bytes) ? 3 : 0;
}

static size_t last_blank_length(namegen_text text) {
  size_t size = text.length > 0;
  while (size < 3 && size < text.length &&
         ng_utf8_is_continuation(text.bytes[text.length - size])) {
    size++;
  }
  return size && ng_blank_length(ng_skip(text, text.length - size)) == size ? size : 0;
}

static bool is_visible_ascii(char byte) {
  return (unsigned char)byte > ' ' && (unsigned char)byte < 0x80;
}

namegen_text ng_trim(namegen_text text) {
  if (text.length > 0 && is_visible_ascii(text.bytes[0]) &&
      is_visible_ascii(text.bytes[text.length - 1]))
    return text;
  for (size_t size; (size = ng_blank_length(text)) > 0;) text = ng_skip(text, size);
  for (size_t size; (size = last_blank_length(text)) > 0;) text.length -= size;
  return text;
}

// Scans eight bytes at a time, without branching on which of them ends the line: names vary in
// length, so that branch would be mispredicted on every line.
static size_t line_length(namegen_text text) {
  const uint64_t each = UINT64_C(0x0101010101010101), high = each * 0x80;
  size_t at = 0;
  for (; at + 8 <= text.length; at += 8) {
    uint64_t word = ng_load64(text.bytes + at), lf = word ^ each * '\n', cr = word ^ each * '\r';
    uint64_t ends = (((lf - each) & ~lf) | ((cr - each) & ~cr)) & high;
    if (!ends) continue;
    uint64_t before_first = ((ends - 1) & ~ends & high) >> 7;
    return at + (size_t)((before_first * each) >> 56);
  }
  while (at < text.length && text.bytes[at] != '\n' && text.bytes[at] != '\r') at++;
  return at;
}

bool ng_next_line(ng_lines *lines) {
  namegen_text rest = lines->rest;
  if (rest.length == 0) return false;
  size_t end = line_length(rest);
  lines->text = lines->line = ng_slice(rest, 0, end);
  if (ng_starts_with(ng_skip(rest, end), NG_TEXT("\r\n"))) end++;
  lines->rest = ng_skip(rest, end < rest.length ? end + 1 : end);
  lines->number++;
  return true;
}

// A spreadsheet puts quotes round a keep line that has a comma.
bool ng_is_comment(namegen_text line) {
  if (!ng_starts_with(line, NG_TEXT("#")))
    return ng_starts_with(line, NG_TEXT("//")) || ng_starts_with(line, NG_QUOTED_KEEP);
  return line.length == 1 || ng_blank_length(ng_skip(line, 1)) > 0;
}

// Spaces of every width, joiners, marks of direction, fillers and variation selectors.
static bool is_invisible(int32_t c) {
  static const int32_t RANGES[][2] = {
      {'\t', '\t'},     {' ', ' '},       {0xa0, 0xa0},      {0xad, 0xad},     {0x34f, 0x34f},
      {0x61c, 0x61c},   {0x115f, 0x1160}, {0x180b, 0x180f},  {0x2000, 0x200f}, {0x2028, 0x202f},
      {0x205f, 0x206f}, {0x2800, 0x2800}, {0x3000, 0x3000},  {0x3164, 0x3164}, {0xfe00, 0xfe0f},
      {0xfeff, 0xfeff}, {0xffa0, 0xffa0}, {0xe0000, 0xe01ef}};
  return ng_is_in_ranges(c, RANGES, NG_COUNT_OF(RANGES));
}

// Spares the letters of most scripts a closer look.
static bool may_start_invisible(namegen_text text) {
  unsigned char lead = (unsigned char)text.bytes[0];
  if (lead < 0xc2) return false;
  if (lead < 0xe1) return lead == 0xc2 || lead == 0xcd || lead == 0xd8;
  if (lead == 0xe3) return text.length > 1 && text.bytes[1] == '\x85';
  return lead < 0xe3 || lead >= 0xef;
}

static bool shows_nothing(namegen_text trimmed) {
  if (trimmed.length > 0 && !may_start_invisible(trimmed)) return false;
  for (size_t at = 0, size; at < trimmed.length; at += size) {
    int32_t c;
    size = ng_utf8_decode(trimmed, at, &c);
    if (size == 0 || !is_invisible(c)) return false;
  }
  return true;
}

// Most lines start and end with a letter, so they are no comment and have nothing to trim.
static bool is_plain_entry(namegen_text line) {
  if (line.length < 2 || (unsigned char)line.bytes[0] < 'A') return false;
  const unsigned char *end = (const unsigned char *)line.bytes + line.length;
  bool ends_in_letter = end[-1] < 0x80 ? end[-1] > ' ' : end[-2] > 0xc2;
  return ends_in_letter && line.bytes[0] != '\xe3' && !may_start_invisible(line);
}

bool ng_next_entry(ng_lines *lines) {
  while (ng_next_line(lines)) {
    if (is_plain_entry(lines->text)) return true;
    lines->text = ng_trim(lines->text);
    if (!shows_nothing(lines->text) && !ng_is_comment(lines->text)) return true;
  }
  return false;
}
