// Wesnoth's grammars: lines of `rule=alternative|alternative`, starting from the rule `main`.
#include "base/map.h"
#include "base/spelling.h"
#include "format/document/readers.h"
#include "generator/node/pattern.h"
#include "generator/node/rules.h"

typedef struct {
  ng_table *table;
  bool is_reached; // From `main`.
} rule;

typedef struct {
  ng_reader *reader;
  ng_definition *definition;
  ng_map rules; // From each name to its rule.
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
  if (is_new) found->table = ng_add_rule(reader->document, p->definition, name);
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
    NG_WARN(reader, NG_WARN_SKIPPED, lines->number,
            "%q has no =, so it isn't a rule and is skipped", head);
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

static void record_reached(parser *p) {
  const ng_definition *grammar = p->definition;
  bool *is_reached = NG_NEW_MANY(p->reader->document->pool, bool, grammar->sections.count);
  for (size_t i = 0; i < grammar->sections.count; i++) {
    const rule *found = ng_map_get(&p->rules, grammar->sections.items[i]->name);
    is_reached[i] = found->is_reached;
  }
  p->reader->document->is_reached = is_reached;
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
  if (p.definition) record_reached(&p);
}

static const ng_guard *guard_of(const ng_assembly *assembly) {
  const ng_definition *definition = assembly->definition;
  ng_rules *rules = NG_NEW(assembly->pool, ng_rules);
  *rules = (ng_rules){assembly->pool, definition->sections.count, definition->sections.items,
                      assembly->parts.items,
                      .family = definition->family ? definition->family->id : NG_NO_TEXT};
  ng_guard *guard = NG_NEW(assembly->pool, ng_guard);
  *guard = (ng_guard){.tidies = true, .rules = rules};
  return guard;
}

const ng_node *ng_assemble_grammar(ng_assembly *assembly) {
  const ng_definition *definition = assembly->definition;
  ng_pool *pool = assembly->pool;
  ng_map rules = {0};
  ng_patterns patterns = {pool, assembly->scratch, .rules = &rules, .grammar = definition->key};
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
    link->entries = target ? definition->sections.items[target - assembly->parts.items] : NULL;
  }
  const ng_node *const *start = ng_map_get(&rules, NG_MAIN);
  return ng_guard_node(pool, ng_with_variables(&patterns, *start), guard_of(assembly));
}
