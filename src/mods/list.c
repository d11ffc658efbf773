// Describes the mods in a folder, for a game's mod screen.
#include "loader/paths.h"
#include "mods/scan.h"
#include "store/arguments.h"
#include "store/pack.h"

static namegen_list copy_dependencies(ng_pool *pool, const ng_manifest *manifest, bool optional) {
  ng_texts names = {0};
  for (size_t i = 0; i < manifest->dependencies.count; i++) {
    const ng_dependency *dependency = &manifest->dependencies.items[i];
    if (dependency->is_optional == optional) NG_PUSH(pool, names, ng_copy(pool, dependency->name));
  }
  return ng_as_list(&names);
}

static namegen_mod describe(namegen *ng, const ng_mod_info *mod) {
  ng_pool *pool = ng_result_pool(ng);
  const ng_source *source = ng_source_of_mod(ng, mod);
  namegen_text description = ng_buffer_text(&mod->manifest.description);
  return (namegen_mod){.name = ng_copy(pool, mod->name),
                       .path = ng_copy(pool, mod->path.shown),
                       .description = description.length ? ng_copy(pool, description) : NG_NO_TEXT,
                       .depends = copy_dependencies(pool, &mod->manifest, false),
                       .optional_depends = copy_dependencies(pool, &mod->manifest, true),
                       .loaded = source && source->pack->state == NG_LIVE};
}

namegen_status namegen_list_mods(namegen *ng, const namegen_caller *caller, namegen_text folder,
                                 const namegen_mods **mods) {
  return namegen_list_mods_with(ng, caller, folder, NULL, mods);
}

namegen_status namegen_list_mods_with(namegen *ng, const namegen_caller *caller,
                                      namegen_text folder, const namegen_load_options *options,
                                      const namegen_mods **mods) {
  NG_ENTER_FOR(ng, mods);
  NG_CHECK_ARGUMENTS(ng, caller, folder, options);
  ng_refuse_in_script(ng, "mods");
  ng_mod_folder unopened = {.path =
                                ng_path_to_load(ng, ng_pack_of_caller(ng, caller), folder, options),
                            .only = options ? options->only : NULL};
  const ng_scan *scan = ng_scan_folder(ng, &unopened);
  ng_fail_on_errors(ng, &scan->diagnostics);
  namegen_mods *result = NG_RESULT(ng, namegen_mods);
  namegen_mod *items = NG_NEW_MANY(ng_result_pool(ng), namegen_mod, scan->mods.count);
  for (size_t i = 0; i < scan->mods.count; i++) {
    if (scan->mods.items[i]->has_names) items[result->count++] = describe(ng, scan->mods.items[i]);
  }
  result->items = items;
  *mods = result;
  return ng_leave(ng);
}
