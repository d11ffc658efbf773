#include "store/call.h"

#include "common/units.h"
#include "store/budget.h"
#include "store/symbol.h"

#define OVER_BUDGET "the script is over its limit of %z million instructions"
#define BUDGET_IN_MILLIONS ((size_t)NAMEGEN_MAX_SCRIPT_STEPS / NG_MILLION)

typedef struct {
  ng_pool *pool;
  uint64_t epoch;
  ng_map records;
} memos;

// A public call in progress.
typedef struct {
  ng_pool *scratch;
  jmp_buf *escape;
  namegen_status status; // To return if it is abandoned.
  size_t mark;           // In the journal.
  bool adds_data;
  uint64_t letters_compared;
  memos *memos; // NULL until one is asked for.
  ng_pool *result;
  ng_name_set *names; // To rewind, to this position.
  size_t names_position;
} frame;

typedef struct ng_calls {
  frame frames[2]; // The game's call, and a script's inside it.
  ng_pool *error_pool;
  namegen_text error;
  ng_diagnostics *script_diagnostics; // NULL unless a script is running.
  ng_budget script_budget, game_budget;
} ng_calls;

// Stands before each result. The number keeps the result aligned.
typedef union {
  ng_pool *pool;
  uint64_t alignment;
} result_header;

ng_calls *ng_calls_new(namegen *ng) {
  ng_calls *calls = NG_NEW(&ng->pool, ng_calls);
  for (size_t i = 0; i < NG_COUNT_OF(calls->frames); i++) {
    calls->frames[i].scratch = ng_pool_new(&ng->pool);
  }
  calls->error_pool = ng_pool_new(&ng->pool);
  calls->error = NG_TEXT("");
  ng->journal = (ng_journal){.pool = &ng->pool, .pending = calls->frames[0].scratch};
  return calls;
}

static frame *this_call(const namegen *ng) {
  return &ng->calls->frames[ng->depth - 1];
}

bool ng_enter(namegen *ng, jmp_buf *escape) {
  if (!ng) return false;
  if (ng->depth != (ng_is_in_script(ng) ? 1 : 0)) {
    ng->calls->error = NG_TEXT("namegen can't be called from one of its own file functions");
    return false;
  }
  frame *call = &ng->calls->frames[ng->depth++];
  *call = (frame){call->scratch, escape, NAMEGEN_MEMORY, .mark = ng->journal.log.count};
  ng->heap.escape = escape;
  return true;
}

// A request's scratch memory is kept for the next, and a load's is given back.
enum { MOST_KEPT_SCRATCH = 32 * 1024 };

static void pop(namegen *ng) {
  ng_pool *scratch = ng_scratch(ng);
  if (--ng->depth > 0) {
    ng->heap.escape = this_call(ng)->escape;
  } else if (ng_next_touched(ng, NULL) || ng->journal.log.count > 0) {
    ng_commit(&ng->journal);
    ng_sweep_symbols(ng);
  }
  if (ng->depth == 0) ng->scope.language = NG_NO_LANGUAGE;
  if (ng->zips.open && ng->depth == 0) ng_forget_zip(&ng->zips);
  if (ng_pool_bytes(scratch) > MOST_KEPT_SCRATCH) {
    ng_pool_clear(scratch);
  } else if (scratch->blocks || scratch->first_child) {
    ng_pool_reuse(scratch);
  }
}

namegen_status ng_leave(namegen *ng) {
  if (ng_result_pool(ng)) ng_pool_move(ng_result_pool(ng), NULL);
  pop(ng);
  return NAMEGEN_OK;
}

namegen_status ng_abandon(namegen *ng) {
  const frame *call = this_call(ng);
  namegen_status status = call->status;
  if (status == NAMEGEN_MEMORY) {
    ng->calls->error = NG_TEXT("not enough memory");
    if (ng_is_in_script(ng)) ng->calls->script_diagnostics->status = NAMEGEN_MEMORY;
  }
  if (call->names) ng_name_set_rewind(call->names, call->names_position);
  ng_undo(ng, call->mark);
  pop(ng);
  return status;
}

ng_pool *ng_scratch(namegen *ng) {
  return this_call(ng)->scratch;
}

uint64_t *ng_letters_compared(namegen *ng) {
  return &this_call(ng)->letters_compared;
}

void *ng_call_memo(namegen *ng, namegen_text key, size_t size, ng_pool **pool) {
  frame *call = this_call(ng);
  if (!call->memos || call->memos->epoch != ng->scope.epoch) {
    ng_pool *fresh = ng_pool_new(call->scratch);
    if (call->memos) ng_pool_free(call->memos->pool);
    call->memos = NG_NEW(fresh, memos);
    *call->memos = (memos){fresh, .epoch = ng->scope.epoch};
  }
  *pool = call->memos->pool;
  bool is_new;
  return ng_memo(*pool, &call->memos->records, key, size, &is_new);
}

// ---- Failing ----

namegen_text namegen_error(const namegen *ng) {
  return ng ? ng->calls->error : NG_TEXT("the instance is NULL");
}

_Noreturn void ng_fail_with(namegen *ng, const ng_diagnostics *diagnostics) {
  ng_calls *calls = ng->calls;
  frame *call = this_call(ng);
  namegen_text message = ng_join_errors(call->scratch, diagnostics);
  if (ng_is_in_script(ng) && call->adds_data) {
    ng_add_diagnostics(calls->script_diagnostics, diagnostics);
  }
  calls->error = NG_TEXT("");
  ng_pool_clear(calls->error_pool);
  calls->error = ng_copy(calls->error_pool, message);
  call->status = diagnostics->status;
  longjmp(*call->escape, 1);
}

void ng_fail_on_errors(namegen *ng, const ng_diagnostics *diagnostics) {
  if (diagnostics->status != NAMEGEN_OK) ng_fail_with(ng, diagnostics);
}

_Noreturn void ng_fail(namegen *ng, namegen_status status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  namegen_problem error = {namegen_status_name(status), NAMEGEN_ERROR,
                           .text = ng_vformat(ng_scratch(ng), format, arguments)};
  va_end(arguments);
  ng_fail_with(ng, &(ng_diagnostics){.errors = {&error, 1, 1}, .status = status});
}

_Noreturn void ng_fail_for_null(namegen *ng, const char *argument) {
  ng_fail(ng, NAMEGEN_MISUSE, "%s is NULL", argument);
}

void ng_rewind_on_failure(namegen *ng, ng_name_set *names) {
  this_call(ng)->names = names;
  this_call(ng)->names_position = names->log.count;
}

// ---- Results ----

ng_pool *ng_result_pool(namegen *ng) {
  return this_call(ng)->result;
}

void *ng_new_result(namegen *ng, size_t size) {
  ng_pool *pool = this_call(ng)->result = ng_pool_new(ng_scratch(ng));
  result_header *header = ng_alloc(pool, 1, sizeof *header + size);
  header->pool = pool;
  return header + 1;
}

namegen_status ng_leave_with_list(namegen *ng, const ng_texts *texts, const namegen_list **list) {
  namegen_list *result = NG_RESULT(ng, namegen_list);
  *result = ng_copy_list(ng_result_pool(ng), ng_as_list(texts));
  *list = result;
  return ng_leave(ng);
}

namegen_status ng_leave_with_text(namegen *ng, namegen_text text, const namegen_text **copy) {
  namegen_text *result = NG_RESULT(ng, namegen_text);
  *result = ng_copy(ng_result_pool(ng), text);
  *copy = result;
  return ng_leave(ng);
}

void namegen_free(const void *result) {
  if (result) ng_pool_free(((const result_header *)result - 1)->pool);
}

// ---- Calls from a mod's script ----

void ng_begin_script(namegen *ng, ng_diagnostics *diagnostics) {
  ng_begin_budget(ng, &ng->calls->script_budget, NAMEGEN_MAX_SCRIPT_STEPS);
  ng->calls->script_diagnostics = diagnostics;
  ng->scope.meter.script = ng_next_serial(ng);
}

void ng_end_script(namegen *ng, ng_place place) {
  ng_diagnostics *diagnostics = ng->calls->script_diagnostics;
  bool is_over_budget = ng_is_over_budget(ng);
  ng->calls->script_diagnostics = NULL;
  ng->scope.meter.script = 0;
  ng_end_budget(ng, &ng->calls->script_budget);
  if (diagnostics->status == NAMEGEN_MEMORY) ng_out_of_memory(&ng->pool);
  if (is_over_budget && diagnostics->status == NAMEGEN_OK) {
    ng_error(diagnostics, NAMEGEN_LIMIT, place, OVER_BUDGET, BUDGET_IN_MILLIONS);
  }
}

bool ng_is_in_script(const namegen *ng) {
  return ng->calls->script_diagnostics != NULL;
}

void ng_refuse_in_script(namegen *ng, const char *function) {
  if (ng_is_in_script(ng)) ng_fail(ng, NAMEGEN_MISUSE, "a mod's script can't call %s", function);
}

void ng_begin_adding(namegen *ng) {
  this_call(ng)->adds_data = true;
}

// ---- Budgets ----

bool ng_is_over_budget(const namegen *ng) {
  return ng_is_in_script(ng) && ng->scope.meter.work > ng->scope.meter.limit;
}

void ng_refuse_work(ng_meter *meter) {
  namegen *ng = (namegen *)meter;
  if (!ng_is_in_script(ng)) {
    ng_fail(ng, NAMEGEN_LIMIT,
            "that takes more work than is allowed here; ask for fewer names, or "
            "for less rare ones");
  }
  this_call(ng)->adds_data = false; // The script's runner reports it, with the line.
  ng_fail(ng, NAMEGEN_LIMIT, OVER_BUDGET, BUDGET_IN_MILLIONS);
}

void ng_set_game_budget(namegen *ng, uint64_t work) {
  ng_budget *budget = &ng->calls->game_budget;
  ng_end_budget(ng, budget);
  if (work > 0) ng_begin_budget(ng, budget, work);
}
