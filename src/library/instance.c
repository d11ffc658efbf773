// Makes, configures and closes instances.
#include "base/system.h"
#include "embed/embedded.h"
#include "format/formats.h"
#include "library/call.h"
#include "library/merge.h"
#include "library/pack.h"
#include "library/stream.h"

#define BUILTIN NG_TEXT("builtin")

static int64_t system_clock(void *user) {
  (void)user;
  return ng_system_clock();
}

// The files are laid out as in a mod's names/. A test checks them, which spares every instance
// that.
static void add_builtin_file(namegen *ng, ng_part *part, const ng_embedded_file *embedded) {
  ng_pool *scratch = ng_scratch(ng);
  namegen_text path = namegen_string(embedded->name), name = ng_base_name(path);
  ng_buffer prefix = {0};
  for (const char *c = path.bytes; c < name.bytes; c++)
    NG_PUSH(scratch, prefix, *c == '/' ? '.' : *c);
  ng_file file = {{BUILTIN, ng_join(scratch, BUILTIN, "/", path)},
                  name,
                  ng_buffer_text(&prefix),
                  BUILTIN,
                  false};
  ng_place_document(ng, part,
                    ng_read_document(part->pool, scratch, &file,
                                     (namegen_text){embedded->bytes, embedded->length}));
}

static void set_builtin(namegen *ng, bool is_wanted) {
  ng_pack *pack = ng_ring_after(&ng->packs, &ng->packs);
  if (pack && !is_wanted) ng_remove_pack(ng, pack);
  if (pack || !is_wanted) return;
  pack = ng_pack_new(ng, NG_BUILTIN, NULL);
  ng_part *part = ng_part_new(ng, pack, ng_pool_new(ng->journal.limbo), NG_NO_TEXT, NULL);
  for (const ng_embedded_file *file = ng_data_files; file->name; file++)
    add_builtin_file(ng, part, file);
}

namegen_status namegen_configure(namegen *ng, const namegen_options *options) {
  NG_ENTER(ng);
  if (ng->has_additions)
    ng_fail(ng, NAMEGEN_MISUSE, "configure must come before anything is added");
  namegen_options host = options ? *options : (namegen_options){0};
  bool has_any = host.files.stat || host.files.list || host.files.read;
  if (has_any && !(host.files.stat && host.files.list && host.files.read)) {
    ng_fail(ng, NAMEGEN_MISUSE, "a file system needs all of stat, list and read");
  }
  if (!has_any) host.files = ng_system_files();
  if (!host.clock) host.clock = system_clock;
  host.allocator = ng->heap.allocator;
  set_builtin(ng, !host.no_builtin);
  ng->host = host;
  ng->last_poll = host.clock(host.user);
  return ng_leave(ng);
}

// NULL after the last.
static ng_pool *pool_at(namegen *ng, size_t index) {
  ng_pool *pools[] = {&ng->calls[0].scratch, &ng->calls[1].scratch, &ng->cache_pool,
                      &ng->error_pool,       &ng->watch_pool,       &ng->pool};
  return index < NG_COUNT_OF(pools) ? pools[index] : NULL;
}

namegen *namegen_new(const namegen_options *options) {
  namegen_allocator allocator = options ? options->allocator : (namegen_allocator){0};
  namegen *ng = ng_reallocate(allocator, NULL, 0, sizeof *ng);
  if (!ng) return NULL;
  *ng = (namegen){.scope = {ng_resolve_node, .epoch = 1},
                  .heap = {.allocator = allocator},
                  .error = NG_TEXT("")};
  for (size_t i = 0; pool_at(ng, i); i++) ng_pool_init(pool_at(ng, i), &ng->heap);
  ng->journal = (ng_journal){.pool = &ng->pool, .limbo = &ng->calls[0].scratch};
  ng_ring_init(&ng->packs);
  ng_symbol_init(&ng->blocked);
  ng_stream_seed(&ng->sequence, NG_NO_TEXT);
  if (namegen_configure(ng, options) == NAMEGEN_OK) return ng;
  namegen_close(ng);
  return NULL;
}

void namegen_close(namegen *ng) {
  if (!ng) return;
  for (size_t i = 0; pool_at(ng, i); i++) ng_pool_clear(pool_at(ng, i));
  ng_reallocate(ng->heap.allocator, ng, sizeof *ng, 0);
}
