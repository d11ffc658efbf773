// The frame of every public function: its scratch memory, its result, and how it fails.
//
// A failure jumps back to NG_ENTER, which undoes the call's changes and returns the status. So the
// code between NG_ENTER and ng_leave never checks for one, and never cleans up after one.
#ifndef NG_CALL_H
#define NG_CALL_H

#include "library/state.h"

// No local variable is read after a jump, so none can be found clobbered.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wclobbered"
#endif

#define NG_ENTER(ng)                                                                               \
  jmp_buf escape;                                                                                  \
  if (!ng_enter(ng, &escape)) return NAMEGEN_MISUSE;                                               \
  if (setjmp(escape)) return ng_abandon(ng)

bool ng_enter(namegen *ng, jmp_buf *escape);
namegen_status ng_leave(namegen *ng);
namegen_status ng_abandon(namegen *ng);

static inline ng_call *ng_this_call(namegen *ng) {
  return &ng->calls[ng->depth - 1];
}

static inline ng_pool *ng_scratch(namegen *ng) {
  return &ng_this_call(ng)->scratch;
}

static inline ng_diagnostics ng_diagnostics_for(namegen *ng) {
  return (ng_diagnostics){.pool = ng_scratch(ng)};
}

static inline ng_watcher ng_watcher_of(namegen *ng) {
  return (ng_watcher){&ng->host, &ng->watch_pool};
}

// The format is one of base/diagnostics.h.
_Noreturn void ng_fail(namegen *ng, namegen_status status, const char *format, ...);
// Fails if any of the errors refuses the work.
void ng_fail_on_errors(namegen *ng, const ng_diagnostics *diagnostics);
void ng_refuse_in_script(namegen *ng, const char *function);

bool ng_is_over_budget(const namegen *ng);
// Counts work, and fails if it is a script's and the script has done too much.
void ng_spend(namegen *ng, size_t work);

// The call's result, for namegen_free. What it points to must come from ng_result_pool.
void *ng_new_result(namegen *ng, size_t size);
#define NG_RESULT(ng, type) ((type *)ng_new_result(ng, sizeof(type)))

static inline ng_pool *ng_result_pool(namegen *ng) {
  return ng_this_call(ng)->result;
}

// Makes the result, and leaves.
namegen_status ng_leave_with_list(namegen *ng, const ng_texts *texts, const namegen_list **list);
namegen_status ng_leave_with_text(namegen *ng, namegen_text text, const namegen_text **copy);

#endif
