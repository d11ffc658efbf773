#include "check/seams.h"

#include "base/random.h"
#include "catalog/cache.h"
#include "catalog/target.h"
#include "format/document/wording.h"
#include "format/formats.h"
#include "generator/node/pattern.h"
#include "store/call.h"
#include "store/symbol.h"

enum { NAMES_TO_DRAW = 4 };

// Whether a part of a name starts, and ends, as a whole word would.
typedef struct {
  bool starts, ends;
} casing;

typedef struct {
  ng_change *change;
  const ng_placement *placement;
  ng_map *casings;
} doubter;

static ng_place place_of(const doubter *d, const ng_table *table, size_t index) {
  return ng_line_of(d->placement, ng_entry_origin(table, index).line);
}

// ---- Words with no space between them ----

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

// A grammar's reader has looked at its own rules.
static casing casing_of(const doubter *d, ng_fragment part) {
  namegen *ng = d->change->ng;
  if (part.kind == NG_PLAIN_TEXT) {
    return (casing){ng_starts_as_word(part.text) || ng_starts_with(part.text, NG_TEXT("the ")) ||
                        ng_starts_with(part.text, NG_TEXT("of ")),
                    ng_ends_as_word(part.text)};
  }
  if (part.kind != NG_REFERENCE || ng_map_get(&d->placement->definition->rules, part.text) ||
      !ng_winner(ng, ng_find_symbol(ng, part.text)))
    return (casing){0};
  bool is_new;
  casing *known = ng_memo(ng_scratch(ng), d->casings, part.text, sizeof *known, &is_new);
  if (is_new) *known = draw_casing(ng, part.text);
  return *known;
}

// This and the next return true once they have warned.
static bool doubt_spaces(const doubter *d, const ng_table *table) {
  for (size_t i = 0; table->has_references && i < table->count; i++) {
    ng_fragment left, right;
    namegen_text rest = ng_entry(table, i);
    if (!ng_next_fragment(&rest, &left)) continue;
    for (; ng_next_fragment(&rest, &right); left = right) {
      if (!casing_of(d, left).ends || !casing_of(d, right).starts) continue;
      bool is_before = right.kind == NG_REFERENCE;
      namegen_text id = is_before ? right.text : left.text;
      ng_warn(&d->change->diagnostics, NG_WARN_JOINTS, place_of(d, table, i),
              "two words run together %s {%t}; put a space there, or if that is meant, write "
              "{%t | capitalize}",
              is_before ? "before" : "after", id, id);
      return true;
    }
  }
  return false;
}

// ---- Hyphens that only mark where parts join ----

static bool all_have_hyphen(const ng_table *table, bool (*has)(namegen_text, namegen_text)) {
  for (size_t i = 0; i < table->count; i++) {
    if (!has(ng_entry(table, i), NG_TEXT("-"))) return false;
  }
  return table->count > 1;
}

// Before a capital, a hyphen is plainly meant: "Al-" and "Din".
static bool doubt_hyphens(const doubter *d, const ng_table *before, const ng_table *after) {
  if (before->count == 0 || after->count == 0) return false;
  bool is_left = all_have_hyphen(before, ng_ends_with);
  if (!is_left && !all_have_hyphen(after, ng_starts_with)) return false;
  namegen_text next = ng_skip(ng_entry(after, 0), !is_left);
  if (next.length == 0 || next.bytes[0] < 'a' || next.bytes[0] > 'z') return false;
  ng_warn(&d->change->diagnostics, NG_WARN_JOINTS, place_of(d, is_left ? before : after, 0),
          "every name gets a hyphen, as in \"%t%t\"; remove the hyphens, or if they are meant, use "
          "a .grammar with main = {a}-{b}",
          ng_entry(before, 0), ng_entry(after, 0));
  return true;
}

// ---- A | that only ends a line ----

static bool ends_in_bar(const ng_table *rule) {
  return rule && rule->count > 1 && ng_entry(rule, rule->count - 1).length == 0;
}

// An empty alternative makes a part optional, but hardly every part of a name.
static void doubt_bars(const doubter *d) {
  const ng_definition *grammar = d->placement->definition;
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
  ng_warn(&d->change->diagnostics, NG_WARN_OPERATORS, place_of(d, rule, rule->count - 1),
          "a | at the end of a rule adds an empty alternative, so any part of a name may be "
          "missing; remove it, or if that is meant, move it to the front");
}

void ng_doubt_seams(ng_change *change, const ng_placement *placement, ng_map *casings) {
  const ng_definition *definition = placement->definition;
  const ng_traits *traits = ng_traits_of(definition);
  ng_table *const *sections = definition->sections.items;
  doubter d = {change, placement, casings};
  if (traits->has_words) {
    for (size_t i = 0; i < definition->sections.count; i += NG_SECTIONS_IN_A_WORD) {
      if (doubt_hyphens(&d, sections[i], sections[i + NG_SECTIONS_IN_A_WORD - 1])) return;
    }
  } else if ((traits->is_list || traits->has_rules) && !definition->family) {
    for (size_t i = 0; i < definition->sections.count; i++) {
      if (doubt_spaces(&d, sections[i])) return;
    }
    if (traits->has_rules) doubt_bars(&d);
  }
}
