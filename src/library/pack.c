#include "library/pack.h"

#include "base/spelling.h"
#include "library/call.h"
#include "library/symbol.h"

ng_pack *ng_pack_new(namegen *ng, ng_role role, ng_pack *previous) {
  ng_pool *pool = ng_pool_new(ng->journal.limbo);
  ng_pack *pack = NG_NEW(pool, ng_pack);
  const ng_pack *last = ng_ring_before(&ng->packs, &ng->packs);
  *pack = (ng_pack){
      .pool = pool, .role = role, .rank = last ? last->rank + 1 : 0, .serial = ++ng->serial};
  pack->is_live = role != NG_MOD;
  ng_ring_init(&pack->sources);
  ng_ring_init(&pack->literals);
  ng_keep(&ng->journal, pool, &ng->pool);
  ng_ring_insert(&ng->journal, &pack->ring, previous ? &previous->ring : ng->packs.previous);
  if (role != NG_BUILTIN) NG_SET(&ng->journal, ng->has_additions, true);
  return pack;
}

void ng_rank_packs(namegen *ng, const ng_pack *first) {
  for (ng_pack *next; (next = ng_ring_after(&ng->packs, &first->ring)); first = next) {
    if (next->rank != first->rank + 1) NG_SET(&ng->journal, next->rank, first->rank + 1);
  }
}

void ng_invite_retries(namegen *ng) {
  NG_SET(&ng->journal, ng->last_change, ++ng->serial);
}

static void forget_name(namegen *ng, ng_pack *pack) {
  if (!pack->symbol) return;
  ng_invite_retries(ng);
  ng_touch(ng, pack->symbol);
  NG_SET(&ng->journal, pack->symbol->pack, NULL);
}

void ng_name_pack(namegen *ng, ng_pack *pack, namegen_text name, namegen_text stem) {
  forget_name(ng, pack);
  NG_SET(&ng->journal, pack->name, ng_copy(pack->pool, name));
  NG_SET(&ng->journal, pack->stem, ng_copy(pack->pool, stem));
  NG_SET(&ng->journal, pack->symbol, ng_intern(ng, ng_fold_copy(ng_scratch(ng), name)));
  NG_SET(&ng->journal, pack->symbol->pack, pack);
}

ng_pack *ng_find_pack(const namegen *ng, namegen_text name) {
  const ng_symbol *symbol = ng_find_symbol(ng, name);
  if (!symbol && name.length > 0) symbol = ng_map_get(&ng->symbols, name); // Too long to fold.
  return symbol ? symbol->pack : NULL;
}

_Noreturn void ng_fail_unknown_pack(namegen *ng, namegen_text name) {
  ng_speller speller = ng_speller_for(name);
  NG_EACH(const ng_pack, pack, ng->packs) {
    if (pack->symbol && pack->is_live) ng_consider(&speller, pack->name);
  }
  ng_fail(ng, NAMEGEN_UNKNOWN, "there is no pack %q%s", name,
          ng_suggestion(ng_scratch(ng), &speller));
}

ng_pack *ng_pack_of_caller(namegen *ng, const namegen_caller *caller) {
  if (!caller || !caller->pack.bytes) return NULL;
  ng_pack *pack = ng_find_pack(ng, caller->pack);
  if (!pack || pack->role != NG_OPENED) {
    ng_fail(ng, NAMEGEN_UNKNOWN, "the pack %q has been unloaded; open it again to add to it",
            caller->pack);
  }
  return pack;
}

void ng_remove_parts(namegen *ng, ng_pack *pack) {
  NG_EACH(ng_part, part, pack->sources) ng_remove_part(ng, part);
  NG_EACH(ng_part, part, pack->literals) ng_remove_part(ng, part);
}

void ng_remove_pack(namegen *ng, ng_pack *pack) {
  ng_remove_parts(ng, pack);
  forget_name(ng, pack);
  ng_ring_remove(&ng->journal, &pack->ring);
  ng_drop(&ng->journal, pack->pool);
}

ng_part *ng_part_new(namegen *ng, ng_pack *pack, ng_pool *pool, namegen_text key,
                     const ng_path *path) {
  ng_part *part = NG_NEW(pool, ng_part);
  *part = (ng_part){.pool = pool, .pack = pack, .serial = ++ng->serial};
  part->version = NG_NEW(pool, ng_version);
  part->version->pool = pool;
  if (path) part->path = ng_path_copy(pool, *path);
  if (key.bytes) {
    part->symbol = ng_intern(ng, key);
    NG_SET(&ng->journal, part->symbol->part, part);
  }
  ng_keep(&ng->journal, pool, pack->pool);
  ng_ring_insert(&ng->journal, &part->ring,
                 path ? pack->sources.previous : pack->literals.previous);
  return part;
}

ng_part *ng_find_part(const namegen *ng, namegen_text key) {
  const ng_symbol *symbol = ng_map_get(&ng->symbols, key);
  return symbol ? symbol->part : NULL;
}

static void unlink_version(namegen *ng, const ng_version *version) {
  for (size_t i = 0; i < version->placements.count; i++) {
    ng_unlink_placement(ng, version->placements.items[i]);
  }
}

void ng_remove_part(namegen *ng, ng_part *part) {
  unlink_version(ng, part->version);
  if (part->symbol) {
    ng_touch(ng, part->symbol);
    NG_SET(&ng->journal, part->symbol->part, NULL);
  }
  ng_ring_remove(&ng->journal, &part->ring);
  ng_drop(&ng->journal, part->pool);
}

// A part's first version lives in the part's own pool, which spares each `define` a pool.
void ng_clear_part(namegen *ng, ng_part *part) {
  unlink_version(ng, part->version);
  if (part->version->pool != part->pool) ng_drop(&ng->journal, part->version->pool);
  ng_pool *pool = ng_pool_new(ng->journal.limbo);
  ng_keep(&ng->journal, pool, part->pool);
  NG_SET(&ng->journal, part->version, NG_NEW(pool, ng_version));
  part->version->pool = pool;
}

ng_placement *ng_place_definition(namegen *ng, ng_part *part, const ng_document *document,
                                  const ng_definition *definition) {
  ng_pool *pool = part->version->pool;
  ng_placement *placement = NG_NEW(pool, ng_placement);
  *placement =
      (ng_placement){.symbol = ng_intern(ng, definition->key),
                     .definition = definition,
                     .document = document,
                     .part = part,
                     .serial = ++ng->serial,
                     .targets = NG_NEW_MANY(pool, ng_symbol *, definition->references.count)};
  for (size_t i = 0; i < definition->references.count; i++) {
    placement->targets[i] = ng_intern(ng, definition->references.items[i].key);
  }
  NG_PUSH(pool, part->version->placements, placement);
  ng_link_placement(ng, placement);
  return placement;
}

void ng_place_document(namegen *ng, ng_part *part, const ng_document *document) {
  if (document->pool != part->version->pool) ng_pool_share(part->version->pool, document->pool);
  for (size_t i = 0; i < document->definitions.count; i++) {
    ng_place_definition(ng, part, document, document->definitions.items[i]);
  }
}

ng_placements ng_placements_of(namegen *ng, const ng_pack *pack) {
  ng_placements all = {0};
  const ng_ring *lists[] = {&pack->sources, &pack->literals};
  for (size_t list = 0; list < NG_COUNT_OF(lists); list++) {
    NG_EACH(const ng_part, part, *lists[list]) {
      const ng_placements *own = &part->version->placements;
      for (size_t i = 0; i < own->count; i++) NG_PUSH(ng_scratch(ng), all, own->items[i]);
    }
  }
  return all;
}

ng_path ng_path_of_caller(namegen *ng, const ng_pack *opened, namegen_text given) {
  const ng_path *base = opened && opened->folder.shown.bytes ? &opened->folder : NULL;
  return ng_path_from(&ng->host.files, ng_scratch(ng), base, given);
}

// It starts with a control character, which no id holds. A file's own name gives its id, so links
// to one file that are named differently are different sources.
namegen_text ng_path_key(namegen *ng, ng_path path) {
  ng_pool *scratch = ng_scratch(ng);
  namegen_text key =
      ng_join(scratch, NG_PATH_KEY_START, "", ng_real_path(&ng->host.files, scratch, path));
  namegen_stat stat;
  ng_stat(&ng->host.files, scratch, path, &stat);
  return stat.type == NAMEGEN_FILE ? ng_join(scratch, key, "/", ng_base_name(path.shown)) : key;
}

void ng_set_path(namegen *ng, ng_pool *pool, ng_path *field, ng_path path) {
  if (field->shown.bytes && path.shown.bytes && ng_equal(field->shown, path.shown) &&
      ng_equal(field->access, path.access)) {
    return;
  }
  NG_SET(&ng->journal, *field, ng_path_copy(pool, path));
}

void ng_replace_watch(namegen *ng, ng_pool *owner, ng_watch **field, ng_watch *watch) {
  if (*field) ng_drop(&ng->journal, (*field)->pool);
  if (watch) ng_keep(&ng->journal, watch->pool, owner);
  NG_SET(&ng->journal, *field, watch);
}

void ng_set_source(namegen *ng, ng_part *part, ng_path path, bool no_scripts) {
  ng_set_path(ng, part->pool, &part->path, path);
  NG_SET(&ng->journal, part->no_scripts, no_scripts);
  NG_SET(&ng->journal, part->pack->is_unloaded, false);
}

void ng_forget_source(namegen *ng, ng_part *part) {
  ng_clear_part(ng, part);
  ng_replace_watch(ng, part->pool, &part->watch, NULL);
}
