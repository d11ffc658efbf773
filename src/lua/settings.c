// Reads the options `with`, `inherit` and `parts`. Entries past the limit are checked too, so that
// whether a call raises doesn't depend on the order of a table's keys.
#include "lua/settings.h"

#include "common/prices.h"

// The key that `lua_next` has just pushed.
static namegen_text check_setting_key(lua_State *L, ng_lua_value table) {
  if (lua_type(L, -2) != LUA_TSTRING) {
    ng_argument_error(L, table, "string keys expected, got a %s key", luaL_typename(L, -2));
  }
  return ng_text_at(L, -2);
}

// The text of the value on top of the stack, which is no string. Its digits go after the `*used`
// bytes of earlier numbers.
static namegen_text write_setting(lua_State *L, ng_lua_value with, namegen_text key,
                                  ng_settings_space *space, size_t *used) {
  ng_lua_value value = {lua_gettop(L), with.argument, NULL};
  if (!ng_is_whole_number(L, value.index)) {
    value.name = lua_pushfstring(L, "%s[%s]", with.name, ng_push_quoted(L, key));
  }
  ng_digits digits;
  namegen_text number = ng_check_seed(L, value, &digits);
  if (number.length > sizeof space->digits - *used) {
    ng_argument_error(L, with, "its numbers have too many digits; pass them as strings");
  }
  char *kept = memcpy(space->digits + *used, number.bytes, number.length);
  *used += number.length;
  return (namegen_text){kept, number.length};
}

namegen_pairs ng_check_settings(lua_State *L, const ng_instance *instance, ng_lua_value with,
                                ng_settings_space *space) {
  if (lua_type(L, with.index) != LUA_TTABLE) ng_type_error(L, with, "table");
  int table = lua_absindex(L, with.index);
  size_t count = 0, digits = 0;
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
    ng_charge_script(L, instance, NG_PRICE_OF_A_READ_FIELD);
    if (count == NG_KEPT_SETTINGS) { // The core will read none of them, so their space is free.
      count--;
      digits = 0;
    }
    namegen_pair *setting = &space->items[count++];
    setting->key = check_setting_key(L, with);
    if (lua_type(L, -1) == LUA_TSTRING) {
      setting->text = ng_text_at(L, -1);
    } else {
      setting->text = write_setting(L, with, setting->key, space, &digits);
      ng_charge_script(L, instance, NG_PRICE_OF_A_WRITTEN_NUMBER + setting->text.length);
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

// A list with n keys must have 1 to n, so a hole or a stray key is reported as a nil entry.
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
