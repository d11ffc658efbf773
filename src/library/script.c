#include "library/script.h"

#include "base/encoding.h"
#include "base/lines.h"
#include "library/call.h"
#include "library/stream.h"

enum { WORK_OF_A_MESSAGE = 200 };

// Scripts are saved from Notepad too.
static namegen_text source_of(namegen *ng, const ng_build *build, ng_path path) {
  ng_pool *scratch = ng_scratch(ng);
  namegen_text bytes = ng_gather_bytes(build, path);
  if (!bytes.bytes) return bytes;
  ng_buffer source = {0};
  namegen_text text = ng_decode(scratch, bytes, path.shown, build->diagnostics);
  for (ng_lines lines = ng_lines_of(text); ng_next_line(&lines);) {
    if (lines.number > 1) NG_PUSH(scratch, source, '\n');
    ng_append(scratch, &source, lines.text);
  }
  return ng_copy(scratch, ng_buffer_text(&source));
}

void ng_run_script(const ng_build *build, ng_path script) {
  namegen *ng = build->ng;
  ng_place place = {script.shown, 0};
  if (!ng->host.run_script) {
    ng_warn(build->diagnostics, place, "this script is passed over, since the game runs none");
    return;
  }
  ng_build confined = *build;
  confined.boundary = ng_real_path(&ng->host.files, ng_scratch(ng), build->part->path);
  namegen_text source = source_of(ng, &confined, script);
  if (!source.bytes) return;

  ng_script_run run = {&confined, build->diagnostics, .work_at_start = ng->scope.work};
  ng_stream_seed(&run.sequence, build->part->pack->stem);
  ng->script = &run;
  ng->host.run_script(ng->host.user, ng,
                      &(namegen_script){build->part->pack->name, script.shown, source});
  bool is_over_budget = ng_is_over_budget(ng);
  ng->script = NULL;
  if (build->diagnostics->status == NAMEGEN_MEMORY) ng_out_of_memory(&ng->pool);
  if (is_over_budget && build->diagnostics->status == NAMEGEN_OK) {
    ng_error(build->diagnostics, NAMEGEN_LIMIT, place,
             "the script is over its limit of 50 million instructions");
  }
}

static ng_place place_of(const namegen_caller *caller) {
  return caller ? (ng_place){caller->file, caller->line} : (ng_place){0};
}

ng_path ng_script_path(namegen *ng, const namegen_caller *caller, namegen_text given) {
  if (!ng_stays_inside(given)) {
    ng_diagnostics diagnostics = ng_diagnostics_for(ng);
    ng_error(
        &diagnostics, NAMEGEN_IO, place_of(caller),
        "%q isn't inside the mod's folder; a script's paths are relative to it, with / between "
        "their parts",
        given);
    ng_fail_on_errors(ng, &diagnostics);
  }
  return ng_path_from(&ng->host.files, ng_scratch(ng), &ng->script->build->part->path, given);
}

bool namegen_script_charge(namegen *ng, uint64_t steps) {
  ng->scope.work += steps > NAMEGEN_MAX_SCRIPT_STEPS ? NAMEGEN_MAX_SCRIPT_STEPS + 1 : steps;
  return !ng_is_over_budget(ng);
}

static void require_script(namegen *ng) {
  if (!ng->script) ng_fail(ng, NAMEGEN_MISUSE, "no script is running");
}

namegen_status namegen_script_read(namegen *ng, namegen_text path, const namegen_script **file) {
  *file = NULL;
  NG_ENTER(ng);
  require_script(ng);
  ng_diagnostics diagnostics = ng_diagnostics_for(ng);
  ng_build build = *ng->script->build;
  build.diagnostics = &diagnostics;
  ng_path found = ng_script_path(ng, NULL, path);
  namegen_text source = source_of(ng, &build, found);
  ng_fail_on_errors(ng, &diagnostics);
  ng_add_diagnostics(ng->script->diagnostics, &diagnostics);
  namegen_script *result = NG_RESULT(ng, namegen_script);
  ng_pool *pool = ng_result_pool(ng);
  *result = (namegen_script){ng_copy(pool, build.part->pack->name), ng_copy(pool, found.shown),
                             ng_copy(pool, source)};
  *file = result;
  return ng_leave(ng);
}

// An error that follows a failed call is most likely that call's own, passed on by `assert`.
static namegen_status note(namegen *ng, const namegen_caller *caller, namegen_status status,
                           namegen_text message) {
  NG_ENTER(ng);
  require_script(ng);
  ng_diagnostics *diagnostics = ng->script->diagnostics;
  ng->scope.work += WORK_OF_A_MESSAGE;
  if (status == NAMEGEN_MEMORY) ng_out_of_memory(&ng->pool);
  if (status == NAMEGEN_OK) {
    ng_warn(diagnostics, place_of(caller), "%t", message);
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
