// The files that a script has loaded, and positions in them.
#ifndef NG_LUA_SANDBOX_SOURCES_H
#define NG_LUA_SANDBOX_SOURCES_H

#include "lua/sandbox/state.h"

enum { NG_MAX_LABEL_BYTES = 50 }; // Lua truncates a chunk's name at about 60.

struct ng_script_source {
  ng_script_source *next;
  const ng_script_source *required_by;
  const namegen_script *file;
  char chunk_name[sizeof "=" + NG_MAX_LABEL_BYTES];
  char module[]; // The name given to `require`, with slashes for dots.
};

// Takes ownership of `file`, even when it returns NULL for lack of memory.
const ng_script_source *ng_add_script_source(ng_sandbox *sandbox, const namegen_script *file,
                                             const char *module, const char *path);
void ng_free_script_sources(ng_sandbox *sandbox);

// The innermost line of the script that is running in `L`. Never allocates.
namegen_caller ng_locate(lua_State *L);
// If `message` starts with Lua's "file:line: ", strips that and stores the position in `place`.
void ng_strip_position(const ng_sandbox *sandbox, namegen_text *message, namegen_caller *place);

#endif
