// A generator that gives no name.
#include "base/random.h"
#include "catalog/cache.h"
#include "catalog/family.h"
#include "catalog/target.h"
#include "lint/private.h"
#include "request/failure.h"
#include "store/symbol.h"

void ng_lint_first_name(ng_linter *l) {
  namegen *ng = l->ng;
  const ng_definition *definition = l->definition;
  if (ng_winner(ng, l->placement->symbol) != l->placement) return;
  ng_limit_cache(ng);
  ng_searcher searcher = ng_searcher_of(ng);
  namegen_name name;
  ng_result result = ng_search(&searcher, ng_target_of(ng, definition->id)->prepared,
                               &(ng_filter){0}, &(ng_roll){.dice = NG_GOLDEN}, &name);
  if (result.outcome == NG_FOUND || ng_is_fault(result.outcome)) return;
  // A key may give nothing, as one with only actions does.
  if (result.outcome == NG_REFUSED && definition->family && !ng_heads_a_family(definition)) return;
  ng_slip(l, NG_WARN_NAMELESS, definition->line, "%t",
          ng_describe_failure(ng, definition->id, result));
}
