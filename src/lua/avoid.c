#include "lua/avoid.h"

#include "common/prices.h"

typedef struct {
  const ng_instance *instance;
  ng_lua_value table;
  ng_avoid_space *space;
  size_t count;
} reader;

// The text is on top of the stack. One too many is kept, for the core to refuse.
static void add(lua_State *L, reader *r, namegen_text key) {
  if (lua_type(L, -1) != LUA_TSTRING) {
    r->table.name = lua_pushfstring(L, "%s[%s]", r->table.name, ng_push_quoted(L, key));
    ng_argument_error(L, r->table, "string or list of strings expected");
  }
  if (r->count < r->space->capacity)
    r->space->items[r->count] = (namegen_pair){key, ng_text_at(L, -1)};
  r->count += r->count <= NAMEGEN_MAX_AVOIDED;
}

// A list with n keys must have 1 to n, so a hole or a stray key shows as a nil entry.
static void add_list(lua_State *L, reader *r, namegen_text key) {
  int list = lua_gettop(L);
  lua_Integer index = 0;
  for (lua_pushnil(L); lua_next(L, list); lua_pop(L, 2)) {
    ng_charge_script(L, r->instance, NG_PRICE_OF_A_READ_FIELD);
    lua_rawgeti(L, list, ++index);
    add(L, r, key);
  }
}

namegen_pairs ng_check_avoid(lua_State *L, const ng_instance *instance, ng_lua_value avoid,
                             ng_avoid_space *space) {
  if (lua_type(L, avoid.index) != LUA_TTABLE) ng_type_error(L, avoid, "table");
  int table = lua_absindex(L, avoid.index);
  reader r = {instance, avoid, space, 0};
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
    ng_charge_script(L, instance, NG_PRICE_OF_A_READ_FIELD);
    if (lua_type(L, -2) != LUA_TSTRING) {
      ng_argument_error(L, avoid, "parts' keys expected, as in {given = {\"Ana\"}}, got a %s key",
                        luaL_typename(L, -2));
    }
    (lua_istable(L, -1) ? add_list : add)(L, &r, ng_text_at(L, -2));
  }
  return (namegen_pairs){space->items, r.count};
}
