// Wesnoth's grammars: lines of `rule=alternative|alternative`, starting from the rule `main`.
#include "base/map.h"
#include "base/spelling.h"
#include "format/private.h"
#include "generator/guard.h"

#define MAIN NG_TEXT("main")

typedef struct {
  ng_table *table;
  bool is_reached;
} rule;

typedef struct {
  ng_reader *reader;
  ng_definition *definition;
  ng_map rules;
} parser;

bool ng_holds_grammar(ng_reader *reader) {
  if (!ng_holds_any(reader->text, "=")) return false;
  for (ng_lines lines = ng_lines_of(reader->text); ng_next_entry(&lines);) {
    namegen_text rest = lines.text, name;
    if (ng_split(&rest, '=', &name) && rest.bytes && ng_equal(ng_trim(name), MAIN)) return true;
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

// Editors leave stray spaces at the ends of lines. So the last choice keeps its space only if an
// earlier choice on the line ends in one too.
static namegen_text with_last_space(namegen_text body, namegen_text line) {
  const char *end = body.bytes + body.length;
  if (end == line.bytes + line.length || *end != ' ') return body;
  for (size_t i = 1; i < body.length; i++) {
    if (body.bytes[i] == '|' && body.bytes[i - 1] == ' ') return ng_slice(body, 0, body.length + 1);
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
  } else if (ng_holds_any(body, "=")) {
    table_of(p, name);
    NG_SYNTAX(reader, lines->number,
              "this line has a second =; put each rule on a line of its own");
  } else if (name.length == 0 || ng_holds_any(name, "{}|")) {
    NG_SYNTAX(reader, lines->number, "%q can't be a rule's name", name);
  } else if (ng_check_entry(reader, name, lines->number)) {
    ng_table *table = table_of(p, name);
    bool trims = name.length < head.length && ng_blank_length(body) > 0;
    body = with_last_space(body, lines->line);
    for (namegen_text choice; ng_split(&body, '|', &choice);) {
      ng_add_pattern(reader, p->definition, table, trims ? ng_trim(choice) : choice, lines->number);
    }
  }
}

static bool next_reference(namegen_text *rest, namegen_text *name) {
  return ng_split(rest, NG_REFERENCE_START, name) && ng_split(rest, NG_REFERENCE_END, name);
}

static void mark_reached(parser *p, rule *start) {
  NG_ARRAY(rule *) stack = {0};
  start->is_reached = true;
  NG_PUSH(p->reader->scratch, stack, start);
  while (stack.count > 0) {
    namegen_text rest = ng_buffer_text(&stack.items[--stack.count]->table->text), name;
    while (next_reference(&rest, &name)) {
      rule *used = ng_map_get(&p->rules, name);
      if (!used || used->is_reached) continue;
      used->is_reached = true;
      NG_PUSH(p->reader->scratch, stack, used);
    }
  }
}

// What isn't one of the grammar's own rules is a generator.
static void record_references(parser *p, const ng_table *table) {
  const rule *user = ng_map_get(&p->rules, table->name);
  ng_need need = user->is_reached || p->reader->document->extends ? NG_NEEDED : NG_UNREACHED;
  for (size_t i = 0; i < table->count; i++) {
    for (namegen_text rest = ng_entry(table, i), name; next_reference(&rest, &name);) {
      if (ng_map_get(&p->rules, name)) continue;
      ng_add_reference(p->reader->document, p->definition, name, table->lines.items[i], need);
    }
  }
}

static void refuse_without_main(parser *p) {
  ng_speller speller = ng_speller_for(MAIN);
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
  rule *start = ng_map_get(&p.rules, MAIN);
  if (start) mark_reached(&p, start);
  if (!start && !reader->document->extends) refuse_without_main(&p);
  for (size_t i = 0; p.definition && i < p.definition->sections.count; i++) {
    record_references(&p, p.definition->sections.items[i]);
  }
}

const ng_node *ng_assemble_grammar(ng_assembly *assembly) {
  static const ng_guard TIDY = {.tidies = true};
  const ng_definition *definition = assembly->definition;
  ng_pool *pool = assembly->pool;
  ng_nodes references = {0};
  ng_map rules = {0};
  NG_RESERVE(pool, assembly->parts, definition->sections.count);
  for (size_t i = 0; i < definition->sections.count; i++) {
    const ng_table *table = definition->sections.items[i];
    NG_PUSH(pool, assembly->parts, ng_table_node(pool, table, &references));
    *ng_map_at(assembly->scratch, &rules, table->name) = &assembly->parts.items[i];
  }
  for (size_t i = 0; i < references.count; i++) {
    ng_link *link = references.items[i]->link;
    const ng_node *const *target = ng_map_get(&rules, link->name);
    if (target) *link = (ng_link){.name = link->name, .is_rule = true, .target = *target};
  }
  const ng_node *const *start = ng_map_get(&rules, MAIN);
  return ng_guard_node(pool, *start, &TIDY);
}
