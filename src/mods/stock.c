#include "mods/stock.h"

#include "base/unicode.h"
#include "loader/embedded.h"
#include "store/arguments.h"
#include "store/pack.h"

#define ROOT "stock"

// In load order. A pack's `stock` has a bit for each.
static const char *const NAMES[] = {ROOT ".culture", ROOT ".fantasy", ROOT ".scifi",
                                    ROOT ".tongues"};

// Such as "scifi".
static namegen_text short_name(size_t index) {
  return namegen_string(NAMES[index] + sizeof ROOT);
}

// 0 for any other key.
static uint8_t bit_of(namegen_text key) {
  for (size_t i = 0; i < NG_COUNT_OF(NAMES); i++) {
    if (ng_equal(key, namegen_string(NAMES[i]))) return (uint8_t)(1U << i);
  }
  return 0;
}

bool ng_is_stock(namegen_text key) {
  return bit_of(key) != 0;
}

void ng_consider_stock(ng_speller *speller) {
  for (size_t i = 0; i < NG_COUNT_OF(NAMES); i++) ng_consider(speller, namegen_string(NAMES[i]));
}

static uint8_t needs_of(const ng_pack *pack) {
  if (pack->state == NG_UNLOADED) return 0;
  return pack->state == NG_LIVE ? pack->stock | pack->former_stock : pack->stock;
}

void ng_need_stock(namegen *ng, ng_pack *pack, const ng_manifest *manifest) {
  uint8_t needed = 0;
  for (size_t i = 0; i < manifest->dependencies.count; i++)
    needed |= bit_of(manifest->dependencies.items[i].key);
  if (needed == pack->stock) return;
  NG_SET(&ng->journal, pack->former_stock, pack->state == NG_LIVE ? needs_of(pack) & ~needed : 0);
  NG_SET(&ng->journal, pack->stock, needed);
  if (pack->former_stock) NG_SET(&ng->journal, pack->is_due, true);
}

// The last of our own packs that goes before this one, or NULL.
static ng_pack *place_for(const namegen *ng, uint8_t bit) {
  ng_pack *previous = NULL;
  NG_EACH(ng_pack, pack, *ng_all_packs(ng)) {
    bool is_earlier = pack->kind == NG_STOCK_PACK && bit_of(pack->key) < bit;
    if (pack->kind != NG_BUILTIN_PACK && !is_earlier) break;
    previous = pack;
  }
  return previous;
}

// The other packs keep their order, so their placements can stay linked.
static ng_pack *load(ng_change *change, size_t index) {
  namegen *ng = change->ng;
  namegen_text name = namegen_string(NAMES[index]);
  ng_pack *previous = place_for(ng, bit_of(name)), *pack = ng_pack_new(ng, NG_STOCK_PACK);
  ng_name_pack(ng, pack, name, name);
  ng_move_pack(ng, pack, previous);
  ng_rank_packs(ng, previous);
  namegen_text folder = ng_format(ng_scratch(ng), "%t/", short_name(index));
  const ng_source *source = ng_add_embedded(ng, pack, NG_TEXT(ROOT), ng_stock_files, folder);
  ng_note_changed(change, pack, &source->version->placements);
  return pack;
}

// A mod may have the name of a stock pack, and then stands in for it.
void ng_update_stock(ng_change *change) {
  namegen *ng = change->ng;
  uint8_t needed = 0;
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) needed |= needs_of(pack);
  for (size_t i = 0; i < NG_COUNT_OF(NAMES); i++) {
    ng_pack *pack = ng_find_pack(ng, namegen_string(NAMES[i]));
    bool is_needed = needed & 1U << i;
    if (!pack && is_needed) load(change, i);
    if (!pack || is_needed || pack->kind != NG_STOCK_PACK) continue;
    ng_note_removed(change, pack);
    ng_remove_pack(ng, pack);
  }
}

void ng_release_former_stock(ng_change *change, ng_pack *pack) {
  if (!pack->former_stock || pack->failure.hash) return;
  NG_SET(&change->ng->journal, pack->former_stock, 0);
  ng_update_stock(change);
}

void ng_require_unneeded(namegen *ng, const ng_pack *stock) {
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    if (pack == stock || !(needs_of(pack) & bit_of(stock->key))) continue;
    ng_fail(ng, NAMEGEN_REFERENCE, "the pack %q needs %q; unload that one first", pack->name,
            stock->name);
  }
}

static size_t require_index(namegen *ng, namegen_text name) {
  namegen_text key = ng_fold_copy(ng_scratch(ng), name);
  for (size_t i = 0; i < NG_COUNT_OF(NAMES); i++) {
    if (ng_equal(key, short_name(i)) || ng_equal(key, namegen_string(NAMES[i]))) return i;
  }
  _Static_assert(NG_COUNT_OF(NAMES) == 4, "the message names every pack");
  ng_fail(ng, NAMEGEN_UNKNOWN, "there is no stock pack %q; there are %q, %q, %q and %q", name,
          short_name(0), short_name(1), short_name(2), short_name(3));
}

// What the game itself uses is marked as needing itself.
namegen_status namegen_use(namegen *ng, const namegen_caller *caller, namegen_text name,
                           const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, caller, name);
  ng_refuse_in_script(ng, "use");
  ng_change change = ng_change_for(ng);
  ng_pack *user = ng_pack_of_caller(ng, caller);
  size_t index = require_index(ng, name);
  ng_pack *pack = ng_find_pack(ng, namegen_string(NAMES[index]));
  if (pack && pack->kind != NG_STOCK_PACK)
    ng_fail(ng, NAMEGEN_REFERENCE, "another pack has the name %q", pack->name);
  if (pack) {
    ng_placements placements = ng_placements_of(ng, pack);
    ng_note_changed(&change, pack, &placements);
  } else {
    pack = load(&change, index);
  }
  if (!user) user = pack;
  NG_SET(&ng->journal, user->stock, user->stock | bit_of(pack->key));
  return ng_leave_with_report(&change, report);
}
