#include "format/lines/marks.h"

#include "base/lines.h"
#include "format/document/wording.h"

enum { MOST_DIGITS = 7 };

// The last is Word's, in a font of its own.
static const char *const BULLETS[] = {
    "•", "◦", "‣", "▪", "●", "○", "■", "·", "・", "⁃", "➤", "►", "\xef\x82\xb7", NULL};
static const char *const SPACED_BULLETS[] = {"-", "*", "+", ">", "–", "—", "→", NULL};
static const char *const SEPARATORS[] = {",", ";", "、", "，", "；", NULL};
static const char *const DASHES[] = {"-", "–", "—", NULL};
static const char *const NUMBER_MARKS[] = {".)", ".", ")", ":", ",", ";", "、", "．", NULL};

// Chats mark names as bold or as code.
static const struct {
  const char *opening, *closing;
} QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"},   {"„", "“"},   {"„", "”"}, {"”", "”"},
              {"‘", "’"},   {"«", "»"}, {"「", "」"}, {"**", "**"}, {"`", "`"}};

// ---- Notes ----

static bool starts_note(namegen_text text) {
  if (ng_starts_with(text, NG_TEXT("//"))) return ng_blank_length(ng_skip(text, 2)) > 0;
  return text.bytes[0] == '#' && ng_blank_length(ng_skip(text, 1)) > 0 &&
         !ng_starts_with_digit(ng_trim(ng_skip(text, 1)));
}

namegen_text ng_before_note(namegen_text text) {
  bool is_in_braces = false, is_in_quotes = false;
  bool has_closed_quotes = ng_find_last(text, '"') != ng_find(text, '"');
  for (size_t i = 0; i + 1 < text.length; i++) {
    char byte = text.bytes[i];
    if (byte == '{' || byte == '}') is_in_braces = byte == '{';
    is_in_quotes ^= byte == '"' && has_closed_quotes;
    if (!is_in_braces && !is_in_quotes && ng_is_among(byte, " \t") &&
        starts_note(ng_skip(text, i + 1)))
      return ng_trim(ng_slice(text, 0, i));
  }
  return text;
}

// It goes from mark to mark, so the lines between cost nothing.
static bool has_mark_after_blank(namegen_text text, char mark) {
  for (size_t at; (at = ng_find(text, mark)) < text.length; text = ng_skip(text, at + 1)) {
    if (at > 0 && ng_is_among(text.bytes[at - 1], " \t")) return true;
  }
  return false;
}

bool ng_may_hold_notes(namegen_text text) {
  return has_mark_after_blank(text, '#') || has_mark_after_blank(text, '/');
}

// ---- Before a name ----

// A hyphen needs its space, since syllables have one too: "-ton".
namegen_text ng_after_bullet(namegen_text text) {
  size_t bullet = ng_leading_mark(text, BULLETS);
  if (bullet) return ng_trim(ng_skip(text, bullet));
  namegen_text rest = ng_skip(text, ng_leading_mark(text, SPACED_BULLETS));
  if (rest.length == text.length) return NG_NO_TEXT;
  if (rest.length == 0 || ng_blank_length(rest) > 0) return ng_trim(rest);
  bool is_star = text.bytes[0] == '*' && ng_is_upper(rest.bytes[0]) && !ng_holds_any(rest, "*");
  return is_star ? rest : NG_NO_TEXT;
}

static bool take_number(namegen_text *text, size_t *number) {
  size_t digits = text->length - ng_without_leading(*text, NG_DIGITS).length;
  if (digits == 0 || digits > MOST_DIGITS) return false;
  *number = 0;
  for (size_t i = 0; i < digits; i++) *number = *number * 10 + (size_t)(text->bytes[i] - '0');
  *text = ng_skip(*text, digits);
  return true;
}

// In "1st Legion", "2-Bit" and "20,000 Leagues" the number is part of a word.
ng_list_number ng_list_number_of(namegen_text text) {
  ng_list_number found = {0};
  text = ng_skip(text, text.length > 0 && ng_is_among(text.bytes[0], "(#"));
  if (!take_number(&text, &found.first)) return found;
  found.last = found.first;
  namegen_text range = ng_skip(text, ng_leading_mark(text, DASHES));
  if (take_number(&range, &found.last)) text = range;
  size_t mark = ng_leading_mark(text, NUMBER_MARKS);
  namegen_text rest = ng_skip(text, mark);
  if (mark ? ng_starts_with_digit(rest) : ng_blank_length(rest) == 0) return found;
  found.is_marked = mark > 0 || rest.bytes[0] == '\t';
  rest = ng_trim(rest);
  size_t dash = ng_leading_mark(rest, DASHES);
  bool has_dash = dash > 0 && ng_blank_length(ng_skip(rest, dash)) > 0;
  found.is_marked |= has_dash;
  found.rest = has_dash ? ng_trim(ng_skip(rest, dash)) : rest;
  return found;
}

// ---- Round it ----

// A spreadsheet writes one for each empty column.
namegen_text ng_before_comma(namegen_text text) {
  if (!ng_trailing_mark(text, SEPARATORS)) return NG_NO_TEXT;
  for (size_t mark; (mark = ng_trailing_mark(text, SEPARATORS)) > 0;)
    text = ng_trim(ng_slice(text, 0, text.length - mark));
  return text;
}

static bool is_escape(namegen_text text) {
  return ng_starts_with(text, NG_TEXT("\"\"")) ||
         (text.length > 1 && text.bytes[0] == '\\' && ng_is_among(text.bytes[1], "\\\"'"));
}

// Of the closing mark. An apostrophe only closes at the end, or before a separator: 'O'Brien'.
// The search ends where another name opens, or a line of open quotes would take quadratic time.
static size_t find_closing(namegen_text text, namegen_text opening, namegen_text closing) {
  bool is_apostrophe = ng_equal(closing, NG_TEXT("'")) || ng_equal(closing, NG_TEXT("’"));
  size_t start = (size_t)(ng_trim(text).bytes - text.bytes);
  for (size_t i = start; i < text.length; i += is_escape(ng_skip(text, i)) ? 2U : 1U) {
    namegen_text here = ng_skip(text, i);
    if (is_escape(here)) continue;
    if (ng_starts_with(here, closing)) {
      namegen_text after = ng_without_leading(ng_skip(here, closing.length), " ");
      if (!is_apostrophe || after.length == 0 || ng_leading_mark(after, SEPARATORS)) return i;
    }
    if (ng_starts_with(here, opening) &&
        ng_trailing_mark(ng_trim(ng_slice(text, start, i)), SEPARATORS))
      break;
  }
  return text.length;
}

// The length of the quotation that starts the text, or 0.
static size_t read_quotation(namegen_text text, namegen_text *inside) {
  for (size_t i = 0; i < NG_COUNT_OF(QUOTES) && text.length > 0; i++) {
    if (text.bytes[0] != QUOTES[i].opening[0]) continue;
    namegen_text opening = namegen_string(QUOTES[i].opening),
                 closing = namegen_string(QUOTES[i].closing);
    if (!ng_starts_with(text, opening)) continue;
    namegen_text rest = ng_skip(text, opening.length);
    *inside = ng_slice(rest, 0, find_closing(rest, opening, closing));
    if (inside->length < rest.length) return opening.length + inside->length + closing.length;
  }
  return 0;
}

namegen_text ng_inside_quotes(namegen_text text) {
  namegen_text inside;
  size_t length = read_quotation(text, &inside);
  return length > 0 && length == text.length ? ng_trim(inside) : NG_NO_TEXT;
}

namegen_text ng_unescaped(ng_pool *pool, ng_buffer *space, namegen_text inside) {
  if (!ng_holds_any(inside, "\\\"")) return inside;
  space->count = 0;
  for (size_t i = 0; i < inside.length; i++) {
    i += is_escape(ng_skip(inside, i));
    NG_PUSH(pool, *space, inside.bytes[i]);
  }
  return ng_buffer_text(space);
}

// ---- Between names ----

static size_t separator_at(namegen_text text, size_t at) {
  return ng_is_comma_in_number(text, at) ? 0 : ng_leading_mark(ng_skip(text, at), SEPARATORS);
}

bool ng_take_piece(namegen_text *rest, namegen_text *piece) {
  while ((*rest = ng_trim(*rest)).length > 0) {
    namegen_text inside;
    size_t end = read_quotation(*rest, &inside), separator = 0;
    while (end < rest->length && !(separator = separator_at(*rest, end))) end++;
    *piece = ng_trim(ng_slice(*rest, 0, end));
    *rest = ng_skip(*rest, end + separator);
    if (piece->length > 0) return true;
  }
  return false;
}
