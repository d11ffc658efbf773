#include "catalog/only_list.h"

#include "base/unicode.h"
#include "catalog/catalog.h"
#include "store/call.h"
#include "store/questions.h"
#include "store/symbol.h"

// The latest such file counts, even if another file has replaced its list.
ng_symbol *ng_find_only_list(namegen *ng, namegen_text id) {
  ng_ask_about_only_lists(ng);
  const ng_placements *all = ng_winners_unasked(ng);
  namegen_text family = ng_fold_copy(ng_scratch(ng), id);
  namegen_text prefix = ng_join(ng_scratch(ng), family, ".", NG_TEXT(""));
  const ng_placement *latest = NULL;
  ng_fold_space space;
  for (size_t i = ng_first_from(all, prefix);
       i < all->count && ng_starts_with(all->items[i]->definition->key, prefix); i++) {
    NG_EACH(const ng_placement, key, *ng_definitions_of(all->items[i]->symbol)) {
      const ng_family *own = key->definition->family;
      ng->scope.meter.work++;
      if (own && own->is_only_list && ng_is_visible(ng, key) &&
          ng_equal(ng_fold(own->id, &space), family) && (!latest || ng_comes_before(latest, key)))
        latest = key;
    }
  }
  return latest ? ng_find_symbol(ng, latest->definition->key) : NULL;
}
