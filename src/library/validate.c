#include "library/validate.h"

#include "format/formats.h"
#include "generator/endless.h"
#include "library/call.h"
#include "library/catalog.h"
#include "library/merge.h"

typedef struct {
  namegen *ng;
  ng_diagnostics *diagnostics;
  bool has_reported_generic;
} checker;

static bool has_rule(namegen *ng, const ng_placement *placement, namegen_text name) {
  if (!placement || placement->definition->kind != NAMEGEN_GRAMMAR) return false;
  ng->scope.work++;
  return ng_is_in_sight(ng, placement) && ng_map_get(&placement->definition->rules, name);
}

bool ng_names_a_rule(namegen *ng, const ng_placement *placement, const ng_reference *reference) {
  if (placement->definition->kind != NAMEGEN_GRAMMAR || !placement->document->extends) return false;
  NG_EACH(const ng_placement, extension, placement->symbol->extensions) {
    if (extension != placement && has_rule(ng, extension, reference->name)) return true;
  }
  // With no grammar to extend yet, nobody can say that it won't have the rule.
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  return !winner || winner->definition->kind != NAMEGEN_GRAMMAR ||
         has_rule(ng, winner, reference->name);
}

static void consider_rules(namegen *ng, ng_speller *speller, const ng_definition *definition) {
  for (size_t i = 0; definition->kind == NAMEGEN_GRAMMAR && i < definition->sections.count; i++) {
    ng_consider_id(ng, speller, definition->sections.items[i]->name);
  }
}

static const char *suggest(checker *c, const ng_placement *placement,
                           const ng_reference *reference) {
  namegen *ng = c->ng;
  const ng_symbol *later = ng_find_symbol(ng, reference->key);
  if (later && later->definitions.next != &later->definitions) {
    return " in this pack or an earlier one; add the pack that has it to `depends` in mod.conf";
  }
  if (!ng_may_suggest(ng)) return "";
  const char *hint = ng_faction_hint(ng, reference->name);
  if (hint) return hint;
  ng_speller speller = ng_speller_for(reference->name);
  ng_consider_ids(ng, &speller);
  consider_rules(ng, &speller, placement->definition);
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  if (winner && placement->document->extends) consider_rules(ng, &speller, winner->definition);
  return ng_suggestion(ng_scratch(ng), &speller);
}

static void report_missing(checker *c, ng_placement *placement, const ng_reference *reference) {
  const ng_definition *definition = placement->definition;
  ng_place place = ng_place_in(placement->document, definition->id, reference->line);
  const char *what = definition->kind == NAMEGEN_GRAMMAR ? "rule or generator" : "generator";
  switch (reference->need) {
  case NG_NEEDED:
    ng_error(c->diagnostics, NAMEGEN_REFERENCE, place, "there is no %s %q%s", what, reference->name,
             suggest(c, placement, reference));
    break;
  case NG_UNREACHED:
    ng_warn(c->diagnostics, place, "this rule is never used, and there is no %s %q%s", what,
            reference->name, suggest(c, placement, reference));
    break;
  case NG_HAT_LINE:
    ng_error(c->diagnostics, NAMEGEN_OK, place, "this line is dropped: there is no generator %q%s",
             reference->name, suggest(c, placement, reference));
    placement->drops_missing = true;
    ng_revise(c->ng, placement->symbol);
    break;
  case NG_FALLBACK:
    if (c->has_reported_generic) break;
    c->has_reported_generic = true;
    ng_error(c->diagnostics, NAMEGEN_REFERENCE, place,
             "hats and team types need a generic.txt, the names for a hat without a file, and no "
             "pack has one");
  }
}

void ng_check_references(namegen *ng, const ng_placements *placements, size_t first,
                         ng_diagnostics *diagnostics) {
  checker c = {.ng = ng, .diagnostics = diagnostics};
  for (size_t p = first; p < placements->count; p++) {
    ng_placement *placement = placements->items[p];
    for (size_t i = 0; i < placement->definition->references.count; i++) {
      const ng_reference *reference = &placement->definition->references.items[i];
      if (ng_winner(ng, placement->targets[i]) || ng_resolve(ng, reference->key)) continue;
      if (!ng_names_a_rule(ng, placement, reference)) report_missing(&c, placement, reference);
    }
  }
}

// A loop runs through a grammar's own rules, or through an id that something refers to. Every hat
// without a file refers to `generic`. An extension only adds ways to finish, but for new rules.
static bool may_loop(const namegen *ng, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  if (!winner || (winner != placement && !placement->document->extends)) return false;
  if (definition->kind == NAMEGEN_GRAMMAR) return winner->definition->kind == NAMEGEN_GRAMMAR;
  return winner == placement && definition->references.count > 0 &&
         (placement->symbol->references > 0 || ng_equal(definition->key, NG_GENERIC));
}

typedef struct {
  const ng_placement *placement;
  const ng_table *section;
} suspect;

static void report_loop(ng_diagnostics *diagnostics, suspect s) {
  const ng_definition *definition = s.placement->definition;
  ng_origin origin = s.section->count ? ng_entry_origin(s.section, 0) : (ng_origin){0};
  ng_place place = ng_place_in(s.placement->document, definition->id, origin.line);
  if (origin.line && origin.author->file.bytes) place.path = origin.author->file;
  bool is_rule = definition->kind == NAMEGEN_GRAMMAR;
  ng_error(diagnostics, NAMEGEN_REFERENCE, place,
           "the %s %q can never finish: each of its choices leads into a loop",
           is_rule ? "rule" : "generator", is_rule ? s.section->name : definition->id);
}

void ng_check_loops(namegen *ng, const ng_placements *placements, size_t first,
                    ng_diagnostics *diagnostics) {
  ng_pool *scratch = ng_scratch(ng);
  ng_nodes roots = {0};
  NG_ARRAY(suspect) suspects = {0};
  for (size_t p = first; p < placements->count; p++) {
    const ng_placement *placement = placements->items[p];
    if (!may_loop(ng, placement)) continue;
    const ng_assembled *whole = ng_assembled_of(ng, placement->symbol);
    bool has_rules = whole->definition->kind == NAMEGEN_GRAMMAR;
    for (size_t i = 0; i < whole->definition->sections.count; i++) {
      NG_PUSH(scratch, roots, has_rules ? whole->generator.parts.items[i] : whole->generator.root);
      NG_PUSH(scratch, suspects, (suspect){placement, whole->definition->sections.items[i]});
    }
  }
  if (roots.count == 0) return;
  const bool *is_endless = ng_find_endless(scratch, &ng->scope, roots);
  for (size_t i = 0; i < suspects.count; i++) {
    if (is_endless[i]) report_loop(diagnostics, suspects.items[i]);
  }
}

const char *ng_extension_fault(namegen *ng, const ng_definition *extension) {
  ng_pool *scratch = ng_scratch(ng);
  const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, extension->key));
  if (!winner) {
    ng_speller speller = ng_speller_for(extension->id);
    ng_consider_ids(ng, &speller);
    return ng_format(scratch, "there is no generator %q to extend%s", extension->id,
                     ng_suggestion(scratch, &speller))
        .bytes;
  }
  const ng_definition *base = winner->definition;
  if (base->kind != extension->kind) {
    return ng_format(scratch, "%q is of the kind \"%s\", so the kind \"%s\" can't extend it",
                     base->id, namegen_kind_name(base->kind), namegen_kind_name(extension->kind))
        .bytes;
  }
  if (base->kind != NAMEGEN_WORDS || extension->sections.count <= base->sections.count) return NULL;
  return ng_format(scratch, "%q has no word %z to extend", base->id,
                   base->sections.count / NG_SECTIONS_IN_A_WORD + 1)
      .bytes;
}
