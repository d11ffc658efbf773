// Decides when a plan is laid out, and when it is given up.
#include "generator/plan/plan.h"

#include "generator/plan/run_flat.h"
#include "generator/plan/run_grown.h"
#include "generator/plan/structure.h"

// A plan pays off only after some hundreds of names. A game may have thousands of settings, so
// theirs wait longer. So does each that has been given up.
enum { FIRST_WAIT = 64, WAIT_FACTOR = 8, MISSES_TO_JUDGE_BY = 256 };

ng_plan *ng_plan_new(ng_pool *pool, ng_scope *scope, const ng_node *node, uint64_t path,
                     const ng_setting *settings) {
  ng_plan *plan = NG_NEW(pool, ng_plan);
  *plan = (ng_plan){.scope = scope,
                    node,
                    path,
                    settings,
                    pool,
                    .wait = settings ? FIRST_WAIT * WAIT_FACTOR : FIRST_WAIT};
  return plan;
}

static void clear(ng_plan *plan) {
  plan->layout = (ng_layout){0};
  plan->hits = plan->misses = 0;
  ng_pool_free(plan->pool);
  plan->pool = NULL;
}

static bool flatten_grown(ng_flattener *f, const ng_node *node, uint64_t path) {
  ng_draw draw = {0}; // Adding a setting counts work there.
  f->at.draw = &draw;
  f->add_structure = ng_flatten_structure;
  f->layout->forest = NG_NEW(f->at.pool, ng_forest);
  *f->layout->forest = (ng_forest){f->at.pool, .scope = f->at.scope};
  f->layout->rows = f->row = NG_NEW(f->at.pool, ng_plan_row);
  bool fits = ng_flatten(f, node, path, NG_NO_GATE);
  f->at.draw = NULL;
  return fits;
}

// The plan gets its layout last, since any allocation may fail.
static bool lay_out(ng_plan *plan, bool is_grown) {
  clear(plan);
  plan->pool = ng_pool_new(plan->home);
  ng_layout layout = {
      .pick_path = plan->path, .row_path = plan->path, .casing = plan->scope->language.casing};
  ng_flattener f = {{.scope = plan->scope, .pool = plan->pool, .settings = plan->settings},
                    .layout = &layout};
  bool fits = is_grown ? flatten_grown(&f, plan->node, plan->path) : ng_flatten_top(&f, plan->node);
  layout.generation = plan->scope->cache->generation;
  if (fits) plan->layout = layout;
  if (!fits) clear(plan);
  return fits;
}

bool ng_is_flat(const ng_plan *plan) {
  return plan->layout.rows && !plan->layout.forest;
}

void ng_flatten_plan(ng_plan *plan) {
  if (plan->is_tried && !(ng_is_flat(plan) && ng_is_stale(&plan->layout))) return;
  plan->is_tried = false;
  lay_out(plan, false);
  plan->is_tried = true;
}

static bool has_budget(const ng_plan *plan) {
  return plan->scope->meter.limit != UINT64_MAX;
}

static bool run_grown(ng_plan *plan, ng_pool *scratch, uint64_t dice, namegen_name *name) {
  if (has_budget(plan) || !ng_run_grown(&plan->layout, scratch, dice, name)) return false;
  plan->hits++;
  return true;
}

bool ng_run_plan(ng_plan *plan, uint64_t dice, namegen_name *name) {
  const ng_layout *layout = &plan->layout;
  if (!layout->rows || ng_is_stale(layout)) return false;
  return layout->forest ? run_grown(plan, NULL, dice, name) : ng_run_flat(layout, dice, name);
}

static void give_up(ng_plan *plan) {
  clear(plan);
  plan->wait *= WAIT_FACTOR;
}

bool ng_run_growing_plan(ng_plan *plan, ng_pool *scratch, uint64_t dice, namegen_name *name) {
  ng_layout *layout = &plan->layout;
  if (ng_is_flat(plan) || has_budget(plan)) return false;
  if (ng_is_stale(layout) || (layout->rows && plan->misses > plan->hits + MISSES_TO_JUDGE_BY))
    give_up(plan);
  if (!layout->rows && plan->misses == plan->wait && !lay_out(plan, true)) give_up(plan);
  if (layout->rows && run_grown(plan, scratch, dice, name)) return true;
  plan->misses++;
  return false;
}
