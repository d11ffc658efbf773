// Signs that do something in other programs, and here only stay in the name.
#include "base/lines.h"
#include "format/lines/series.h"
#include "generator/node/pattern.h"
#include "lint/private.h"

// A range after a dollar sign is a price, so expressions don't count.
static namegen_text reference_after_dollar(namegen_text entry) {
  bool follows_dollar = false;
  for (ng_fragment fragment; ng_next_fragment(&entry, &fragment);) {
    if (follows_dollar && fragment.kind == NG_REFERENCE) return fragment.text;
    follows_dollar = fragment.kind == NG_PLAIN_TEXT && ng_ends_with(fragment.text, NG_TEXT("$"));
  }
  return NG_NO_TEXT;
}

void ng_lint_dollar(ng_linter *l) {
  const ng_table *table = l->table;
  if (!table->has_references || !ng_holds_any(ng_buffer_text(&table->text), "$")) return;
  for (size_t i = 0; i < table->count; i++) {
    namegen_text id = reference_after_dollar(ng_entry(table, i));
    if (!id.bytes) continue;
    ng_slip(l, NG_WARN_OPERATORS, table->lines.items[i],
            "the $ before {%t} stays in the name; remove it, or write {$%t} for a variable", id,
            id);
    return;
  }
}

// Between two picks from one generator a + may be meant, as in "Ada + Bo".
static bool adds_references(namegen_text entry) {
  namegen_text left = NG_NO_TEXT;
  bool follows_plus = false;
  for (ng_fragment fragment; ng_next_fragment(&entry, &fragment);) {
    if (fragment.kind == NG_PLAIN_TEXT) {
      follows_plus = ng_equal(ng_trim(fragment.text), NG_TEXT("+"));
      continue;
    }
    namegen_text id = fragment.kind == NG_REFERENCE ? fragment.text : NG_NO_TEXT;
    if (follows_plus && left.bytes && id.bytes && !ng_equal(left, id)) return true;
    left = id;
    follows_plus = false;
  }
  return false;
}

void ng_lint_plus(ng_linter *l) {
  const ng_table *table = l->table;
  if (!table->has_references || !ng_holds_any(ng_buffer_text(&table->text), "+")) return;
  for (size_t i = 0; i < table->count; i++) {
    if (!adds_references(ng_entry(table, i))) continue;
    ng_slip(l, NG_WARN_OPERATORS, table->lines.items[i],
            "the + stays in the name; to join two parts, write them side by side, as in {a}{b} or "
            "{a} {b}");
    return;
  }
}

void ng_lint_choices_in_list(ng_linter *l) {
  const ng_table *list = l->table;
  if (!ng_holds_any(ng_buffer_text(&list->text), "|")) return;
  for (size_t i = 0; i < list->count; i++) {
    ng_fragment fragment;
    for (namegen_text rest = ng_entry(list, i); ng_next_fragment(&rest, &fragment);) {
      if (fragment.kind != NG_PLAIN_TEXT || !ng_holds_choices(fragment.text)) continue;
      ng_slip(l, NG_WARN_OPERATORS, list->lines.items[i],
              "the brackets and the | stay in the name; put each choice on a line of its own");
      return;
    }
  }
}
