// Makes, fills, orders and removes packs and their sources. Every change here can be undone.
#ifndef NG_PACK_H
#define NG_PACK_H

#include "store/records.h"

struct ng_packs *ng_packs_new(namegen *ng);

// ---- Packs ----

// A ring of them, in order.
const ng_ring *ng_all_packs(const namegen *ng);
// NULL stands for both ends, so the pack before NULL is the last.
ng_pack *ng_pack_after(const namegen *ng, const ng_pack *pack);
ng_pack *ng_pack_before(const namegen *ng, const ng_pack *pack);
// Whether the instance has ever had a pack besides the built-in one.
bool ng_has_additions(const namegen *ng);

ng_pack *ng_find_pack(const namegen *ng, namegen_text name);
// The same, but it fails for one that is unknown or unloaded.
ng_pack *ng_require_pack(namegen *ng, namegen_text name);
// The opened pack that a caller names, or NULL for the game.
ng_pack *ng_pack_of_caller(namegen *ng, const namegen_caller *caller);

// The new pack is last, and live.
ng_pack *ng_pack_new(namegen *ng, ng_pack_kind kind);
// No other pack may have the name.
void ng_name_pack(namegen *ng, ng_pack *pack, namegen_text name, namegen_text stem);
void ng_set_pack_state(namegen *ng, ng_pack *pack, ng_pack_state state);
// Placements of packs that change their order must be unlinked until ng_rank_packs has run.
void ng_move_pack(namegen *ng, ng_pack *pack, ng_pack *previous);
// Numbers the packs after `first` again, once all moves are made. Both take NULL for the start.
void ng_rank_packs(namegen *ng, const ng_pack *first);
void ng_remove_sources(namegen *ng, ng_pack *pack);
void ng_remove_pack(namegen *ng, ng_pack *pack);

// ---- Sources ----

// Loading the same thing again replaces its source. This says what counts as the same.
typedef struct {
  namegen_text name; // A real path, or the file name that came with a text.
  bool is_text;
  const ng_pack *opened; // Each opened pack has sources of its own. NULL for the game.
} ng_source_id;

ng_source *ng_find_source(namegen *ng, ng_source_id id);
// The source takes over `pool`. `id` may be NULL. A file or a folder needs its path set next.
ng_source *ng_source_new(namegen *ng, ng_pack *pack, ng_pool *pool, const ng_source_id *id);
// An empty one, which needs its path set next.
ng_source *ng_translation_new(namegen *ng, ng_pack *pack, const ng_source *original,
                              namegen_text language);
// Readies a source to be read from this path, for the first time or again.
void ng_set_source_path(namegen *ng, ng_source *source, ng_path path, bool no_scripts);
// From now on, one of the game's sources is known by this path. It keeps its version.
void ng_move_source(namegen *ng, ng_source *source, namegen_text real_path);
// Takes the source's definitions out of the instance, and gives it an empty version.
void ng_clear_source(namegen *ng, ng_source *source);
// The same, and stops watching it.
void ng_forget_source(namegen *ng, ng_source *source);
void ng_forget_questions(namegen *ng, ng_source *source);
void ng_remove_source(namegen *ng, ng_source *source);

// These set a field of something that lives in `owner`.
void ng_set_path(namegen *ng, ng_pool *owner, ng_path *field, ng_path path);
void ng_set_watch(namegen *ng, ng_pool *owner, ng_watch **field, ng_watch *watch);

// ---- Placements ----

ng_placement *ng_place_definition(namegen *ng, ng_source *source, const ng_document *document,
                                  const ng_definition *definition);
// The new one has the same id, and lives in the pool of the source's version.
void ng_replace_definition(namegen *ng, ng_placement *placement, const ng_definition *definition);
// Places all of its definitions, and keeps the document for as long as the source's version.
void ng_place_document(namegen *ng, ng_source *source, const ng_document *document);
// Those of all the pack's sources, linked or not.
ng_placements ng_placements_of(namegen *ng, const ng_pack *pack);

// ---- Failures ----

// Says that a pack has come or gone, which may mend a pack that failed.
void ng_allow_retries(namegen *ng);
// The serial of the last time that was said, or any id changed.
uint64_t ng_latest_change(const namegen *ng);
// A hash of 0 records a success. Returns true for a failure that differs from the last one.
bool ng_record_failure(namegen *ng, ng_failure *failure, uint64_t hash, bool is_retriable);
// Whether the failure is retriable, and a pack has come or gone since it was recorded.
bool ng_is_worth_retrying(const namegen *ng, const ng_failure *failure);

#endif
