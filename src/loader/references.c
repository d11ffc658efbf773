#include "loader/references.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "catalog/modifiers.h"
#include "catalog/suggest.h"
#include "format/formats.h"
#include "generator/node/expression.h"
#include "loader/expressions.h"
#include "store/call.h"
#include "store/symbol.h"

typedef struct {
  namegen *ng;
  ng_diagnostics *diagnostics;
  bool has_reported_generic;
} checker;

// If the grammar to extend isn't there yet, it may have the rule when it comes.
bool ng_names_a_rule(namegen *ng, const ng_placement *placement, const ng_reference *reference) {
  if (!ng_traits_of(placement->definition)->has_rules || !placement->document->extends)
    return false;
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  return !winner || !ng_traits_of(winner->definition)->has_rules ||
         ng_is_own_rule(ng, placement, reference->name);
}

// Other generators write choices in braces, as `{red|blue}`.
static bool looks_like_choices(namegen *ng, const ng_reference *reference) {
  namegen_text rest = reference->expression, piece;
  if (!rest.bytes || !ng_holds_any(rest, "|") || ng_holds_any(rest, "$=")) return false;
  for (ng_split(&rest, '|', &piece); ng_split(&rest, '|', &piece);) {
    if (ng_has_modifier(ng, ng_fold_copy(ng_scratch(ng), ng_trim(piece)))) return false;
  }
  return true;
}

// `{noun.gender}` for `{$noun.gender}`.
static bool lacks_dollar(namegen *ng, const ng_placement *placement,
                         const ng_reference *reference) {
  namegen_text stem, column;
  if (!ng_split_variable(reference->name, &stem, &column)) return false;
  if (ng_map_get(&placement->definition->rules, stem)) return true;
  const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, stem));
  return winner && ng_traits_of(winner->definition)->is_list &&
         winner->definition->sections.items[0]->cells;
}

static const char *suggest(namegen *ng, const ng_placement *placement,
                           const ng_reference *reference) {
  const ng_symbol *later = ng_find_symbol(ng, reference->key);
  if (later && !ng_ring_is_empty(ng_definitions_of(later))) {
    return " in this pack or an earlier one; add the pack that has it to `depends` in mod.conf";
  }
  const ng_placement *translation = later ? ng_first_translation(later) : NULL;
  if (translation) {
    return ng_format(ng_scratch(ng), "; %t is only for its own language",
                     translation->document->author.file)
        .bytes;
  }
  if (!ng_may_suggest(ng)) return "";
  const char *hint = ng_hint_for_id(ng, reference->name);
  if (hint) return hint;
  ng_speller speller = ng_speller_for(reference->name);
  ng_consider_ids(ng, &speller);
  ng_consider_rules(ng, &speller, placement->definition);
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  if (winner && placement->document->extends) ng_consider_rules(ng, &speller, winner->definition);
  const char *quotes = ng_hint_for_argument(ng_scratch(ng), reference->expression, reference->name);
  hint = ng_suggestion(ng_scratch(ng), &speller);
  if (quotes) return ng_format(ng_scratch(ng), "%s%s", quotes, hint).bytes;
  if (reference->need != NG_HAT_LINE && speller.distance > 1 &&
      lacks_dollar(ng, placement, reference))
    return ng_format(ng_scratch(ng), "; for a column of a pick, write {$%t}", reference->name)
        .bytes;
  if (*hint || !looks_like_choices(ng, reference)) return hint;
  return "; braces hold one id and its steps, not choices: put each choice on a line of its own, "
         "or in a grammar's rule, as in colour = red | blue";
}

static void report_missing(checker *c, ng_placement *placement, const ng_reference *reference) {
  const ng_definition *definition = placement->definition;
  ng_place place = ng_place_in(placement->document, definition->id, reference->line);
  const char *what = ng_traits_of(definition)->has_rules ? "rule or generator" : "generator";
  switch (reference->need) {
  case NG_NEEDED:
    ng_error(c->diagnostics, NAMEGEN_REFERENCE, place, "there is no %s %q%s", what, reference->name,
             suggest(c->ng, placement, reference));
    break;
  case NG_UNREACHED:
    ng_warn(c->diagnostics, NG_WARN_UNUSED, place,
            "this rule is never used, and there is no %s %q%s", what, reference->name,
            suggest(c->ng, placement, reference));
    break;
  case NG_HAT_LINE:
    ng_nonfatal_error(c->diagnostics, NAMEGEN_REFERENCE, place,
                      "this line is dropped: there is no generator %q%s", reference->name,
                      suggest(c->ng, placement, reference));
    ng_drop_missing_lines(c->ng, placement);
    break;
  case NG_OPTIONAL: break;
  case NG_FALLBACK:
    if (c->has_reported_generic) break;
    c->has_reported_generic = true;
    ng_error(c->diagnostics, NAMEGEN_REFERENCE, place,
             "hats and team types need a generic.txt, the names for a hat without a file, and no "
             "pack has one");
  }
}

static bool is_missing(namegen *ng, const ng_placement *placement, size_t index) {
  const ng_reference *reference = &placement->definition->references.items[index];
  if (reference->need == NG_OPTIONAL || ng_is_own_rule(ng, placement, reference->expression))
    return false;
  if (ng_winner(ng, placement->targets[index]) || ng_resolve(ng, reference->key)) return false;
  return !ng_names_a_rule(ng, placement, reference);
}

// A list of names that was saved as .cfg reads as a hat whose every line is a missing id.
static bool is_misread_list(namegen *ng, const ng_placement *placement) {
  const ng_definition *hat = placement->definition;
  size_t missing = 0;
  for (size_t i = 0; ng_traits_of(hat)->is_hat && i < hat->references.count; i++) {
    if (hat->references.items[i].need != NG_HAT_LINE) continue;
    if (!is_missing(ng, placement, i)) return false;
    missing++;
  }
  return missing > 1;
}

static void report_misread_list(checker *c, ng_placement *placement) {
  const ng_definition *hat = placement->definition;
  const ng_reference *first = hat->references.items;
  while (first->need != NG_HAT_LINE) first++;
  ng_nonfatal_error(
      c->diagnostics, NAMEGEN_REFERENCE, ng_place_in(placement->document, hat->id, first->line),
      "every line is dropped: a .cfg file is a hat, which lists generators, and there is no "
      "generator %q%s; if these are names, save the file as .txt",
      first->name, suggest(c->ng, placement, first));
  ng_drop_missing_lines(c->ng, placement);
}

void ng_check_references(namegen *ng, const ng_placements *placements, size_t first,
                         ng_diagnostics *diagnostics) {
  checker c = {.ng = ng, .diagnostics = diagnostics};
  for (size_t p = first; p < placements->count; p++) {
    ng_placement *placement = placements->items[p];
    ng_turn_ids_into_references(ng, placement);
    ng_check_syntax(ng, placement, diagnostics);
    bool is_misread = is_misread_list(ng, placement);
    if (is_misread) report_misread_list(&c, placement);
    for (size_t i = 0; i < placement->definition->references.count; i++) {
      const ng_reference *reference = &placement->definition->references.items[i];
      if (is_misread && reference->need == NG_HAT_LINE) continue;
      if (is_missing(ng, placement, i)) report_missing(&c, placement, reference);
    }
  }
}
