// Finds the lines of data that a name came from.
#include "generator/search/explain.h"
#include "catalog/cache.h"
#include "catalog/settings.h"
#include "catalog/target.h"
#include "generator/search/seeker.h"
#include "request/failure.h"
#include "store/arguments.h"

static ng_pieces pieces_by_recipe(namegen *ng, const ng_prepared_node *prepared,
                                  const ng_recipe *recipe) {
  namegen_name again;
  ng_trace trace = {.pool = ng_scratch(ng)};
  ng_draw draw = {&ng->scope,          &again,
                  NG_EXPLORING_BUDGET, .settings = prepared->settings,
                  .recipe = recipe,    .trace = &trace};
  ng_sample(&draw, prepared->node, 0, prepared->path);
  ng_pieces pieces = {0};
  for (size_t i = 0; i < trace.pieces.count; i++) {
    if (trace.pieces.items[i].text.length > 0) NG_PUSH(trace.pool, pieces, trace.pieces.items[i]);
  }
  return pieces;
}

static ng_result seek_recipe(namegen *ng, const ng_prepared_node *prepared, namegen_text name,
                             const ng_recipe **recipe) {
  ng_fold_space space;
  ng_shape shape = {.max_length = (uint32_t)ng_count_code_points(name),
                    .start = ng_fold(name, &space)};
  ng_seeker seeker = ng_seeker_for(ng_scratch(ng), shape, (ng_order){0});
  namegen_name found;
  ng_result result;
  do {
    result = ng_seek(&seeker, &ng->scope, prepared, NG_EXPLORING_BUDGET, &found);
  } while (result.outcome == NG_FOUND && !ng_equal((namegen_text){found.text, found.length}, name));
  if (result.outcome == NG_FOUND) *recipe = ng_guided_recipe(seeker.guide, ng_scratch(ng));
  return result.outcome == NG_FILTERED ? (ng_result){NG_REFUSED, NG_NO_TEXT} : result;
}

// Parsing works at any size, but with steps only a draw shows that the name can come.
static ng_result find_pieces(namegen *ng, const ng_prepared_node *prepared, namegen_text name,
                             ng_pieces *pieces) {
  bool is_sure;
  ng_result result = ng_explain(ng_scratch(ng), &ng->scope, prepared->node, prepared->settings,
                                name, pieces, &is_sure);
  if (result.outcome == NG_FOUND ? is_sure : result.outcome != NG_OUT_OF_BUDGET) return result;
  const ng_recipe *recipe = NULL;
  ng_searcher searcher = ng_searcher_of(ng);
  result = seek_recipe(ng, prepared, name, &recipe);
  if (result.outcome == NG_OUT_OF_BUDGET)
    result = ng_find_recipe(&searcher, prepared, name, &recipe);
  if (result.outcome == NG_FOUND) *pieces = pieces_by_recipe(ng, prepared, recipe);
  return result;
}

// The name as it stands comes first: parts that are each in NFC may join into a name that isn't.
static ng_pieces pieces_of(namegen *ng, namegen_text id, namegen_text name, namegen_pairs with) {
  ng_limit_cache(ng);
  const ng_prepared_node *prepared = ng_with_settings(ng, ng_target_of(ng, id)->prepared, with);
  ng_pool *scratch = ng_scratch(ng);
  ng_pieces pieces = {0};
  ng_result result = {NG_REFUSED, NG_NO_TEXT};
  if (name.bytes && name.length <= NG_MAX_FOLDED_BYTES && ng_is_utf8(name)) {
    const namegen_text spellings[] = {name, ng_normalize(scratch, name)};
    for (size_t i = 0; i < 2 && result.outcome == NG_REFUSED; i++) {
      if (spellings[i].length > NAMEGEN_MAX_NAME_BYTES || (i > 0 && ng_equal(spellings[i], name)))
        continue;
      result = find_pieces(ng, prepared, spellings[i], &pieces);
    }
  }
  if (result.outcome == NG_REFUSED)
    ng_fail(ng, NAMEGEN_NO_MATCH, "%q can't make the name %q", id, name);
  if (result.outcome == NG_OUT_OF_BUDGET) {
    ng_fail(ng, NAMEGEN_LIMIT, "whether %q can make %q can't be told within the limit on work", id,
            name);
  }
  ng_fail_unless_found(ng, id, result);
  return pieces;
}

namegen_status namegen_explain(namegen *ng, namegen_text id, namegen_text name,
                               const namegen_explanation **explanation) {
  return namegen_explain_with(ng, id, name, (namegen_pairs){0}, explanation);
}

namegen_status namegen_explain_with(namegen *ng, namegen_text id, namegen_text name,
                                    namegen_pairs with, const namegen_explanation **explanation) {
  NG_ENTER_FOR(ng, explanation);
  NG_CHECK_ARGUMENTS(ng, id, name, with);
  ng_refuse_in_script(ng, "explain");
  ng_pieces pieces = pieces_of(ng, id, name, with);
  namegen_explanation *result = NG_RESULT(ng, namegen_explanation);
  ng_pool *pool = ng_result_pool(ng);
  namegen_part *parts = NG_NEW_MANY(pool, namegen_part, pieces.count);
  for (size_t i = 0; i < pieces.count; i++) {
    ng_piece piece = pieces.items[i];
    ng_author author = piece.origin.author ? *piece.origin.author : (ng_author){0};
    parts[i] = (namegen_part){ng_copy(pool, piece.text), ng_copy(pool, author.pack),
                              ng_copy(pool, author.file), piece.origin.line};
  }
  *result = (namegen_explanation){parts, pieces.count};
  *explanation = result;
  return ng_leave(ng);
}
