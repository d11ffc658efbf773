#include "loader/script.h"

#include "base/encoding.h"
#include "base/lines.h"
#include "common/prices.h"
#include "loader/add.h"
#include "loader/expressions.h"
#include "loader/read_pack.h"
#include "request/stream.h"
#include "store/arguments.h"
#include "store/questions.h"

// Decodes it like a data file, since an editor may save it as UTF-16 or with a byte order mark.
static namegen_text read_code(namegen *ng, const ng_build *build, ng_path path) {
  ng_pool *scratch = ng_scratch(ng);
  namegen_text bytes = ng_read_bytes(build, path);
  if (!bytes.bytes) return bytes;
  ng_buffer source = {0};
  namegen_text text =
      ng_decode(scratch, bytes, &(ng_place){.path = path.shown}, build->diagnostics);
  for (ng_lines lines = ng_lines_of(text); ng_next_line(&lines);) {
    if (lines.number > 1) NG_PUSH(scratch, source, '\n');
    ng_append(scratch, &source, lines.text);
  }
  return ng_copy(scratch, ng_buffer_text(&source));
}

// Grows when a script adds, prints or asks about a generator. One that asks may have reason to add
// nothing.
static size_t count_effects(const ng_build *build) {
  const ng_questions *asked = build->ng->questions;
  return build->source->version->placements.count + build->diagnostics->warnings.count +
         (asked ? asked->generators.count : 0);
}

void ng_run_script(const ng_build *build, ng_path script) {
  namegen *ng = build->ng;
  ng_place place = {.path = script.shown};
  if (!ng->host.run_script) {
    ng_error(build->diagnostics, NAMEGEN_SCRIPT, place,
             "this game can't run scripts; it must set `run_script`, or `no_scripts` to load the "
             "mod's files alone");
    return;
  }
  const ng_placements *placed = &build->source->version->placements;
  for (size_t i = 0; i < placed->count; i++) ng_turn_ids_into_references(ng, placed->items[i]);
  namegen_text source = read_code(ng, build, script);
  if (!source.bytes) return;

  size_t effects = count_effects(build);
  namegen_stream *games_sequence = ng->sequence;
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  namegen_stream *own_sequence = ng_sequence_new(pool, build->source->pack->stem);
  ng_begin_script(ng, build->diagnostics);
  ng->sequence = own_sequence;
  ng_build running = *build;
  running.folder = build->source->path;
  running.folder.boundary = script.boundary;
  ng->build = &running;
  ng->host.run_script(ng->host.user, ng,
                      &(namegen_script){build->source->pack->name, script.shown, source});
  ng->sequence = games_sequence;
  ng_pool_free(pool);
  ng->build = NULL;
  ng_end_script(ng, place);
  if (count_effects(build) == effects && build->diagnostics->status == NAMEGEN_OK) {
    ng_warn(build->diagnostics, NG_WARN_EMPTY, place,
            "this script adds nothing; what it returns is ignored, so add names with a call such "
            "as namegen.define(\"elf\", {\"Ada\", \"Bo\"})");
  }
}

static ng_place place_of(const namegen_caller *caller) {
  return caller ? (ng_place){caller->file, .line = caller->line} : (ng_place){0};
}

// Fails if the path leaves the script's pack.
static ng_path path_in_pack(namegen *ng, const namegen_caller *caller, namegen_text given) {
  if (!ng_stays_inside(given)) {
    ng_diagnostics diagnostics = ng_diagnostics_for(ng);
    ng_error(
        &diagnostics, NAMEGEN_IO, place_of(caller),
        "%q isn't inside the mod's folder; a script's paths are relative to it, with / between "
        "their parts",
        given);
    ng_fail_on_errors(ng, &diagnostics);
  }
  return ng_path_from(&ng->zips.files, ng_scratch(ng), &ng->build->folder, given);
}

void ng_load_for_script(ng_change *change, const namegen_caller *caller, namegen_text path) {
  namegen *ng = change->ng;
  ng_build build = *ng->build;
  build.diagnostics = &change->diagnostics;
  ng_pack_files files = ng_read_pack(&build, path_in_pack(ng, caller, path));
  ng_spend(ng, 0);
  ng_fail_on_errors(ng, &change->diagnostics);
  ng_add_files(change, build.source, &files);
}

bool namegen_script_charge(namegen *ng, uint64_t steps) {
  if (!ng) return false;
  ng->scope.meter.work += steps > NAMEGEN_MAX_SCRIPT_STEPS ? NAMEGEN_MAX_SCRIPT_STEPS + 1 : steps;
  return !ng_is_over_budget(ng);
}

static void require_script(namegen *ng) {
  if (!ng->build) ng_fail(ng, NAMEGEN_MISUSE, "no script is running");
}

namegen_status namegen_script_read(namegen *ng, namegen_text path, const namegen_script **file) {
  NG_ENTER_FOR(ng, file);
  NG_CHECK_ARGUMENTS(ng, path);
  require_script(ng);
  ng_diagnostics diagnostics = ng_diagnostics_for(ng);
  ng_build build = *ng->build;
  build.diagnostics = &diagnostics;
  ng_path found = path_in_pack(ng, NULL, path);
  namegen_text source = read_code(ng, &build, found);
  if (diagnostics.status != NAMEGEN_OK) ng_shorten_for_script(ng, &diagnostics.errors);
  ng_fail_on_errors(ng, &diagnostics);
  ng_add_diagnostics(ng->build->diagnostics, &diagnostics);
  namegen_script *result = NG_RESULT(ng, namegen_script);
  ng_pool *pool = ng_result_pool(ng);
  *result = (namegen_script){ng_copy(pool, build.source->pack->name), ng_copy(pool, found.shown),
                             ng_copy(pool, source)};
  *file = result;
  return ng_leave(ng);
}

// Only the first error is kept: a second is most likely the same one, raised by `assert`.
static namegen_status note(namegen *ng, const namegen_caller *caller, namegen_status status,
                           namegen_text message) {
  NG_ENTER(ng);
  require_script(ng);
  // Nothing could report misuse here, and a failure must not be lost.
  if (!NG_IS_VALID(caller)) caller = NULL;
  if (!message.bytes) message = NG_TEXT("the script gave no message");
  ng_diagnostics *diagnostics = ng->build->diagnostics;
  ng->scope.meter.work += NG_PRICE_OF_A_MESSAGE;
  if (status == NAMEGEN_MEMORY) ng_out_of_memory(&ng->pool);
  if (status == NAMEGEN_OK) {
    ng_warn(diagnostics, NG_WARN_PRINT, place_of(caller), "%t", message);
  } else if (diagnostics->status == NAMEGEN_OK) {
    ng_error(diagnostics, status, place_of(caller), "%t", message);
  }
  return ng_leave(ng);
}

void namegen_script_warn(namegen *ng, const namegen_caller *caller, namegen_text message) {
  note(ng, caller, NAMEGEN_OK, message);
}

void namegen_script_fail(namegen *ng, const namegen_caller *caller, namegen_status status,
                         namegen_text message) {
  note(ng, caller, status == NAMEGEN_OK ? NAMEGEN_SCRIPT : status, message);
}
