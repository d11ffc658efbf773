#include "loader/validate.h"
#include "base/lines.h"
#include "base/unicode.h"
#include "catalog/assembled.h"
#include "catalog/family.h"
#include "catalog/modifiers.h"
#include "catalog/removals.h"
#include "catalog/suggest.h"
#include "format/formats.h"
#include "generator/analysis/endless.h"
#include "generator/node/expression.h"
#include "loader/expressions.h"
#include "store/call.h"
#include "store/extensions.h"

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

static const char *suggest(checker *c, const ng_placement *placement,
                           const ng_reference *reference) {
  namegen *ng = c->ng;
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
             suggest(c, placement, reference));
    break;
  case NG_UNREACHED:
    ng_warn(c->diagnostics, NG_WARN_UNUSED, place,
            "this rule is never used, and there is no %s %q%s", what, reference->name,
            suggest(c, placement, reference));
    break;
  case NG_HAT_LINE:
    ng_nonfatal_error(c->diagnostics, NAMEGEN_REFERENCE, place,
                      "this line is dropped: there is no generator %q%s", reference->name,
                      suggest(c, placement, reference));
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
      first->name, suggest(c, placement, first));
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

// A loop runs through a grammar's own rules, or through an id that something refers to, as every
// hat without a file does to `generic`. An extension can't start one unless it brings new rules.
static bool may_loop(namegen *ng, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  if (!winner || (winner != placement && !placement->document->extends)) return false;
  if (placement->document->removes)
    return may_loop(ng, winner) && ng_may_take_a_way_out(ng, placement);
  if (ng_adds_only_text(placement)) return false;
  if (ng_traits_of(definition)->has_rules) return ng_traits_of(winner->definition)->has_rules;
  return winner == placement && definition->references.count > 0 &&
         (ng_is_referred_to(placement->symbol) || ng_equal(definition->key, NG_GENERIC));
}

typedef struct {
  const ng_placement *placement;
  const ng_definition *whole;
  const ng_table *section;
  ng_usage *usage; // Of a grammar's rules. NULL for another kind.
} suspect;

static void report_loop(ng_diagnostics *diagnostics, suspect s, bool is_used) {
  const ng_definition *definition = s.placement->definition;
  ng_origin origin = s.section->count ? ng_entry_origin(s.section, 0) : (ng_origin){0};
  ng_place place = ng_place_in(s.placement->document, definition->id, origin.line);
  if (origin.line && origin.author->file.bytes) place.path = origin.author->file;
  bool is_rule = ng_traits_of(definition)->has_named_rules;
  if (!is_used) {
    ng_warn(
        diagnostics, NG_WARN_UNUSED, place,
        "the rule %q is never used, and could never finish: each of its choices leads into a loop",
        s.section->name);
    return;
  }
  ng_error(diagnostics, NAMEGEN_REFERENCE, place,
           "the %s %q can never finish: each of its choices leads into a loop",
           is_rule ? "rule" : "generator", is_rule ? s.section->name : definition->id);
}

static void report_removed_exit(ng_diagnostics *diagnostics, suspect s, bool is_used) {
  if (!is_used) return;
  namegen_text id = s.placement->definition->id;
  ng_error(diagnostics, NAMEGEN_REFERENCE, ng_place_in(s.placement->document, id, 0),
           "without these entries %q can never finish: each choice that is left leads into a loop; "
           "remove those too, or keep a way out",
           ng_traits_of(s.whole)->has_named_rules ? s.section->name : s.whole->id);
}

typedef struct {
  ng_nodes roots;
  NG_ARRAY(suspect) all; // One for each root.
} suspects;

static void add_suspects(namegen *ng, suspects *to, const ng_placement *cause, ng_symbol *symbol) {
  ng_pool *scratch = ng_scratch(ng);
  const ng_assembled *whole = ng_assembled_of(ng, symbol);
  bool has_rules = ng_traits_of(whole->definition)->has_rules;
  ng_usage *usage = has_rules ? NG_NEW(scratch, ng_usage) : NULL;
  if (usage) usage->generator = &whole->generator;
  for (size_t i = 0; i < whole->definition->sections.count; i++) {
    const ng_node *root = has_rules ? whole->generator.parts.items[i] : whole->generator.root;
    NG_PUSH(scratch, to->roots, root);
    NG_PUSH(scratch, to->all,
            (suspect){cause, whole->definition, whole->definition->sections.items[i], usage});
  }
}

void ng_check_loops(namegen *ng, const ng_placements *placements, size_t first,
                    ng_diagnostics *diagnostics) {
  ng_pool *scratch = ng_scratch(ng);
  ng_check_steps(ng, placements, first, diagnostics);
  suspects found = {0};
  for (size_t p = first; p < placements->count; p++) {
    const ng_placement *placement = placements->items[p];
    if (!may_loop(ng, placement)) continue;
    add_suspects(ng, &found, placement, placement->symbol);
    if (!placement->document->removes) continue;
    ng_placements keys = ng_keys_of(ng, scratch, ng_winner(ng, placement->symbol));
    for (size_t i = 0; i < keys.count; i++)
      add_suspects(ng, &found, placement, keys.items[i]->symbol);
  }
  if (found.roots.count == 0) return;
  const bool *is_endless = ng_find_endless(scratch, &ng->scope, found.roots);
  for (size_t i = 0; i < found.all.count; i++) {
    suspect s = found.all.items[i];
    if (!is_endless[i]) continue;
    bool is_used = !s.usage || ng_is_used(ng, s.usage, found.roots.items[i]);
    (s.placement->document->removes ? report_removed_exit : report_loop)(diagnostics, s, is_used);
  }
}

static const char *modifier_fault(namegen *ng, const ng_definition *extension) {
  if (ng_has_modifier(ng, extension->key)) return NULL;
  ng_speller speller = ng_speller_for(extension->id);
  ng_suggest_modifier(ng, &speller);
  return ng_format(ng_scratch(ng), "there is no modifier %q to extend%s", extension->id,
                   ng_suggestion(ng_scratch(ng), &speller))
      .bytes;
}

static const char *how_to_extend(const ng_definition *base) {
  const ng_traits *traits = ng_traits_of(base);
  if (traits->has_words) {
    return "start this file with the line \"word\", then \"prefix\", \"syllable\" or \"suffix\" "
           "above the entries";
  }
  if (ng_heads_a_family(base))
    return "save this file as .json, with the key to add to, as in {\"origin\": [\"Ada\"]}";
  if (traits->has_rules) return "write rules, as in main = Ada | Bo";
  if (traits->has_chain) return "end this file's name in .markov";
  if (traits->is_list) return "write one name to a line, in a .txt file";
  return "to replace it, move this file to names/";
}

static const char *advice_for_missing(namegen *ng, const ng_definition *extension) {
  ng_pool *scratch = ng_scratch(ng);
  const ng_placement *head = ng_traits_of(extension)->is_in_family
                                 ? ng_winner(ng, ng_find_symbol(ng, extension->family->id))
                                 : NULL;
  if (head && !ng_traits_of(head->definition)->is_in_family) {
    return ng_format(scratch, ", since %q is no Tracery grammar; %s", head->definition->id,
                     how_to_extend(head->definition))
        .bytes;
  }
  ng_speller speller = ng_speller_for(extension->id);
  ng_consider_ids(ng, &speller);
  const char *suggestion = ng_suggestion(scratch, &speller);
  if (!head || speller.distance <= 1) return suggestion;
  return ng_format(scratch, "; if the key is new, pick it in another rule of this file, as #%t#%s",
                   ng_skip(extension->id, extension->family->id.length + 1), suggestion)
      .bytes;
}

const char *ng_extension_fault(namegen *ng, const ng_definition *extension) {
  ng_pool *scratch = ng_scratch(ng);
  if (ng_traits_of(extension)->is_modifier) return modifier_fault(ng, extension);
  const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, extension->key));
  if (!winner) {
    return ng_format(scratch, "there is no generator %q to extend%s", extension->id,
                     advice_for_missing(ng, extension))
        .bytes;
  }
  const ng_definition *base = winner->definition;
  if (base->kind != extension->kind) {
    return ng_format(scratch, "%q is of the kind \"%s\", so the kind \"%s\" can't extend it; %s",
                     base->id, namegen_kind_name(base->kind), namegen_kind_name(extension->kind),
                     how_to_extend(base))
        .bytes;
  }
  if (!ng_traits_of(base)->has_words || extension->sections.count <= base->sections.count)
    return NULL;
  return ng_format(scratch, "%q has no word %z to extend", base->id,
                   base->sections.count / NG_SECTIONS_IN_A_WORD + 1)
      .bytes;
}
