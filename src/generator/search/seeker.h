// Gives one name after another that has some shape, by guided draws. It works with any steps and at
// any size.
#ifndef NG_SEEKER_H
#define NG_SEEKER_H

#include "generator/search/prepared.h"

typedef struct {
  ng_guide *guide;
  ng_shape shape;
  size_t work; // So far.
  bool has_drawn, is_done, has_cut_a_draw_short;
} ng_seeker;

ng_seeker ng_seeker_for(ng_pool *pool, ng_shape shape, ng_order order);
// A name may come more than once. After the last the outcome is NG_FILTERED, or NG_OUT_OF_BUDGET if
// there may be more. It may also be a fault. Each call must be for the same node and settings.
ng_result ng_seek(ng_seeker *seeker, ng_scope *scope, const ng_prepared_node *prepared,
                  size_t most_work, namegen_name *name);

#endif
