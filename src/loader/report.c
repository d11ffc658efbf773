#include "loader/report.h"

#include "catalog/assembled.h"
#include "catalog/blocked.h"
#include "catalog/language.h"
#include "format/formats.h"
#include "loader/private.h"
#include "store/call.h"
#include "store/pack.h"
#include "store/symbol.h"

ng_change ng_change_for(namegen *ng) {
  return (ng_change){
      .ng = ng, .diagnostics = ng_diagnostics_for(ng), .first_serial = ng->serial + 1};
}

static void note_id(ng_change *change, const ng_placement *placement) {
  namegen_text id = placement->definition->id;
  bool is_for_one_language =
      placement->source->translation && ng_ring_is_empty(ng_definitions_of(placement->symbol));
  if (id.length > 0 && !is_for_one_language && !ng_traits_of(placement->definition)->is_modifier)
    NG_PUSH(ng_scratch(change->ng), change->ids, id);
}

void ng_note_changed(ng_change *change, const ng_pack *pack, const ng_placements *placements) {
  NG_PUSH(ng_scratch(change->ng), change->loaded, pack->name);
  NG_RESERVE(ng_scratch(change->ng), change->ids, placements->count);
  for (size_t i = 0; i < placements->count; i++) note_id(change, placements->items[i]);
  change->is_news = true;
}

void ng_note_loaded(ng_change *change, const ng_pack *pack, const ng_placements *placements,
                    size_t first) {
  ng_pool *scratch = ng_scratch(change->ng);
  size_t count = placements->count - first;
  ng_note_changed(change, pack,
                  &(ng_placements){count ? placements->items + first : NULL, count, 0});
  NG_RESERVE(scratch, change->placed, count);
  for (size_t i = first; i < placements->count; i++) {
    ng_placement *placement = placements->items[i];
    ng_placements *kind = placement->source->translation ? &change->translated : &change->placed;
    NG_PUSH(scratch, *kind, placement);
  }
}

void ng_note_removed(ng_change *change, const ng_pack *pack) {
  if (pack->state != NG_LIVE) return;
  NG_PUSH(ng_scratch(change->ng), change->removed, pack->name);
  ng_placements placements = ng_placements_of(change->ng, pack);
  for (size_t i = 0; i < placements.count; i++) note_id(change, placements.items[i]);
  change->is_news = true;
}

static namegen_list copy_without_repeats(namegen *ng, const ng_texts *texts) {
  ng_map seen = {0};
  ng_texts kept = {0};
  for (size_t i = 0; i < texts->count; i++) {
    if (ng_map_add(ng_scratch(ng), &seen, texts->items[i]))
      NG_PUSH(ng_scratch(ng), kept, texts->items[i]);
  }
  return ng_copy_list(ng_result_pool(ng), ng_as_list(&kept));
}

namegen_list ng_report_problems(namegen *ng, const ng_problems *found, ng_problems *copies) {
  ng_pool *scratch = ng_scratch(ng), *result = ng_result_pool(ng);
  ng_map seen = {0};
  ng_texts messages = {0};
  for (size_t i = 0; i < found->count; i++) {
    namegen_text message = ng_message_of(scratch, &found->items[i]);
    if (!ng_map_add(scratch, &seen, message)) continue;
    NG_PUSH(scratch, messages, message);
    NG_PUSH(result, *copies, ng_copy_problem(result, found->items[i]));
  }
  return ng_copy_list(result, ng_as_list(&messages));
}

// A message may name a second file of the script's mod.
static namegen_text without_folder(namegen *ng, namegen_text message) {
  namegen_text folder = ng_format(ng_scratch(ng), "%t", ng->build->folder.shown);
  namegen_text name = ng_format(ng_scratch(ng), "%t", ng_base_name(ng->build->folder.shown));
  if (folder.length == name.length) return message;
  ng_buffer shown = {0};
  while (message.length > 0) {
    bool is_folder = ng_starts_with(message, folder);
    ng_append(ng_scratch(ng), &shown, is_folder ? name : ng_slice(message, 0, 1));
    message = ng_skip(message, is_folder ? folder.length : 1);
  }
  return ng_copy(ng_scratch(ng), ng_buffer_text(&shown));
}

void ng_shorten_for_script(namegen *ng, ng_problems *problems) {
  for (size_t i = 0; i < problems->count; i++) {
    namegen_problem *problem = &problems->items[i];
    problem->file = namegen_short_path(ng, problem->file);
    problem->text = without_folder(ng, problem->text);
  }
}

// Each id once, as the definition that wins it spells it.
static namegen_list copy_ids(ng_change *change) {
  namegen *ng = change->ng;
  for (size_t i = 0; i < change->ids.count; i++) {
    const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, change->ids.items[i]));
    if (winner) change->ids.items[i] = winner->definition->id;
  }
  ng_sort_distinct(&change->ids);
  return ng_copy_list(ng_result_pool(ng), ng_as_list(&change->ids));
}

// Once for the whole call, however many of its packs extend one chain or block text.
static void compile_ahead(namegen *ng) {
  if (!ng_next_touched(ng, NULL) && ng->journal.log.count == 0) return;
  ng_show_language(ng, NG_NO_TEXT);
  ng_assemble_changed_chains(ng);
  ng_blocked_matcher(ng);
  ng->scope.language = ng_language_of_requests(ng);
  if (ng->scope.language.id) ng_assemble_changed_chains(ng);
  ng->scope.language = NG_NO_LANGUAGE;
}

// NULL unless the placement is a mod's, and replaces a generator of another mod.
static const ng_placement *replaced_by(const ng_placement *later) {
  const ng_definition *definition = later->definition;
  if (!later->is_linked || !later->source->pack->mod || later->document->extends ||
      definition->key.length == 0 || definition->is_default ||
      ng_traits_of(definition)->is_modifier)
    return NULL;
  const ng_placement *earlier = ng_ring_before(ng_definitions_of(later->symbol), &later->ring);
  if (!earlier || earlier->definition->is_default) return NULL;
  const ng_pack *pack = earlier->source->pack;
  return pack->mod && pack != later->source->pack ? earlier : NULL;
}

static void copy_replacements(const ng_change *change, namegen_report *report) {
  ng_pool *pool = ng_result_pool(change->ng);
  NG_ARRAY(namegen_replacement) found = {0};
  ng_map seen = {0};
  for (size_t i = 0; i < change->placed.count; i++) {
    const ng_placement *later = change->placed.items[i], *earlier = replaced_by(later);
    if (!earlier || !ng_map_add(ng_scratch(change->ng), &seen, NG_BYTES_OF(later->serial)))
      continue;
    NG_PUSH(pool, found,
            (namegen_replacement){ng_copy(pool, later->definition->id),
                                  ng_copy(pool, earlier->source->pack->name),
                                  ng_copy(pool, later->source->pack->name)});
  }
  report->replaced = found.items;
  report->replaced_count = found.count;
}

namegen_status ng_leave_with_report(ng_change *change, const namegen_report **report) {
  namegen *ng = change->ng;
  if (!ng_is_in_script(ng)) compile_ahead(ng);
  if (!report) return ng_leave(ng);
  if (ng_is_in_script(ng)) {
    for (size_t i = 0; i < change->loaded.count; i++) // A pack may go by its path.
      change->loaded.items[i] = namegen_short_path(ng, change->loaded.items[i]);
    ng_shorten_for_script(ng, &change->diagnostics.errors);
    ng_shorten_for_script(ng, &change->diagnostics.warnings);
  }
  namegen_report *result = NG_RESULT(ng, namegen_report);
  result->loaded = copy_without_repeats(ng, &change->loaded);
  result->removed = copy_without_repeats(ng, &change->removed);
  result->ids = copy_ids(change);
  ng_problems problems = {0};
  result->errors = ng_report_problems(ng, &change->diagnostics.errors, &problems);
  result->warnings = ng_report_problems(ng, &change->diagnostics.warnings, &problems);
  result->problems = (namegen_problems){problems.items, problems.count};
  copy_replacements(change, result);
  *report = result;
  return ng_leave(ng);
}
