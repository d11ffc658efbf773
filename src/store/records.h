// How data hangs together in an instance. Other rooms read these, and change them through pack.h.
//
//   pack -> source -> version -> placement -> definition, in a document
//                                    |
//                                  symbol: an id, with its placements stacked in pack order
#ifndef NG_RECORDS_H
#define NG_RECORDS_H

#include "format/document/document.h"
#include "store/instance.h"

typedef struct ng_symbol ng_symbol;

typedef enum {
  NG_BUILTIN_PACK,
  NG_STOCK_PACK,
  NG_GAME_PACK,   // Collects the game's own calls, until another pack follows it.
  NG_OPENED_PACK, // Collects the calls that name it.
  NG_LOADED_PACK, // From a file, a folder or a text.
} ng_pack_kind;

typedef enum {
  NG_LIVE,
  NG_NEVER_LOADED, // A mod that hasn't yet been read without errors.
  NG_UNLOADED,     // It stays, empty, so that its folder of mods doesn't load it again.
} ng_pack_state;

// Why the last attempt to read something from disk failed, and when to try again.
typedef struct {
  uint64_t hash;        // Of the errors. 0 if it didn't fail.
  bool is_retriable;    // Another pack could mend it by coming or going.
  uint64_t seen_change; // When a pack had last come or gone, as a serial.
  int64_t retry_time;   // A poll that has changed nothing else doesn't retry it before this.
} ng_failure;

typedef struct {
  ng_ring ring;
  ng_pool *pool;
  ng_pack_kind kind;
  ng_pack_state state;
  uint64_t rank; // Its place in the order of packs.
  uint64_t serial;
  namegen_text name, key; // As spelled, and folded. Absent if it has none.
  namegen_text stem;      // The name that it would have had, if no other pack had it.
  namegen_text long_name; // What it goes by if its stem is taken. Absent if its name is fixed.
  ng_watch *name_watch;   // Of what gives a loaded folder its stem.
  ng_ring watched, fixed; // Its sources with a path, and those without.
  ng_path folder;         // That an opened pack's paths are relative to.
  ng_failure failure;
  bool is_due;          // To be read again at the next poll.
  uint8_t stock;        // Belongs to mods/. A bit for each stock pack that it needs.
  uint8_t former_stock; // The same, for those that only its last good version needs.
  const struct ng_needed_packs *dependencies; // NULL unless it is a mod.
  uint64_t footprint;                         // Of its sources' versions.
  struct ng_mod *mod;                         // Belongs to mods/. NULL unless the pack is a mod's.
  struct ng_mod_folder *mod_folder; // The same, for the empty pack that marks a folder's place.
} ng_pack;

// A definition's place in an instance.
typedef struct {
  ng_ring ring;
  ng_symbol *symbol;
  const ng_definition *definition;
  const ng_document *document;
  struct ng_source *source;
  uint64_t serial;
  uint64_t hash;       // Of its contents. 0 until it is needed.
  ng_symbol **targets; // Of the definition's references.
  bool is_linked;      // Into its symbol's stack.
  bool drops_missing;  // A hat that leaves out its lines that name no generator.
} ng_placement;

typedef NG_ARRAY(ng_placement *) ng_placements;

// For a diagnostic about one of its lines, or about all of it with 0.
static inline ng_place ng_line_of(const ng_placement *placement, uint32_t line) {
  return ng_place_in(placement->document, placement->definition->id, line);
}

// What one reading of a source gave.
typedef struct {
  ng_pool *pool;
  ng_placements placements;
  uint64_t signature;     // A hash of all that it was made from.
  uint64_t footprint;     // Of its documents.
  uint64_t script_data;   // The part of that which its script added.
  uint64_t script_memory; // What the runner holds for the script.
} ng_version;

// What a source has if it is one language of another source: a folder under its languages/.
typedef struct {
  namegen_text language; // As the folder spells it.
  const struct ng_source *original;
  ng_failure failure; // It fails without failing its pack.
} ng_translation;

// What one call added to a pack: a file or a folder, which is read again as it changes, or data.
typedef struct ng_source {
  ng_ring ring;
  ng_pool *pool;
  ng_pack *pack;
  uint64_t serial;
  ng_version *version;
  namegen_text key; // What ng_find_source knows it by. Absent for a call such as `define`.
  // The rest are for a file or a folder.
  ng_path path;
  namegen_text real_path;
  bool no_scripts;
  ng_watch *watch;
  struct ng_questions *questions; // NULL if reading it asked none.
  ng_translation *translation;    // NULL for any other source.
} ng_source;

// Empty unless it is a translation.
static inline namegen_text ng_language_of(const ng_source *source) {
  return source->translation ? source->translation->language : NG_NO_TEXT;
}

#endif
