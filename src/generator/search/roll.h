// What gave a name, so that it can be drawn again with a trace.
#ifndef NG_ROLL_H
#define NG_ROLL_H

#include "generator/search/prepared.h"

typedef struct {
  uint64_t dice;
  const ng_listing *listing; // NULL unless it was picked from this one, at this index.
  size_t index;
  const ng_recipe *recipe; // NULL unless its draw was steered. It lasts until the next search.
  bool is_stable;          // Its picks are a stable key's.
  bool is_backward;        // All of the above is of a search in its language: see ng_draw.
  uint32_t attempt;        // With the request's dice, this tells all of the above but `is_stable`.
} ng_roll;

// The detail of a failure that a longer search might have avoided.
#define NG_LIMITED_SEARCH NG_TEXT(", as far as a search of limited length can tell")

// Makes the language visible that the result belongs to, until ng_leave_language.
static inline const ng_prepared_node *ng_enter_language(ng_scope *scope,
                                                        const ng_prepared_node *prepared) {
  if (!prepared->edition) return prepared;
  scope->language = prepared->edition->language;
  return prepared->in_language;
}

static inline void ng_leave_language(ng_scope *scope, const ng_prepared_node *prepared) {
  if (prepared->edition) scope->language = NG_NO_LANGUAGE;
}

// The draw has its name, and may have a trace.
ng_result ng_draw_roll(const ng_searcher *searcher, const ng_prepared_node *prepared, ng_roll roll,
                       ng_draw *draw);
// Draws the name of that roll again, into the trace. That gets no root if there is no such draw,
// which only a generator that is too large to explore has.
void ng_trace_roll(const ng_searcher *searcher, const ng_prepared_node *prepared, ng_roll roll,
                   ng_trace *trace);

#endif
