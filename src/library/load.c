#include "library/load.h"

#include "base/encoding.h"
#include "format/spec.h"
#include "library/add.h"
#include "library/call.h"
#include "library/gather.h"
#include "library/mods.h"
#include "library/pack.h"
#include "library/rebuild.h"
#include "library/roster.h"
#include "library/script.h"

static const namegen_load_options DEFAULT_OPTIONS;

static namegen_text checked_name(namegen *ng, namegen_text name) {
  ng_document *document = ng_document_new(ng_scratch(ng), (ng_author){0}, false);
  name = ng_read_id(document, ng_scratch(ng), name, "the pack's name");
  ng_fail_on_errors(ng, &document->diagnostics);
  return name;
}

static void require_free_name(namegen *ng, namegen_text name, const ng_pack *own) {
  const ng_pack *holder = ng_find_pack(ng, name);
  if (holder && holder != own)
    ng_fail(ng, NAMEGEN_REFERENCE, "another pack has the name %q", holder->name);
}

// Named by its stem if that is free, else by its path, else by that and a number.
static ng_pack *new_loaded_pack(namegen *ng, namegen_text stem, namegen_text path) {
  ng_pool *scratch = ng_scratch(ng);
  stem = stem.length > 0 ? ng_decode_name(scratch, stem) : NG_TEXT("pack");
  namegen_text name = ng_find_pack(ng, stem) && path.length > 0 ? path : stem;
  for (size_t number = 2; ng_find_pack(ng, name); number++)
    name = ng_format(scratch, "%t (%z)", path, number);
  ng_pack *pack = ng_pack_new(ng, NG_LOADED, NULL);
  ng_name_pack(ng, pack, name, stem);
  return pack;
}

// An opened pack's paths are its own: two of them may load one file.
static namegen_text key_within(namegen *ng, const ng_pack *opened, namegen_text key) {
  return opened ? ng_join(ng_scratch(ng), key, "\1in ", opened->symbol->key) : key;
}

static ng_part *new_source(namegen *ng, ng_pack *opened, ng_path path, namegen_text key,
                           namegen_text name) {
  ng_pack *pack = opened;
  if (!pack && name.bytes) {
    pack = new_loaded_pack(ng, name, name);
  } else if (!pack) {
    pack = new_loaded_pack(ng, ng_natural_name(ng, path), path.shown);
  }
  return ng_part_new(ng, pack, ng_pool_new(ng->journal.limbo), key, &path);
}

void ng_load_path(ng_change *change, ng_pack *opened, ng_path path,
                  const namegen_load_options *options) {
  namegen *ng = change->ng;
  namegen_text key = key_within(ng, opened, ng_path_key(ng, path));
  namegen_text name = options->name.bytes && !opened ? checked_name(ng, options->name) : NG_NO_TEXT;
  ng_part *part = ng_find_part(ng, key);
  if (name.bytes) require_free_name(ng, name, part ? part->pack : NULL);
  if (!part) part = new_source(ng, opened, path, key, name);

  ng_pack *pack = part->pack;
  if (name.bytes && pack->role == NG_LOADED && !ng_equal(name, pack->name))
    ng_name_pack(ng, pack, name, name);
  ng_set_source(ng, part, path, options->no_scripts);
  ng_rebuild(change, pack, part, NG_LOADING, NULL);
}

// A script's own pack is already being built, so what it loads joins that.
static void load_in_script(ng_change *change, ng_path path) {
  namegen *ng = change->ng;
  ng_build build = *ng->script->build;
  build.diagnostics = &change->diagnostics;
  ng_haul haul = ng_gather(&build, path);
  ng_spend(ng, 0);
  ng_fail_on_errors(ng, &change->diagnostics);
  size_t first = build.part->version->placements.count;
  for (size_t i = 0; i < haul.documents.count; i++)
    ng_add_to(ng, build.part, haul.documents.items[i]);
  ng_accept(ng, build.part, first, &change->diagnostics);
  ng_note_loaded(change, build.part->pack, &build.part->version->placements, first);
}

namegen_status namegen_load(namegen *ng, const namegen_caller *caller, namegen_text path,
                            const namegen_load_options *options, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_this_call(ng)->adds_data = true;
  ng_change change = ng_change_for(ng);
  if (ng->script) {
    load_in_script(&change, ng_script_path(ng, caller, path));
  } else {
    ng_pack *opened = ng_pack_of_caller(ng, caller);
    ng_load_path(&change, opened, ng_path_of_caller(ng, opened, path),
                 options ? options : &DEFAULT_OPTIONS);
    ng_fail_on_errors(ng, &change.diagnostics);
    ng_review(&change);
  }
  return ng_leave_with_report(&change, report);
}

// Text with the same file name as earlier text takes its place.
static ng_part *part_for_text(namegen *ng, const namegen_caller *caller, namegen_text filename) {
  if (ng->script) return ng->script->build->part;
  ng_pack *opened = ng_pack_of_caller(ng, caller);
  namegen_text key =
      key_within(ng, opened, ng_join(ng_scratch(ng), NG_TEXT("\1text"), " ", filename));
  ng_part *part = ng_find_part(ng, key);
  if (!part) {
    ng_pack *pack = opened ? opened : new_loaded_pack(ng, ng_base_name(filename), filename);
    part = ng_part_new(ng, pack, ng_pool_new(ng->journal.limbo), key, NULL);
  }
  ng_clear_part(ng, part);
  return part;
}

namegen_status namegen_load_string(namegen *ng, const namegen_caller *caller, namegen_text text,
                                   namegen_text filename, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_this_call(ng)->adds_data = true;
  if (!filename.bytes) ng_fail(ng, NAMEGEN_MISUSE, "the text needs a file name");
  ng_change change = ng_change_for(ng);
  ng_part *part = part_for_text(ng, caller, filename);
  const ng_document *document = ng_gather_text(ng, part->pack, filename, text, &change.diagnostics);
  if (ng->script) ng_fail_on_errors(ng, &change.diagnostics);
  size_t first = part->version->placements.count;
  ng_add_to(ng, part, document);
  ng_accept(ng, part, first, &change.diagnostics);
  ng_note_loaded(&change, part->pack, &part->version->placements, first);
  if (!ng->script) ng_review(&change);
  return ng_leave_with_report(&change, report);
}

namegen_status namegen_open_pack(namegen *ng, namegen_text name, namegen_text folder) {
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "pack");
  name = checked_name(ng, name);
  ng_pack *pack = ng_find_pack(ng, name);
  if (!pack || pack->role != NG_OPENED) {
    require_free_name(ng, name, NULL);
    pack = ng_pack_new(ng, NG_OPENED, NULL);
    ng_name_pack(ng, pack, name, name);
  } else {
    ng_change unheard = ng_change_for(ng);
    ng_remove_mods_of(&unheard, pack);
    ng_remove_parts(ng, pack);
  }
  ng_record_failure(ng, pack, 0, false);
  ng_invite_retries(ng);
  ng_path path = folder.bytes ? ng_path_of_caller(ng, NULL, folder) : (ng_path){0};
  ng_set_path(ng, pack->pool, &pack->folder, path);
  return ng_leave(ng);
}

// A mod keeps its place, and its folder of mods remembers to leave it out.
namegen_status namegen_unload(namegen *ng, namegen_text name, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "unload");
  ng_pack *pack = ng_find_pack(ng, name);
  if (!pack || pack->is_unloaded) ng_fail_unknown_pack(ng, name);
  ng_change change = ng_change_for(ng);
  ng_note_removed(&change, pack);
  if (pack->role == NG_OPENED) ng_remove_mods_of(&change, pack);
  if (ng_is_among_mods(ng, pack)) {
    NG_EACH(ng_part, part, pack->sources) ng_forget_source(ng, part);
    NG_SET(&ng->journal, pack->is_live, false);
    NG_SET(&ng->journal, pack->is_unloaded, true);
  } else {
    ng_remove_pack(ng, pack);
  }
  ng_review(&change);
  return ng_leave_with_report(&change, report);
}
