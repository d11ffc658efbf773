// Rules of grammars that are written as another program would want them.
#include "base/lines.h"
#include "base/unicode.h"
#include "format/lines/series.h"
#include "format/lines/shapes.h"
#include "generator/node/pattern.h"
#include "lint/private.h"

// A rule that is used under its own spelling may well be meant to differ from the generator.
void ng_lint_rule_case(ng_linter *l) {
  const ng_definition *grammar = l->definition;
  ng_map unused = {0};
  for (size_t i = 0; grammar->references.count > 0 && i < grammar->sections.count; i++) {
    ng_table *rule = grammar->sections.items[i];
    if (!l->document->is_reached[i])
      *ng_map_at(l->scratch, &unused, ng_fold_copy(l->scratch, rule->name)) = rule;
  }
  for (size_t i = 0; unused.count > 0 && i < grammar->references.count; i++) {
    const ng_reference *reference = &grammar->references.items[i];
    const ng_table *meant = ng_map_get(&unused, reference->key);
    if (!meant || reference->need == NG_UNREACHED) continue;
    ng_slip(l, NG_WARN_UNUSED, reference->line,
            "%q doesn't mean the rule %q, since letter case matters in rules; spell them alike",
            reference->name, meant->name);
    return;
  }
}

void ng_lint_dollar_in_rule_name(ng_linter *l) {
  const ng_table *table = l->table;
  if (table->count == 0 || table->name.length < 2 || table->name.bytes[0] != '$') return;
  namegen_text bare = ng_skip(table->name, 1);
  ng_slip(l, NG_WARN_VARIABLES, table->lines.items[0],
          "the rule %q makes no variable; call it %q, and write {$%t} where it is used",
          table->name, bare, bare);
}

// In a .grammar, a | inside an alternative was written as {!}, and so is meant.
void ng_lint_lone_choice(ng_linter *l) {
  const ng_table *table = l->table;
  bool is_json = l->document->syntax == NG_JSON_SYNTAX;
  if (table->count != 1 || table->has_references || table->weights.count > 0 || table->cells)
    return;
  namegen_text text = ng_entry(table, 0);
  if (!ng_is_word_series(text) || (!is_json && ng_holds_any(text, "|"))) return;
  const char *message = "%q is one alternative; put | between alternatives";
  if (is_json) {
    message = ng_traits_of(l->definition)->is_list
                  ? "%q is read as one name; put each name in quotes of its own"
                  : "%q is one rule; put each choice in quotes of its own, as in [\"Ada\", \"Bo\"]";
  }
  ng_slip(l, NG_WARN_SEVERAL, table->lines.items[0], message, text);
}

// Also as a JSON array is. A lone 'a' may well be a syllable.
static bool is_quoted(namegen_text text) {
  if (ng_starts_with(text, NG_TEXT("[\""))) return ng_ends_with(text, NG_TEXT("\"]"));
  bool is_syllable = text.length > 1 && text.length <= 4 && text.bytes[0] == '\'' &&
                     (unsigned char)text.bytes[1] >= 'a';
  return !is_syllable && ng_is_quoted(&(ng_list_entry){.text = text});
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
void ng_lint_quoted_rule(ng_linter *l) {
  const ng_table *table = l->table;
  if (table->count == 0) return;
  bool may_be_meant = table->has_references && !ng_equal(table->name, NG_MAIN);
  if ((may_be_meant || !is_all_quoted(table)) && !is_wrapped(table)) return;
  ng_slip(l, NG_WARN_QUOTES, table->lines.items[0],
          "the quotes or brackets around the alternatives of %q stay in the name; write them bare, "
          "as in x = Ada | Bo",
          table->name);
}

// As in `(King|Queen) Bo`, where the | parts the whole line.
void ng_lint_grouped_choices(ng_linter *l) {
  const ng_table *table = l->table;
  if (!ng_holds_any(ng_buffer_text(&table->text), "(")) return;
  uint32_t open_line = 0;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text text = ng_entry(table, i);
    size_t opener = ng_find(text, '('), closer = ng_find(text, ')');
    if (closer < opener && open_line == table->lines.items[i]) {
      ng_slip(l, NG_WARN_OPERATORS, open_line,
              "brackets don't group alternatives, and stay in the name; give these a rule of their "
              "own");
      return;
    }
    if (opener < text.length && closer == text.length) open_line = table->lines.items[i];
  }
}

void ng_lint_semicolons(ng_linter *l) {
  const ng_definition *grammar = l->definition;
  for (size_t i = 0; i < grammar->sections.count; i++) {
    const ng_table *table = grammar->sections.items[i];
    if (table->count == 0 || !ng_ends_with(ng_entry(table, table->count - 1), NG_TEXT(";"))) return;
  }
  const ng_table *first = grammar->sections.items[0];
  ng_slip(l, NG_WARN_OPERATORS, first->lines.items[first->count - 1],
          "the ; at the end of each rule stays in the name; remove them");
}

void ng_lint_note_in_rule(ng_linter *l) {
  const ng_table *table = l->table;
  if (!ng_holds_any(ng_buffer_text(&table->text), "#/")) return;
  for (size_t i = 0; i < table->count; i++) {
    if (!ng_ends_in_comment(ng_entry(table, i))) continue;
    ng_slip(l, NG_WARN_NOTES, table->lines.items[i],
            "the note in this rule becomes part of the name; put it on a line of its own");
    return;
  }
}

static bool ends_in_bar(const ng_table *rule) {
  return rule && rule->count > 1 && ng_entry(rule, rule->count - 1).length == 0;
}

// An empty alternative makes a part optional, but hardly every part of a name.
void ng_doubt_last_bars(ng_linter *l) {
  const ng_definition *grammar = l->definition;
  const ng_table *start = ng_find_section(grammar, NG_MAIN), *rule = NULL;
  if (!start || start->count != 1) return;
  size_t parts = 0;
  ng_fragment part;
  for (namegen_text rest = ng_entry(start, 0); ng_next_fragment(&rest, &part);) {
    if (part.kind == NG_PLAIN_TEXT && ng_is_run(part.text, ' ', 1)) continue;
    rule = part.kind == NG_REFERENCE ? ng_find_section(grammar, part.text) : NULL;
    if (!ends_in_bar(rule)) return;
    parts++;
  }
  if (parts < 2) return;
  ng_slip(l, NG_WARN_OPERATORS, rule->lines.items[rule->count - 1],
          "a | at the end of a rule adds an empty alternative, so any part of a name may be "
          "missing; remove it");
}
