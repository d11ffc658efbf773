#include "request/avoid.h"

#include "base/unicode.h"
#include "common/prices.h"
#include "format/document/document.h"
#include "store/arguments.h"

ng_avoided *ng_read_avoided(namegen *ng, namegen_pairs avoid) {
  if (avoid.count == 0) return NULL;
  if (avoid.count > NAMEGEN_MAX_AVOIDED)
    ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z texts to avoid", (size_t)NAMEGEN_MAX_AVOIDED);
  ng_avoided *avoided = ng_avoided_new(ng_scratch(ng));
  for (const namegen_pair *pair = avoid.items; pair < avoid.items + avoid.count; pair++) {
    if (ng_is_record(pair->text)) {
      ng_fail(ng, NAMEGEN_SYNTAX, "a text to avoid as %q is a record; recall its name or its parts",
              pair->key);
    }
    if (ng_ends_with(pair->key, NG_TEXT(NAMEGEN_LIST_SUFFIX))) {
      ng_fail(ng, NAMEGEN_SYNTAX,
              "%q is no part to avoid; give the key without [], once for each text", pair->key);
    }
    ng_spend(ng, NG_PRICE_OF_A_PAIR);
    // No part has such a key or text, in any spelling.
    if (pair->key.length == 0 || pair->key.length > NG_MAX_FOLDED_BYTES ||
        pair->text.length > NG_MAX_FOLDED_BYTES)
      continue;
    ng_spend(ng, pair->key.length + pair->text.length);
    ng_avoid(avoided, pair->key, pair->text);
    if (avoided->keys > NAMEGEN_MAX_SETTINGS)
      ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z keys to avoid", (size_t)NAMEGEN_MAX_SETTINGS);
  }
  return avoided;
}

void ng_avoid_for_id(ng_avoided *avoided, namegen_text id, namegen_text faction) {
  const namegen_text keys[] = {NG_MAIN, id, faction};
  if (avoided) ng_set_keys_of_whole(avoided, (namegen_list){keys, faction.bytes ? 3 : 2});
}
