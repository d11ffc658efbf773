#include "base/warnings.h"

#include "base/lines.h"

#define ROW(constant, code, may_be_meant) {code, may_be_meant},
static const struct {
  const char *code;
  bool may_be_meant;
} WARNINGS[] = {NG_WARNINGS(ROW)};

_Static_assert(NG_COUNT_OF(WARNINGS) <= 64, "ng_kept has a bit for each");

const char *ng_code_of(ng_warning warning) {
  return WARNINGS[warning].code;
}

bool ng_may_be_meant(ng_warning warning) {
  return WARNINGS[warning].may_be_meant;
}

// A spreadsheet may have put the line in quotes, and padded it with empty cells.
static bool is_gap(char byte) {
  return byte == ' ' || byte == '\t' || byte == ',' || byte == ';' || byte == '"';
}

// Empty at the end of the line.
static namegen_text take_word(namegen_text *rest) {
  while (rest->length > 0 && (is_gap(rest->bytes[0]) || ng_blank_length(*rest) > 0))
    *rest = ng_skip(*rest, is_gap(rest->bytes[0]) ? 1 : ng_blank_length(*rest));
  size_t end = 0;
  while (end < rest->length && !is_gap(rest->bytes[end])) end++;
  namegen_text word = ng_slice(*rest, 0, end);
  *rest = ng_skip(*rest, end);
  return word;
}

// Any other word makes it an ordinary comment: `# keep numbers small`.
static ng_kept with_line(ng_kept before, namegen_text comment) {
  ng_kept kept = before;
  comment = ng_skip(comment, comment.bytes[0] == '#' ? 1 : 2);
  if (!ng_is_word(take_word(&comment), "keep")) return before;
  for (namegen_text word; (word = take_word(&comment)).length > 0;) {
    size_t i = 0;
    while (i < NG_COUNT_OF(WARNINGS) && !ng_is_word(word, WARNINGS[i].code)) i++;
    if (i < NG_COUNT_OF(WARNINGS)) {
      kept.warnings |= UINT64_C(1) << i;
    } else if (ng_is_word(word, "all")) {
      kept.is_all = true;
    } else if (!ng_is_word(word, "[warning]")) { // As it may be copied from the console.
      return before;
    }
  }
  return kept;
}

// It goes from mark to mark, so the lines between cost nothing.
static ng_kept with_lines(ng_kept kept, namegen_text text, char mark) {
  for (size_t at; (at = ng_find(text, mark)) < text.length;) {
    while (at > 0 && text.bytes[at - 1] != '\n' && text.bytes[at - 1] != '\r') at--;
    ng_lines lines = ng_lines_of(ng_skip(text, at));
    ng_next_line(&lines);
    if (ng_is_comment(ng_trim(lines.text))) kept = with_line(kept, ng_trim(lines.text));
    text = lines.rest;
  }
  return kept;
}

ng_kept ng_read_keep_lines(namegen_text text) {
  return with_lines(with_lines((ng_kept){0}, text, '#'), text, '/');
}
