// Finds the lines of data that a name came from.
#include "generator/explain.h"
#include "catalog/target.h"
#include "request/failure.h"
#include "store/call.h"

// The name as it stands comes first: parts that are each in NFC may join into a name that isn't.
static ng_pieces pieces_of(namegen *ng, namegen_text id, namegen_text name) {
  const ng_node *root = ng_target_of(ng, id)->prepared->node;
  ng_pool *scratch = ng_scratch(ng);
  ng_pieces pieces = {0};
  ng_result result = {NG_REFUSED, NG_NO_TEXT};
  if (name.length > 0 && name.length <= NG_MAX_FOLDED_BYTES && ng_is_utf8(name)) {
    const namegen_text spellings[] = {name, ng_normalize(scratch, name)};
    for (size_t i = 0; i < 2 && result.outcome == NG_REFUSED; i++) {
      if (spellings[i].length > NAMEGEN_MAX_NAME_BYTES || (i > 0 && ng_equal(spellings[i], name)))
        continue;
      result = ng_explain(scratch, &ng->scope, root, spellings[i], &pieces);
    }
  }
  if (result.outcome == NG_REFUSED)
    ng_fail(ng, NAMEGEN_NO_MATCH, "%q can't make the name %q", id, name);
  if (result.outcome == NG_OUT_OF_BUDGET) {
    ng_fail(ng, NAMEGEN_LIMIT, "%q has too many ways to start %q, past the limit on work", id,
            name);
  }
  ng_require_name(ng, id, result);
  return pieces;
}

namegen_status namegen_explain(namegen *ng, namegen_text id, namegen_text name,
                               const namegen_explanation **explanation) {
  *explanation = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "explain");
  ng_pieces pieces = pieces_of(ng, id, name);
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
