// Finds the lines of data that a name came from.
#include "generator/search/explain.h"
#include "catalog/cache.h"
#include "catalog/language.h"
#include "catalog/target.h"
#include "generator/search/search.h"
#include "generator/search/seeker.h"
#include "identity/bind.h"
#include "identity/show.h"
#include "identity/subject.h"
#include "request/failure.h"
#include "store/arguments.h"

static ng_pieces pieces_by_recipe(namegen *ng, const ng_prepared_node *prepared,
                                  const ng_recipe *recipe) {
  ng_trace trace = {ng_scratch(ng), .has_pieces = true};
  ng_searcher searcher = ng_searcher_of(ng);
  ng_trace_roll(&searcher, prepared, (ng_roll){.recipe = recipe}, &trace);
  return trace.pieces;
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
static ng_result find_among_nodes(namegen *ng, const ng_prepared_node *prepared, namegen_text name,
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

// A translated name is nearly always one that the language's nodes can give by themselves. The
// rest are in own text, or have entries that only a pair leads to.
static ng_result find_pieces(namegen *ng, const ng_prepared_node *prepared, namegen_text name,
                             ng_pieces *pieces) {
  if (!prepared->edition) return find_among_nodes(ng, prepared, name, pieces);
  ng->scope.language = prepared->edition->language;
  ng_result result = find_among_nodes(ng, prepared->in_language, name, pieces);
  ng->scope.language = NG_NO_LANGUAGE;
  if (result.outcome == NG_FOUND) return result;
  const ng_recipe *recipe = NULL;
  ng_searcher searcher = ng_searcher_of(ng);
  if (ng_is_small(&searcher, prepared) &&
      ng_find_recipe(&searcher, prepared, name, &recipe).outcome == NG_FOUND) {
    *pieces = pieces_by_recipe(ng, prepared, recipe);
    return (ng_result){NG_FOUND, NG_NO_TEXT};
  }
  return result;
}

// The name as it stands comes first: parts that are each in NFC may join into a name that isn't.
static ng_pieces pieces_of(namegen *ng, namegen_text id, namegen_text name, namegen_pairs with) {
  ng_limit_cache(ng);
  ng_request_settings asked =
      ng_read_settings(ng, ng_language_of_requests(ng), with, (namegen_heirlooms){0});
  const ng_prepared_node *prepared = ng_subject_of(ng, id, 0, &asked).prepared;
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

static const namegen_explanation *explanation_of(namegen *ng, ng_pieces pieces) {
  namegen_explanation *result = NG_RESULT(ng, namegen_explanation);
  ng_pool *pool = ng_result_pool(ng);
  namegen_part *parts = NG_NEW_MANY(pool, namegen_part, pieces.count);
  size_t count = 0;
  for (size_t i = 0; i < pieces.count; i++) {
    ng_piece piece = pieces.items[i];
    if (piece.text.length == 0) continue;
    ng_author author = piece.origin.author ? *piece.origin.author : (ng_author){0};
    parts[count++] = (namegen_part){ng_copy(pool, piece.text), ng_copy(pool, author.pack),
                                    ng_copy(pool, author.file), piece.origin.line};
  }
  *result = (namegen_explanation){parts, count};
  return result;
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
  *explanation = explanation_of(ng, pieces_of(ng, id, name, with));
  return ng_leave(ng);
}

namegen_status namegen_explain_record(namegen *ng, namegen_text record,
                                      const namegen_explanation **explanation) {
  NG_ENTER_FOR(ng, explanation);
  NG_CHECK_ARGUMENTS(ng, record);
  ng_refuse_in_script(ng, "explain");
  ng_limit_cache(ng);
  ng_person *person = ng_person_of(ng, ng_scratch(ng), record);
  *explanation = explanation_of(ng, ng_pieces_of_person(ng, person, ng_language_of_requests(ng)));
  return ng_leave(ng);
}
