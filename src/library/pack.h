// Makes, fills, orders and removes packs and their parts. Every change here can be undone.
#ifndef NG_PACK_H
#define NG_PACK_H

#include "library/state.h"

#define NG_PATH_KEY_START NG_TEXT("\1path ") // The real path follows.

// After `previous`, or last if that is NULL. Until ng_rank_packs, only a last pack has its rank.
ng_pack *ng_pack_new(namegen *ng, ng_role role, ng_pack *previous);
// Numbers the packs after `first`. Their placements must keep their order, or be unlinked.
void ng_rank_packs(namegen *ng, const ng_pack *first);
// No other pack may have the name.
void ng_name_pack(namegen *ng, ng_pack *pack, namegen_text name, namegen_text stem);
ng_pack *ng_find_pack(const namegen *ng, namegen_text name);
_Noreturn void ng_fail_unknown_pack(namegen *ng, namegen_text name);
// The opened pack that a caller names, or NULL for the game.
ng_pack *ng_pack_of_caller(namegen *ng, const namegen_caller *caller);
// Says that a pack or a name has come or gone, so that a pack which failed may now pass.
void ng_invite_retries(namegen *ng);
void ng_remove_parts(namegen *ng, ng_pack *pack);
void ng_remove_pack(namegen *ng, ng_pack *pack);

// The part takes over `pool`. With a key, it can be found by it. With a path, it is a source.
ng_part *ng_part_new(namegen *ng, ng_pack *pack, ng_pool *pool, namegen_text key,
                     const ng_path *path);
ng_part *ng_find_part(const namegen *ng, namegen_text key);
void ng_remove_part(namegen *ng, ng_part *part);

// A path as the caller of an opened pack, or the game if that is NULL, means it.
ng_path ng_path_of_caller(namegen *ng, const ng_pack *opened, namegen_text given);
// The same for every path to one file or folder.
namegen_text ng_path_key(namegen *ng, ng_path path);
void ng_set_path(namegen *ng, ng_pool *pool, ng_path *field, ng_path path);
void ng_replace_watch(namegen *ng, ng_pool *owner, ng_watch **field, ng_watch *watch);
// Readies a source to be loaded, or loaded again after an unload.
void ng_set_source(namegen *ng, ng_part *part, ng_path path, bool no_scripts);
// Takes out a source's definitions, and stops watching it.
void ng_forget_source(namegen *ng, ng_part *part);

// Takes the part's definitions out of the instance, and gives it an empty version.
void ng_clear_part(namegen *ng, ng_part *part);
ng_placement *ng_place_definition(namegen *ng, ng_part *part, const ng_document *document,
                                  const ng_definition *definition);
// Places all of its definitions, and keeps the document for as long as the part's version.
void ng_place_document(namegen *ng, ng_part *part, const ng_document *document);
// Those of all the pack's parts, linked or not.
ng_placements ng_placements_of(namegen *ng, const ng_pack *pack);

#endif
