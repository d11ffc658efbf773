#include "store/pack.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "format/formats.h"
#include "store/call.h"
#include "store/questions.h"
#include "store/symbol.h"

typedef struct ng_packs {
  ng_ring all;
  ng_map by_name;
  ng_map sources; // By their keys.
  bool has_additions;
  uint64_t latest_change; // The serial of the last time that a pack came, went or moved.
} ng_packs;

ng_packs *ng_packs_new(namegen *ng) {
  ng_packs *packs = NG_NEW(&ng->pool, ng_packs);
  ng_ring_init(&packs->all);
  return packs;
}

// ---- Packs ----

const ng_ring *ng_all_packs(const namegen *ng) {
  return &ng->packs->all;
}

ng_pack *ng_pack_after(const namegen *ng, const ng_pack *pack) {
  return ng_ring_after(&ng->packs->all, pack ? &pack->ring : &ng->packs->all);
}

ng_pack *ng_pack_before(const namegen *ng, const ng_pack *pack) {
  return ng_ring_before(&ng->packs->all, pack ? &pack->ring : &ng->packs->all);
}

bool ng_has_additions(const namegen *ng) {
  return ng->packs->has_additions;
}

ng_pack *ng_find_pack(const namegen *ng, namegen_text name) {
  ng_fold_space space;
  namegen_text key = ng_fold(name, &space);
  return ng_map_get(&ng->packs->by_name, key.bytes ? key : name); // A path may be too long to fold.
}

ng_pack *ng_require_pack(namegen *ng, namegen_text name) {
  ng_pack *found = ng_find_pack(ng, name);
  if (found && found->state != NG_UNLOADED) return found;
  ng_speller speller = ng_speller_for(name);
  NG_EACH(const ng_pack, pack, ng->packs->all) {
    if (pack->name.bytes && pack->state == NG_LIVE) ng_consider(&speller, pack->name);
  }
  ng_fail(ng, NAMEGEN_UNKNOWN, "there is no pack %q%s", name,
          ng_suggestion(ng_scratch(ng), &speller));
}

ng_pack *ng_pack_of_caller(namegen *ng, const namegen_caller *caller) {
  if (!caller || !caller->pack.bytes) return NULL;
  ng_pack *pack = ng_find_pack(ng, caller->pack);
  if (!pack || pack->kind != NG_OPENED_PACK) {
    ng_fail(ng, NAMEGEN_UNKNOWN,
            "the pack %q was never opened, or has been unloaded; open it to add to it",
            caller->pack);
  }
  return pack;
}

ng_pack *ng_pack_new(namegen *ng, ng_pack_kind kind) {
  ng_pool *pool = ng_pool_new(ng->journal.pending);
  ng_pack *pack = NG_NEW(pool, ng_pack);
  const ng_pack *last = ng_pack_before(ng, NULL);
  *pack = (ng_pack){
      .pool = pool, .kind = kind, .rank = last ? last->rank + 1 : 0, .serial = ng_next_serial(ng)};
  ng_ring_init(&pack->watched);
  ng_ring_init(&pack->fixed);
  ng_keep(&ng->journal, pool, &ng->pool);
  ng_ring_insert(&ng->journal, &pack->ring, ng->packs->all.previous);
  if (kind != NG_BUILTIN_PACK) NG_SET(&ng->journal, ng->packs->has_additions, true);
  return pack;
}

static void forget_name(namegen *ng, ng_pack *pack) {
  if (!pack->name.bytes) return;
  ng_allow_retries(ng);
  ng_put(&ng->journal, &ng->packs->by_name, pack->key, NULL);
}

void ng_name_pack(namegen *ng, ng_pack *pack, namegen_text name, namegen_text stem) {
  forget_name(ng, pack);
  NG_SET(&ng->journal, pack->name, ng_copy(pack->pool, name));
  NG_SET(&ng->journal, pack->key, ng_fold_copy(pack->pool, name));
  NG_SET(&ng->journal, pack->stem, ng_copy(pack->pool, stem));
  ng_put(&ng->journal, &ng->packs->by_name, pack->key, pack);
}

void ng_set_pack_state(namegen *ng, ng_pack *pack, ng_pack_state state) {
  NG_SET(&ng->journal, pack->state, state);
}

void ng_move_pack(namegen *ng, ng_pack *pack, ng_pack *previous) {
  if (ng_pack_after(ng, previous) == pack) return;
  ng_ring_remove(&ng->journal, &pack->ring);
  ng_ring_insert(&ng->journal, &pack->ring, previous ? &previous->ring : &ng->packs->all);
  ng_allow_retries(ng);
}

void ng_rank_packs(namegen *ng, const ng_pack *first) {
  for (ng_pack *next; (next = ng_pack_after(ng, first)); first = next) {
    uint64_t rank = first ? first->rank + 1 : 0;
    if (next->rank != rank) NG_SET(&ng->journal, next->rank, rank);
  }
}

void ng_remove_sources(namegen *ng, ng_pack *pack) {
  NG_EACH(ng_source, source, pack->watched) ng_remove_source(ng, source);
  NG_EACH(ng_source, source, pack->fixed) ng_remove_source(ng, source);
}

void ng_remove_pack(namegen *ng, ng_pack *pack) {
  ng_remove_sources(ng, pack);
  forget_name(ng, pack);
  ng_ring_remove(&ng->journal, &pack->ring);
  ng_drop(&ng->journal, pack->pool);
}

// ---- Sources ----

static namegen_text key_of(ng_pool *pool, ng_source_id id) {
  uint64_t numbers[] = {id.is_text, id.opened ? id.opened->serial : 0};
  return ng_join(pool, NG_BYTES_OF(numbers), "", id.name);
}

ng_source *ng_find_source(namegen *ng, ng_source_id id) {
  return ng_map_get(&ng->packs->sources, key_of(ng_scratch(ng), id));
}

// The first version shares the source's pool, so that a `define` needs only one pool.
static ng_source *new_source(namegen *ng, ng_pack *pack, ng_pool *pool, bool is_watched) {
  ng_source *source = NG_NEW(pool, ng_source);
  *source = (ng_source){.pool = pool, .pack = pack, .serial = ng_next_serial(ng)};
  source->version = NG_NEW(pool, ng_version);
  source->version->pool = pool;
  ng_keep(&ng->journal, pool, pack->pool);
  ng_ring_insert(&ng->journal, &source->ring, (is_watched ? pack->watched : pack->fixed).previous);
  return source;
}

ng_source *ng_source_new(namegen *ng, ng_pack *pack, ng_pool *pool, const ng_source_id *id) {
  ng_source *source = new_source(ng, pack, pool, id && !id->is_text);
  if (!id) return source;
  source->key = key_of(pool, *id);
  if (!id->is_text) source->real_path = ng_copy(pool, id->name);
  ng_put(&ng->journal, &ng->packs->sources, source->key, source);
  return source;
}

// It shares its original's serial, so that its place doesn't depend on when its folder appeared.
ng_source *ng_translation_new(namegen *ng, ng_pack *pack, const ng_source *original,
                              namegen_text language) {
  ng_source *source = new_source(ng, pack, ng_pool_new(ng->journal.pending), true);
  source->serial = original->serial;
  source->translation = NG_NEW(source->pool, ng_translation);
  *source->translation = (ng_translation){ng_copy(source->pool, language), .original = original};
  return source;
}

void ng_set_source_path(namegen *ng, ng_source *source, ng_path path, bool no_scripts) {
  ng_set_path(ng, source->pool, &source->path, path);
  NG_SET(&ng->journal, source->no_scripts, no_scripts);
  if (source->pack->state == NG_UNLOADED) ng_set_pack_state(ng, source->pack, NG_NEVER_LOADED);
}

void ng_move_source(namegen *ng, ng_source *source, namegen_text real_path) {
  ng_put(&ng->journal, &ng->packs->sources, source->key, NULL);
  NG_SET(&ng->journal, source->key, key_of(source->pool, (ng_source_id){.name = real_path}));
  NG_SET(&ng->journal, source->real_path, ng_copy(source->pool, real_path));
  ng_put(&ng->journal, &ng->packs->sources, source->key, source);
}

static void unlink_version(namegen *ng, const ng_source *source) {
  const ng_version *version = source->version;
  NG_SET(&ng->journal, source->pack->footprint, source->pack->footprint - version->footprint);
  for (size_t i = 0; i < version->placements.count; i++) {
    ng_unlink_placement(ng, version->placements.items[i]);
  }
}

void ng_clear_source(namegen *ng, ng_source *source) {
  unlink_version(ng, source);
  if (source->version->pool != source->pool) ng_drop(&ng->journal, source->version->pool);
  ng_pool *pool = ng_pool_new(ng->journal.pending);
  ng_keep(&ng->journal, pool, source->pool);
  NG_SET(&ng->journal, source->version, NG_NEW(pool, ng_version));
  source->version->pool = pool;
}

void ng_forget_questions(namegen *ng, ng_source *source) {
  if (!source->questions) return;
  ng_drop(&ng->journal, source->questions->pool);
  NG_SET(&ng->journal, source->questions, NULL);
}

void ng_forget_source(namegen *ng, ng_source *source) {
  ng_forget_questions(ng, source);
  ng_clear_source(ng, source);
  ng_set_watch(ng, source->pool, &source->watch, NULL);
}

void ng_remove_source(namegen *ng, ng_source *source) {
  unlink_version(ng, source);
  if (source->key.bytes) ng_put(&ng->journal, &ng->packs->sources, source->key, NULL);
  ng_ring_remove(&ng->journal, &source->ring);
  ng_drop(&ng->journal, source->pool);
}

// An equal path isn't copied again, or the pool would grow with every reload.
void ng_set_path(namegen *ng, ng_pool *owner, ng_path *field, ng_path path) {
  if (field->shown.bytes && path.shown.bytes && ng_is_same_path(*field, path)) return;
  NG_SET(&ng->journal, *field, ng_path_copy(owner, path));
}

void ng_set_watch(namegen *ng, ng_pool *owner, ng_watch **field, ng_watch *watch) {
  if (*field && watch) ng_watch_take_over(watch, *field);
  if (*field) ng_drop(&ng->journal, ng_watch_pool(*field));
  if (watch) ng_keep(&ng->journal, ng_watch_pool(watch), owner);
  NG_SET(&ng->journal, *field, watch);
}

// ---- Placements ----

static ng_symbol **targets_of(namegen *ng, ng_pool *pool, const ng_definition *definition) {
  ng_symbol **targets = NG_NEW_MANY(pool, ng_symbol *, definition->references.count);
  for (size_t i = 0; i < definition->references.count; i++) {
    targets[i] = ng_intern(ng, definition->references.items[i].key);
  }
  return targets;
}

ng_placement *ng_place_definition(namegen *ng, ng_source *source, const ng_document *document,
                                  const ng_definition *definition) {
  ng_pool *pool = source->version->pool;
  ng_placement *placement = NG_NEW(pool, ng_placement);
  *placement = (ng_placement){.symbol = ng_intern_definition(ng, definition),
                              .definition = definition,
                              .document = document,
                              .source = source,
                              .serial = ng_next_serial(ng),
                              .targets = targets_of(ng, pool, definition)};
  NG_PUSH(pool, source->version->placements, placement);
  // A grammar is checked along with the rules that other packs give to its id.
  if (ng_traits_of(definition)->has_rules) ng_ask_about_generator(ng, definition->key);
  ng_link_placement(ng, placement);
  return placement;
}

void ng_replace_definition(namegen *ng, ng_placement *placement, const ng_definition *definition) {
  ng_unlink_placement(ng, placement);
  NG_SET(&ng->journal, placement->definition, definition);
  placement->hash = 0;
  NG_SET(&ng->journal, placement->targets,
         targets_of(ng, placement->source->version->pool, definition));
  ng_link_placement(ng, placement);
}

void ng_place_document(namegen *ng, ng_source *source, const ng_document *document) {
  if (document->pool != source->version->pool) ng_pool_share(source->version->pool, document->pool);
  NG_SET(&ng->journal, source->version->footprint,
         source->version->footprint + document->footprint);
  NG_SET(&ng->journal, source->pack->footprint, source->pack->footprint + document->footprint);
  for (size_t i = 0; i < document->definitions.count; i++) {
    ng_place_definition(ng, source, document, document->definitions.items[i]);
  }
}

ng_placements ng_placements_of(namegen *ng, const ng_pack *pack) {
  ng_placements all = {0};
  const ng_ring *lists[] = {&pack->watched, &pack->fixed};
  for (size_t list = 0; list < NG_COUNT_OF(lists); list++) {
    NG_EACH(const ng_source, source, *lists[list]) {
      const ng_placements *own = &source->version->placements;
      for (size_t i = 0; i < own->count; i++) NG_PUSH(ng_scratch(ng), all, own->items[i]);
    }
  }
  return all;
}

// ---- Failures ----

void ng_allow_retries(namegen *ng) {
  NG_SET(&ng->journal, ng->packs->latest_change, ng_next_serial(ng));
}

uint64_t ng_latest_change(const namegen *ng) {
  uint64_t revision = ng_latest_revision(ng);
  return revision > ng->packs->latest_change ? revision : ng->packs->latest_change;
}

bool ng_record_failure(namegen *ng, ng_failure *failure, uint64_t hash, bool is_retriable) {
  bool is_new = hash != 0 && hash != failure->hash;
  NG_SET(&ng->journal, *failure,
         ((ng_failure){hash, is_retriable, ng->packs->latest_change, failure->retry_time}));
  return is_new;
}

bool ng_is_worth_retrying(const namegen *ng, const ng_failure *failure) {
  return failure->hash && failure->is_retriable && failure->seen_change != ng->packs->latest_change;
}
