// All that an instance holds.
//
//   pack -> part -> version -> placement -> definition, in a document
//                                  |
//                                symbol: an id, with its placements stacked in pack order
#ifndef NG_STATE_H
#define NG_STATE_H

#include "format/document.h"
#include "format/manifest.h"
#include "generator/search.h"
#include "library/journal.h"
#include "library/watch.h"

typedef struct ng_pack ng_pack;
typedef struct ng_part ng_part;

// A key that something is known by. It lasts while anything uses it.
typedef struct ng_symbol {
  namegen_text key;
  ng_ring definitions, extensions; // Of placements.
  size_t references;               // To it, from placements.
  uint64_t revision;               // Changes with its placements.
  struct ng_assembled *assembled;  // Its nodes, made on demand.
  ng_pack *pack;                   // The pack of this name.
  ng_part *part;                   // The part that was loaded from this path.
  struct ng_symbol *next_touched;
  bool is_touched, was_defined; // In this call, and when it began.
} ng_symbol;

// A definition's place in an instance.
typedef struct {
  ng_ring ring;
  ng_symbol *symbol;
  const ng_definition *definition;
  const ng_document *document;
  ng_part *part;
  uint64_t serial;
  ng_symbol **targets; // Of the definition's references.
  bool is_linked;
  bool drops_missing; // A hat with a line that named nothing when it was loaded.
} ng_placement;

typedef NG_ARRAY(ng_placement *) ng_placements;

// What one reading of a part gave.
typedef struct {
  ng_pool *pool;
  ng_placements placements;
  uint64_t signature; // Of all that it was made from.
} ng_version;

// What one call added to a pack: a file or a folder, which is read again as it changes, or data.
struct ng_part {
  ng_ring ring;
  ng_pool *pool;
  ng_pack *pack;
  uint64_t serial;
  ng_symbol *symbol; // Of its path or file name, if it has one.
  ng_version *version;
  ng_path path;
  bool no_scripts;
  ng_watch *watch;
};

// A folder in a folder of mods.
typedef struct ng_mod {
  namegen_text name, key;
  ng_path path;
  namegen_text path_key, manifest_path;
  ng_manifest manifest;
  bool has_names; // Without, it only counts as a dependency.
  ng_diagnostics diagnostics;
} ng_mod;

// What one reading of a folder of mods gave.
typedef struct {
  ng_pool *pool;
  ng_watch *watch;
  NG_ARRAY(ng_mod *) mods; // In load order.
  ng_map by_key;
  ng_diagnostics diagnostics;
} ng_roster;

typedef enum {
  NG_BUILTIN,
  NG_GAME,   // A run of the game's own calls.
  NG_LOADED, // By load or load_string.
  NG_OPENED, // For a mod's calls.
  NG_MODS,   // A folder of mods. It holds no data, and its mods follow it.
  NG_MOD,
} ng_role;

struct ng_pack {
  ng_ring ring;
  ng_pool *pool;
  ng_role role;
  uint64_t rank, serial;
  namegen_text name, stem; // The stem is the name before any clash made it a path.
  ng_symbol *symbol;
  ng_ring sources, literals; // Parts with a path, and without.
  bool is_live;              // A mod isn't until it first loads, nor while it is unloaded.
  bool is_unloaded;
  bool is_due; // To be read again.
  struct {
    uint64_t hash; // 0 unless the last reading failed.
    bool may_pass; // After a change to another pack.
    uint64_t change;
    int64_t retry_time;
  } failure;
  ng_path folder; // Of an opened pack, or a folder of mods.

  // A folder of mods.
  const ng_roster *roster;
  ng_watch *watch;
  const ng_pack *opener; // The opened pack that it goes with, if any.
  const namegen_list *only;
  bool no_scripts;
  // A mod.
  ng_pack *parent;
  const ng_mod *mod;
};

struct namegen_stream {
  const namegen *owner;
  uint64_t seed, key_seed, step; // The seeds differ only while none has been given.
  uint64_t serial;               // 0 unless it is unique.
  ng_name_set taken;
};

// An id as a caller spelled it, and what it stands for in this epoch.
typedef struct {
  namegen_text spelling;
  uint64_t hash; // Of the folded id, for keys.
  const ng_plan *plan;
  ng_subject *subject;
  ng_nodes words; // None, unless it is a word generator.
} ng_target;

enum { NG_RECENT_BITS = 7 };

// What has been worked out in this epoch. None of it can change an answer.
typedef struct {
  uint64_t epoch;
  const ng_matcher *blocked;
  const ng_target *recent[1 << NG_RECENT_BITS]; // By the address of the caller's text.
  ng_map targets, subjects;
  ng_sieves sieves;
  const ng_placements *winners, *factions, *playable;
} ng_cache;

// A public call in progress.
typedef struct {
  ng_pool scratch;
  jmp_buf *escape;
  namegen_status status; // To return if it is abandoned.
  size_t mark;
  bool adds_data;
  uint64_t letters_compared; // To find the nearest spellings.
  ng_pool *result;
  ng_name_set *taken; // To rewind, to this position.
  size_t taken_position;
} ng_call;

// A mod's script in progress.
typedef struct {
  struct ng_build *build;
  ng_diagnostics *diagnostics;
  namegen_stream sequence;
  uint64_t work_at_start;
} ng_script_run;

struct namegen {
  ng_scope scope; // First, so that a scope leads back to its instance.
  size_t depth;   // Of calls in progress. A script's calls are inside the one that loads it.
  namegen_stream sequence;
  ng_cache cache;

  namegen_options host;
  ng_heap heap;
  ng_pool pool, cache_pool, error_pool, watch_pool;
  namegen_text error;
  ng_call calls[2];
  ng_script_run *script;
  ng_journal journal;

  ng_map symbols;
  ng_symbol *touched;
  ng_symbol blocked; // Blocked text is kept as extensions of an id that nobody can spell.
  struct ng_blocklist *blocklist;
  ng_ring packs;
  const ng_pack *horizon; // Packs after this one are out of sight.
  uint64_t serial;        // Counts up, to order things and tell them apart.
  uint64_t last_change;
  bool has_additions;
  int64_t last_poll;
  const namegen *base; // The instance that this one is a trial copy of.
};

#endif
