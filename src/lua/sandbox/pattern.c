// Matches Lua's patterns, and charges the script for the work.
//
// A pattern has no alternation, so the only choices are how often each item repeats. They are kept
// on a stack, and a failed match backtracks to the latest one that has another count to try.
#include "lua/sandbox/pattern.h"

#include <ctype.h>

#include "lua/sandbox/budget.h"

enum { MAX_CHOICES = 200, STEPS_PER_CHARGE = 1024 };

// One character's worth of pattern: a literal, `.`, a class or a set.
typedef struct {
  const char *start, *end;
} atom;

typedef struct {
  const char *pattern, *subject;
  int captures;  // How many have been opened.
  uint32_t open; // A bit for each that isn't closed yet.
} cursor;

typedef struct {
  cursor resume;
  atom repeated;
  const char *shortest; // The earliest point that a greedy repeat may backtrack to. NULL if lazy.
} choice;

typedef struct {
  ng_pattern_search *matcher;
  const char *pattern_end, *subject_end;
  cursor at;
  int choice_count;
  choice choices[MAX_CHOICES];
} match_state;

static void charge_pending(ng_pattern_search *matcher) {
  ng_charge_steps(matcher->L, matcher->pending_steps);
  matcher->pending_steps = 0;
}

static void count_steps(const match_state *match, size_t steps) {
  match->matcher->pending_steps += steps;
  if (match->matcher->pending_steps >= STEPS_PER_CHARGE) charge_pending(match->matcher);
}

static bool malformed(const match_state *match, const char *why) {
  return luaL_error(match->matcher->L, "malformed pattern (%s)", why);
}

// ---- Single characters ----

static bool in_class(char name, unsigned char c) {
  bool negated = name >= 'A' && name <= 'Z';
  bool inside;
  switch (negated ? name - 'A' + 'a' : name) {
  case 'a': inside = isalpha(c); break;
  case 'c': inside = iscntrl(c); break;
  case 'd': inside = isdigit(c); break;
  case 'g': inside = isgraph(c); break;
  case 'l': inside = islower(c); break;
  case 'p': inside = ispunct(c); break;
  case 's': inside = isspace(c); break;
  case 'u': inside = isupper(c); break;
  case 'w': inside = isalnum(c); break;
  case 'x': inside = isxdigit(c); break;
  case 'z': inside = c == 0; break; // From Lua 5.1.
  default: return (unsigned char)name == c;
  }
  return inside != negated;
}

static bool in_set(atom set, unsigned char c) {
  bool negated = set.start[1] == '^';
  const char *last = set.end - 1;
  for (const char *at = set.start + 1 + negated; at < last; at++) {
    if (*at == '%') {
      if (in_class(*++at, c)) return !negated;
      continue;
    }
    unsigned char low = (unsigned char)*at;
    if (at + 2 < last && at[1] == '-') at += 2;
    if (low <= c && c <= (unsigned char)*at) return !negated;
  }
  return negated;
}

static size_t price_of(atom item) {
  return NG_PRICE_OF_A_MATCH_STEP + (size_t)(item.end - item.start) / NG_SET_BYTES_PER_STEP;
}

static bool accepts(const match_state *match, atom item, const char *subject) {
  count_steps(match, price_of(item));
  if (subject == match->subject_end) return false;
  switch (*item.start) {
  case '.': return true;
  case '%': return in_class(item.start[1], (unsigned char)*subject);
  case '[': return in_set(item, (unsigned char)*subject);
  default: return *item.start == *subject;
  }
}

static atom read_set(const match_state *match, const char *start) {
  const char *first = start + 1 + (start[1] == '^'); // A `]` here is a member of the set.
  for (const char *at = first; at < match->pattern_end; at++) {
    if (*at == ']' && at > first) return (atom){start, at + 1};
    if (*at == '%') at++;
  }
  malformed(match, "missing ']'");
  return (atom){start, start};
}

static atom read_atom(const match_state *match, const char *start) {
  if (*start == '[') return read_set(match, start);
  if (*start != '%') return (atom){start, start + 1};
  if (start + 1 == match->pattern_end) malformed(match, "ends with '%'");
  return (atom){start, start + 2};
}

// ---- Items ----
// Each moves the cursor past itself, and returns whether it matched.

static void add_choice(match_state *match, atom repeated, const char *shortest) {
  if (match->choice_count == MAX_CHOICES) luaL_error(match->matcher->L, "pattern too complex");
  match->choices[match->choice_count++] = (choice){match->at, repeated, shortest};
}

static bool repeat_greedily(match_state *match, atom item, size_t min, size_t max) {
  const char *start = match->at.subject;
  size_t count = 0;
  while (count < max && accepts(match, item, start + count)) count++;
  match->at.subject += count;
  if (count > min) add_choice(match, item, start + min);
  return count >= min;
}

static bool match_atom(match_state *match) {
  atom item = read_atom(match, match->at.pattern);
  match->at.pattern = item.end + 1;
  switch (*item.end) {
  case '*': return repeat_greedily(match, item, 0, SIZE_MAX);
  case '+': return repeat_greedily(match, item, 1, SIZE_MAX);
  case '?': return repeat_greedily(match, item, 0, 1);
  case '-': add_choice(match, item, NULL); return true;
  default: match->at.pattern = item.end; return repeat_greedily(match, item, 1, 1);
  }
}

static bool open_capture(match_state *match) {
  cursor *at = &match->at;
  if (at->captures == NG_MAX_CAPTURES) return luaL_error(match->matcher->L, "too many captures");
  bool is_position = at->pattern[1] == ')';
  if (!is_position) at->open |= UINT32_C(1) << at->captures;
  match->matcher->captures[at->captures++] = (ng_capture){at->subject, NULL};
  at->pattern += 1 + is_position;
  return true;
}

static bool close_capture(match_state *match) {
  cursor *at = &match->at;
  for (int i = at->captures - 1; i >= 0; i--) {
    if (!(at->open >> i & 1)) continue;
    at->open ^= UINT32_C(1) << i;
    match->matcher->captures[i].end = at->subject;
    at->pattern++;
    return true;
  }
  return malformed(match, "')' closes no capture");
}

// %1
static bool match_back_reference(match_state *match) {
  cursor *at = &match->at;
  int i = at->pattern[1] - '1';
  if (i < 0 || i >= at->captures || (at->open >> i & 1)) {
    return luaL_error(match->matcher->L, "invalid capture index %%%d in pattern", i + 1);
  }
  ng_capture capture = match->matcher->captures[i];
  if (!capture.end || capture.end - capture.start > match->subject_end - at->subject) return false;
  size_t length = (size_t)(capture.end - capture.start);
  count_steps(match, length / NG_BYTES_PER_STEP);
  at->pattern += 2;
  at->subject += length;
  return memcmp(capture.start, at->subject - length, length) == 0;
}

// %b()
static bool match_balanced(match_state *match) {
  cursor *at = &match->at;
  if (match->pattern_end - at->pattern < 4) return malformed(match, "missing arguments to '%b'");
  char opener = at->pattern[2];
  char closer = at->pattern[3];
  if (at->subject == match->subject_end || *at->subject != opener) return false;
  at->pattern += 4;
  at->subject++;
  for (size_t depth = 1; depth > 0; at->subject++) {
    if (at->subject == match->subject_end) return false;
    count_steps(match, NG_PRICE_OF_A_MATCH_STEP);
    depth = *at->subject == closer ? depth - 1 : depth + (*at->subject == opener);
  }
  return true;
}

// %f[set]. Both ends of the subject count as a NUL.
static bool match_frontier(match_state *match) {
  cursor *at = &match->at;
  if (at->pattern[2] != '[') return malformed(match, "missing '[' after '%f'");
  atom set = read_set(match, at->pattern + 2);
  count_steps(match, price_of(set));
  at->pattern = set.end;
  bool is_first = at->subject == match->matcher->subject.bytes;
  unsigned char before = is_first ? 0 : (unsigned char)at->subject[-1];
  return !in_set(set, before) && in_set(set, (unsigned char)*at->subject);
}

static bool match_item(match_state *match) {
  const char *item = match->at.pattern;
  count_steps(match, NG_PRICE_OF_A_MATCH_STEP);
  if (item[0] == '(') return open_capture(match);
  if (item[0] == ')') return close_capture(match);
  if (item[0] == '$' && item + 1 == match->pattern_end) {
    match->at.pattern++;
    return match->at.subject == match->subject_end;
  }
  if (item[0] != '%') return match_atom(match);
  if (item[1] == 'b') return match_balanced(match);
  if (item[1] == 'f') return match_frontier(match);
  return item[1] >= '0' && item[1] <= '9' ? match_back_reference(match) : match_atom(match);
}

// ---- Whole patterns ----

static bool backtrack(match_state *match) {
  for (; match->choice_count > 0; match->choice_count--) {
    choice *latest = &match->choices[match->choice_count - 1];
    const char *subject = latest->resume.subject;
    bool greedy = latest->shortest != NULL;
    if (greedy ? subject == latest->shortest : !accepts(match, latest->repeated, subject)) continue;
    latest->resume.subject += greedy ? -1 : 1;
    match->at = latest->resume;
    return true;
  }
  return false;
}

static bool match_at(match_state *match, const char *start) {
  match->at = (cursor){match->matcher->pattern.bytes, start, 0, 0};
  match->choice_count = 0;
  while (match->at.pattern < match->pattern_end) {
    if (!match_item(match) && !backtrack(match)) return false;
  }
  if (match->at.open) return malformed(match, "unfinished capture");
  match->matcher->whole = (ng_capture){start, match->at.subject};
  match->matcher->capture_count = match->at.captures;
  return true;
}

bool ng_find_pattern(ng_pattern_search *matcher, size_t from, bool anchored,
                     const char *not_ending_at) {
  match_state match; // Not zeroed, since its stack of choices is large.
  match.matcher = matcher;
  match.pattern_end = matcher->pattern.bytes + matcher->pattern.length;
  match.subject_end = matcher->subject.bytes + matcher->subject.length;
  matcher->pending_steps = NG_PRICE_OF_A_MATCH_STEP;
  bool found = false;
  for (size_t start = from; !found && start <= matcher->subject.length; start++) {
    found = match_at(&match, matcher->subject.bytes + start) && matcher->whole.end != not_ending_at;
    if (anchored) break;
  }
  charge_pending(matcher);
  return found;
}
