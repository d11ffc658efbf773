// The stock packs. Each is loaded for as long as the game, or some other pack, needs it.
#ifndef NG_STOCK_H
#define NG_STOCK_H

#include "base/spelling.h"
#include "format/lines/manifest.h"
#include "loader/report.h"

// Whether a dependency with this key is on a stock pack.
bool ng_is_stock(namegen_text key);
// Adds the stock packs' names, such as "stock.scifi".
void ng_consider_stock(ng_speller *speller);
// Says that the pack needs the stock packs that the manifest depends on, and no others.
void ng_need_stock(namegen *ng, ng_pack *pack, const ng_manifest *manifest);
// Loads the stock packs that are needed, and removes those that aren't.
void ng_update_stock(ng_change *change);
// Follows a rebuild. Until one succeeds, the pack keeps what its last good version needs.
void ng_release_former_stock(ng_change *change, ng_pack *pack);
// Fails if another pack needs this stock pack.
void ng_require_unneeded(namegen *ng, const ng_pack *stock);

#endif
