#include "format/slips/grammar_slips.h"

#include "base/unicode.h"
#include "format/slips/joints.h"
#include "format/slips/placeholders.h"
#include "format/slips/series.h"
#include "format/slips/shapes.h"
#include "format/slips/slips.h"
#include "generator/node/pattern.h"

// A misunderstanding shows early in a file, and a clean one should load fast.
enum { MOST_JOINED_ENTRIES = 256 };

typedef struct {
  ng_reader *reader;
  const ng_definition *definition;
  const ng_map *rules;
  size_t joined_entries; // That check_joints has seen.
} linter;

// A rule that is used under its own spelling may well be meant to differ from the generator.
static void check_letter_case(linter *l) {
  ng_pool *scratch = l->reader->scratch;
  const ng_definition *grammar = l->definition;
  ng_map unused = {0};
  for (size_t i = 0; grammar->references.count > 0 && i < grammar->sections.count; i++) {
    ng_table *table = grammar->sections.items[i];
    const ng_grammar_rule *found = ng_map_get(l->rules, table->name);
    if (!found->is_reached)
      *ng_map_at(scratch, &unused, ng_fold_copy(scratch, table->name)) = table;
  }
  for (size_t i = 0; unused.count > 0 && i < grammar->references.count; i++) {
    const ng_reference *reference = &grammar->references.items[i];
    const ng_table *meant = ng_map_get(&unused, reference->key);
    if (!meant || reference->need == NG_UNREACHED) continue;
    NG_WARN(l->reader, NG_WARN_UNUSED, reference->line,
            "%q doesn't mean the rule %q, since letter case matters in rules; spell them alike",
            reference->name, meant->name);
    return;
  }
}

// This and the next checks return true once they have warned.
static bool check_rule_name(linter *l, const ng_table *table) {
  if (table->count == 0 || table->name.length < 2 || table->name.bytes[0] != '$') return false;
  namegen_text bare = ng_skip(table->name, 1);
  NG_WARN(l->reader, NG_WARN_VARIABLES, table->lines.items[0],
          "the rule %q makes no variable; call it %q, and write {$%t} where it is used",
          table->name, bare, bare);
  return true;
}

// A | in an alternative was written as {!}, and so is meant.
static bool check_commas(linter *l, const ng_table *table) {
  if (table->count == 1 && ng_holds_any(ng_entry(table, 0), "|")) return false;
  if (table->count != 1 || table->has_references || !ng_is_word_series(ng_entry(table, 0)))
    return false;
  NG_WARN(l->reader, NG_WARN_SEVERAL, table->lines.items[0],
          "%q is one alternative; put | between alternatives", ng_entry(table, 0));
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
static bool check_quotes(linter *l, const ng_table *table) {
  if (table->count == 0) return false;
  bool may_be_meant = table->has_references && !ng_equal(table->name, NG_MAIN);
  if ((may_be_meant || !is_all_quoted(table)) && !is_wrapped(table)) return false;
  NG_WARN(l->reader, NG_WARN_QUOTES, table->lines.items[0],
          "the quotes or brackets around the alternatives of %q stay in the name; write them bare, "
          "as in x = Ada | Bo",
          table->name);
  return true;
}

// As in `(King|Queen) Bo`, where the | parts the whole line.
static bool check_groups(linter *l, const ng_table *table) {
  if (!ng_holds_any(ng_buffer_text(&table->text), "(")) return false;
  uint32_t open_line = 0;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text text = ng_entry(table, i);
    size_t opener = ng_find(text, '('), closer = ng_find(text, ')');
    if (closer < opener && open_line == table->lines.items[i]) {
      NG_WARN(l->reader, NG_WARN_OPERATORS, open_line,
              "brackets don't group alternatives, and stay in the name; give these a rule of their "
              "own");
      return true;
    }
    if (opener < text.length && closer == text.length) open_line = table->lines.items[i];
  }
  return false;
}

static bool check_semicolons(linter *l) {
  const ng_definition *grammar = l->definition;
  for (size_t i = 0; i < grammar->sections.count; i++) {
    const ng_table *table = grammar->sections.items[i];
    if (table->count == 0 || !ng_ends_with(ng_entry(table, table->count - 1), NG_TEXT(";")))
      return false;
  }
  const ng_table *first = grammar->sections.items[0];
  NG_WARN(l->reader, NG_WARN_OPERATORS, first->lines.items[first->count - 1],
          "the ; at the end of each rule stays in the name; remove them");
  return true;
}

static bool check_comments(linter *l, const ng_table *table) {
  if (!ng_holds_any(ng_buffer_text(&table->text), "#/")) return false;
  for (size_t i = 0; i < table->count; i++) {
    if (!ng_ends_in_comment(ng_entry(table, i))) continue;
    NG_WARN(l->reader, NG_WARN_NOTES, table->lines.items[i],
            "the note in this rule becomes part of the name; put it on a line of its own");
    return true;
  }
  return false;
}

static bool is_unreached(const linter *l, namegen_text name) {
  const ng_grammar_rule *found = ng_map_get(l->rules, name);
  return found && !found->is_reached;
}

// A rule's name may be an ordinary word too, so a bare one counts only if `is_bare`.
static namegen_text unbraced_rule(const linter *l, namegen_text text, bool is_bare) {
  for (namegen_text rest = text, name; (name = ng_next_placeholder(&rest)).length > 0;) {
    if (is_unreached(l, name)) return name;
  }
  for (namegen_text word; is_bare && ng_split(&text, ' ', &word);) {
    if (is_unreached(l, word)) return word;
  }
  return NG_NO_TEXT;
}

static bool check_braces(linter *l, const ng_table *table) {
  bool is_bare = ng_equal(table->name, NG_MAIN) && !table->has_references;
  if (is_unreached(l, table->name)) return false;
  if (!is_bare && !ng_holds_any(ng_buffer_text(&table->text), "$[<#%")) return false;
  for (size_t i = 0; i < table->count; i++) {
    ng_fragment fragment;
    for (namegen_text rest = ng_entry(table, i); ng_next_fragment(&rest, &fragment);) {
      if (fragment.kind != NG_PLAIN_TEXT) continue;
      namegen_text name = unbraced_rule(l, fragment.text, is_bare);
      if (!name.bytes) continue;
      NG_WARN(l->reader, NG_WARN_BRACES, table->lines.items[i],
              "%q is plain text here, so its rule is never used; write {%t}", name, name);
      return true;
    }
  }
  return false;
}

// As in `{first}{last}`, where both rules hold whole words.
static bool check_joints(linter *l, const ng_table *table) {
  for (size_t i = 0; table->has_references && i < table->count; i++) {
    if (l->joined_entries++ >= MOST_JOINED_ENTRIES) return false;
    const ng_grammar_rule *before = NULL;
    ng_fragment fragment;
    for (namegen_text rest = ng_entry(table, i); ng_next_fragment(&rest, &fragment);) {
      const ng_grammar_rule *after =
          fragment.kind == NG_REFERENCE ? ng_map_get(l->rules, fragment.text) : NULL;
      if (before && after &&
          ng_check_capitals(l->reader, before->table, after->table,
                            "put a space between the braces, as in {a} {b}"))
        return true;
      before = after;
    }
  }
  return false;
}

// The first slip is enough, since one misunderstanding tends to run through a file.
static void check_rules(linter *l) {
  if (l->reader->document->diagnostics.status != NAMEGEN_OK || check_semicolons(l)) return;
  for (size_t i = 0; i < l->definition->sections.count; i++) {
    const ng_table *table = l->definition->sections.items[i];
    if (check_rule_name(l, table) || check_quotes(l, table) || check_commas(l, table) ||
        check_groups(l, table) || check_comments(l, table) || check_braces(l, table) ||
        check_joints(l, table) || ng_detect_operators(l->reader, table))
      return;
  }
}

void ng_detect_grammar_slips(ng_reader *reader, const ng_definition *grammar, const ng_map *rules) {
  linter l = {reader, grammar, rules, 0};
  check_letter_case(&l);
  check_rules(&l);
}
