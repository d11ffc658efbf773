// The Lua functions that describe an instance's data.
#include "lua/inspect.h"

#include "lua/arguments.h"
#include "lua/instance.h"
#include "lua/results.h"
#include "lua/settings.h"
#include "lua/specs.h"

int ng_lua_has(lua_State *L) {
  namegen_text id = ng_check_text(L, ng_argument(1));
  lua_pushboolean(L, namegen_has(ng_core(L, ng_current_instance(L)), id));
  return 1;
}

static int return_list(lua_State *L, namegen_status (*get)(namegen *, const namegen_list **)) {
  ng_instance *instance = ng_current_instance(L);
  const namegen_list *list;
  namegen_status status = get(ng_begin_call(L, instance), &list);
  return ng_end_call(L, instance, status, ng_push_list, list);
}

int ng_lua_list(lua_State *L) {
  return return_list(L, namegen_list_ids);
}

int ng_lua_factions(lua_State *L) {
  return return_list(L, namegen_list_factions);
}

int ng_lua_packs(lua_State *L) {
  return return_list(L, namegen_list_packs);
}

int ng_lua_languages(lua_State *L) {
  return return_list(L, namegen_list_languages);
}

int ng_lua_info(lua_State *L) {
  namegen_text id = ng_check_text(L, ng_argument(1));
  ng_instance *instance = ng_current_instance(L);
  const namegen_info *info;
  namegen_status status = namegen_get_info(ng_begin_call(L, instance), id, &info);
  return ng_end_call(L, instance, status, ng_push_info, info);
}

int ng_lua_faction(lua_State *L) {
  namegen_text id = ng_check_text(L, ng_argument(1));
  ng_instance *instance = ng_current_instance(L);
  const namegen_faction *faction;
  namegen_status status = namegen_get_faction(ng_begin_call(L, instance), id, &faction);
  return ng_end_call(L, instance, status, ng_push_faction, faction);
}

static bool starts_as_record(namegen_text text) {
  return strncmp(text.bytes, NAMEGEN_RECORD_PREFIX, strlen(NAMEGEN_RECORD_PREFIX)) == 0;
}

static int explain_record(lua_State *L, namegen_text record) {
  for (int i = 2; i <= lua_gettop(L); i++) {
    if (!lua_isnil(L, i)) ng_argument_error(L, ng_argument(i), "nothing goes with a record");
  }
  ng_instance *instance = ng_current_instance(L);
  const namegen_explanation *explanation;
  namegen_status status = namegen_explain_record(ng_begin_call(L, instance), record, &explanation);
  return ng_end_call(L, instance, status, ng_push_explanation, explanation);
}

// A lone argument is a record whatever it starts with, so that damage to one never raises.
int ng_lua_explain(lua_State *L) {
  static const namegen_text option = NG_LITERAL("with");
  namegen_text id = ng_check_text(L, ng_argument(1));
  if (lua_gettop(L) == 1 || starts_as_record(id)) return explain_record(L, id);
  namegen_text name = ng_check_text(L, ng_argument(2));
  ng_lua_value field;
  ng_unpack_fields(L, ng_argument(3), (namegen_list){&option, 1}, &field);
  ng_instance *instance = ng_current_instance(L);
  ng_settings_space space;
  namegen_pairs with = {NULL, 0};
  if (!lua_isnil(L, field.index)) with = ng_check_settings(L, instance, field, &space);

  const namegen_explanation *explanation;
  namegen *ng = ng_begin_call(L, instance);
  namegen_status status = namegen_explain_with(ng, id, name, with, &explanation);
  return ng_end_call(L, instance, status, ng_push_explanation, explanation);
}

int ng_lua_is_blocked(lua_State *L) {
  namegen_text text = ng_check_text(L, ng_argument(1));
  ng_instance *instance = ng_current_instance(L);
  const namegen_text *blocked;
  namegen_status status = namegen_find_blocked(ng_begin_call(L, instance), text, &blocked);
  bool is_clean = status == NAMEGEN_OK && !blocked;
  int results = ng_end_call(L, instance, status, ng_push_text, blocked);
  if (is_clean) lua_pushboolean(L, false); // In place of the nil.
  return results;
}

static namegen_font check_font(lua_State *L, ng_lua_value value) {
  if (lua_istable(L, value.index)) return (namegen_font){.characters = ng_check_strings(L, value)};
  if (lua_type(L, value.index) != LUA_TSTRING) ng_type_error(L, value, "string or list of strings");
  namegen_text name = ng_text_at(L, value.index);
  if (name.length == strlen(name.bytes)) {
    if (strcmp(name.bytes, "ascii") == 0) return (namegen_font){.charset = NAMEGEN_ASCII};
    if (strcmp(name.bytes, "latin1") == 0) return (namegen_font){.charset = NAMEGEN_LATIN1};
  }
  ng_argument_error(L, value, "%s is not 'ascii' or 'latin1'; put a font's characters in a list",
                    ng_push_quoted(L, name));
  return (namegen_font){0};
}

int ng_lua_respell(lua_State *L) {
  namegen_text text = ng_check_text(L, ng_argument(1));
  namegen_font font = check_font(L, ng_argument(2));
  ng_instance *instance = ng_current_instance(L);
  namegen_name name;
  namegen_status status = namegen_respell(ng_begin_call(L, instance), text, &font, &name);
  int results = ng_end_call(L, instance, status, NULL, NULL);
  if (status == NAMEGEN_OK) lua_pushlstring(L, name.text, name.length);
  return results;
}

int ng_lua_audit(lua_State *L) {
  enum { COUNT, WORDS, FIELDS };
  static const namegen_text names[] = {NG_LITERAL("count"), NG_LITERAL("words")};
  namegen_text id = ng_check_text(L, ng_argument(1));
  ng_lua_value fields[FIELDS];
  ng_unpack_fields(L, ng_argument(2), (namegen_list){names, FIELDS}, fields);
  namegen_audit_options options = {.words = ng_optional_text(L, fields[WORDS])};
  if (!lua_isnil(L, fields[COUNT].index)) options.count = ng_check_count(L, fields[COUNT], 1);

  ng_instance *instance = ng_current_instance(L);
  const namegen_audit_report *report;
  namegen_status status = namegen_audit(ng_begin_call(L, instance), id, &options, &report);
  return ng_end_call(L, instance, status, ng_push_audit, report);
}

// Only the console uses it.
int ng_lua_short_path(lua_State *L) {
  namegen_text path = ng_check_text(L, ng_argument(1));
  path = namegen_short_path(ng_core(L, ng_current_instance(L)), path);
  lua_pushlstring(L, path.bytes, path.length);
  return 1;
}

int ng_lua_fingerprint(lua_State *L) {
  ng_instance *instance = ng_current_instance(L);
  const namegen_text *fingerprint;
  namegen_status status = namegen_fingerprint(ng_begin_call(L, instance), &fingerprint);
  return ng_end_call(L, instance, status, ng_push_text, fingerprint);
}
