// Finds and reads the data files at a path: one file, a plain folder or a mod.
#ifndef NG_GATHER_H
#define NG_GATHER_H

#include "library/state.h"

#define NG_SCRIPT_NAME "names.lua"

// One reading of a part.
typedef struct ng_build {
  namegen *ng;
  ng_part *part;
  ng_watch *watch;    // Takes all that is read. Unchanged files' documents come from the last one.
  bool trusts_stamps; // A file whose stamp is as before needn't be read at all.
  namegen_text boundary; // If present, the real folder that every file must lie in.
  ng_diagnostics *diagnostics;
} ng_build;

typedef struct {
  NG_ARRAY(const ng_document *) documents; // Those with errors too.
  bool is_mod;
  ng_path script; // Absent if there is none.
} ng_haul;

ng_haul ng_gather(const ng_build *build, ng_path path);
// Reads a file whatever its name, and reports why if it can't. Absent then.
namegen_text ng_gather_bytes(const ng_build *build, ng_path path);
// Reads text that stands for a file, into a pool of its own.
const ng_document *ng_gather_text(namegen *ng, const ng_pack *pack, namegen_text filename,
                                  namegen_text text, ng_diagnostics *diagnostics);

// Whether something that a folder lists is of this type. If it isn't there after all, it is watched
// for. If there is no telling, it is taken to be, so that opening it reports why.
bool ng_entry_is(namegen *ng, ng_watch *watch, ng_path path, namegen_file_type type);
// Whether a folder with these names in it is a mod.
bool ng_is_mod(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names);
// The path of the entry with this lower-case name in any letter case. Absent if there is none.
ng_path ng_find_entry(namegen *ng, ng_path folder, const ng_texts *names, const char *name);
// Reports a path that couldn't be read, and returns false.
bool ng_check_io(ng_diagnostics *diagnostics, ng_path path, ng_io io);

#endif
