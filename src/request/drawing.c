#include "request/drawing.h"

#include "catalog/cache.h"
#include "identity/write.h"
#include "store/call.h"

// For a name whose picks can't be found, which is then no more than its text.
static ng_pick *bare_root(ng_pool *pool, namegen_text name) {
  ng_pick *root = ng_pick_new(pool, NG_PLAIN_PICK, NG_NEW(pool, ng_link));
  root->value.text = ng_copy(pool, name);
  return root;
}

ng_drawing *ng_draw_again(namegen *ng, ng_pool *pool, const ng_subject *subject, ng_roll roll,
                          namegen_text name) {
  ng_trace *trace = NG_NEW(pool, ng_trace);
  trace->pool = pool;
  ng_searcher searcher = ng_searcher_of(ng);
  ng_trace_roll(&searcher, subject->prepared, roll, trace);
  if (!trace->root) trace->root = trace->shown = bare_root(pool, name);
  ng_name_root(trace->root, subject->target);
  ng_name_root(trace->shown, subject->target);
  ng_drawing *drawing = NG_NEW(pool, ng_drawing);
  *drawing = (ng_drawing){pool,
                          {trace->root->value.text, subject->word, roll.dice, roll.dice,
                           ng_settings_of_subject(pool, subject), trace->root,
                           .target = subject->target, .trace = trace},
                          {trace->shown->value.text, trace->shown, .trace = trace},
                          subject->asked->language};
  return drawing;
}

namegen_text ng_record_of(namegen *ng, ng_drawing *drawing) {
  ng_draw_all_variables(ng, &drawing->person);
  ng_keep_hints(ng, drawing->pool, &drawing->person, drawing->shown, drawing->language);
  return ng_write_record(ng, ng_result_pool(ng), &drawing->person);
}
