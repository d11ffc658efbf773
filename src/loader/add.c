#include "loader/add.h"

#include "base/random.h"
#include "base/unicode.h"
#include "catalog/assembled.h"
#include "catalog/blocked.h"
#include "common/prices.h"
#include "format/footprint.h"
#include "format/spec.h"
#include "format/terms.h"
#include "loader/extensions.h"
#include "loader/loops.h"
#include "loader/new_keys.h"
#include "loader/optional.h"
#include "loader/quota.h"
#include "loader/references.h"
#include "loader/removals.h"
#include "store/arguments.h"
#include "store/pack.h"
#include "store/symbol.h"

ng_source *ng_source_of_script(const namegen *ng) {
  return ng->build ? ng->build->source : NULL;
}

// Checks the source's placements from `first` on, and fails if they or `diagnostics` have errors.
static void check_added(namegen *ng, ng_source *source, size_t first, ng_diagnostics *diagnostics) {
  const ng_placements *placements = &source->version->placements;
  bool hides_later_packs = !ng->build && ng_pack_after(ng, source->pack);
  if (hides_later_packs) ng_hide_packs_after(ng, source->pack);
  ng_check_references(ng, placements, first, diagnostics);
  if (diagnostics->status == NAMEGEN_OK) ng_check_loops(ng, placements, first, diagnostics);
  if (hides_later_packs) {
    ng_hide_packs_after(ng, NULL);
    if (diagnostics->status == NAMEGEN_OK) ng_check_loops(ng, placements, first, diagnostics);
  }
  ng_fail_on_errors(ng, diagnostics);
  if (ng->build) ng_add_diagnostics(ng->build->diagnostics, diagnostics);
}

static void charge_script(namegen *ng, ng_version *version, const ng_definition *definition) {
  version->signature = ng_derive(version->signature, ng_definition_hash(definition));
  ng_spend(ng, NG_PRICE_OF_A_DEFINITION + definition->references.count * NG_PRICE_OF_A_REFERENCE +
                   definition->sections.count * NG_PRICE_OF_A_SECTION);
}

// Before they are copied, since a script can pass one long string a million times.
static void charge_entries(namegen *ng, namegen_list entries) {
  for (size_t i = 0; ng->build && i < entries.count; i++) {
    ng_spend(ng, NG_PRICE_OF_AN_ENTRY + entries.items[i].length);
  }
}

// Each row is stored with a cell for every column, even if it fills only one.
static void charge_rows(namegen *ng, const namegen_pairs *rows, size_t count) {
  ng_map keys = {0};
  for (size_t r = 0; r < count; r++) {
    for (size_t i = 0; i < rows[r].count; i++) {
      namegen_pair cell = rows[r].items[i];
      ng_spend(ng, NG_PRICE_OF_AN_ENTRY + cell.key.length + cell.text.length);
      if (cell.key.bytes && keys.count < NAMEGEN_MAX_COLUMNS)
        ng_map_add(ng_scratch(ng), &keys, cell.key);
    }
  }
  ng_spend(ng, (uint64_t)count * (NG_PRICE_OF_AN_ENTRY + keys.count));
}

static void charge_spec(namegen *ng, const namegen_spec *spec) {
  if (ng->build) charge_rows(ng, spec->rows, spec->row_count);
  charge_entries(ng, spec->entries);
  for (size_t i = 0; i < spec->word_count; i++) {
    ng_spend(ng, NG_PRICE_OF_A_DEFINITION);
    charge_entries(ng, spec->words[i].prefix);
    charge_entries(ng, spec->words[i].syllable);
    charge_entries(ng, spec->words[i].suffix);
  }
}

static void place_and_charge(namegen *ng, ng_source *source, const ng_document *document) {
  for (size_t i = 0; ng->build && i < document->definitions.count; i++) {
    charge_script(ng, source->version, document->definitions.items[i]);
  }
  if (ng->build) source->version->script_data += document->footprint;
  ng_place_document(ng, source, document);
}

void ng_add_files(ng_change *change, ng_source *source, const ng_pack_files *files) {
  const ng_placements *placed = &source->version->placements;
  size_t first = placed->count;
  for (size_t i = 0; i < files->documents.count; i++) {
    const ng_document *keys = ng_new_keys_of(change->ng, files->documents.items[i]);
    if (keys) place_and_charge(change->ng, source, keys);
    place_and_charge(change->ng, source, files->documents.items[i]);
  }
  ng_drop_broken_files(change->ng, source, first, &files->on_trial, &change->diagnostics);
  check_added(change->ng, source, first, &change->diagnostics);
  ng_note_loaded(change, source->pack, placed, first);
}

void ng_add_text(ng_change *change, ng_source *source, namegen_text filename, namegen_text text) {
  namegen *ng = change->ng;
  const ng_document *document =
      ng_read_text(ng, source->pack, filename, text, &change->diagnostics);
  if (ng->build) ng_fail_on_errors(ng, &change->diagnostics);
  ng_add_files(change, source, &(ng_pack_files){.documents = {&document, 1, 1}});
}

static ng_pack *pack_for(namegen *ng, const namegen_caller *caller) {
  if (ng->build) return ng->build->source->pack;
  ng_pack *pack = ng_pack_of_caller(ng, caller);
  if (pack) return pack;
  pack = ng_pack_before(ng, NULL);
  return pack && pack->kind == NG_GAME_PACK ? pack : ng_pack_new(ng, NG_GAME_PACK);
}

static ng_document *begin(namegen *ng, const namegen_caller *caller, bool extends) {
  ng_begin_adding(ng);
  NG_CHECK_ARGUMENTS(ng, caller);
  ng_author author = {pack_for(ng, caller)->name, caller ? caller->file : NG_NO_TEXT};
  ng_document *document = ng_document_new(ng_pool_new(ng_scratch(ng)), author, extends);
  document->line = caller ? caller->line : 0;
  return document;
}

// Frees a definition that a later call of the same pack has replaced, since it can never win again.
// One from a file or a script stays, since an edit can bring it back. So does a real one that only
// a default follows.
static bool drop_replaced(namegen *ng, const ng_placement *placement) {
  ng_placement *earlier = ng_ring_before(ng_definitions_of(placement->symbol), &placement->ring);
  if (ng->build || !earlier || earlier->source->pack != placement->source->pack) return false;
  ng_source *source = earlier->source;
  if (source->key.bytes || (placement->definition->is_default && !earlier->definition->is_default))
    return false;
  ng_unlink_placement(ng, earlier);
  for (size_t i = 0; i < source->version->placements.count; i++) {
    if (source->version->placements.items[i]->is_linked) return true;
  }
  ng_remove_source(ng, source);
  return true;
}

static void fail_for_room(namegen *ng, const ng_pack *pack, const ng_document *document,
                          namegen_text id) {
  ng_diagnostics diagnostics = ng_diagnostics_for(ng);
  ng_report_no_room(ng, pack, ng_place_in(document, id, 0), &diagnostics);
  ng_fail_on_errors(ng, &diagnostics);
}

// The most that defining this id can free. See drop_replaced.
static size_t room_of_replaced(namegen *ng, const ng_pack *pack, const ng_document *document,
                               namegen_text id) {
  const ng_symbol *symbol = ng->build || document->extends ? NULL : ng_find_symbol(ng, id);
  if (!symbol) return 0;
  NG_EACH_BACKWARDS(const ng_placement, placement, *ng_definitions_of(symbol)) {
    const ng_source *source = placement->source;
    if (source->pack == pack) return source->key.bytes ? 0 : (size_t)source->version->footprint;
  }
  return 0;
}

static bool may_fit(namegen *ng, const ng_pack *pack, const ng_document *document) {
  uint64_t room = ng_room_in(ng, pack);
  for (size_t i = 0; i < document->definitions.count && room < document->footprint; i++)
    room += room_of_replaced(ng, pack, document, document->definitions.items[i]->id);
  return document->footprint <= room;
}

static void add_document(namegen *ng, const namegen_caller *caller, ng_document *document) {
  ng_diagnostics diagnostics = ng_diagnostics_for(ng);
  ng_add_diagnostics(&diagnostics, &document->diagnostics);
  ng_fail_on_errors(ng, &diagnostics);
  if (document->definitions.count == 0) return;
  ng_pack *pack = pack_for(ng, caller);
  document->footprint = ng_footprint(document);
  namegen_text id = document->definitions.items[0]->id;
  if (!may_fit(ng, pack, document)) fail_for_room(ng, pack, document, id);
  ng_source *source = ng->build ? ng->build->source : ng_source_new(ng, pack, document->pool, NULL);
  const ng_placements *placed = &source->version->placements;
  size_t first = placed->count;
  place_and_charge(ng, source, document);
  check_added(ng, source, first, &diagnostics);
  for (size_t i = first; i < placed->count && !document->extends;) {
    if (!drop_replaced(ng, placed->items[i])) i++;
  }
  // A faction's memory stays while any of its slots does.
  if (pack->footprint > ng->host.max_pack_bytes) fail_for_room(ng, pack, document, id);
}

static namegen_text read_id(namegen *ng, ng_document *document, namegen_text id, const char *what) {
  id = ng_read_id(document, ng_scratch(ng), id, what);
  if (!id.bytes) ng_fail_on_errors(ng, &document->diagnostics);
  return id;
}

static const ng_definition *read_spec(namegen *ng, const namegen_caller *caller,
                                      ng_document *document, namegen_text id,
                                      const namegen_spec *spec) {
  const char *misuse = ng_spec_misuse(ng_scratch(ng), spec);
  if (misuse) ng_fail(ng, NAMEGEN_MISUSE, "%s", misuse);
  charge_spec(ng, spec);
  id = read_id(ng, document, id, "the id");
  const ng_pack *pack = pack_for(ng, caller);
  size_t room = ng_room_in(ng, pack) + room_of_replaced(ng, pack, document, id);
  const ng_definition *definition = ng_read_spec_within(room, document, id, spec);
  if (!definition) fail_for_room(ng, pack, document, id);
  return definition;
}

namegen_status namegen_define(namegen *ng, const namegen_caller *caller, namegen_text id,
                              const namegen_spec *spec) {
  NG_ENTER(ng);
  ng_document *document = begin(ng, caller, false);
  NG_CHECK_ARGUMENTS(ng, id, spec);
  read_spec(ng, caller, document, id, spec);
  add_document(ng, caller, document);
  return ng_leave(ng);
}

namegen_status namegen_extend(namegen *ng, const namegen_caller *caller, namegen_text id,
                              const namegen_spec *spec) {
  NG_ENTER(ng);
  ng_document *document = begin(ng, caller, true);
  NG_CHECK_ARGUMENTS(ng, id, spec);
  const ng_definition *extension = read_spec(ng, caller, document, id, spec);
  const char *fault = ng_extension_fault(ng, extension);
  if (fault)
    ng_error(&document->diagnostics, NAMEGEN_REFERENCE, ng_place_in(document, extension->id, 0),
             "%s", fault);
  ng_symbol *symbol = ng_find_symbol(ng, extension->key);
  bool rebuilds = !fault && !ng->build && ng_wants_chain_at_once(ng, symbol);
  add_document(ng, caller, document);
  if (rebuilds) ng_assemble_ahead(ng, symbol);
  return ng_leave(ng);
}

namegen_status namegen_remove(namegen *ng, const namegen_caller *caller, namegen_text id,
                              namegen_list entries) {
  NG_ENTER(ng);
  ng_document *document = begin(ng, caller, true);
  NG_CHECK_ARGUMENTS(ng, id, entries);
  document->removes = true;
  charge_entries(ng, entries);
  id = read_id(ng, document, id, "the id");
  const char *fault = ng_removal_fault(ng, ng_read_removed(document, ng_scratch(ng), id, entries));
  if (fault)
    ng_error(&document->diagnostics, NAMEGEN_REFERENCE, ng_place_in(document, id, 0), "%s", fault);
  add_document(ng, caller, document);
  return ng_leave(ng);
}

static bool names_itself(namegen *ng, namegen_text id, const namegen_spec *spec) {
  const ng_symbol *own = ng_find_symbol(ng, id);
  return ng_winner(ng, own) && own == ng_find_symbol(ng, ng_aliased_id(spec));
}

static void add_slots(namegen *ng, const namegen_caller *caller, ng_document *document,
                      namegen_text faction, const namegen_slot *slots, size_t count) {
  for (size_t i = 0; i < count; i++) {
    namegen_text name = read_id(ng, document, slots[i].name, "a slot's name");
    namegen_text id = ng_join(ng_scratch(ng), faction, ".", name);
    if (!names_itself(ng, id, &slots[i].spec)) read_spec(ng, caller, document, id, &slots[i].spec);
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
  const ng_symbol *symbol = ng->build ? ng_find_symbol(ng, id) : NULL;
  if (!symbol) return false;
  NG_EACH_BACKWARDS(const ng_placement, placement, *ng_definitions_of(symbol)) {
    if (placement->source == ng->build->source) return true;
  }
  return false;
}

namegen_status namegen_add_faction(namegen *ng, const namegen_caller *caller, namegen_text id,
                                   const namegen_slot *slots, size_t slot_count) {
  NG_ENTER(ng);
  ng_document *document = begin(ng, caller, false);
  NG_CHECK_ARGUMENTS(ng, id, ((ng_slot_list){slots, slot_count}));
  namegen_text faction = read_id(ng, document, id, "the faction's id");
  add_slots(ng, caller, document, faction, slots, slot_count);
  namegen_text team_names = ng_join(ng_scratch(ng), faction, ".", NG_TEAM_NAMES);
  // The default is added even if an earlier pack has team names for this faction, since that pack
  // may be unloaded later. It loses to any real ones.
  if (!has_team_names(ng, document, team_names) && !has_script_defined(ng, team_names)) {
    ng_read_constant(document, ng_scratch(ng), team_names, faction)->is_default = true;
  }
  add_document(ng, caller, document);
  return ng_leave(ng);
}

static namegen_status add_terms(namegen *ng, const namegen_caller *caller, ng_term_kind kind,
                                namegen_list strings) {
  NG_ENTER(ng);
  if (kind == NG_ALLOWED) ng_refuse_in_script(ng, "allow");
  ng_document *document = begin(ng, caller, true);
  NG_CHECK_ARGUMENTS(ng, strings);
  charge_entries(ng, strings);
  const ng_table *terms = ng_read_terms(document, ng_scratch(ng), kind, strings);
  const ng_blocked *before = ng_kept_blocked(ng);
  add_document(ng, caller, document);
  if (!ng->build) ng_add_blocked(ng, before, terms);
  return ng_leave(ng);
}

namegen_status namegen_block(namegen *ng, const namegen_caller *caller, namegen_list strings) {
  return add_terms(ng, caller, NG_ANYWHERE, strings);
}

namegen_status namegen_block_words(namegen *ng, const namegen_caller *caller, namegen_list words) {
  return add_terms(ng, caller, NG_WHOLE_WORDS, words);
}

namegen_status namegen_allow(namegen *ng, const namegen_caller *caller, namegen_list words) {
  return add_terms(ng, caller, NG_ALLOWED, words);
}
