#include "library/add.h"

#include "base/random.h"
#include "format/spec.h"
#include "library/call.h"
#include "library/catalog.h"
#include "library/gather.h"
#include "library/pack.h"
#include "library/symbol.h"
#include "library/validate.h"

// What a script pays. It keeps what it adds near the limit on its own memory.
enum { WORK_OF_A_DEFINITION = 1500, WORK_OF_AN_ENTRY = 8, WORK_OF_A_REFERENCE = 200 };

void ng_accept(namegen *ng, ng_part *part, size_t first, ng_diagnostics *diagnostics) {
  const ng_placements *placements = &part->version->placements;
  bool hides_later_packs = !ng->script && part->pack->ring.next != &ng->packs;
  if (hides_later_packs) ng_set_horizon(ng, part->pack);
  ng_check_references(ng, placements, first, diagnostics);
  if (diagnostics->status == NAMEGEN_OK) ng_check_loops(ng, placements, first, diagnostics);
  if (hides_later_packs) {
    ng_set_horizon(ng, NULL);
    if (diagnostics->status == NAMEGEN_OK) ng_check_loops(ng, placements, first, diagnostics);
  }
  ng_fail_on_errors(ng, diagnostics);
  if (ng->script) ng_add_diagnostics(ng->script->diagnostics, diagnostics);
}

static void charge_script(namegen *ng, ng_version *version, const ng_definition *definition) {
  version->signature = ng_derive(version->signature, ng_definition_hash(definition));
  ng_spend(ng, WORK_OF_A_DEFINITION + definition->references.count * WORK_OF_A_REFERENCE +
                   definition->sections.count * sizeof(ng_table));
}

// Before they are copied, since a script can pass one long string a million times.
static void charge_entries(namegen *ng, namegen_list entries) {
  for (size_t i = 0; ng->script && i < entries.count; i++) {
    ng_spend(ng, WORK_OF_AN_ENTRY + entries.items[i].length);
  }
}

static void charge_spec(namegen *ng, const namegen_spec *spec) {
  charge_entries(ng, spec->entries);
  for (size_t i = 0; i < spec->word_count; i++) {
    ng_spend(ng, WORK_OF_A_DEFINITION);
    charge_entries(ng, spec->words[i].prefix);
    charge_entries(ng, spec->words[i].syllable);
    charge_entries(ng, spec->words[i].suffix);
  }
}

void ng_add_to(namegen *ng, ng_part *part, const ng_document *document) {
  for (size_t i = 0; ng->script && i < document->definitions.count; i++) {
    charge_script(ng, part->version, document->definitions.items[i]);
  }
  ng_place_document(ng, part, document);
}

// The game's calls gather in one pack without a name, until another pack follows it.
static ng_pack *pack_for(namegen *ng, const namegen_caller *caller) {
  if (ng->script) return ng->script->build->part->pack;
  ng_pack *pack = ng_pack_of_caller(ng, caller);
  if (pack) return pack;
  pack = ng_ring_before(&ng->packs, &ng->packs);
  return pack && pack->role == NG_GAME ? pack : ng_pack_new(ng, NG_GAME, NULL);
}

static ng_document *begin(namegen *ng, const namegen_caller *caller, bool extends) {
  ng_this_call(ng)->adds_data = true;
  ng_author author = {pack_for(ng, caller)->name, caller ? caller->file : NG_NO_TEXT};
  ng_document *document = ng_document_new(ng_pool_new(ng_scratch(ng)), author, extends);
  document->line = caller ? caller->line : 0;
  return document;
}

// A definition that a later call of the same pack replaces can never come back, so it goes now. A
// script's calls can be undone by an edit, and a default replaces only another.
static bool drop_replaced(namegen *ng, const ng_placement *placement) {
  ng_placement *earlier = ng_ring_before(&placement->symbol->definitions, &placement->ring);
  if (ng->script || !earlier || earlier->part->pack != placement->part->pack) return false;
  ng_part *part = earlier->part;
  if (part->symbol || (placement->definition->is_default && !earlier->definition->is_default))
    return false;
  ng_unlink_placement(ng, earlier);
  for (size_t i = 0; i < part->version->placements.count; i++) {
    if (part->version->placements.items[i]->is_linked) return true;
  }
  ng_remove_part(ng, part);
  return true;
}

static namegen_status finish(namegen *ng, const namegen_caller *caller, ng_document *document) {
  ng_diagnostics diagnostics = ng_diagnostics_for(ng);
  ng_add_diagnostics(&diagnostics, &document->diagnostics);
  ng_fail_on_errors(ng, &diagnostics);
  if (document->definitions.count == 0) return ng_leave(ng);
  ng_part *part = ng->script
                      ? ng->script->build->part
                      : ng_part_new(ng, pack_for(ng, caller), document->pool, NG_NO_TEXT, NULL);
  const ng_placements *placed = &part->version->placements;
  size_t first = placed->count;
  ng_add_to(ng, part, document);
  ng_accept(ng, part, first, &diagnostics);
  for (size_t i = first; i < placed->count && !document->extends;) {
    if (!drop_replaced(ng, placed->items[i])) i++;
  }
  return ng_leave(ng);
}

static namegen_text read_id(namegen *ng, ng_document *document, namegen_text id, const char *what) {
  id = ng_read_id(document, ng_scratch(ng), id, what);
  if (!id.bytes) ng_fail_on_errors(ng, &document->diagnostics);
  return id;
}

static ng_definition *read_spec(namegen *ng, ng_document *document, namegen_text id,
                                const namegen_spec *spec) {
  const char *misuse = ng_spec_misuse(spec);
  if (misuse) ng_fail(ng, NAMEGEN_MISUSE, "%s", misuse);
  charge_spec(ng, spec);
  return ng_read_spec(document, ng_scratch(ng), read_id(ng, document, id, "the id"), spec);
}

namegen_status namegen_define(namegen *ng, const namegen_caller *caller, namegen_text id,
                              const namegen_spec *spec) {
  NG_ENTER(ng);
  ng_document *document = begin(ng, caller, false);
  read_spec(ng, document, id, spec);
  return finish(ng, caller, document);
}

namegen_status namegen_extend(namegen *ng, const namegen_caller *caller, namegen_text id,
                              const namegen_spec *spec) {
  NG_ENTER(ng);
  ng_document *document = begin(ng, caller, true);
  const ng_definition *extension = read_spec(ng, document, id, spec);
  const char *fault = ng_extension_fault(ng, extension);
  if (fault)
    ng_error(&document->diagnostics, NAMEGEN_REFERENCE, ng_place_in(document, extension->id, 0),
             "%s", fault);
  return finish(ng, caller, document);
}

static bool names_itself(namegen *ng, namegen_text id, const namegen_spec *spec) {
  if (spec->kind != NAMEGEN_ALIAS || spec->entries.count != 1) return false;
  const ng_symbol *own = ng_find_symbol(ng, id);
  return ng_winner(ng, own) && own == ng_find_symbol(ng, spec->entries.items[0]);
}

static void add_slots(namegen *ng, ng_document *document, namegen_text faction,
                      const namegen_slot *slots, size_t count) {
  for (size_t i = 0; i < count; i++) {
    namegen_text name = read_id(ng, document, slots[i].name, "a slot's name");
    namegen_text id = ng_join(ng_scratch(ng), faction, ".", name);
    if (!names_itself(ng, id, &slots[i].spec)) read_spec(ng, document, id, &slots[i].spec);
  }
}

// Slots come from a Lua table in any order, so two of one id can't be left to "the later wins".
static bool has_team_names(namegen *ng, ng_document *document, namegen_text id) {
  ng_map keys = {0};
  for (size_t i = 0; i < document->definitions.count; i++) {
    const ng_definition *slot = document->definitions.items[i];
    if (ng_map_add(ng_scratch(ng), &keys, slot->key)) continue;
    ng_error(&document->diagnostics, NAMEGEN_SYNTAX, ng_place_in(document, slot->id, 0),
             "two slots have the id %q, in one letter case or another", slot->key);
  }
  return ng_map_get(&keys, ng_fold_copy(ng_scratch(ng), id));
}

static bool has_script_defined(const namegen *ng, namegen_text id) {
  const ng_symbol *symbol = ng->script ? ng_find_symbol(ng, id) : NULL;
  if (!symbol) return false;
  NG_EACH_BACKWARDS(const ng_placement, placement, symbol->definitions) {
    if (placement->part == ng->script->build->part) return true;
  }
  return false;
}

namegen_status namegen_add_faction(namegen *ng, const namegen_caller *caller, namegen_text id,
                                   const namegen_slot *slots, size_t slot_count) {
  NG_ENTER(ng);
  ng_document *document = begin(ng, caller, false);
  namegen_text faction = read_id(ng, document, id, "the faction's id");
  add_slots(ng, document, faction, slots, slot_count);
  namegen_text team_names = ng_join(ng_scratch(ng), faction, ".", NG_TEAM_NAMES);
  // An earlier mod may gain or lose this faction, and the call isn't made again. So the default
  // stands by in any case, and gives way to any real team names.
  if (!has_team_names(ng, document, team_names) && !has_script_defined(ng, team_names)) {
    ng_read_constant(document, ng_scratch(ng), team_names, faction)->is_default = true;
  }
  return finish(ng, caller, document);
}

namegen_status namegen_block(namegen *ng, const namegen_caller *caller, namegen_list strings) {
  NG_ENTER(ng);
  ng_document *document = begin(ng, caller, true);
  charge_entries(ng, strings);
  ng_read_blocked(document, ng_scratch(ng), strings);
  return finish(ng, caller, document);
}
