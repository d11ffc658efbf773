#include "generator/search/roll.h"

// Returns false if the name was listed without one, and there are too many ways to look through.
static bool find_recipe(const ng_searcher *searcher, const ng_prepared_node *prepared,
                        ng_roll *roll) {
  const ng_listing *listing = roll->listing;
  if (!listing) return true;
  if (listing->recipes) {
    roll->recipe = listing->recipes[roll->index];
    return true;
  }
  if (listing->odds) {
    namegen_text name = ng_entry(listing->names, roll->index);
    return ng_find_recipe(searcher, prepared, name, &roll->recipe).outcome == NG_FOUND;
  }
  ng_recipe *only_choice = NG_NEW(searcher->scratch, ng_recipe);
  *only_choice = (ng_recipe){prepared->path, .option = roll->index};
  roll->recipe = only_choice;
  return true;
}

ng_result ng_draw_roll(const ng_searcher *searcher, const ng_prepared_node *prepared, ng_roll roll,
                       ng_draw *draw) {
  bool has_recipe = find_recipe(
      searcher, roll.is_backward ? ng_enter_language(searcher->scope, prepared) : prepared, &roll);
  ng_leave_language(searcher->scope, prepared);
  if (!has_recipe) return (ng_result){NG_OUT_OF_BUDGET, NG_NO_TEXT};
  draw->recipe = roll.recipe;
  draw->is_stable = roll.is_stable;
  draw->is_backward = roll.is_backward;
  return ng_sample(draw, prepared->node, roll.dice, prepared->path);
}

void ng_trace_roll(const ng_searcher *searcher, const ng_prepared_node *prepared, ng_roll roll,
                   ng_trace *trace) {
  namegen_name name;
  ng_draw draw = ng_draw_of(searcher->scope, prepared, &name, NG_EXPLORING_BUDGET);
  draw.trace = trace;
  ng_draw_roll(searcher, prepared, roll, &draw);
}
