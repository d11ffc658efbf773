// Runs a modifier's lines on a text, up to the first that fits it whole, and writes the result.
#include "generator/modifier/modifier.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "generator/modifier/modifier_line.h"
#include "generator/modifier/rewrite.h"
#include "generator/modifier/writer.h"

// A tick is the time that it takes to reject a line on its first or last letter.
enum { TICKS_IN_A_NODE = 16, LINE_BYTES_IN_A_TICK = 4 };

typedef struct {
  namegen_text text, rest; // What the lines see, and what a `before` has left out after it.
  char first, last;        // Bytes of the caseless text.
  bool has_space;
  const ng_indexed_line *index; // Of the present table. May be NULL.
  ng_ends ends;                 // Only with that.
  size_t ticks;
  ng_writer *writer;
  namegen_name *rewritten; // Holds the text and the rest, once a rewrite has changed them.
} search;

// What a left side made of a text. Without a `*`, all of it is the head.
typedef struct {
  namegen_text head, middle, tail;
  namegen_text right;
  bool keeps_capitals;
} match;

// ---- Matching ----

// Whether the next letter or class of a left side fits `c`. Steps past it.
static bool fits_next(namegen_text left, size_t *at, int32_t c) {
  int32_t wanted = ng_next_code_point(left, at);
  if (wanted != NG_CLASS_START) return wanted == c;
  bool is_member = false;
  while ((wanted = ng_next_code_point(left, at)) != NG_CLASS_END) is_member |= wanted == c;
  return is_member;
}

static bool fits_previous(namegen_text left, size_t *at, int32_t c) {
  int32_t wanted = ng_previous_code_point(left, at);
  if (wanted != NG_CLASS_END) return wanted == c;
  bool is_member = false;
  while ((wanted = ng_previous_code_point(left, at)) != NG_CLASS_START) is_member |= wanted == c;
  return is_member;
}

// These two take what fits a part of the left side off one end of `*text`.
static bool take_head(namegen_text left, namegen_text *text, namegen_text *head) {
  size_t end = 0;
  for (size_t at = 0; at < left.length;) {
    if (end == text->length) return false;
    if (!fits_next(left, &at, ng_caseless(ng_next_code_point(*text, &end)))) return false;
  }
  *head = ng_slice(*text, 0, end);
  *text = ng_skip(*text, end);
  return true;
}

static bool take_tail(namegen_text left, namegen_text *text, namegen_text *tail) {
  size_t start = text->length;
  for (size_t at = left.length; at > 0;) {
    if (start == 0) return false;
    if (!fits_previous(left, &at, ng_caseless(ng_previous_code_point(*text, &start)))) return false;
  }
  *tail = ng_skip(*text, start);
  text->length = start;
  return true;
}

static bool holds(search *state, namegen_text text, namegen_text left) {
  for (size_t at = 0;; ng_next_code_point(text, &at)) {
    namegen_text rest = ng_skip(text, at), taken;
    state->ticks += 1 + left.length / LINE_BYTES_IN_A_TICK;
    state->writer->is_over_limit |= state->ticks > NG_MOST_TICKS;
    if (state->writer->is_over_limit) return false;
    if (take_head(left, &rest, &taken)) return true;
    if (at == text.length) return false;
  }
}

static bool match_line(search *state, namegen_text line, match *found) {
  namegen_text text = state->text;
  namegen_text left = ng_left_side(line);
  size_t star = ng_find(left, NG_ANY_TEXT);
  bool has_star = star < left.length;
  if (!take_head(ng_slice(left, 0, star), &text, &found->head)) return false;
  namegen_text rest = ng_skip(left, star + has_star);
  size_t second = ng_find(rest, NG_ANY_TEXT);
  bool has_second = second < rest.length;
  if (!take_tail(has_second ? ng_skip(rest, second + 1) : rest, &text, &found->tail)) return false;
  if (has_second && !holds(state, text, ng_slice(rest, 0, second))) return false;
  found->middle = text;
  found->right = ng_skip(line, NG_LINE_LEFT + left.length + 1);
  found->keeps_capitals = line.bytes[NG_LINE_SIGN] == '~';
  return has_star || text.length == 0;
}

static void search_for(search *state, namegen_text text) {
  state->text = text;
  if (text.length == 0) return;
  char first[NG_MAX_UTF8_BYTES], last[NG_MAX_UTF8_BYTES];
  size_t start = 0, end = text.length;
  ng_utf8_encode(ng_caseless(ng_next_code_point(text, &start)), first);
  size_t length = ng_utf8_encode(ng_caseless(ng_previous_code_point(text, &end)), last);
  state->first = first[0];
  state->last = last[length - 1];
  state->has_space = ng_find(text, ' ') < text.length;
  if (state->index) state->ends = ng_ends_of(text);
}

static bool may_fit(char wanted, char byte) {
  return (wanted == byte) | ng_fits_any_byte(wanted);
}

// Leaves the first such word after a space, and all that follows it, out of the search.
static void cut_before(search *state, namegen_text word) {
  state->ticks += state->text.length / LINE_BYTES_IN_A_TICK;
  for (size_t at = 1; state->has_space && at < state->text.length; at++) {
    if (state->text.bytes[at] != ' ' || state->text.bytes[at - 1] == ' ') continue;
    namegen_text rest = ng_trim(ng_skip(state->text, at)), taken;
    if (!take_head(word, &rest, &taken) || (rest.length > 0 && rest.bytes[0] != ' ')) continue;
    state->rest =
        (namegen_text){state->text.bytes + at, state->text.length - at + state->rest.length};
    search_for(state, ng_slice(state->text, 0, at));
  }
}

// Runs the rewrites that start at this line, and returns the index of the last.
static size_t rewrite(search *state, const ng_table *table, size_t line) {
  ng_writer *writer = state->writer;
  if (!ng_rewrite(table, &line, state->text, writer, &state->ticks)) return line - 1;
  size_t length = writer->name->length;
  ng_write(writer, state->rest);
  namegen_text whole = {state->rewritten->text, writer->name->length};
  memcpy(state->rewritten->text, writer->name->text, whole.length);
  writer->name->length = 0;
  state->rest = ng_skip(whole, length);
  search_for(state, ng_slice(whole, 0, length));
  return line - 1;
}

// Empty text stays empty, even if a rewrite made it so.
static bool is_over(const search *state) {
  return state->text.length == 0 || state->writer->is_over_limit;
}

// The lines that it passes over still count, since names depend on the work.
static size_t next_line(search *state, const ng_table *table, size_t line) {
  if (!state->index || line >= table->count) return line;
  size_t next = ng_next_candidate(&state->index[line], state->first, state->last);
  state->ticks += next - line;
  return next;
}

static bool search_table(search *state, const ng_table *table, match *found) {
  for (size_t i = 0; (i = next_line(state, table, i)) < table->count; i++) {
    namegen_text line = ng_entry(table, i);
    state->ticks++;
    if (!may_fit(line.bytes[NG_LINE_LAST], state->last)) continue;
    if (!may_fit(line.bytes[NG_LINE_FIRST], state->first)) continue;
    if (ng_is_about_letters(line)) {
      i = rewrite(state, table, i);
      if (is_over(state)) return false;
      continue;
    }
    state->ticks += line.length / LINE_BYTES_IN_A_TICK;
    if (state->index && !ng_may_have_ends(&state->index[i], state->ends)) continue;
    if (line.bytes[NG_LINE_SIGN] == NG_BEFORE) {
      cut_before(state, ng_slice(line, NG_LINE_LEFT, line.length - 1));
    } else if (match_line(state, line, found)) {
      return true;
    }
  }
  return false;
}

// ---- Writing ----

// One capital is only the start of a word, as in `I` or `X`.
static bool is_all_capitals(namegen_text text) {
  size_t capitals = 0;
  for (size_t at = 0; at < text.length;) {
    int32_t c = ng_next_code_point(text, &at);
    if (ng_is_small_letter(c)) return false;
    capitals += ng_is_capital(c);
  }
  return capitals >= 2;
}

// Takes a run of letters off `*text`, and tells whether it starts with a capital.
static bool take_word(namegen_text *text) {
  int32_t first = 0;
  size_t at = 0;
  while (at < text->length) {
    int32_t c = ng_next_code_point(*text, &at);
    bool is_letter = ng_is_letter(c);
    if (first && !is_letter) break;
    if (!first && is_letter) first = c;
  }
  *text = ng_skip(*text, at);
  return ng_is_capital(first);
}

// Each word takes the capital of the word that it replaces, so Man-at-Arms keeps both of its own.
static void write_in_place_of(ng_writer *writer, namegen_text letters, namegen_text replaced) {
  bool is_in_word = false;
  for (size_t at = 0; at < letters.length;) {
    int32_t c = ng_next_code_point(letters, &at);
    bool is_letter = ng_is_letter(c);
    if (is_letter && !is_in_word && take_word(&replaced)) {
      ng_write_title(writer, c, letters, &at);
    } else {
      ng_write_code_point(writer, c);
    }
    is_in_word = is_letter;
  }
}

static void write_letters(ng_writer *writer, namegen_text letters, namegen_text replaced,
                          bool is_upper) {
  if (is_upper) {
    ng_write_upper(writer, letters);
  } else if (replaced.length > 0) {
    write_in_place_of(writer, letters, replaced);
  } else {
    ng_write(writer, letters);
  }
}

static size_t count_letters(namegen_text right) {
  size_t end = 0;
  while (end < right.length && right.bytes[end] != '*' && right.bytes[end] != '&') end++;
  return end;
}

// What stands before the `*` replaces the head, and what follows it the tail. Beside an `&`, which
// keeps the whole text, nothing is replaced.
static void write_result(ng_writer *writer, const match *found, namegen_text text) {
  namegen_text rest = found->right;
  bool is_upper = found->keeps_capitals && is_all_capitals(text);
  bool replaces = found->keeps_capitals && !ng_holds_any(rest, "&");
  namegen_text replaced = ng_holds_any(rest, "*") ? found->head : text;
  for (;;) {
    size_t end = count_letters(rest);
    write_letters(writer, ng_slice(rest, 0, end), replaces ? replaced : NG_NO_TEXT, is_upper);
    if (end == rest.length) return;
    ng_write(writer, rest.bytes[end] == '*' ? found->middle : text);
    replaced = found->tail;
    rest = ng_skip(rest, end + 1);
  }
}

// Leaves the writer with the casing of the line that fits, if one does.
static bool search_tables(search *state, const ng_modifier *modifier, match *found) {
  ng_casing casing = state->writer->casing;
  for (size_t i = 0; i < modifier->tables.count && !is_over(state); i++) {
    const ng_table *table = modifier->tables.items[i];
    if (table == modifier->english) state->writer->casing = NG_COMMON_CASING;
    state->index = table == modifier->english ? modifier->english_index : NULL;
    if (state->index) state->ends = ng_ends_of(state->text);
    if (search_table(state, table, found)) return true;
    state->writer->casing = casing;
  }
  return false;
}

bool ng_modify(const ng_modifier *modifier, namegen_text text, ng_casing casing,
               namegen_name *result, size_t *work) {
  ng_writer writer = {.name = result, .casing = casing};
  namegen_name rewritten;
  search state = {.rest = ng_skip(text, text.length),
                  .ticks = text.length,
                  .writer = &writer,
                  .rewritten = &rewritten};
  search_for(&state, text);
  match found;
  result->length = 0;
  if (search_tables(&state, modifier, &found)) {
    write_result(&writer, &found, state.text);
  } else if (modifier->function) {
    modifier->function->write(&writer, state.text);
  } else {
    ng_write(&writer, state.text);
  }
  ng_write(&writer, state.rest);
  result->text[result->length] = '\0';
  *work += 1 + state.ticks / TICKS_IN_A_NODE;
  return !writer.is_over_limit;
}

bool ng_apply_modifier(const ng_modifier *modifier, namegen_text text, ng_casing casing,
                       namegen_name *result, size_t *work) {
  namegen_text core = ng_trim(text);
  result->length = 0;
  if (core.length > 0 && !ng_modify(modifier, core, casing, result, work)) return false;
  size_t blanks = text.length - core.length;
  if (blanks == 0) return true;
  if (result->length + blanks > NAMEGEN_MAX_NAME_BYTES) return false;
  size_t before = core.length > 0 ? (size_t)(core.bytes - text.bytes) : blanks;
  memmove(result->text + before, result->text, result->length);
  memcpy(result->text, text.bytes, before);
  memcpy(result->text + before + result->length, text.bytes + before + core.length,
         blanks - before);
  result->length += blanks;
  return true;
}
