// Builds a string in one stack slot.
//
// luaL_Buffer uses a varying number of slots, and under LuaJIT leaves many times its size in
// garbage, which would count against the script's memory.
#ifndef NG_LUA_SANDBOX_BUILDER_H
#define NG_LUA_SANDBOX_BUILDER_H

#include "lua/compat.h"
#include "namegen.h"

typedef struct {
  lua_State *L;
  int slot;
  char *bytes;
  size_t length, capacity;
} ng_builder;

ng_builder ng_push_builder(lua_State *L);
void ng_builder_add(ng_builder *builder, namegen_text text);
void ng_push_builder_result(const ng_builder *builder);

#endif
