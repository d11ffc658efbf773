// Wesnoth's grammars: lines of `rule=alternative|alternative`, starting from the rule `main`.
#include "base/map.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "format/joints.h"
#include "format/private.h"
#include "format/shapes.h"
#include "format/slips.h"
#include "generator/guard.h"
#include "generator/pattern.h"

// A misunderstanding shows early in a file, and a clean one should load fast.
enum { MOST_JOINED_ENTRIES = 256 };

typedef struct {
  ng_table *table;
  bool is_reached;
} rule;

typedef struct {
  ng_reader *reader;
  ng_definition *definition;
  ng_map rules;
  size_t joined_entries; // That check_joints has seen.
} parser;

bool ng_holds_grammar(ng_reader *reader) {
  if (!ng_holds_any(reader->text, "=")) return false;
  for (ng_lines lines = ng_lines_of(reader->text); ng_next_entry(&lines);) {
    namegen_text rest = lines.text, name;
    if (ng_split(&rest, '=', &name) && rest.bytes && ng_equal(ng_trim(name), NG_MAIN)) return true;
  }
  return false;
}

static ng_table *table_of(parser *p, namegen_text name) {
  ng_reader *reader = p->reader;
  if (!p->definition) {
    p->definition = ng_add_definition(reader->document, reader->id, NAMEGEN_GRAMMAR, 0);
  }
  bool is_new;
  rule *found = ng_memo(reader->scratch, &p->rules, name, sizeof *found, &is_new);
  if (is_new) {
    found->table = ng_add_section(reader->document, p->definition, name);
    ng_map_add(reader->document->pool, &p->definition->rules, found->table->name);
  }
  return found->table;
}

// A brace without its partner is an error in any case, so it may hide whatever follows it.
static size_t find_outside_braces(namegen_text text, char byte) {
  size_t at = 0;
  while (at < text.length && text.bytes[at] != byte) {
    at += text.bytes[at] == '{' ? ng_find(ng_skip(text, at), '}') : 1;
  }
  return at;
}

static bool next_alternative(namegen_text *rest, namegen_text *alternative) {
  if (!rest->bytes) return false;
  size_t end = find_outside_braces(*rest, '|');
  *alternative = ng_slice(*rest, 0, end);
  *rest = end < rest->length ? ng_skip(*rest, end + 1) : NG_NO_TEXT;
  return true;
}

// Editors leave stray spaces at the ends of lines. So the last choice keeps its space only if an
// earlier choice on the line ends in one too.
static namegen_text with_last_space(namegen_text body, namegen_text line) {
  const char *end = body.bytes + body.length;
  if (end == line.bytes + line.length || *end != ' ') return body;
  for (namegen_text rest = body, choice; next_alternative(&rest, &choice) && rest.bytes;) {
    if (ng_ends_with(choice, NG_TEXT(" "))) return ng_slice(body, 0, body.length + 1);
  }
  return body;
}

static void read_rule(parser *p, const ng_lines *lines) {
  ng_reader *reader = p->reader;
  namegen_text body = lines->text, head;
  ng_split(&body, '=', &head);
  namegen_text name = ng_trim(head);
  if (!body.bytes) {
    NG_WARN(reader, lines->number, "%q has no =, so it isn't a rule and is skipped", head);
  } else if (find_outside_braces(body, '=') < body.length) {
    table_of(p, name);
    NG_SYNTAX(reader, lines->number,
              "this line has a second =; put each rule on a line of its own");
  } else if (name.length == 0 || ng_holds_any(name, "{}|")) {
    NG_SYNTAX(reader, lines->number, "%q can't be a rule's name", name);
  } else if (ng_check_entry(reader, name, lines->number)) {
    ng_table *table = table_of(p, name);
    bool trims = name.length < head.length && ng_blank_length(body) > 0;
    body = with_last_space(body, lines->line);
    for (namegen_text choice; next_alternative(&body, &choice);) {
      ng_add_pattern(reader, p->definition, table, trims ? ng_trim(choice) : choice, lines->number);
    }
  }
}

typedef NG_ARRAY(rule *) rule_stack;

// Returns false if there is no such rule.
static bool reach(parser *p, rule_stack *unread, namegen_text name) {
  rule *used = ng_map_get(&p->rules, name);
  if (used && !used->is_reached) NG_PUSH(p->reader->scratch, *unread, used);
  if (used) used->is_reached = true;
  return used != NULL;
}

static void reach_mentions(parser *p, rule_stack *unread, namegen_text expression) {
  ng_pool *scratch = ng_pool_new(p->reader->scratch);
  ng_mentions mentions = ng_mentions_in(scratch, expression);
  for (size_t i = 0; i < mentions.count; i++) reach(p, unread, mentions.items[i].name);
  ng_pool_free(scratch);
}

static void mark_reached(parser *p) {
  rule_stack unread = {0};
  for (reach(p, &unread, NG_MAIN); unread.count > 0;) {
    namegen_text rest = ng_buffer_text(&unread.items[--unread.count]->table->text);
    for (ng_fragment fragment; ng_next_fragment(&rest, &fragment);) {
      if (fragment.kind == NG_PLAIN_TEXT || reach(p, &unread, fragment.text)) continue;
      if (fragment.kind == NG_REFERENCE) continue;
      reach_mentions(p, &unread, fragment.text);
    }
  }
}

// What isn't one of the grammar's own rules is a generator, or an expression.
static void record_references(parser *p, const ng_table *table) {
  ng_document *document = p->reader->document;
  const rule *user = ng_map_get(&p->rules, table->name);
  ng_need need = user->is_reached || document->extends ? NG_NEEDED : NG_UNREACHED;
  for (size_t i = 0; i < table->count; i++) {
    uint32_t line = table->lines.items[i];
    ng_fragment fragment;
    for (namegen_text rest = ng_entry(table, i); ng_next_fragment(&rest, &fragment);) {
      if (fragment.kind == NG_PLAIN_TEXT || ng_map_get(&p->rules, fragment.text)) continue;
      if (fragment.kind == NG_REFERENCE) {
        ng_add_reference(document, p->definition, fragment.text, line, need);
      } else {
        ng_add_expression(document, p->reader->scratch, p->definition, fragment.text, line, need);
      }
    }
  }
}

// A rule that is used under its own spelling may well be meant to differ from the generator.
static void check_letter_case(parser *p) {
  ng_pool *scratch = p->reader->scratch;
  const ng_definition *grammar = p->definition;
  ng_map unused = {0};
  for (size_t i = 0; grammar->references.count > 0 && i < grammar->sections.count; i++) {
    ng_table *table = grammar->sections.items[i];
    const rule *found = ng_map_get(&p->rules, table->name);
    if (!found->is_reached)
      *ng_map_at(scratch, &unused, ng_fold_copy(scratch, table->name)) = table;
  }
  for (size_t i = 0; unused.count > 0 && i < grammar->references.count; i++) {
    const ng_reference *reference = &grammar->references.items[i];
    const ng_table *meant = ng_map_get(&unused, reference->key);
    if (!meant || reference->need == NG_UNREACHED) continue;
    NG_WARN(p->reader, reference->line,
            "%q doesn't mean the rule %q, since letter case matters in rules; spell them alike",
            reference->name, meant->name);
    return;
  }
}

// This and the next checks return true once they have warned.
static bool check_rule_name(parser *p, const ng_table *table) {
  if (table->count == 0 || table->name.length < 2 || table->name.bytes[0] != '$') return false;
  namegen_text bare = ng_skip(table->name, 1);
  NG_WARN(p->reader, table->lines.items[0],
          "the rule %q makes no variable; call it %q, and write {$%t} where it is used",
          table->name, bare, bare);
  return true;
}

// A | in an alternative was written as {!}, and so is meant.
static bool check_commas(parser *p, const ng_table *table) {
  if (table->count == 1 && ng_holds_any(ng_entry(table, 0), "|")) return false;
  if (table->count != 1 || table->has_references || !ng_is_word_series(ng_entry(table, 0)))
    return false;
  NG_WARN(p->reader, table->lines.items[0], "%q is one alternative; put | between alternatives",
          ng_entry(table, 0));
  return true;
}

// Also as a JSON array is. A lone 'a' may well be a syllable.
static bool is_quoted(namegen_text text) {
  if (ng_starts_with(text, NG_TEXT("[\""))) return ng_ends_with(text, NG_TEXT("\"]"));
  bool is_syllable =
      text.length <= 4 && text.bytes[0] == '\'' && text.length > 1 && text.bytes[1] >= 'a';
  return !is_syllable && ng_is_quoted(&(ng_specimen){.text = text});
}

static bool is_all_quoted(const ng_table *table) {
  bool has_text = false;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text text = ng_trim(ng_entry(table, i));
    if (text.length > 0 && !is_quoted(text)) return false;
    has_text |= text.length > 0;
  }
  return has_text;
}

// As in `"a|b"` or `(a|b)`.
static bool is_wrapped(const ng_table *table) {
  namegen_text first = ng_trim(ng_entry(table, 0)),
               last = ng_trim(ng_entry(table, table->count - 1));
  if (table->count < 2 || first.length == 0 || last.length == 0) return false;
  size_t mark = ng_find(NG_TEXT("\"(["), first.bytes[0]);
  char closer = "\")]"[mark];
  return closer && ng_find(ng_skip(first, 1), closer) == first.length - 1 &&
         ng_find(last, closer) == last.length - 1;
}

// Quotes around a reference are how a nickname gets them, unless they hold the whole name.
static bool check_quotes(parser *p, const ng_table *table) {
  if (table->count == 0) return false;
  bool may_be_meant = table->has_references && !ng_equal(table->name, NG_MAIN);
  if ((may_be_meant || !is_all_quoted(table)) && !is_wrapped(table)) return false;
  NG_WARN(p->reader, table->lines.items[0],
          "the quotes or brackets around the alternatives of %q stay in the name; write them bare, "
          "as in x = Ada | Bo",
          table->name);
  return true;
}

// As in `(King|Queen) Bo`, where the | parts the whole line.
static bool check_groups(parser *p, const ng_table *table) {
  if (!ng_holds_any(ng_buffer_text(&table->text), "(")) return false;
  uint32_t open_line = 0;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text text = ng_entry(table, i);
    size_t opener = ng_find(text, '('), closer = ng_find(text, ')');
    if (closer < opener && open_line == table->lines.items[i]) {
      NG_WARN(p->reader, open_line,
              "brackets don't group alternatives, and stay in the name; give these a rule of their "
              "own");
      return true;
    }
    if (opener < text.length && closer == text.length) open_line = table->lines.items[i];
  }
  return false;
}

static bool check_semicolons(parser *p) {
  const ng_definition *grammar = p->definition;
  for (size_t i = 0; i < grammar->sections.count; i++) {
    const ng_table *table = grammar->sections.items[i];
    if (table->count == 0 || !ng_ends_with(ng_entry(table, table->count - 1), NG_TEXT(";")))
      return false;
  }
  const ng_table *first = grammar->sections.items[0];
  NG_WARN(p->reader, first->lines.items[first->count - 1],
          "the ; at the end of each rule stays in the name; remove them");
  return true;
}

static bool check_comments(parser *p, const ng_table *table) {
  if (!ng_holds_any(ng_buffer_text(&table->text), "#/")) return false;
  for (size_t i = 0; i < table->count; i++) {
    if (!ng_ends_in_comment(ng_entry(table, i))) continue;
    NG_WARN(p->reader, table->lines.items[i],
            "the note in this rule becomes part of the name; put it on a line of its own");
    return true;
  }
  return false;
}

static bool is_unreached(const parser *p, namegen_text name) {
  const rule *found = ng_map_get(&p->rules, name);
  return found && !found->is_reached;
}

// A rule's name may be an ordinary word too, so a bare one counts only if `is_bare`.
static namegen_text unbraced_rule(const parser *p, namegen_text text, bool is_bare) {
  for (namegen_text rest = text, name; (name = ng_next_placeholder(&rest)).length > 0;) {
    if (is_unreached(p, name)) return name;
  }
  for (namegen_text word; is_bare && ng_split(&text, ' ', &word);) {
    if (is_unreached(p, word)) return word;
  }
  return NG_NO_TEXT;
}

static bool check_braces(parser *p, const ng_table *table) {
  bool is_bare = ng_equal(table->name, NG_MAIN) && !table->has_references;
  if (is_unreached(p, table->name)) return false;
  if (!is_bare && !ng_holds_any(ng_buffer_text(&table->text), "$[<#%")) return false;
  for (size_t i = 0; i < table->count; i++) {
    ng_fragment fragment;
    for (namegen_text rest = ng_entry(table, i); ng_next_fragment(&rest, &fragment);) {
      if (fragment.kind != NG_PLAIN_TEXT) continue;
      namegen_text name = unbraced_rule(p, fragment.text, is_bare);
      if (!name.bytes) continue;
      NG_WARN(p->reader, table->lines.items[i],
              "%q is plain text here, so its rule is never used; write {%t}", name, name);
      return true;
    }
  }
  return false;
}

// As in `{first}{last}`, where both rules hold whole words.
static bool check_joints(parser *p, const ng_table *table) {
  for (size_t i = 0; table->has_references && i < table->count; i++) {
    if (p->joined_entries++ >= MOST_JOINED_ENTRIES) return false;
    const rule *before = NULL;
    ng_fragment fragment;
    for (namegen_text rest = ng_entry(table, i); ng_next_fragment(&rest, &fragment);) {
      const rule *after =
          fragment.kind == NG_REFERENCE ? ng_map_get(&p->rules, fragment.text) : NULL;
      if (before && after &&
          ng_check_capitals(p->reader, before->table, after->table,
                            "put a space between the braces, as in {a} {b}"))
        return true;
      before = after;
    }
  }
  return false;
}

// The first slip is enough, since one misunderstanding tends to run through a file.
static void check_rules(parser *p) {
  if (p->reader->document->diagnostics.status != NAMEGEN_OK || check_semicolons(p)) return;
  for (size_t i = 0; i < p->definition->sections.count; i++) {
    const ng_table *table = p->definition->sections.items[i];
    if (check_rule_name(p, table) || check_quotes(p, table) || check_commas(p, table) ||
        check_groups(p, table) || check_comments(p, table) || check_braces(p, table) ||
        check_joints(p, table) || ng_detect_operators(p->reader, table))
      return;
  }
}

static void refuse_without_main(parser *p) {
  ng_speller speller = ng_speller_for(NG_MAIN);
  for (size_t i = 0; p->definition && i < p->definition->sections.count; i++) {
    ng_consider(&speller, p->definition->sections.items[i]->name);
  }
  NG_SYNTAX(p->reader, 0, "there is no rule \"main\", where a name starts%s",
            ng_suggestion(p->reader->scratch, &speller));
}

void ng_read_grammar(ng_reader *reader) {
  parser p = {.reader = reader};
  ng_lines lines = ng_lines_of(reader->text);
  if (!ng_next_entry(&lines)) return;
  do {
    read_rule(&p, &lines);
  } while (ng_next_entry(&lines));
  mark_reached(&p);
  if (!ng_map_get(&p.rules, NG_MAIN) && !reader->document->extends) refuse_without_main(&p);
  for (size_t i = 0; p.definition && i < p.definition->sections.count; i++) {
    record_references(&p, p.definition->sections.items[i]);
  }
  if (!p.definition) return;
  check_letter_case(&p);
  check_rules(&p);
}

const ng_node *ng_assemble_grammar(ng_assembly *assembly) {
  static const ng_guard TIDY = {.tidies = true};
  const ng_definition *definition = assembly->definition;
  ng_pool *pool = assembly->pool;
  ng_map rules = {0};
  ng_patterns patterns = {pool, assembly->scratch, .rules = &rules};
  NG_RESERVE(pool, assembly->parts, definition->sections.count);
  for (size_t i = 0; i < definition->sections.count; i++) {
    *ng_map_at(assembly->scratch, &rules, definition->sections.items[i]->name) =
        &assembly->parts.items[i];
  }
  for (size_t i = 0; i < definition->sections.count; i++) {
    NG_PUSH(pool, assembly->parts, ng_patterns_node(&patterns, definition->sections.items[i]));
  }
  for (size_t i = 0; i < patterns.references.count; i++) {
    ng_link *link = patterns.references.items[i]->link;
    const ng_node *const *target = ng_map_get(&rules, link->name);
    link->is_rule = target != NULL;
    link->target = target ? *target : NULL;
  }
  const ng_node *const *start = ng_map_get(&rules, NG_MAIN);
  return ng_guard_node(pool, ng_with_variables(&patterns, *start), &TIDY);
}
