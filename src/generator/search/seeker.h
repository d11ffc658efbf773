// Gives one name after another that has a filter's length and prefix, by guided draws. It works
// with any steps and at any size, for a fixed amount of work.
#ifndef NG_SEEKER_H
#define NG_SEEKER_H

#include "generator/draw/sample.h"
#include "generator/search/filter.h"

typedef struct {
  ng_filter shape;
  ng_draw draw;
  const ng_node *node;
  uint64_t path;
  size_t work;
  bool has_drawn, has_cut_a_draw_short;
} ng_seeker;

// `draw` has the scope, the settings and where names go. The filter's prefix must outlast it.
ng_seeker ng_seeker_for(ng_pool *pool, ng_draw draw, const ng_node *node, uint64_t path,
                        const ng_filter *filter, uint64_t dice);
// A name may come more than once. After the last the outcome is NG_FILTERED, or NG_OUT_OF_BUDGET if
// there may be more. It may also be a fault.
ng_result ng_seek(ng_seeker *seeker);

#endif
