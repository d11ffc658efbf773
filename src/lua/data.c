// The Lua functions that add, remove and reload data, and choose its language.
#include "lua/data.h"

#include "lua/instance.h"
#include "lua/results.h"
#include "lua/specs.h"

int ng_lua_load(lua_State *L) {
  enum { NAME, SCRIPTS, FOLLOW_LINKS, FIELDS };
  static const namegen_text names[] = {NG_LITERAL("name"), NG_LITERAL("scripts"),
                                       NG_LITERAL("follow_links")};
  namegen_text path = ng_check_text(L, ng_argument(1));
  ng_lua_value fields[FIELDS];
  ng_unpack_fields(L, ng_argument(2), (namegen_list){names, FIELDS}, fields);
  namegen_load_options options = {.name = ng_optional_text(L, fields[NAME])};
  options.no_scripts = !ng_optional_boolean(L, fields[SCRIPTS], true);
  options.follow_links = ng_optional_boolean(L, fields[FOLLOW_LINKS], false);

  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  const namegen_report *report;
  namegen_status status =
      namegen_load(ng_begin_call(L, instance), &caller, path, &options, &report);
  return ng_end_call(L, instance, status, ng_push_report, report);
}

int ng_lua_load_string(lua_State *L) {
  namegen_text text = ng_check_text(L, ng_argument(1));
  namegen_text file = ng_check_text(L, ng_argument(2));
  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  const namegen_report *report;
  namegen_status status =
      namegen_load_string(ng_begin_call(L, instance), &caller, text, file, &report);
  return ng_end_call(L, instance, status, ng_push_report, report);
}

int ng_lua_load_mods(lua_State *L) {
  enum { ONLY, SCRIPTS, FOLLOW_LINKS, FIELDS };
  static const namegen_text names[] = {NG_LITERAL("only"), NG_LITERAL("scripts"),
                                       NG_LITERAL("follow_links")};
  namegen_text dir = ng_check_text(L, ng_argument(1));
  ng_lua_value fields[FIELDS];
  ng_unpack_fields(L, ng_argument(2), (namegen_list){names, FIELDS}, fields);
  namegen_load_options options = {.no_scripts = !ng_optional_boolean(L, fields[SCRIPTS], true)};
  options.follow_links = ng_optional_boolean(L, fields[FOLLOW_LINKS], false);
  namegen_list only;
  if (!lua_isnil(L, fields[ONLY].index)) {
    only = ng_check_strings(L, fields[ONLY]);
    options.only = &only;
  }

  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  const namegen_report *report;
  namegen_status status =
      namegen_load_mods(ng_begin_call(L, instance), &caller, dir, &options, &report);
  return ng_end_call(L, instance, status, ng_push_report, report);
}

// For the calls that look at mods and keep nothing.
static namegen_load_options check_link_options(lua_State *L, ng_lua_value table) {
  static const namegen_text option = NG_LITERAL("follow_links");
  ng_lua_value field;
  ng_unpack_fields(L, table, (namegen_list){&option, 1}, &field);
  return (namegen_load_options){.follow_links = ng_optional_boolean(L, field, false)};
}

int ng_lua_mods(lua_State *L) {
  namegen_text dir = ng_check_text(L, ng_argument(1));
  namegen_load_options options = check_link_options(L, ng_argument(2));
  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  const namegen_mods *mods;
  namegen_status status =
      namegen_list_mods_with(ng_begin_call(L, instance), &caller, dir, &options, &mods);
  return ng_end_call(L, instance, status, ng_push_mods, mods);
}

static int add_spec(lua_State *L, namegen_status (*add)(namegen *, const namegen_caller *,
                                                        namegen_text, const namegen_spec *)) {
  namegen_text id = ng_check_text(L, ng_argument(1));
  namegen_spec spec = ng_check_spec(L, ng_argument(2));
  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  return ng_end_call(L, instance, add(ng_begin_call(L, instance), &caller, id, &spec), NULL, NULL);
}

int ng_lua_define(lua_State *L) {
  return add_spec(L, namegen_define);
}

int ng_lua_extend(lua_State *L) {
  return add_spec(L, namegen_extend);
}

int ng_lua_remove(lua_State *L) {
  namegen_text id = ng_check_text(L, ng_argument(1));
  namegen_list entries = ng_check_strings(L, ng_argument(2));
  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  namegen_status status = namegen_remove(ng_begin_call(L, instance), &caller, id, entries);
  return ng_end_call(L, instance, status, NULL, NULL);
}

int ng_lua_add_faction(lua_State *L) {
  namegen_text id = ng_check_text(L, ng_argument(1));
  ng_slots slots = ng_check_faction(L, ng_argument(2));
  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  namegen *ng = ng_begin_call(L, instance);
  namegen_status status = namegen_add_faction(ng, &caller, id, slots.items, slots.count);
  return ng_end_call(L, instance, status, NULL, NULL);
}

static int add_terms(lua_State *L,
                     namegen_status (*add)(namegen *, const namegen_caller *, namegen_list)) {
  namegen_list strings = ng_check_strings(L, ng_argument(1));
  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  return ng_end_call(L, instance, add(ng_begin_call(L, instance), &caller, strings), NULL, NULL);
}

int ng_lua_block(lua_State *L) {
  static const namegen_text option = NG_LITERAL("words");
  ng_lua_value words;
  ng_unpack_fields(L, ng_argument(2), (namegen_list){&option, 1}, &words);
  return add_terms(L, ng_optional_boolean(L, words, false) ? namegen_block_words : namegen_block);
}

int ng_lua_allow(lua_State *L) {
  return add_terms(L, namegen_allow);
}

int ng_lua_use(lua_State *L) {
  namegen_text name = ng_check_text(L, ng_argument(1));
  ng_instance *instance = ng_current_instance(L);
  namegen_caller caller = ng_caller(L, instance);
  const namegen_report *report;
  namegen_status status = namegen_use(ng_begin_call(L, instance), &caller, name, &report);
  return ng_end_call(L, instance, status, ng_push_report, report);
}

int ng_lua_language(lua_State *L) {
  ng_instance *instance = ng_current_instance(L);
  if (lua_isnoneornil(L, 1)) {
    namegen_text chosen = namegen_language(ng_core(L, instance));
    lua_pushstring(L, chosen.bytes);
    return 1;
  }
  namegen_text tag = ng_check_language(L, ng_argument(1));
  return ng_end_call(L, instance, namegen_set_language(ng_begin_call(L, instance), tag), NULL,
                     NULL);
}

int ng_lua_unload(lua_State *L) {
  namegen_text pack = ng_check_text(L, ng_argument(1));
  ng_instance *instance = ng_current_instance(L);
  const namegen_report *report;
  namegen_status status = namegen_unload(ng_begin_call(L, instance), pack, &report);
  return ng_end_call(L, instance, status, ng_push_report, report);
}

int ng_lua_check(lua_State *L) {
  namegen_text path = ng_check_text(L, ng_argument(1));
  namegen_load_options options = check_link_options(L, ng_argument(2));
  ng_instance *instance = ng_current_instance(L);
  const namegen_report *report;
  namegen_status status = namegen_check_with(ng_begin_call(L, instance), path, &options, &report);
  return ng_end_call(L, instance, status, ng_push_report, report);
}

int ng_lua_poll(lua_State *L) {
  ng_instance *instance = ng_current_instance(L);
  const namegen_report *report;
  namegen_status status = namegen_poll(ng_begin_call(L, instance), &report);
  return ng_end_call(L, instance, status, ng_push_report, report);
}

// Also returns whether the report has anything new, which decides if `on_reload` callbacks run.
int ng_lua_reload(lua_State *L) {
  namegen_text pack = ng_optional_text(L, ng_argument(1));
  ng_instance *instance = ng_current_instance(L);
  const namegen_report *report;
  bool has_changes = false;
  namegen_status status = namegen_reload(ng_begin_call(L, instance), pack, &report, &has_changes);
  int results = ng_end_call(L, instance, status, ng_push_report, report);
  if (status != NAMEGEN_OK) return results;
  lua_pushboolean(L, has_changes);
  return results + 1;
}
