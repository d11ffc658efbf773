#include "generator/search/seeker.h"

ng_seeker ng_seeker_for(ng_pool *pool, ng_draw draw, const ng_node *node, uint64_t path,
                        const ng_filter *filter, uint64_t dice) {
  ng_filter shape = {filter->min_length, filter->max_length, .start = filter->start};
  draw.guide =
      ng_guide_new(pool, (ng_shape){shape.min_length, shape.max_length, shape.start}, dice);
  draw.tries_once = true;
  return (ng_seeker){shape, draw, node, .path = path};
}

static bool has_shape(const ng_seeker *seeker) {
  const namegen_name *name = seeker->draw.name;
  ng_fold_space space;
  namegen_text folded;
  return ng_filter_name(&seeker->shape, (namegen_text){name->text, name->length}, &space,
                        &folded) == NG_FOUND;
}

ng_result ng_seek(ng_seeker *seeker) {
  while (seeker->work < NG_GUIDED_BUDGET) {
    ng_draw draw = seeker->draw;
    if (seeker->has_drawn && !ng_guide_next(draw.guide))
      return (ng_result){seeker->has_cut_a_draw_short ? NG_OUT_OF_BUDGET : NG_FILTERED, NG_NO_TEXT};
    seeker->has_drawn = true;
    draw.most_work = NG_MOST_WORK_OF_A_DRAW;
    ng_result result = ng_sample(&draw, seeker->node, 0, seeker->path);
    size_t work = draw.work + draw.name->length / NG_GUARDED_BYTES_PER_NODE;
    seeker->work += work;
    draw.scope->work += work;
    if (ng_is_dead_end(draw.guide)) continue;
    seeker->has_cut_a_draw_short |= draw.work > draw.most_work;
    if (ng_is_fault(result.outcome) || (result.outcome == NG_FOUND && has_shape(seeker)))
      return result;
  }
  return (ng_result){NG_OUT_OF_BUDGET, NG_NO_TEXT};
}
