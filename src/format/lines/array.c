#include "format/lines/array.h"

#include "format/document/wording.h"
#include "format/lines/marks.h"

#define OPENERS "[{("
#define CLOSERS "]})"

// The last bracket before any quote, as in `new string[] {` or `listOf("Ada"`.
static size_t find_opener_after_type(namegen_text line, size_t start) {
  size_t opener = line.length;
  for (size_t i = start; i < line.length && !ng_is_among(line.bytes[i], "\"'"); i++) {
    if (ng_is_among(line.bytes[i], OPENERS)) opener = i;
  }
  return opener;
}

// The offset of the opening bracket, or the line's length.
static size_t find_opener(namegen_text line) {
  size_t equals = ng_find(line, '=');
  size_t start = ng_starts_with(line, NG_TEXT("return ")) ? strlen("return ")
                 : equals < line.length && !ng_holds_any(ng_slice(line, 0, equals), "\"'{")
                     ? equals + 1
                     : 0;
  namegen_text rest = ng_without_leading(ng_skip(line, start), " \t");
  if (rest.length > 0 && ng_is_among(rest.bytes[0], OPENERS)) return line.length - rest.length;
  return start > 0 ? find_opener_after_type(line, start) : line.length;
}

static namegen_text last_entry(ng_lines lines) {
  namegen_text last = lines.text;
  while (ng_next_entry(&lines)) last = lines.text;
  return ng_without_trailing(ng_before_note(last), ";, ");
}

// Commas must part them all. An escape such as \u00e9 is left to the reader of JSON.
static bool holds_names(ng_lines lines, bool needs_quotes) {
  size_t count = 0;
  for (bool follows_comma = true; ng_next_entry(&lines);) {
    namegen_text line = ng_before_note(lines.text), piece;
    if (!follows_comma) return false;
    follows_comma = ng_before_comma(line).bytes != NULL;
    for (; ng_take_piece(&line, &piece); count++) {
      bool is_quoted = ng_inside_quotes(piece).bytes != NULL;
      if (is_quoted ? ng_after_mark(piece, (const char *const[]){"\\u", NULL}).length > 0
                    : needs_quotes || ng_holds_any(piece, OPENERS CLOSERS "\"=:"))
        return false;
    }
  }
  return count >= 2;
}

// Without quotes, `{a, b}` may be a reference and `(a, b)` a name.
bool ng_enter_array(ng_lines *lines) {
  ng_lines first = *lines;
  if (!ng_next_entry(&first)) return false;
  size_t opener = find_opener(first.text);
  if (opener == first.text.length) return false;
  char bracket = first.text.bytes[opener];
  namegen_text last = last_entry(first);
  const char *start = first.text.bytes + opener + 1, *end = last.bytes + last.length - 1;
  if (ng_last_byte(last) != CLOSERS[ng_find(NG_TEXT(OPENERS), bracket)] || end < start)
    return false;
  ng_lines inside = {{start, (size_t)(end - start)}, .number = first.number - 1};
  if (!holds_names(inside, bracket != '[' && opener + 1 < first.text.length)) return false;
  *lines = inside;
  return true;
}
