#include "generator/search/seeker.h"

ng_seeker ng_seeker_for(ng_pool *pool, ng_shape shape, ng_order order) {
  shape.start = ng_copy(pool, shape.start);
  return (ng_seeker){ng_guide_new(pool, shape, order), .shape = shape};
}

static bool has_shape(const namegen_name *name, ng_shape shape) {
  ng_fold_space space;
  namegen_text folded;
  return ng_filter_name(&(ng_filter){.shape = shape}, (namegen_text){name->text, name->length},
                        &space, &folded) == NG_FOUND;
}

ng_result ng_seek(ng_seeker *seeker, ng_scope *scope, const ng_prepared_node *prepared,
                  size_t most_work, namegen_name *name) {
  while (seeker->work < most_work && !seeker->is_done) {
    seeker->is_done = seeker->has_drawn && !ng_guide_next(seeker->guide);
    if (seeker->is_done) break;
    seeker->has_drawn = true;
    ng_draw draw = {scope,
                    name,
                    NG_MOST_WORK_OF_A_DRAW,
                    .settings = prepared->settings,
                    .guide = seeker->guide,
                    .tries_once = true};
    ng_result result = ng_sample(&draw, prepared->node, 0, prepared->path);
    seeker->work += draw.work + name->length / NG_GUARDED_BYTES_PER_NODE;
    if (ng_is_dead_end(seeker->guide)) continue;
    seeker->has_cut_a_draw_short |= draw.work > draw.most_work;
    if (ng_is_fault(result.outcome) ||
        (result.outcome == NG_FOUND && has_shape(name, seeker->shape)))
      return result;
  }
  bool is_sure = seeker->is_done && !seeker->has_cut_a_draw_short;
  return (ng_result){is_sure ? NG_FILTERED : NG_OUT_OF_BUDGET, NG_NO_TEXT};
}
