// Reads the options `with`, `inherit` and `parts`.
//
// The results point into the caller's tables, and into space on the C stack. Reading allocates
// nothing, so no finaliser can run and free a string; the caller keeps it so until the core
// returns.
#ifndef NG_LUA_SETTINGS_H
#define NG_LUA_SETTINGS_H

#include "lua/arguments.h"
#include "lua/instance.h"

enum {
  NG_KEPT_SETTINGS = NAMEGEN_MAX_SETTINGS + 1, // One too many, for the core to refuse.
  NG_WRITTEN_BYTES = 32 * NG_KEPT_SETTINGS,    // Of numbers and lists. A 64-bit integer needs 20.
};

typedef struct {
  namegen_pair items[NG_KEPT_SETTINGS];
  char texts[NG_WRITTEN_BYTES];
} ng_settings_space;

typedef struct {
  namegen_text items[NG_KEPT_SETTINGS];
} ng_rules_space;

typedef struct {
  namegen_heirloom items[NG_KEPT_SETTINGS];
} ng_heirlooms_space;

// What a request points to, other than Lua's strings. It is large, so it is never cleared.
typedef struct {
  ng_digits key;
  ng_settings_space with;
  ng_heirlooms_space inherit;
  ng_rules_space rules;
} ng_request_space;

// A table from strings to strings, numbers, or lists of those.
namegen_pairs ng_check_settings(lua_State *L, const ng_instance *instance, ng_lua_value with,
                                ng_settings_space *space);
// A table from strings to records, each alone or as `{record, part}`.
namegen_heirlooms ng_check_heirlooms(lua_State *L, const ng_instance *instance,
                                     ng_lua_value inherit, ng_heirlooms_space *space);
// A boolean, or a list of rules, which goes in `rules`. Returns whether parts are wanted.
bool ng_check_parts(lua_State *L, const ng_instance *instance, ng_lua_value parts,
                    ng_rules_space *space, namegen_list *rules);

#endif
