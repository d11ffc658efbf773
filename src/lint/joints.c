// Parts that look wrong where they meet in a name.
#include "base/random.h"
#include "catalog/cache.h"
#include "catalog/target.h"
#include "format/document/wording.h"
#include "generator/node/pattern.h"
#include "lint/private.h"
#include "store/symbol.h"

enum {
  NAMES_TO_DRAW = 4,
  // A slip shows early, and a clean file should load fast however often it joins long rules.
  ENTRIES_TO_SEE = 16,
  PATTERNS_TO_SEE = 256,
};

typedef struct {
  const ng_table *entries; // A word's section or a grammar's rule. NULL for any other part.
  ng_fragment fragment;    // In a pattern.
} part;

// Two parts with no space between them.
typedef struct {
  part left, right;
  uint32_t line;    // Of the pattern.
  bool is_optional; // One is a word's syllable, which not every name has.
} joint;

// Returns true once it has warned.
typedef bool joint_test(ng_linter *l, const joint *j);

// ---- Finding joints ----

static void test_words(ng_linter *l, joint_test *test) {
  for (size_t i = 0; i < l->definition->sections.count; i += NG_SECTIONS_IN_A_WORD) {
    ng_table *const *word = l->definition->sections.items + i;
    part prefix = {.entries = word[0]}, syllable = {.entries = word[1]},
         suffix = {.entries = word[2]};
    if (test(l, &(joint){prefix, suffix, .is_optional = false}) ||
        test(l, &(joint){prefix, syllable, .is_optional = true}) ||
        test(l, &(joint){syllable, suffix, .is_optional = true}))
      return;
  }
}

static bool test_pattern(ng_linter *l, joint_test *test, namegen_text pattern, uint32_t line) {
  joint j = {.line = line};
  for (bool is_first = true; ng_next_fragment(&pattern, &j.right.fragment); is_first = false) {
    ng_fragment fragment = j.right.fragment;
    j.right.entries =
        fragment.kind == NG_REFERENCE ? ng_map_get(&l->definition->rules, fragment.text) : NULL;
    if (!is_first && test(l, &j)) return true;
    j.left = j.right;
  }
  return false;
}

static void test_joints(ng_linter *l, joint_test *test, size_t most_patterns) {
  const ng_traits *traits = ng_traits_of(l->definition);
  if (traits->has_words) test_words(l, test);
  if (!traits->is_list && !traits->has_named_rules) return;
  for (size_t s = 0; s < l->definition->sections.count; s++) {
    const ng_table *table = l->definition->sections.items[s];
    for (size_t i = 0; table->has_references && i < table->count; i++) {
      if (most_patterns-- == 0 || test_pattern(l, test, ng_entry(table, i), table->lines.items[i]))
        return;
    }
  }
}

// ---- Two words that run together ----

// Whether a part starts, and ends, as a whole word would.
typedef struct {
  bool starts, ends;
} casing;

static casing draw_casing(namegen *ng, namegen_text id) {
  casing all = {true, true};
  for (uint32_t step = 0; step < NAMES_TO_DRAW && (all.starts || all.ends); step++) {
    ng_limit_cache(ng);
    ng_searcher searcher = ng_searcher_of(ng);
    namegen_name name;
    ng_result result = ng_search(&searcher, ng_target_of(ng, id)->prepared, &(ng_filter){0},
                                 &(ng_roll){.dice = ng_derive(NG_GOLDEN, step)}, &name);
    if (result.outcome != NG_FOUND) return (casing){0};
    all.starts &= ng_starts_as_word((namegen_text){name.text, name.length});
    all.ends &= ng_ends_as_word((namegen_text){name.text, name.length});
  }
  return all;
}

static casing casing_of_entries(const ng_table *table) {
  bool may_be_words = table->count > 1 && !table->has_references;
  casing all = {may_be_words, may_be_words};
  for (size_t i = 0; (all.starts || all.ends) && i < table->count && i < ENTRIES_TO_SEE; i++) {
    all.starts &= ng_starts_as_word(ng_entry(table, i));
    all.ends &= ng_ends_as_word(ng_entry(table, i));
  }
  return all;
}

static casing casing_of(ng_linter *l, const part *p) {
  namegen_text text = p->fragment.text;
  if (p->entries) return casing_of_entries(p->entries);
  if (p->fragment.kind == NG_PLAIN_TEXT) {
    bool is_link = ng_starts_with(text, NG_TEXT("the ")) || ng_starts_with(text, NG_TEXT("of "));
    return (casing){ng_starts_as_word(text) || is_link, ng_ends_as_word(text)};
  }
  if (p->fragment.kind != NG_REFERENCE || !ng_winner(l->ng, ng_find_symbol(l->ng, text)))
    return (casing){0};
  bool is_new;
  casing *known =
      ng_memo(l->scratch, ng_lint_memo(l, "casings", sizeof(ng_map)), text, sizeof *known, &is_new);
  if (is_new) *known = draw_casing(l->ng, text);
  return *known;
}

static bool runs_together(ng_linter *l, const joint *j) {
  return casing_of(l, &j->left).ends && casing_of(l, &j->right).starts;
}

// ---- Hyphens that only mark where parts join, as books write "Bl-" and "-ub" ----

typedef struct {
  size_t count, first;
} hyphens;

static hyphens find_hyphens(const ng_table *table, bool (*has)(namegen_text, namegen_text)) {
  hyphens found = {0};
  if (!ng_holds_any(ng_buffer_text(&table->text), "-\xe2")) return found;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text entry = ng_entry(table, i);
    if ((has(entry, NG_TEXT("-")) || has(entry, NG_TEXT("–"))) && found.count++ == 0)
      found.first = i;
  }
  return found;
}

// One hyphen may be meant, but two never are.
static bool warn_of_two_hyphens(ng_linter *l, const ng_table *before, const ng_table *after) {
  hyphens left = find_hyphens(before, ng_ends_with);
  if (!ng_is_frequent(left.count, before->count)) return false;
  hyphens right = find_hyphens(after, ng_starts_with);
  if (!ng_is_frequent(right.count, after->count)) return false;
  namegen_text start = ng_entry(before, left.first), end = ng_entry(after, right.first);
  return ng_slip(l, NG_WARN_JOINTS, before->lines.items[left.first],
                 "%q and %q join as \"%t%t\"; remove the hyphens", start, end, start, end);
}

// Before a capital, a hyphen is surely meant: "Al-" and "Din".
static bool doubt_one_hyphen(ng_linter *l, const ng_table *before, const ng_table *after) {
  if (before->count == 0 || after->count == 0) return false;
  bool is_left = before->count > 1 && find_hyphens(before, ng_ends_with).count == before->count;
  bool is_right = after->count > 1 && find_hyphens(after, ng_starts_with).count == after->count;
  namegen_text end = ng_entry(after, 0), next = ng_skip(end, !is_left && is_right);
  if (!(is_left || is_right) || next.length == 0 || !ng_is_lower(next.bytes[0])) return false;
  return ng_slip(l, NG_WARN_JOINTS, (is_left ? before : after)->lines.items[0],
                 "every name gets a hyphen, as in \"%t%t\"; remove the hyphens",
                 ng_entry(before, 0), end);
}

// ---- The tests ----

// Between two of a file's own tables.
static bool warn_of_joint(ng_linter *l, const joint *j) {
  const ng_table *before = j->left.entries, *after = j->right.entries;
  if (!before || !after) return false;
  bool is_in_word = ng_traits_of(l->definition)->has_words;
  if (is_in_word && warn_of_two_hyphens(l, before, after)) return true;
  if (!runs_together(l, j)) return false;
  namegen_text start = ng_entry(before, 0), end = ng_entry(after, 0);
  return ng_slip(
      l, NG_WARN_JOINTS, after->lines.items[0],
      "%q and %q join as \"%t%t\"; start the second parts with small letters, or for two "
      "words, %s",
      start, end, start, end,
      is_in_word ? "put \"word\" in place of the keyword above this line"
                 : "put a space between the braces, as in {a} {b}");
}

static bool doubt_joint(ng_linter *l, const joint *j) {
  const ng_table *before = j->left.entries, *after = j->right.entries;
  if (before && after && ng_traits_of(l->definition)->has_words)
    return !j->is_optional && doubt_one_hyphen(l, before, after);
  if (before || after || !runs_together(l, j)) return false;
  bool is_before = j->right.fragment.kind == NG_REFERENCE;
  namegen_text id = (is_before ? j->right : j->left).fragment.text;
  return ng_slip(l, NG_WARN_JOINTS, j->line, "two words run together %s {%t}; put a space there",
                 is_before ? "before" : "after", id);
}

void ng_lint_joints(ng_linter *l) {
  test_joints(l, warn_of_joint, PATTERNS_TO_SEE);
}

void ng_doubt_joints(ng_linter *l) {
  test_joints(l, doubt_joint, SIZE_MAX);
}
