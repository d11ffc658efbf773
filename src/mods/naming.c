#include "mods/naming.h"

#include "base/encoding.h"
#include "base/unicode.h"
#include "loader/paths.h"
#include "mods/dependencies.h"
#include "mods/scan.h"
#include "mods/stock.h"
#include "store/call.h"
#include "store/pack.h"

static bool is_free_for(const namegen *ng, const ng_pack *pack, namegen_text name) {
  const ng_pack *holder = ng_find_pack(ng, name);
  return !holder || holder == pack;
}

static namegen_text numbered_if_taken(namegen *ng, const ng_pack *pack, namegen_text name) {
  for (size_t number = 2; !is_free_for(ng, pack, name); number++)
    name = ng_format(ng_scratch(ng), "%t (%z)", pack->long_name, number);
  return name;
}

static namegen_text free_name(namegen *ng, const ng_pack *pack, namegen_text stem) {
  bool takes_path = !is_free_for(ng, pack, stem) && pack->long_name.length > 0;
  return numbered_if_taken(ng, pack, takes_path ? pack->long_name : stem);
}

static namegen_text as_stem(namegen *ng, namegen_text name) {
  return name.length > 0 ? ng_decode_name(ng_scratch(ng), name) : NG_TEXT("pack");
}

static namegen_text stem_of(namegen *ng, ng_path path, const ng_mod_info *mod) {
  if (mod && mod->has_names && mod->manifest.name.bytes) return as_stem(ng, mod->manifest.name);
  namegen_text name = ng_folder_name(ng, path);
  return as_stem(ng, ng_is_run(name, '.', 0) ? ng_base_name(ng_real_path_of(ng, path)) : name);
}

static ng_pack *new_pack(namegen *ng, namegen_text stem, namegen_text path) {
  ng_pack *pack = ng_pack_new(ng, NG_LOADED_PACK);
  pack->long_name = ng_copy(pack->pool, path);
  ng_name_pack(ng, pack, free_name(ng, pack, stem), stem);
  return pack;
}

ng_pack *ng_new_pack_for_path(namegen *ng, ng_path path) {
  ng_watch *watch = NULL;
  const ng_mod_info *mod = ng_is_folder(ng, path) ? ng_watch_mod(ng, path, &watch) : NULL;
  ng_pack *pack = new_pack(ng, stem_of(ng, path, mod), path.shown);
  ng_set_watch(ng, pack->pool, &pack->name_watch, watch);
  if (mod) ng_note_dependencies(ng, pack, mod, NULL);
  return pack;
}

ng_pack *ng_new_pack_for_text(namegen *ng, namegen_text filename) {
  return new_pack(ng, as_stem(ng, ng_base_name(filename)), filename);
}

void ng_fix_name(namegen *ng, ng_pack *pack, namegen_text name) {
  if (!ng_equal(name, pack->name)) ng_name_pack(ng, pack, name, name);
  NG_SET(&ng->journal, pack->long_name, NG_NO_TEXT);
  ng_set_watch(ng, pack->pool, &pack->name_watch, NULL);
}

// Its documents and its script know the name, so it must be read again.
static void set_name(ng_change *change, ng_pack *pack, namegen_text name, namegen_text stem) {
  namegen *ng = change->ng;
  bool is_news = pack->state == NG_LIVE && !ng_equal(name, pack->name);
  ng_name_pack(ng, pack, name, stem);
  if (is_news) ng_note_loaded(change, pack, &(ng_placements){0}, 0);
  if (!ng_ring_is_empty(&pack->watched)) NG_SET(&ng->journal, pack->is_due, true);
}

static void rename_pack(ng_change *change, ng_pack *pack, namegen_text name, namegen_text stem) {
  if (!ng_equal(name, pack->name)) ng_note_removed(change, pack);
  set_name(change, pack, name, stem);
}

static bool may_be_renamed(const ng_pack *pack, const ng_pack *earlier) {
  return pack->long_name.bytes && pack->rank > earlier->rank;
}

void ng_claim_name(ng_change *change, const ng_pack *claimant, namegen_text name) {
  namegen *ng = change->ng;
  ng_pack *holder = ng_find_pack(ng, name);
  if (!holder || !may_be_renamed(holder, claimant)) return;
  namegen_text other = holder->long_name;
  for (size_t number = 2; other.length == 0 || ng_find_pack(ng, other); number++)
    other = ng_format(ng_scratch(ng), "%t (%z)", holder->long_name, number);
  rename_pack(change, holder, other, holder->stem);
}

// Until it takes another, it has one that no mod.conf can ask for.
void ng_give_up_name(ng_change *change, ng_pack *mod) {
  namegen *ng = change->ng;
  ng_note_removed(change, mod);
  ng_name_pack(ng, mod, ng_format(ng_scratch(ng), "\n%z", (size_t)mod->serial), mod->stem);
}

bool ng_take_name(ng_change *change, ng_pack *mod, namegen_text name) {
  ng_claim_name(change, mod, name);
  if (!is_free_for(change->ng, mod, name)) return false;
  set_name(change, mod, name, name);
  return true;
}

void ng_pass_name_on(ng_change *change, const ng_pack *owner, namegen_text key) {
  namegen *ng = change->ng;
  for (ng_pack *pack = ng_pack_after(ng, owner); pack && !ng_find_pack(ng, key);
       pack = ng_pack_after(ng, pack)) {
    if (may_be_renamed(pack, owner) && ng_equal(ng_fold_copy(ng_scratch(ng), pack->stem), key))
      rename_pack(change, pack, pack->stem, pack->stem);
  }
}

// A folder that has gone, or whose mod.conf is broken, keeps its name along with its data.
bool ng_follow_manifest(ng_change *change, ng_pack *pack, ng_occasion occasion) {
  namegen *ng = change->ng;
  if (!pack->name_watch) return true;
  const ng_source *source = ng_ring_first(&pack->watched);
  ng_watch *watch;
  const ng_mod_info *mod = ng_watch_mod(ng, source->path, &watch);
  if (occasion == NG_POLLING && ng_is_mid_save(&ng->watcher, pack->name_watch, watch, ng_now(ng)))
    return false;
  ng_set_watch(ng, pack->pool, &pack->name_watch, watch);
  if (mod->diagnostics.status != NAMEGEN_OK || !ng_is_folder(ng, source->path)) return true;
  ng_note_dependencies(ng, pack, mod, NULL);
  ng_update_stock(change);
  namegen_text stem = stem_of(ng, source->path, mod), old_key = pack->key;
  if (ng_equal(stem, pack->stem)) return true;
  ng_claim_name(change, pack, stem);
  rename_pack(change, pack, free_name(ng, pack, stem), stem);
  ng_pass_name_on(change, pack, old_key);
  return true;
}
