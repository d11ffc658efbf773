// Extensions that fit their generator, but don't do what they seem to.
#include "lint/private.h"
#include "store/call.h"
#include "store/symbol.h"

enum { FEW_PATTERNS = 8, MOST_SUGGESTIONS = 4, MOST_VISITS = 64 };

typedef struct {
  namegen *ng;
  ng_texts ids;
  size_t visits;
} list_search;

// NULL unless it is a list without weights.
static const ng_table *entries_of(const ng_placement *placement) {
  if (!placement || !ng_traits_of(placement->definition)->is_list) return NULL;
  const ng_table *table = placement->definition->sections.items[0];
  return table->weights.count == 0 ? table : NULL;
}

static bool is_a_few_patterns(const ng_table *table) {
  if (table->count == 0 || table->count > FEW_PATTERNS) return false;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text entry = ng_entry(table, i);
    if (ng_find(entry, NG_REFERENCE_END) == entry.length) return false;
  }
  return true;
}

// Follows references down to the lists that hold the names.
static void find_lists(list_search *search, const ng_placement *from) {
  for (size_t i = 0; i < from->definition->references.count && search->visits++ < MOST_VISITS;
       i++) {
    const ng_placement *target = ng_winner(search->ng, from->targets[i]);
    if (!target || !ng_traits_of(target->definition)->is_list) continue;
    if (is_a_few_patterns(target->definition->sections.items[0])) {
      find_lists(search, target);
    } else {
      NG_PUSH(ng_scratch(search->ng), search->ids, target->definition->id);
    }
  }
}

static const char *advice_for(namegen *ng, const ng_placement *winner) {
  list_search search = {.ng = ng};
  find_lists(&search, winner);
  ng_sort_distinct(&search.ids);
  if (search.ids.count == 0) return "what the patterns use";
  const char *advice = ng_format(ng_scratch(ng), "%q", search.ids.items[0]).bytes;
  for (size_t i = 1; i < search.ids.count && i < MOST_SUGGESTIONS; i++)
    advice = ng_format(ng_scratch(ng), "%s or %q", advice, search.ids.items[i]).bytes;
  return advice;
}

// Each name in a list of a few patterns is as likely as a pattern.
static void lint_share(ng_linter *l, const ng_placement *extension, const ng_placement *winner) {
  const ng_table *added = entries_of(extension), *base = entries_of(winner);
  if (!added || !base || added->count == 0 || added->has_references || !is_a_few_patterns(base))
    return;
  size_t percent = (size_t)(UINT64_C(100) * added->count / (added->count + base->count));
  ng_slip(l, NG_WARN_EXTENSION, 0,
          "%q is a list of patterns, and each name here is as likely as a whole pattern, so they "
          "make up %z%% of its names; extend %s instead",
          winner->definition->id, percent, advice_for(l->ng, winner));
}

// A grammar's rules join those of the same generator, and a family's key is another generator.
static void lint_rules(ng_linter *l, const ng_placement *extension, const ng_placement *winner) {
  namegen *ng = l->ng;
  const ng_definition *grammar = extension->definition;
  if (!ng_traits_of(winner->definition)->is_in_family || !ng_traits_of(grammar)->has_named_rules)
    return;
  for (size_t i = 0; i < grammar->sections.count; i++) {
    const ng_table *rule = grammar->sections.items[i];
    if (rule->count == 0 || ng_equal(rule->name, NG_MAIN)) continue;
    namegen_text id = ng_join(ng_scratch(ng), winner->definition->family->id, ".", rule->name);
    if (!ng_winner(ng, ng_find_symbol(ng, id))) continue;
    ng_slip(
        l, NG_WARN_EXTENSION, rule->lines.items[0],
        "the rule %q doesn't add to the Tracery key of that name; for that, write main = ... in "
        "extend/%t.grammar, and otherwise rename the rule",
        rule->name, id);
  }
}

void ng_lint_extension(ng_linter *l) {
  const ng_placement *extension = l->placement, *winner = ng_winner(l->ng, extension->symbol);
  if (!winner || !extension->document->extends) return;
  lint_share(l, extension, winner);
  lint_rules(l, extension, winner);
}
