#include "generator/draw/pick.h"

#include "base/lines.h"
#include "base/unicode.h"

ng_link *ng_link_new(ng_pool *pool, namegen_text name) {
  ng_link *link = NG_NEW(pool, ng_link);
  link->name = name;
  link->key = ng_fold_copy(pool, name);
  return link;
}

ng_pick *ng_find_variable(const ng_pick *owner, const ng_link *link) {
  for (size_t i = 0; i < owner->variables.count; i++) {
    ng_pick *variable = owner->variables.items[i];
    if (ng_have_one_name(variable->link, link)) return variable;
  }
  return NULL;
}

// A step's variable may have the same text as its source, so a plain use comes first.
ng_pick *ng_whole_use(ng_picks uses, namegen_text text) {
  ng_pick *whole = NULL;
  text = ng_trim(text);
  for (size_t i = 0; i < uses.count; i++) {
    ng_pick *use = uses.items[i];
    if (!ng_is_use(use) || !ng_equal(ng_trim(use->value.text), text)) continue;
    if (use->kind == NG_PLAIN_PICK) return use;
    whole = use;
  }
  return whole;
}

ng_ranked_picks ng_rank_picks(ng_pool *pool, ng_pick *root, bool keeps_to_grammar) {
  ng_ranked_picks all = {0};
  NG_RESERVE(pool, all, NG_USUAL_PICKS);
  NG_PUSH(pool, all, (ng_ranked_pick){root, 0});
  for (size_t at = 0; at < all.count; at++) {
    ng_ranked_pick outer = all.items[at];
    if (at > 0 && keeps_to_grammar && !ng_is_inside_grammar(outer.pick)) continue;
    for (size_t i = 0; i < outer.pick->uses.count; i++) {
      ng_pick *use = outer.pick->uses.items[i];
      if (use->visit < all.count && all.items[use->visit].pick == use) continue;
      use->visit = (uint32_t)all.count;
      size_t rank = (outer.rank / 2 + 1) * 2 + (use->kind != NG_VARIABLE_PICK);
      NG_PUSH(pool, all, (ng_ranked_pick){use, rank});
    }
  }
  return all;
}
