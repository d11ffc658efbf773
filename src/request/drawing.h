// Finds out who a name is that a search has found, by drawing it again with a trace.
#ifndef NG_DRAWING_H
#define NG_DRAWING_H

#include "generator/search/search.h"
#include "identity/subject.h"

typedef struct {
  ng_pool *pool; // That all of it lives in.
  ng_person person;
  ng_rendering shown;
  ng_language language;
} ng_drawing;

ng_drawing *ng_draw_again(namegen *ng, ng_pool *pool, const ng_subject *subject, ng_roll roll,
                          namegen_text name);
// The record lives in the call's result pool.
namegen_text ng_record_of(namegen *ng, ng_drawing *drawing);

#endif
