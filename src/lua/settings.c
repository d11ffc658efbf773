// Reads the options `with`, `inherit` and `parts`. Entries past the limit are checked too, so that
// whether a call raises doesn't depend on the order of a table's keys.
#include "lua/settings.h"

#include <math.h>

#include "common/prices.h"

// The key that `lua_next` has just pushed.
static namegen_text check_setting_key(lua_State *L, ng_lua_value table) {
  if (lua_type(L, -2) != LUA_TSTRING) {
    ng_argument_error(L, table, "string keys expected, got a %s key", luaL_typename(L, -2));
  }
  return ng_text_at(L, -2);
}

// Numbers and lists are written here, one after another.
typedef struct {
  lua_State *L;
  ng_lua_value with;
  ng_settings_space *space;
  size_t used;
} writer;

static void append(writer *w, namegen_text text) {
  if (text.length > sizeof w->space->texts - w->used)
    ng_argument_error(w->L, w->with, "its numbers and lists are too long");
  memcpy(w->space->texts + w->used, text.bytes, text.length);
  w->used += text.length;
}

static namegen_text written_since(const writer *w, size_t start) {
  return (namegen_text){w->space->texts + start, w->used - start};
}

// Of the value on top of the stack.
static namegen_text text_of_value(const writer *w, namegen_text key, const char *expected,
                                  ng_digits *digits) {
  lua_State *L = w->L;
  ng_lua_value value = {lua_gettop(L), w->with.argument, NULL};
  if (lua_type(L, -1) == LUA_TSTRING || ng_is_whole_number(L, value.index))
    return ng_check_seed(L, value, digits);
  if (lua_type(L, -1) == LUA_TNUMBER && isfinite(lua_tonumber(L, -1)))
    return ng_write_cell_number((double)lua_tonumber(L, -1), digits);
  value.name = lua_pushfstring(L, "%s[%s]", w->with.name, ng_push_quoted(L, key));
  if (lua_isnil(L, value.index)) {
    ng_argument_error(
        L, value,
        "%s expected, got a table with named keys or gaps; write it as in {\"brave\", \"cruel\"}",
        expected);
  }
  if (lua_type(L, value.index) != LUA_TNUMBER) ng_type_error(L, value, expected);
  ng_argument_error(L, value, "finite number expected");
  return namegen_string("");
}

// A list with n keys must have 1 to n, so a hole or a stray key shows as a nil entry. One
// that is too long is cut just past the limit, for the core to refuse.
static namegen_text write_list(writer *w, const ng_instance *instance, namegen_text key) {
  lua_State *L = w->L;
  int list = lua_gettop(L);
  size_t start = w->used;
  luaL_checkstack(L, 6, NULL);
  lua_Integer count = 0;
  for (lua_pushnil(L); lua_next(L, list); lua_pop(L, 2)) {
    ng_charge_script(L, instance, NG_PRICE_OF_A_READ_FIELD);
    lua_rawgeti(L, list, ++count);
    ng_digits digits;
    namegen_text value = text_of_value(w, key, "list of strings or numbers", &digits);
    if (count > 1 && w->used - start <= NAMEGEN_MAX_NAME_BYTES) append(w, namegen_string(","));
    for (size_t i = 0; i < value.length && w->used - start <= NAMEGEN_MAX_NAME_BYTES; i++) {
      if (value.bytes[i] == ',' || value.bytes[i] == '\\') append(w, namegen_string("\\"));
      append(w, (namegen_text){value.bytes + i, 1});
    }
  }
  return written_since(w, start);
}

static void write_setting(writer *w, const ng_instance *instance, namegen_pair *setting) {
  size_t start = w->used;
  if (lua_istable(w->L, -1)) {
    setting->text = write_list(w, instance, setting->key);
    size_t key_start = w->used;
    append(w, setting->key);
    append(w, namegen_string(NAMEGEN_LIST_SUFFIX));
    setting->key = written_since(w, key_start);
  } else {
    ng_digits digits;
    append(w, text_of_value(w, setting->key, "string, number or list", &digits));
    setting->text = written_since(w, start);
  }
  ng_charge_script(w->L, instance, NG_PRICE_OF_A_WRITTEN_NUMBER + w->used - start);
}

namegen_pairs ng_check_settings(lua_State *L, const ng_instance *instance, ng_lua_value with,
                                ng_settings_space *space) {
  if (lua_type(L, with.index) != LUA_TTABLE) ng_type_error(L, with, "table");
  int table = lua_absindex(L, with.index);
  size_t count = 0;
  writer w = {L, with, space, 0};
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
    ng_charge_script(L, instance, NG_PRICE_OF_A_READ_FIELD);
    if (count == NG_KEPT_SETTINGS) { // The core will read none of them, so their space is free.
      count--;
      w.used = 0;
    }
    namegen_pair *setting = &space->items[count++];
    setting->key = check_setting_key(L, with);
    if (lua_type(L, -1) == LUA_TSTRING) {
      setting->text = ng_text_at(L, -1);
    } else {
      write_setting(&w, instance, setting);
    }
  }
  return (namegen_pairs){space->items, count};
}

// Reads the value on top of the stack. False unless it is `record`, `{record}` or `{record, part}`.
static bool read_heirloom(lua_State *L, namegen_heirloom *heirloom) {
  if (lua_type(L, -1) == LUA_TSTRING) heirloom->record = ng_text_at(L, -1);
  if (!lua_istable(L, -1)) return heirloom->record.bytes != NULL;
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    lua_Number place = lua_type(L, -2) == LUA_TNUMBER ? lua_tonumber(L, -2) : 0;
    if ((place != 1 && place != 2) || lua_type(L, -1) != LUA_TSTRING) return false;
    *(place == 1 ? &heirloom->record : &heirloom->part) = ng_text_at(L, -1);
  }
  return heirloom->record.bytes != NULL;
}

namegen_heirlooms ng_check_heirlooms(lua_State *L, const ng_instance *instance,
                                     ng_lua_value inherit, ng_heirlooms_space *space) {
  if (lua_type(L, inherit.index) != LUA_TTABLE) ng_type_error(L, inherit, "table");
  int table = lua_absindex(L, inherit.index);
  size_t count = 0;
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
    ng_charge_script(L, instance, NG_PRICE_OF_A_READ_HEIRLOOM);
    namegen_heirloom heirloom = {.key = check_setting_key(L, inherit)};
    if (!read_heirloom(L, &heirloom)) {
      inherit.name = lua_pushfstring(L, "%s[%s]", inherit.name, ng_push_quoted(L, heirloom.key));
      ng_argument_error(L, inherit, "record or {record, part} expected, as strings");
    }
    if (count < NG_KEPT_SETTINGS) space->items[count++] = heirloom;
  }
  return (namegen_heirlooms){space->items, count};
}

// A list with n keys must have 1 to n, so a hole or a stray key shows as a nil entry.
static namegen_list read_rules(lua_State *L, const ng_instance *instance, ng_lua_value list,
                               ng_rules_space *space) {
  int table = lua_absindex(L, list.index);
  size_t count = 0;
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 2), count++) {
    ng_charge_script(L, instance, NG_PRICE_OF_A_READ_FIELD);
    lua_rawgeti(L, table, (lua_Integer)count + 1);
    if (lua_type(L, -1) != LUA_TSTRING) {
      ng_lua_value rule = {lua_gettop(L), list.argument, NULL};
      rule.name = lua_pushfstring(L, "%s[%d]", list.name, (int)count + 1);
      ng_type_error(L, rule, "string");
    }
    if (count < NG_KEPT_SETTINGS) space->items[count] = ng_text_at(L, -1);
  }
  return (namegen_list){space->items, count < NG_KEPT_SETTINGS ? count : NG_KEPT_SETTINGS};
}

bool ng_check_parts(lua_State *L, const ng_instance *instance, ng_lua_value parts,
                    ng_rules_space *space, namegen_list *rules) {
  if (lua_isboolean(L, parts.index)) return lua_toboolean(L, parts.index);
  if (!lua_istable(L, parts.index)) ng_type_error(L, parts, "boolean or list of rules");
  *rules = read_rules(L, instance, parts, space);
  return true;
}
