// Makes, configures and closes instances.
#include "catalog/assembled.h"
#include "catalog/cache.h"
#include "catalog/modifiers.h"
#include "catalog/target.h"
#include "files/system.h"
#include "instance/trial.h"
#include "loader/embedded.h"
#include "mods/load.h"
#include "mods/reload.h"
#include "request/stream.h"
#include "store/call.h"
#include "store/pack.h"

static int64_t system_clock(void *user) {
  (void)user;
  return ng_system_clock();
}

static void set_builtin(namegen *ng, bool is_wanted) {
  ng_pack *pack = ng_pack_after(ng, NULL);
  if (pack && !is_wanted) ng_remove_pack(ng, pack);
  if (pack || !is_wanted) return;
  ng_add_embedded(ng, ng_pack_new(ng, NG_BUILTIN_PACK), NG_TEXT("builtin"), ng_data_files,
                  NG_TEXT(""));
}

namegen_status namegen_configure(namegen *ng, const namegen_options *options) {
  NG_ENTER(ng);
  if (ng_has_additions(ng))
    ng_fail(ng, NAMEGEN_MISUSE, "configure must come before anything is added");
  namegen_options host = options ? *options : (namegen_options){0};
  bool has_any = host.files.stat || host.files.list || host.files.read;
  if (has_any && !(host.files.stat && host.files.list && host.files.read)) {
    ng_fail(ng, NAMEGEN_MISUSE, "a file system needs all of stat, list and read");
  }
  if (!has_any) host.files = ng_system_files();
  if (!host.clock) host.clock = system_clock;
  if (!host.max_pack_bytes) host.max_pack_bytes = NAMEGEN_DEFAULT_MAX_PACK_BYTES;
  host.allocator = ng->heap.allocator;
  set_builtin(ng, !host.no_builtin);
  ng->host = host;
  ng_restart_polling(ng);
  return ng_leave(ng);
}

// Returns false if memory runs out.
static bool add_rooms(namegen *ng, const namegen *original) {
  jmp_buf escape;
  if (setjmp(escape)) return false;
  ng->heap.escape = &escape;
  ng_zip_files_init(&ng->zips, &ng->pool, &ng->host.files, &ng->scope.meter.work);
  ng->watcher = (ng_watcher){&ng->host, ng_pool_new(&ng->pool), &ng->zips};
  ng->scope.draw_pool = ng_pool_new(&ng->pool);
  ng->scope.cache = ng_cache_new(&ng->pool, &ng->serial);
  ng->calls = ng_calls_new(ng);
  ng->symbols = ng_symbols_new(ng);
  ng->packs = ng_packs_new(ng);
  ng->catalog = ng_catalog_new(ng);
  ng->targets = NG_NEW(&ng->pool, ng_targets);
  ng->sequence = ng_sequence_new(&ng->pool, NG_NO_TEXT);
  ng->mods = ng_mods_new(ng, original);
  ng->heap.escape = NULL;
  return true;
}

static namegen *new_instance(const namegen_options *options, const namegen *original) {
  namegen_allocator allocator = options ? options->allocator : (namegen_allocator){0};
  namegen *ng = ng_reallocate(allocator, NULL, 0, sizeof *ng);
  if (!ng) return NULL;
  *ng = (namegen){.scope = {.meter = {.limit = UINT64_MAX, .refuse = ng_refuse_work},
                            .resolve = ng_resolve_link,
                            .find_modifier = ng_find_modifier,
                            .find_modifier_for = ng_find_modifier_for,
                            .tables_under = ng_tables_under,
                            .grammars_under = ng_grammars_under,
                            .target_version = ng_target_version,
                            .modifier_version = ng_modifier_version,
                            .epoch = 1},
                  .heap = {.allocator = allocator}};
  ng_pool_init(&ng->pool, &ng->heap);
  if (add_rooms(ng, original) && namegen_configure(ng, options) == NAMEGEN_OK) return ng;
  namegen_close(ng);
  return NULL;
}

namegen *namegen_new(const namegen_options *options) {
  return new_instance(options, NULL);
}

namegen *ng_trial_new(const namegen *original) {
  namegen_options options = original->host;
  options.no_builtin = true;
  return new_instance(&options, original);
}

void namegen_close(namegen *ng) {
  if (!ng) return;
  ng_pool_clear(&ng->pool);
  ng_reallocate(ng->heap.allocator, ng, sizeof *ng, 0);
}

namegen_status namegen_limit_work(namegen *ng, uint64_t work) {
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "limit_work");
  ng_set_game_budget(ng, work);
  return ng_leave(ng);
}

const char *namegen_version(void) {
  return NAMEGEN_VERSION;
}
