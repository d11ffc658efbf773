#include "mods/dependencies.h"

#include "catalog/suggest.h"
#include "mods/stock.h"
#include "store/call.h"
#include "store/dependencies.h"
#include "store/pack.h"

// A folder without names has nothing to load, so being there is enough to meet a dependency on it.
static bool has_no_names(const namegen *ng, namegen_text key) {
  NG_EACH(const ng_mod_folder, folder, ng->mods->folders) {
    const ng_mod_info *mod = folder->scan ? ng_map_get(&folder->scan->by_key, key) : NULL;
    if (mod && !mod->has_names) return true;
  }
  return false;
}

bool ng_meets_new_dependency(const namegen *ng, const ng_scan *scan) {
  for (size_t i = 0; i < scan->mods.count; i++) {
    const ng_mod_info *mod = scan->mods.items[i];
    if (!mod->has_names && !has_no_names(ng, mod->key)) return true;
  }
  return false;
}

// A mod stays loaded when its dependency is unloaded, so it must still be able to reload.
static bool is_met(const namegen *ng, const ng_pack *mod, namegen_text key) {
  const ng_pack *needed = ng_find_pack(ng, key);
  if (needed && needed->state == NG_LIVE) return true;
  if (needed && needed->state == NG_UNLOADED && mod->state == NG_LIVE) return true;
  const namegen *original = ng->mods->original;
  if (!needed && ng_is_stock(key)) return true;
  return has_no_names(ng, key) || (!needed && original && is_met(original, mod, key));
}

static void report_unmet(namegen *ng, const ng_pack *mod, const ng_dependency *dependency,
                         ng_diagnostics *diagnostics) {
  const ng_pack *needed = ng_find_pack(ng, dependency->key);
  const ng_mod_info *info = mod->mod->info;
  const ng_scan *scan = mod->mod->folder->scan;
  ng_speller speller = ng_speller_for(dependency->name);
  if (!needed) ng_consider_stock(&speller);
  for (size_t i = 0; !needed && i < scan->mods.count && ng_may_suggest(ng); i++) {
    if (scan->mods.items[i] != info) ng_consider_id(ng, &speller, scan->mods.items[i]->name);
  }
  namegen_text as_stock = ng_format(ng_scratch(ng), "stock.%t", dependency->key);
  if (!needed && ng_is_stock(as_stock)) speller = (ng_speller){.nearest = as_stock};
  ng_error(diagnostics, NAMEGEN_REFERENCE,
           (ng_place){info->manifest_path, .line = dependency->line},
           "the mod %q depends on %q, which %s%s", mod->name, dependency->name,
           !needed                        ? "isn't installed"
           : needed->state == NG_UNLOADED ? "has been unloaded"
                                          : "failed to load",
           ng_suggestion(ng_scratch(ng), &speller));
}

ng_diagnostics ng_check_manifest(namegen *ng, const ng_pack *mod) {
  const ng_mod_info *info = mod->mod->info;
  ng_diagnostics diagnostics = ng_diagnostics_for(ng);
  ng_add_diagnostics(&diagnostics, &info->diagnostics);
  if (mod->mod->folder->only || diagnostics.status != NAMEGEN_OK) return diagnostics;
  for (size_t i = 0; i < info->manifest.dependencies.count; i++) {
    const ng_dependency *dependency = &info->manifest.dependencies.items[i];
    if (!dependency->is_optional && !is_met(ng, mod, dependency->key)) {
      report_unmet(ng, mod, dependency, &diagnostics);
    }
  }
  return diagnostics;
}

// Whether the mod is among the keys, or for a modpack, any of its mods.
static bool is_among(const ng_mod_info *mod, const ng_map *keys) {
  if (mod->has_names) return ng_map_get(keys, mod->key) != NULL;
  for (size_t i = 0; i < mod->manifest.dependencies.count; i++) {
    namegen_text key = mod->manifest.dependencies.items[i].key;
    if (ng_map_get(&mod->members, key) && ng_map_get(keys, key)) return true;
  }
  return false;
}

void ng_review_selection(namegen *ng, ng_scan *scan) {
  ng_map waiting = {0}, selected = {0};
  for (size_t i = 0; i < scan->mods.count; i++) {
    ng_map_add(ng_scratch(ng), &waiting, scan->mods.items[i]->key);
    ng_map_add(ng_scratch(ng), &selected, scan->mods.items[i]->key);
  }
  for (size_t m = 0; m < scan->mods.count; m++) {
    const ng_mod_info *mod = scan->mods.items[m];
    ng_map_remove(&waiting, mod->key);
    for (size_t i = 0; i < mod->manifest.dependencies.count; i++) {
      const ng_dependency *needed = &mod->manifest.dependencies.items[i];
      const ng_mod_info *other = ng_map_get(&scan->by_key, needed->key);
      if (other && ng_map_get(&other->members, mod->key)) continue;
      bool is_here =
          other ? (!other->has_names && other->members.count == 0) || is_among(other, &selected)
                : ng_find_pack(ng, needed->key) || ng_is_stock(needed->key);
      bool is_late = other && is_among(other, &waiting);
      if (!is_late && (is_here || (needed->is_optional && mod->has_names))) continue;
      ng_warn(&scan->diagnostics, NG_WARN_DEPENDS,
              (ng_place){mod->manifest_path.bytes ? mod->manifest_path : mod->path.shown,
                         .line = needed->line},
              "the mod %q depends on %q, which %s", mod->name, needed->name,
              is_late ? "comes later in `only`; list it first"
              : other ? "`only` leaves out; list it first"
                      : "isn't installed");
    }
  }
}

// A folder without names is no pack, so what it depends on counts as the mod's own.
static ng_texts needed_keys(ng_pool *pool, const ng_mod_info *mod, const ng_scan *scan) {
  ng_texts keys = {0};
  ng_map seen = {0};
  NG_ARRAY(const ng_mod_info *) reached = {0};
  NG_PUSH(pool, reached, mod);
  for (size_t m = 0; m < reached.count; m++) {
    for (size_t i = 0; i < reached.items[m]->manifest.dependencies.count; i++) {
      namegen_text key = reached.items[m]->manifest.dependencies.items[i].key;
      if (!ng_map_add(pool, &seen, key)) continue;
      NG_PUSH(pool, keys, key);
      const ng_mod_info *needed = scan ? ng_map_get(&scan->by_key, key) : NULL;
      if (needed && !needed->has_names) NG_PUSH(pool, reached, needed);
    }
  }
  return keys;
}

void ng_note_dependencies(namegen *ng, ng_pack *pack, const ng_mod_info *mod, const ng_scan *scan) {
  ng_need_stock(ng, pack, &mod->manifest);
  if (pack->kind == NG_OPENED_PACK) return; // The game knows what that depends on.
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_texts keys = needed_keys(pool, mod, scan);
  ng_set_dependencies(ng, pack, mod->has_names ? &keys : NULL);
  ng_pool_free(pool);
}
