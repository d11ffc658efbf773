#include "format/set/set_lexer.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "format/document/reader.h"

static namegen_text take(ng_lexer *lexer, size_t count) {
  namegen_text taken = ng_slice(lexer->rest, 0, count);
  for (size_t i = 0; i < count; i++) lexer->rest_line += ng_ends_line(lexer->rest, i);
  lexer->rest = ng_skip(lexer->rest, count);
  return taken;
}

static size_t rest_of_line(namegen_text text) {
  ng_lines lines = ng_lines_of(text);
  ng_next_line(&lines);
  return lines.text.length;
}

// The bytes of the space or comment that starts the text.
static size_t filler_length(namegen_text text) {
  if (text.length == 0) return 0;
  if (text.bytes[0] == '\n' || text.bytes[0] == '\r' || text.bytes[0] == '\f') return 1;
  if (text.bytes[0] == '#') return rest_of_line(text);
  return text.bytes[0] == '/' ? ng_comment_length(text) : ng_blank_length(text);
}

// A string may span lines, so one that lacks its closing quote runs on to the next opening quote.
// What comes just before that quote gives it away.
static bool has_run_on(namegen_text inside) {
  ng_lines lines = ng_lines_of(inside);
  namegen_text last = NG_TEXT("");
  while (ng_next_line(&lines)) last = ng_trim(lines.text);
  if (lines.number < 2) return false;
  return ng_ends_with(last, NG_TEXT("=")) ||
         (ng_is_word(last, "name") && ng_holds_any(inside, "}"));
}

static size_t before_last_line(namegen_text text) {
  size_t length = text.length;
  while (length > 0 && !ng_ends_line(text, length - 1)) length--;
  return length;
}

static void take_string(ng_lexer *lexer) {
  namegen_text rest = lexer->rest;
  size_t end = 1;
  while (end < rest.length && rest.bytes[end] != '"') end += rest.bytes[end] == '\\' ? 2 : 1;
  if (end >= rest.length || has_run_on(ng_slice(rest, 1, end))) {
    lexer->kind = NG_TOKEN_OPEN_STRING;
    lexer->text =
        take(lexer, end >= rest.length ? rest.length : before_last_line(ng_slice(rest, 0, end)));
  } else {
    lexer->kind = NG_TOKEN_STRING;
    lexer->text = ng_slice(take(lexer, end + 1), 1, end);
  }
}

static bool is_word_part(int32_t c) {
  return c == '_' || (c >= '0' && c <= '9') || ng_is_letter(c);
}

static void take_word_or_symbol(ng_lexer *lexer) {
  size_t end = 0;
  bool is_word = is_word_part(ng_next_code_point(lexer->rest, &end));
  for (size_t at = end; is_word && at < lexer->rest.length; end = at) {
    if (!is_word_part(ng_next_code_point(lexer->rest, &at))) break;
  }
  lexer->kind = is_word ? NG_TOKEN_WORD : NG_TOKEN_SYMBOL;
  lexer->text = take(lexer, end);
}

void ng_next_token(ng_lexer *lexer) {
  for (size_t length; (length = filler_length(lexer->rest)) > 0;) take(lexer, length);
  lexer->line = lexer->rest_line;
  if (lexer->rest.length == 0 || ng_starts_with(lexer->rest, NG_TEXT("/*"))) {
    lexer->kind = lexer->rest.length == 0 ? NG_TOKEN_END : NG_TOKEN_OPEN_COMMENT;
    lexer->text = take(lexer, lexer->rest.length);
  } else if (lexer->rest.bytes[0] == '"') {
    take_string(lexer);
  } else {
    take_word_or_symbol(lexer);
  }
}

ng_lexer ng_lexer_of(namegen_text text) {
  ng_lexer lexer = {.rest = text, .rest_line = 1};
  ng_next_token(&lexer);
  return lexer;
}
