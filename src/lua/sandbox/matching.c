// `find`, `match`, `gmatch` and `gsub` for a script: Lua 5.4's, on every Lua.
#include "lua/sandbox/matching.h"

#include "lua/arguments.h"
#include "lua/sandbox/budget.h"
#include "lua/sandbox/builder.h"
#include "lua/sandbox/convert.h"
#include "lua/sandbox/pattern.h"

enum { SUBJECT = 1, PATTERN };

static void init_matcher(ng_pattern_search *matcher, lua_State *L, int subject, int pattern) {
  matcher->L = L;
  matcher->subject = ng_script_text(L, subject);
  matcher->pattern = ng_script_text(L, pattern);
}

static bool strip_anchor(ng_pattern_search *matcher) {
  if (matcher->pattern.bytes[0] != '^') return false;
  matcher->pattern = (namegen_text){matcher->pattern.bytes + 1, matcher->pattern.length - 1};
  return true;
}

static size_t offset_of(const ng_pattern_search *matcher, const char *at) {
  return (size_t)(at - matcher->subject.bytes);
}

// Argument 3 as an offset. Any position past the end gives the subject's length plus one.
static size_t start_offset(const ng_pattern_search *matcher) {
  size_t length = matcher->subject.length;
  int64_t position = ng_script_position(matcher->L, 3, 1, length);
  if (position > (int64_t)length + 1) return length + 1;
  return position > 0 ? (size_t)position - 1 : 0;
}

static namegen_text between(const char *start, const char *end) {
  return (namegen_text){start, (size_t)(end - start)};
}

static void push_capture(const ng_pattern_search *matcher, ng_capture capture) {
  if (!capture.end) {
    ng_push_int64(matcher->L, (int64_t)offset_of(matcher, capture.start) + 1);
    return;
  }
  namegen_text text = between(capture.start, capture.end);
  ng_charge_steps(matcher->L, text.length / NG_BYTES_PER_STEP);
  lua_pushlstring(matcher->L, text.bytes, text.length);
}

static int push_captures(const ng_pattern_search *matcher) {
  luaL_checkstack(matcher->L, matcher->capture_count + 1, "too many captures");
  for (int i = 0; i < matcher->capture_count; i++) push_capture(matcher, matcher->captures[i]);
  return matcher->capture_count;
}

// A pattern without captures gives the whole match instead.
static ng_capture first_capture(const ng_pattern_search *matcher) {
  return matcher->capture_count > 0 ? matcher->captures[0] : matcher->whole;
}

static int push_match(const ng_pattern_search *matcher) {
  if (matcher->capture_count > 0) return push_captures(matcher);
  push_capture(matcher, matcher->whole);
  return 1;
}

static int push_no_match(lua_State *L) {
  lua_pushnil(L);
  return 1;
}

static bool find_literal(ng_pattern_search *matcher, size_t from) {
  namegen_text needle = matcher->pattern;
  namegen_text subject = matcher->subject;
  matcher->capture_count = 0;
  while (from + needle.length <= subject.length) {
    size_t starts = subject.length - needle.length - from + 1;
    const char *rest = subject.bytes + from;
    const char *at = needle.length > 0 ? memchr(rest, needle.bytes[0], starts) : rest;
    size_t scanned = at ? (size_t)(at - rest) + needle.length : starts;
    ng_charge_steps(matcher->L, NG_PRICE_OF_A_MATCH_STEP + scanned / NG_BYTES_PER_STEP);
    if (!at) break;
    matcher->whole = (ng_capture){at, at + needle.length};
    if (memcmp(at, needle.bytes, needle.length) == 0) return true;
    from = offset_of(matcher, at) + 1;
  }
  return false;
}

static bool is_literal(const ng_pattern_search *matcher) {
  size_t plain_bytes = 0;
  for (;; plain_bytes++) { // Past each zero byte, where strcspn stops too.
    plain_bytes += strcspn(matcher->pattern.bytes + plain_bytes, "^$*+?.([%-");
    if (plain_bytes == matcher->pattern.length || matcher->pattern.bytes[plain_bytes]) break;
  }
  ng_charge_steps(matcher->L, plain_bytes / NG_BYTES_PER_STEP);
  return plain_bytes == matcher->pattern.length;
}

int ng_script_find(lua_State *L) {
  ng_pattern_search matcher;
  init_matcher(&matcher, L, SUBJECT, PATTERN);
  size_t from = start_offset(&matcher);
  bool found = lua_toboolean(L, 4) || is_literal(&matcher)
                   ? find_literal(&matcher, from)
                   : ng_find_pattern(&matcher, from, strip_anchor(&matcher), NULL);
  if (!found) return push_no_match(L);
  ng_push_int64(L, (int64_t)offset_of(&matcher, matcher.whole.start) + 1);
  ng_push_int64(L, (int64_t)offset_of(&matcher, matcher.whole.end));
  return 2 + push_captures(&matcher);
}

int ng_script_match(lua_State *L) {
  ng_pattern_search matcher;
  init_matcher(&matcher, L, SUBJECT, PATTERN);
  size_t from = start_offset(&matcher);
  bool found = ng_find_pattern(&matcher, from, strip_anchor(&matcher), NULL);
  return found ? push_match(&matcher) : push_no_match(L);
}

// ---- gmatch ----

typedef struct {
  size_t from;
  const char *last_end; // An empty match here, right after the previous match, is skipped.
} gmatch_state;

static int next_match(lua_State *L) {
  gmatch_state *state = lua_touserdata(L, lua_upvalueindex(3));
  ng_pattern_search matcher;
  init_matcher(&matcher, L, lua_upvalueindex(SUBJECT), lua_upvalueindex(PATTERN));
  if (!ng_find_pattern(&matcher, state->from, false, state->last_end)) return push_no_match(L);
  *state = (gmatch_state){offset_of(&matcher, matcher.whole.end), matcher.whole.end};
  return push_match(&matcher);
}

int ng_script_gmatch(lua_State *L) {
  ng_pattern_search matcher;
  init_matcher(&matcher, L, SUBJECT, PATTERN);
  size_t from = start_offset(&matcher);
  lua_settop(L, PATTERN);
  gmatch_state *state = lua_newuserdata(L, sizeof *state);
  *state = (gmatch_state){from, NULL};
  lua_pushcclosure(L, next_match, 3);
  return 1;
}

// ---- gsub ----

enum { REPLACEMENT = 3, MAX_COUNT };

static void add_capture(ng_builder *result, const ng_pattern_search *matcher, ng_capture capture) {
  if (capture.end) {
    ng_builder_add(result, between(capture.start, capture.end));
    return;
  }
  push_capture(matcher, capture);
  ng_builder_add(result, ng_text_at(matcher->L, -1));
  lua_pop(matcher->L, 1);
}

// Adds the expansion of `%c` in a replacement string.
static void add_escape(ng_builder *result, const ng_pattern_search *matcher, char c) {
  if (c == '%') {
    ng_builder_add(result, namegen_string("%"));
  } else if (c == '0' || c == '1') {
    add_capture(result, matcher, c == '0' ? matcher->whole : first_capture(matcher));
  } else if (c < '0' || c > '9') {
    luaL_error(matcher->L, "invalid use of '%%' in replacement string");
  } else if (c - '0' > matcher->capture_count) {
    luaL_error(matcher->L, "invalid capture index %%%c in replacement string", c);
  } else {
    add_capture(result, matcher, matcher->captures[c - '1']);
  }
}

static void add_template(ng_builder *result, const ng_pattern_search *matcher) {
  namegen_text text = ng_text_at(matcher->L, REPLACEMENT);
  const char *at = text.bytes;
  const char *end = at + text.length;
  for (const char *escape; (escape = memchr(at, '%', (size_t)(end - at))) != NULL;
       at = escape + 2) {
    ng_charge_steps(matcher->L, NG_PRICE_OF_A_REPLACEMENT_ESCAPE);
    ng_builder_add(result, between(at, escape));
    add_escape(result, matcher, escape[1]);
  }
  ng_builder_add(result, between(at, end));
}

static void add_table_or_call_result(ng_builder *result, const ng_pattern_search *matcher) {
  lua_State *L = matcher->L;
  if (lua_istable(L, REPLACEMENT)) {
    push_capture(matcher, first_capture(matcher));
    lua_gettable(L, REPLACEMENT);
  } else {
    lua_pushvalue(L, REPLACEMENT);
    lua_call(L, push_match(matcher), 1);
  }
  if (lua_isstring(L, -1)) {
    ng_builder_add(result, ng_text_at(L, -1));
  } else if (lua_toboolean(L, -1)) {
    luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
  } else {
    add_capture(result, matcher, matcher->whole);
  }
  lua_pop(L, 1);
}

int ng_script_gsub(lua_State *L) {
  ng_pattern_search matcher;
  init_matcher(&matcher, L, SUBJECT, PATTERN);
  bool is_template = lua_isstring(L, REPLACEMENT);
  luaL_argcheck(L, is_template || lua_istable(L, REPLACEMENT) || lua_isfunction(L, REPLACEMENT),
                REPLACEMENT, "string, function or table expected");
  int64_t max_count = ng_script_optional_integer(L, MAX_COUNT, INT64_MAX);
  bool anchored = strip_anchor(&matcher);
  if (anchored && max_count > 1) max_count = 1;

  ng_builder result = ng_push_builder(L);
  const char *rest = matcher.subject.bytes;
  int64_t count = 0;
  for (; count < max_count; count++, rest = matcher.whole.end) {
    if (!ng_find_pattern(&matcher, offset_of(&matcher, rest), anchored, count > 0 ? rest : NULL))
      break;
    ng_builder_add(&result, between(rest, matcher.whole.start));
    (is_template ? add_template : add_table_or_call_result)(&result, &matcher);
  }
  ng_builder_add(&result, between(rest, matcher.subject.bytes + matcher.subject.length));
  ng_push_builder_result(&result);
  ng_push_int64(L, count);
  return 2;
}
