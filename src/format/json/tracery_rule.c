#include "format/json/tracery_rule.h"

enum {
  MOST_NESTED_ACTIONS = 16, // One inside another. Each takes C stack.
  MOST_STRAYS = 16,         // Each takes a search for its partner.
};

typedef struct {
  ng_reader *reader;
  ng_rule_pieces *pieces;
  bool is_plain;
  const char *fault; // Why the rule is left out.
  char stray;        // The first mark that has no partner.
  size_t strays;
  namegen_text idle; // The first text in brackets that neither sets nor picks a key.
} splitter;

static void add(splitter *s, ng_directive directive, namegen_text text, namegen_text modifiers) {
  NG_PUSH(s->reader->scratch, *s->pieces, (ng_rule_piece){directive, text, modifiers});
}

// The first of the `marks` that is neither escaped nor between brackets, or the text's length.
static size_t find_bare(namegen_text text, const char *marks) {
  for (size_t at = 0, depth = 0; at < text.length; at++) {
    char next = text.bytes[at];
    if (depth == 0 && strchr(marks, next)) return at;
    depth += next == '[';
    depth -= next == ']' && depth > 0;
    at += next == '\\';
  }
  return text.length;
}

// Takes what lies between the text's first byte and its closer. Absent if there is no closer.
static namegen_text take_enclosed(namegen_text *rest, const char *closer) {
  size_t end = 1 + find_bare(ng_skip(*rest, 1), closer);
  if (end == rest->length) return NG_NO_TEXT;
  namegen_text inside = ng_slice(*rest, 1, end);
  *rest = ng_skip(*rest, end + 1);
  return inside;
}

static void split(splitter *s, namegen_text rest, size_t depth);

// The first bare comma that isn't among a modifier's arguments, or the text's length.
static size_t end_of_rule(namegen_text rules) {
  bool is_in_tag = false, is_in_arguments = false;
  size_t at = 0;
  for (; (at += find_bare(ng_skip(rules, at), ",#(")) < rules.length; at++) {
    char mark = rules.bytes[at];
    if (mark == ',' && !is_in_arguments) break;
    is_in_tag ^= mark == '#';
    is_in_arguments = is_in_tag && mark != '#';
  }
  return at;
}

static void add_rule(splitter *s, ng_directive directive, namegen_text key, namegen_text rule,
                     size_t depth) {
  add(s, directive, key, NG_NO_TEXT);
  split(s, rule, depth + 1);
  add(s, NG_END, NG_TEXT(""), NG_NO_TEXT);
}

// One without a colon only runs the actions under it.
static void add_action(splitter *s, namegen_text action, size_t depth) {
  size_t colon = find_bare(action, ":");
  namegen_text key = ng_slice(action, 0, colon);
  if (depth >= MOST_NESTED_ACTIONS) {
    s->fault = "has too many actions inside one another; give the inner ones a key of their own";
  } else if (colon == action.length) {
    if (!ng_holds_any(action, "#[") && !s->idle.bytes) s->idle = action;
    add_rule(s, NG_BEGIN_ACTION, NG_TEXT(""), action, depth);
  } else if (key.length == 0 || ng_holds_any(key, "#[")) {
    s->fault = "has an action that sets no key; write [key:rule], or \\\\[ and \\\\] for brackets";
  } else if (ng_equal(ng_skip(action, colon), NG_TEXT(":POP"))) {
    add(s, NG_POP_KEY, key, NG_NO_TEXT);
  } else {
    for (size_t at = colon, length; at < action.length; at += 1 + length) {
      namegen_text rules = ng_skip(action, at + 1);
      length = end_of_rule(rules);
      add_rule(s, at == colon ? NG_BEGIN_ACTION : NG_BEGIN_OR, key, ng_slice(rules, 0, length),
               depth);
    }
  }
}

// As in Tracery, a tag's actions come before its pick wherever in the tag they stand.
static void add_tag(splitter *s, namegen_text rest, size_t depth) {
  bool has_actions = ng_holds_any(rest, "[");
  if (has_actions) add(s, NG_BEGIN_SCOPE, NG_TEXT(""), NG_NO_TEXT);
  namegen_text pick = NG_TEXT(""), key;
  while (rest.length > 0 && !s->fault) {
    namegen_text action = rest.bytes[0] == '[' ? take_enclosed(&rest, "]") : NG_NO_TEXT;
    if (action.bytes) {
      add_action(s, action, depth);
      continue;
    }
    if (pick.length > 0) s->fault = "has two keys between one pair of #; give each its own";
    pick = ng_slice(rest, 0, 1 + ng_find(ng_skip(rest, 1), '['));
    rest = ng_skip(rest, pick.length);
  }
  if (pick.length == 0 && !s->fault) s->fault = "has no key after its actions; write #[k:rule]key#";
  ng_split(&pick, '.', &key);
  add(s, NG_PICK_KEY, key, pick);
  if (has_actions) add(s, NG_END, NG_TEXT(""), NG_NO_TEXT);
}

// Takes at least one character, so a mark that gets here is a stray one.
static void add_text(splitter *s, namegen_text *rest) {
  if (!s->is_plain && strchr("#[]", rest->bytes[0]) && s->strays++ == 0) s->stray = rest->bytes[0];
  if (s->strays > MOST_STRAYS) s->fault = "has many a stray #, [ or ]; write \\\\ before each";
  if (rest->bytes[0] == '\\') *rest = ng_skip(*rest, 1);
  size_t end = rest->length > 0;
  while (end < rest->length && !strchr("#[]\\", rest->bytes[end])) end++;
  add(s, NG_NO_DIRECTIVE, ng_slice(*rest, 0, end), NG_NO_TEXT);
  *rest = ng_skip(*rest, end);
}

static bool has_odd_hashes(namegen_text text) {
  bool is_odd = false;
  for (size_t at; (at = find_bare(text, "#")) < text.length; text = ng_skip(text, at + 1))
    is_odd = !is_odd;
  return is_odd;
}

// Takes a tag or an action, and gives its inside, or nothing if neither starts here. Where a # has
// no partner, as in `Unit #5 of #town#`, it is taken to be the first that would enclose a space.
static namegen_text take_mark(namegen_text *rest, bool *has_odd_hash) {
  if (rest->bytes[0] == '[') return take_enclosed(rest, "]");
  if (rest->bytes[0] != '#') return NG_NO_TEXT;
  namegen_text inside = take_enclosed(rest, "#");
  if (!*has_odd_hash || (inside.length > 0 && find_bare(inside, " ") == inside.length))
    return inside;
  *has_odd_hash = false;
  return NG_NO_TEXT;
}

static void split(splitter *s, namegen_text rest, size_t depth) {
  bool has_odd_hash = has_odd_hashes(rest);
  while (rest.length > 0 && !s->fault) {
    namegen_text after = rest, inside = s->is_plain ? NG_NO_TEXT : take_mark(&after, &has_odd_hash);
    if (inside.length == 0) {
      add_text(s, &rest);
      continue;
    }
    (rest.bytes[0] == '[' ? add_action : add_tag)(s, inside, depth);
    rest = after;
  }
}

// ---- Whole rules ----

bool ng_has_tracery_marks(namegen_text rule) {
  size_t colon = ng_find(rule, ':');
  if (ng_starts_with(rule, NG_TEXT("[")) && colon < rule.length &&
      !ng_holds_any(ng_slice(rule, 0, colon), " ]"))
    return true;
  for (size_t at = 0, start = 0; at < rule.length; at++) {
    if (rule.bytes[at] == '#') {
      if (start > 0 && at > start && rule.bytes[start] != ' ' && rule.bytes[at - 1] != ' ')
        return true;
      start = at + 1;
    }
    at += rule.bytes[at] == '\\';
  }
  return false;
}

static namegen_text on_one_line(ng_pool *pool, namegen_text rule) {
  if (!ng_holds_any(rule, "\t\r\n")) return rule;
  char *bytes = (char *)ng_copy(pool, rule).bytes;
  for (size_t i = 0; i < rule.length; i++) {
    if (bytes[i] == '\t' || bytes[i] == '\r' || bytes[i] == '\n') bytes[i] = ' ';
  }
  return (namegen_text){bytes, rule.length};
}

bool ng_split_rule(ng_reader *reader, namegen_text rule, bool is_plain, uint32_t line,
                   ng_rule_pieces *pieces) {
  rule = on_one_line(reader->scratch, rule);
  if (!ng_check_entry(reader, rule, line)) return false;
  splitter s = {.reader = reader, .pieces = pieces, .is_plain = is_plain};
  size_t before = pieces->count;
  split(&s, rule, 0);
  if (s.fault) {
    NG_WARN(reader, NG_WARN_SKIPPED, line, "the rule %q is left out, since it %s", rule, s.fault);
    pieces->count = before;
    return false;
  }
  if (s.stray) {
    namegen_text mark = {&s.stray, 1};
    NG_WARN(reader, NG_WARN_OPERATORS, line,
            "%q has a stray %t, which is kept as text; give it its partner, or write \\\\%t", rule,
            mark, mark);
  }
  if (s.idle.bytes) {
    NG_WARN(reader, NG_WARN_OPERATORS, line,
            "%q doesn't show [%t], since that is an action; for brackets, write \\\\[ and \\\\]",
            rule, s.idle);
  }
  return true;
}
