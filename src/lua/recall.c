// The Lua function that gives a record's name.
#include "lua/recall.h"

#include "lua/arguments.h"
#include "lua/instance.h"
#include "lua/results.h"
#include "lua/settings.h"

enum { RULE, LANGUAGE, WITH, INHERIT, PARTS, OPTIONS };
static const namegen_text option_names[] = {
    NG_LITERAL("rule"),    NG_LITERAL("language"), NG_LITERAL("with"),
    NG_LITERAL("inherit"), NG_LITERAL("parts"),
};

// Returns whether parts are wanted. Allocates nothing, so no finaliser can run and free the table's
// strings.
static bool read_options(lua_State *L, const ng_instance *instance, ng_lua_value table,
                         namegen_recall_options *options, ng_request_space *space) {
  if (lua_isnoneornil(L, table.index)) return false;
  if (!lua_istable(L, table.index)) ng_type_error(L, table, "table");
  bool parts = false;
  for (lua_pushnil(L); lua_next(L, table.index); lua_pop(L, 1)) {
    size_t option = ng_check_key(L, table, -2, (namegen_list){option_names, OPTIONS});
    ng_lua_value value = {-1, table.argument, option_names[option].bytes};
    switch (option) {
    case RULE: options->rule = ng_check_text(L, value); break;
    case LANGUAGE: options->language = ng_check_language(L, value); break;
    case WITH: options->with = ng_check_settings(L, instance, value, &space->with); break;
    case INHERIT: options->inherit = ng_check_heirlooms(L, instance, value, &space->inherit); break;
    default: parts = ng_check_parts(L, instance, value, &space->rules, &options->rules); break;
    }
  }
  return parts;
}

static int return_name(lua_State *L, ng_instance *instance, namegen_text record,
                       const namegen_recall_options *options) {
  namegen_name name;
  namegen_status status = namegen_recall(ng_core(L, instance), record, options, &name);
  return ng_end_with_name(L, instance, status, &name);
}

static int recall(lua_State *L, ng_instance *instance, namegen_text record) {
  namegen_recall_options options = {0};
  ng_request_space space;
  if (!read_options(L, instance, ng_argument(2), &options, &space)) {
    return return_name(L, instance, record, &options);
  }
  namegen_name name;
  const namegen_pairs *parts;
  namegen *ng = ng_begin_call(L, instance);
  namegen_status status = namegen_recall_parts(ng, record, &options, &name, &parts);
  return ng_end_with_parts(L, instance, status, &name, parts);
}

// A game may recall each name that it draws in a frame, so a call without options reads none.
int ng_lua_recall(lua_State *L) {
  ng_instance *instance = ng_current_instance(L);
  namegen_text record = ng_check_text(L, ng_argument(1));
  if (lua_gettop(L) != 1) return recall(L, instance, record);
  return return_name(L, instance, record, NULL);
}
