// Reads the option `avoid`. It may be too long for the C stack, but a finaliser could free the
// strings of options that are being read. So they are read again once there is room for it.
#ifndef NG_LUA_AVOID_H
#define NG_LUA_AVOID_H

#include "lua/arguments.h"
#include "lua/instance.h"

// Zeroed, it has no room.
typedef struct {
  namegen_pair *items;
  size_t capacity;
} ng_avoid_space;

// A table from strings to strings or lists of them. It allocates nothing, and the count may be more
// than there was room for.
namegen_pairs ng_check_avoid(lua_State *L, const ng_instance *instance, ng_lua_value avoid,
                             ng_avoid_space *space);

// Returns false if there was room. Otherwise it leaves a userdata on the stack.
static inline bool ng_grow_avoid_space(lua_State *L, ng_avoid_space *space, size_t count) {
  if (count <= space->capacity) return false;
  luaL_checkstack(L, LUA_MINSTACK, NULL);
  *space = (ng_avoid_space){lua_newuserdata(L, count * sizeof *space->items), count};
  return true;
}

#endif
