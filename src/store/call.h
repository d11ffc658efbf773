// The frame of every public function: its scratch memory, its result, and how it fails.
//
// A failure jumps back to NG_ENTER, which undoes the call's changes and returns the status. So the
// code between NG_ENTER and ng_leave never checks for one, and never cleans up after one.
#ifndef NG_CALL_H
#define NG_CALL_H

#include "base/diagnostics.h"
#include "base/name_set.h"
#include "store/instance.h"

// No local variable is read after a jump, so none can be found clobbered.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wclobbered"
#endif

struct ng_calls *ng_calls_new(namegen *ng);

#define NG_ENTER(ng)                                                                               \
  jmp_buf escape;                                                                                  \
  if (!ng_enter(ng, &escape)) return NAMEGEN_MISUSE;                                               \
  if (setjmp(escape)) return ng_abandon(ng)

// For a function that must give a result, which is NULL unless the call succeeds.
#define NG_ENTER_FOR(ng, result)                                                                   \
  if (result) *(result) = NULL;                                                                    \
  NG_ENTER(ng);                                                                                    \
  if (!(result)) ng_fail_for_null(ng, "the place for the result")

// False if there is no instance, or it can't be called now.
bool ng_enter(namegen *ng, jmp_buf *escape);
namegen_status ng_leave(namegen *ng);
namegen_status ng_abandon(namegen *ng);

// Freed when the call is over.
ng_pool *ng_scratch(namegen *ng);

static inline ng_diagnostics ng_diagnostics_for(namegen *ng) {
  return (ng_diagnostics){.pool = ng_scratch(ng)};
}

// How many letters this call has compared to suggest spellings, for the caller to add to.
uint64_t *ng_letters_compared(namegen *ng);

// The record for this key, which starts zeroed, and the pool for what it points to. Both last until
// the call ends, or one is asked for in a later epoch.
void *ng_call_memo(namegen *ng, namegen_text key, size_t size, ng_pool **pool);

// ---- Failing ----

// The format is one of base/diagnostics.h.
_Noreturn void ng_fail(namegen *ng, namegen_status status, const char *format, ...);
_Noreturn void ng_fail_for_null(namegen *ng, const char *argument);
// Fails if any of the errors has a status other than NAMEGEN_OK.
void ng_fail_on_errors(namegen *ng, const ng_diagnostics *diagnostics);
// For diagnostics that are known to hold a failing error.
_Noreturn void ng_fail_with(namegen *ng, const ng_diagnostics *diagnostics);
// If the call fails, the set loses the names that are added to it from now on.
void ng_rewind_on_failure(namegen *ng, ng_name_set *names);

// ---- Results ----

// The call's result, for namegen_free. What it points to must come from ng_result_pool.
void *ng_new_result(namegen *ng, size_t size);
#define NG_RESULT(ng, type) ((type *)ng_new_result(ng, sizeof(type)))
ng_pool *ng_result_pool(namegen *ng);

// These make the result, and leave.
namegen_status ng_leave_with_list(namegen *ng, const ng_texts *texts, const namegen_list **list);
namegen_status ng_leave_with_text(namegen *ng, namegen_text text, const namegen_text **copy);

// ---- Calls from a mod's script ----

// Between these two, calls are allowed inside the present one, and are charged to a new budget.
// ng_end_script adds an error at `place` if the script went over it, and fails if memory ran out.
void ng_begin_script(namegen *ng, ng_diagnostics *diagnostics);
void ng_end_script(namegen *ng, ng_place place);
bool ng_is_in_script(const namegen *ng);
void ng_refuse_in_script(namegen *ng, const char *function);
// Marks a call that adds data. If a script made it and it fails, the script's pack fails too.
void ng_begin_adding(namegen *ng);

// ---- Budgets ----

// For all the game's calls from now on. 0 is none.
void ng_set_game_budget(namegen *ng, uint64_t work);
// Whether a script is running, and has done too much.
bool ng_is_over_budget(const namegen *ng);
// For an instance's meter.
void ng_refuse_work(ng_meter *meter);

// Counts work, and fails if that passes a budget.
static inline void ng_spend(namegen *ng, uint64_t work) {
  ng_charge(&ng->scope.meter, work);
}

#endif
