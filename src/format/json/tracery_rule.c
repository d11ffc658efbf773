#include "format/json/tracery_rule.h"

enum {
  MOST_NESTED_ACTIONS = 16, // Each takes C stack, at every depth of a draw.
  MOST_STRAYS = 16,         // Each takes a search for its partner.
};

typedef struct {
  ng_reader *reader;
  ng_rule_pieces *pieces;
  const char *fault; // Why the rule is left out.
  char stray;        // The first mark that has no partner.
  size_t strays;
  bool has_idle_action;
} splitter;

static void add(splitter *s, ng_directive directive, namegen_text text, namegen_text modifiers) {
  NG_PUSH(s->reader->scratch, *s->pieces, (ng_rule_piece){directive, text, modifiers});
}

// The first `byte` that is neither escaped nor between brackets, or the text's length.
static size_t find_bare(namegen_text text, char byte) {
  for (size_t at = 0, depth = 0; at < text.length; at++) {
    char next = text.bytes[at];
    if (next == byte && depth == 0) return at;
    depth += next == '[';
    depth -= next == ']' && depth > 0;
    at += next == '\\';
  }
  return text.length;
}

// Takes what lies between the text's first byte and its closer. Absent if there is no closer.
static namegen_text take_enclosed(namegen_text *rest, char closer) {
  size_t end = 1 + find_bare(ng_skip(*rest, 1), closer);
  if (end == rest->length) return NG_NO_TEXT;
  namegen_text inside = ng_slice(*rest, 1, end);
  *rest = ng_skip(*rest, end + 1);
  return inside;
}

static void split(splitter *s, namegen_text rest, size_t depth);

static const char *fault_in_action(namegen_text key, namegen_text rule, size_t depth) {
  if (depth >= MOST_NESTED_ACTIONS) return "has too many actions apart; put them side by side";
  if (!rule.bytes || key.length == 0 || ng_holds_any(key, "#["))
    return "has an action that sets no key; write [key:rule], or \\\\[ and \\\\] for brackets";
  if (ng_equal(rule, NG_TEXT("POP"))) return "uses POP; remove it, as an action ends with its rule";
  if (find_bare(rule, ',') < rule.length)
    return "has an action with several rules; give them a key, or write \\\\, for a comma";
  return NULL;
}

static void add_action(splitter *s, namegen_text rule, size_t depth) {
  namegen_text key;
  ng_split(&rule, ':', &key);
  if (!s->fault) s->fault = fault_in_action(key, rule, depth);
  if (s->fault) return;
  add(s, NG_BEGIN_ACTION, key, NG_NO_TEXT);
  split(s, rule, depth + 1);
  add(s, NG_END, NG_TEXT(""), NG_NO_TEXT);
}

// As in Tracery, a tag's actions come before its pick wherever in the tag they stand.
static void add_tag(splitter *s, namegen_text rest, size_t depth) {
  bool has_actions = ng_holds_any(rest, "[");
  if (has_actions) add(s, NG_BEGIN_SCOPE, NG_TEXT(""), NG_NO_TEXT);
  namegen_text pick = NG_TEXT(""), key;
  while (rest.length > 0 && !s->fault) {
    namegen_text action = rest.bytes[0] == '[' ? take_enclosed(&rest, ']') : NG_NO_TEXT;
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
  if (strchr("#[]", rest->bytes[0]) && s->strays++ == 0) s->stray = rest->bytes[0];
  if (s->strays > MOST_STRAYS) s->fault = "has many a stray #, [ or ]; write \\\\ before each";
  if (rest->bytes[0] == '\\') *rest = ng_skip(*rest, 1);
  size_t end = rest->length > 0;
  while (end < rest->length && !strchr("#[]\\", rest->bytes[end])) end++;
  add(s, NG_NO_DIRECTIVE, ng_slice(*rest, 0, end), NG_NO_TEXT);
  *rest = ng_skip(*rest, end);
}

static bool has_odd_hashes(namegen_text text) {
  bool is_odd = false;
  for (size_t at; (at = find_bare(text, '#')) < text.length; text = ng_skip(text, at + 1))
    is_odd = !is_odd;
  return is_odd;
}

// Takes a tag or an action, and gives its inside, or nothing if neither starts here. Where a # has
// no partner, as in `Unit #5 of #town#`, it is taken to be the first that would enclose a space.
static namegen_text take_mark(namegen_text *rest, bool *has_odd_hash) {
  if (rest->bytes[0] == '[') return take_enclosed(rest, ']');
  if (rest->bytes[0] != '#') return NG_NO_TEXT;
  namegen_text inside = take_enclosed(rest, '#');
  if (!*has_odd_hash || (inside.length > 0 && find_bare(inside, ' ') == inside.length))
    return inside;
  *has_odd_hash = false;
  return NG_NO_TEXT;
}

// An action holds all that follows it, but those that stand side by side are one level.
static void split(splitter *s, namegen_text rest, size_t depth) {
  bool follows_action = false, awaits_pick = false, has_odd_hash = has_odd_hashes(rest);
  while (rest.length > 0 && !s->fault) {
    namegen_text after = rest, inside = take_mark(&after, &has_odd_hash);
    bool is_action = inside.length > 0 && rest.bytes[0] == '[';
    depth += follows_action && !is_action;
    follows_action = is_action;
    if (inside.length == 0) {
      add_text(s, &rest);
      continue;
    }
    (is_action ? add_action : add_tag)(s, inside, depth);
    awaits_pick = is_action;
    rest = after;
  }
  s->has_idle_action |= awaits_pick;
}

static namegen_text on_one_line(ng_pool *pool, namegen_text rule) {
  if (!ng_holds_any(rule, "\t\r\n")) return rule;
  char *bytes = (char *)ng_copy(pool, rule).bytes;
  for (size_t i = 0; i < rule.length; i++) {
    if (bytes[i] == '\t' || bytes[i] == '\r' || bytes[i] == '\n') bytes[i] = ' ';
  }
  return (namegen_text){bytes, rule.length};
}

bool ng_split_rule(ng_reader *reader, namegen_text rule, uint32_t line, ng_rule_pieces *pieces) {
  rule = on_one_line(reader->scratch, rule);
  if (!ng_check_entry(reader, rule, line)) return false;
  splitter s = {.reader = reader, .pieces = pieces};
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
  if (s.has_idle_action) {
    NG_WARN(reader, NG_WARN_UNUSED, line,
            "%q has an action that does nothing, since it lasts only to the end of this rule; move "
            "it to the rule that needs it",
            rule);
  }
  return true;
}
