#include "library/call.h"

#include "library/symbol.h"

// Stands before each result. The number keeps the result aligned.
typedef union {
  ng_pool *pool;
  uint64_t alignment;
} result_header;

bool ng_enter(namegen *ng, jmp_buf *escape) {
  if (ng->depth != (ng->script ? 1 : 0)) {
    ng->error = NG_TEXT("namegen can't be called from one of its own file functions");
    return false;
  }
  ng_call *call = &ng->calls[ng->depth++];
  call->escape = ng->heap.escape = escape;
  call->status = NAMEGEN_MEMORY;
  call->mark = ng->journal.log.count;
  call->adds_data = false;
  call->letters_compared = 0;
  call->result = NULL;
  call->taken = NULL;
  return true;
}

static void pop(namegen *ng) {
  ng_call *call = &ng->calls[--ng->depth];
  if (ng->depth > 0) {
    ng->heap.escape = ng->calls[0].escape;
  } else if (ng->touched || ng->journal.log.count > 0) {
    ng_commit(&ng->journal);
    ng_sweep_symbols(ng);
  }
  if (call->scratch.blocks || call->scratch.first_child) ng_pool_clear(&call->scratch);
}

namegen_status ng_leave(namegen *ng) {
  if (ng_result_pool(ng)) ng_pool_move(ng_result_pool(ng), NULL);
  pop(ng);
  return NAMEGEN_OK;
}

namegen_status ng_abandon(namegen *ng) {
  const ng_call *call = ng_this_call(ng);
  namegen_status status = call->status;
  if (status == NAMEGEN_MEMORY) {
    ng->error = NG_TEXT("not enough memory");
    if (ng->script) ng->script->diagnostics->status = NAMEGEN_MEMORY;
  }
  if (call->taken) ng_name_set_rewind(call->taken, call->taken_position);
  ng_undo(ng, call->mark);
  pop(ng);
  return status;
}

static _Noreturn void give_up(namegen *ng, const ng_diagnostics *diagnostics) {
  ng_call *call = ng_this_call(ng);
  namegen_text message = ng_join_errors(&call->scratch, diagnostics);
  if (ng->script && call->adds_data) ng_add_diagnostics(ng->script->diagnostics, diagnostics);
  ng->error = NG_TEXT("");
  ng_pool_clear(&ng->error_pool);
  ng->error = ng_copy(&ng->error_pool, message);
  call->status = diagnostics->status;
  longjmp(*call->escape, 1);
}

void ng_fail_on_errors(namegen *ng, const ng_diagnostics *diagnostics) {
  if (diagnostics->status != NAMEGEN_OK) give_up(ng, diagnostics);
}

_Noreturn void ng_fail(namegen *ng, namegen_status status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  namegen_text message = ng_vformat(ng_scratch(ng), format, arguments);
  va_end(arguments);
  give_up(ng, &(ng_diagnostics){.errors = {&message, 1, 1}, .status = status});
}

void ng_refuse_in_script(namegen *ng, const char *function) {
  if (ng->script) ng_fail(ng, NAMEGEN_MISUSE, "a mod's script can't call %s", function);
}

bool ng_is_over_budget(const namegen *ng) {
  return ng->script && ng->scope.work - ng->script->work_at_start > NAMEGEN_MAX_SCRIPT_STEPS;
}

void ng_spend(namegen *ng, size_t work) {
  ng->scope.work += work;
  if (!ng_is_over_budget(ng)) return;
  ng_this_call(ng)->adds_data = false; // The script's runner reports it, with the line.
  ng_fail(ng, NAMEGEN_LIMIT, "the script is over its limit of 50 million instructions");
}

void *ng_new_result(namegen *ng, size_t size) {
  ng_pool *pool = ng_this_call(ng)->result = ng_pool_new(ng_scratch(ng));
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

namegen_text namegen_error(const namegen *ng) {
  return ng->error;
}

const char *namegen_status_name(namegen_status status) {
  static const char *const NAMES[] = {"ok",        "unknown", "io",     "syntax",
                                      "reference", "limit",   "script", "no_match",
                                      "exhausted", "memory",  "misuse"};
  return (size_t)status < NG_COUNT_OF(NAMES) ? NAMES[status] : "";
}
