// The Lua functions that generate names, records and teams, from an instance or from a stream.
#include "lua/names.h"

#include "lua/arguments.h"
#include "lua/avoid.h"
#include "lua/instance.h"
#include "lua/results.h"
#include "lua/settings.h"

// Where names come from, and where the request's arguments start.
typedef struct {
  ng_instance *instance;
  namegen_stream *const *stream; // A pointer, since a finaliser may close the stream mid-call.
  int first;
} name_source;

static namegen_stream *stream_of(lua_State *L, name_source source) {
  if (!source.stream) return NULL;
  if (!*source.stream) luaL_error(L, "this stream has been finalised");
  return *source.stream;
}

// ---- Requests ----

typedef enum { FOR_GENERATE, FOR_GENERATE_MANY, FOR_RECORD } request_kind;

enum {
  KEY,
  WITH,
  UNIQUE,
  STABLE,
  PARTS,
  WORD,
  MIN_LENGTH,
  MAX_LENGTH,
  STARTS_WITH,
  OVERFLOW_TO,
  INHERIT,
  AVOID,
  DISTANCE,
  OPTIONS
};
static const namegen_text option_names[] = {
    NG_LITERAL("key"),        NG_LITERAL("with"),       NG_LITERAL("unique"),
    NG_LITERAL("stable"),     NG_LITERAL("parts"),      NG_LITERAL("word"),
    NG_LITERAL("min_length"), NG_LITERAL("max_length"), NG_LITERAL("starts_with"),
    NG_LITERAL("overflow"),   NG_LITERAL("inherit"),    NG_LITERAL("avoid"),
    NG_LITERAL("distance"),
};

static void check_option_fits(lua_State *L, request_kind kind, size_t option, ng_lua_value value) {
  if (kind == FOR_GENERATE_MANY && (option == KEY || option == STABLE)) {
    ng_argument_error(L, value, "only for generate and record");
  }
  if (kind == FOR_RECORD && option == PARTS) {
    ng_argument_error(L, value, "not for record; recall gives a record's parts");
  }
}

static uint32_t check_distance(lua_State *L, ng_lua_value value) {
  uint32_t distance = ng_check_count(L, value, 1);
  if (distance > NAMEGEN_MAX_DISTANCE)
    ng_argument_error(L, value, "must be from 1 to %d", NAMEGEN_MAX_DISTANCE);
  return distance;
}

// Returns whether parts are wanted. Allocates nothing, so no finaliser can run and free the table's
// strings. One pass keeps a name with a key or a setting fast.
static bool read_options(lua_State *L, const ng_instance *instance, int index, request_kind kind,
                         namegen_request *request, ng_request_space *space, ng_avoid_space *avoid) {
  ng_lua_value table = ng_argument(index);
  int type = lua_type(L, index);
  if (type == LUA_TNONE || type == LUA_TNIL) return false;
  if (type != LUA_TTABLE) ng_type_error(L, table, "table");
  bool parts = false;
  for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
    size_t option = ng_check_key(L, table, -2, (namegen_list){option_names, OPTIONS});
    ng_lua_value value = {-1, index, option_names[option].bytes};
    check_option_fits(L, kind, option, value);
    switch (option) {
    case KEY: request->key = ng_check_seed(L, value, &space->key); break;
    case WITH: request->with = ng_check_settings(L, instance, value, &space->with); break;
    case INHERIT: request->inherit = ng_check_heirlooms(L, instance, value, &space->inherit); break;
    case PARTS: parts = ng_check_parts(L, instance, value, &space->rules, &request->rules); break;
    case WORD: request->word = ng_check_count(L, value, 1); break;
    case MIN_LENGTH: request->min_length = ng_check_count(L, value, 0); break;
    case MAX_LENGTH: request->max_length = ng_check_count(L, value, 1); break;
    case STARTS_WITH: request->starts_with = ng_check_text(L, value); break;
    case OVERFLOW_TO: request->overflow = ng_check_text(L, value); break;
    case AVOID: request->avoid = ng_check_avoid(L, instance, value, avoid); break;
    case DISTANCE: request->distance = check_distance(L, value); break;
    case STABLE: request->stable = ng_check_boolean(L, value); break;
    default: request->unique = ng_check_boolean(L, value); break;
    }
  }
  if (request->unique && kind != FOR_GENERATE_MANY && !request->key.bytes) {
    ng_argument_error(L, (ng_lua_value){-1, index, "unique"},
                      "only with a key, for generate_many, or for making a stream");
  }
  return parts;
}

static bool read_request(lua_State *L, name_source source, int index, request_kind kind,
                         namegen_request *request, ng_request_space *space) {
  ng_avoid_space avoid = {0};
  bool parts;
  do {
    *request = (namegen_request){.stream = stream_of(L, source)};
    parts = read_options(L, source.instance, index, kind, request, space, &avoid);
  } while (ng_grow_avoid_space(L, &avoid, request->avoid.count));
  return parts;
}

static inline int return_name(lua_State *L, ng_instance *instance, namegen_text id,
                              const namegen_request *request) {
  namegen_name name;
  namegen_status status = namegen_generate(ng_core(L, instance), id, request, &name);
  return ng_end_with_name(L, instance, status, &name);
}

static int return_name_and_parts(lua_State *L, ng_instance *instance, namegen_text id,
                                 const namegen_request *request) {
  namegen_name name;
  const namegen_pairs *parts;
  namegen *ng = ng_begin_call(L, instance);
  namegen_status status = namegen_generate_parts(ng, id, request, &name, &parts);
  return ng_end_with_parts(L, instance, status, &name, parts);
}

static int generate(lua_State *L, name_source source) {
  namegen_text id = ng_check_text(L, ng_argument(source.first));
  namegen_request request;
  ng_request_space space;
  bool parts = read_request(L, source, source.first + 1, FOR_GENERATE, &request, &space);
  if (parts) return return_name_and_parts(L, source.instance, id, &request);
  return return_name(L, source.instance, id, &request);
}

static int return_names(lua_State *L, ng_instance *instance, namegen_text id, size_t count,
                        const namegen_request *request) {
  const namegen_list *names;
  namegen *ng = ng_begin_call(L, instance);
  namegen_status status = namegen_generate_many(ng, id, count, request, &names);
  return ng_end_call(L, instance, status, ng_push_list, names);
}

static int return_names_and_parts(lua_State *L, ng_instance *instance, namegen_text id,
                                  size_t count, const namegen_request *request) {
  const namegen_batch *batch;
  namegen *ng = ng_begin_call(L, instance);
  namegen_status status = namegen_generate_many_parts(ng, id, count, request, &batch);
  return ng_end_with_two(L, instance, status, ng_push_batch, batch);
}

static int generate_many(lua_State *L, name_source source) {
  namegen_text id = ng_check_text(L, ng_argument(source.first));
  uint32_t count = ng_check_count(L, ng_argument(source.first + 1), 0);
  namegen_request request;
  ng_request_space space;
  bool parts = read_request(L, source, source.first + 2, FOR_GENERATE_MANY, &request, &space);
  if (parts) return return_names_and_parts(L, source.instance, id, count, &request);
  return return_names(L, source.instance, id, count, &request);
}

static int record(lua_State *L, name_source source) {
  namegen_text id = ng_check_text(L, ng_argument(source.first));
  namegen_request request;
  ng_request_space space;
  read_request(L, source, source.first + 1, FOR_RECORD, &request, &space);
  const namegen_recorded *recorded;
  namegen *ng = ng_begin_call(L, source.instance);
  namegen_status status = namegen_record(ng, id, &request, &recorded);
  return ng_end_with_two(L, source.instance, status, ng_push_recorded, recorded);
}

static void read_team_options(lua_State *L, const ng_instance *instance, int index,
                              namegen_team_request *request, ng_request_space *space,
                              ng_avoid_space *avoid) {
  enum { SIZE, TEAM_KEY, TEAM_WITH, TEAM_INHERIT, TEAM_PARTS, RECORDS, TEAM_AVOID, FIELDS };
  static const namegen_text names[] = {
      NG_LITERAL("size"),  NG_LITERAL("key"),     NG_LITERAL("with"), NG_LITERAL("inherit"),
      NG_LITERAL("parts"), NG_LITERAL("records"), NG_LITERAL("avoid")};
  ng_lua_value fields[FIELDS];
  ng_unpack_fields(L, ng_argument(index), (namegen_list){names, FIELDS}, fields);
  if (!lua_isnil(L, fields[SIZE].index)) request->size = ng_check_count(L, fields[SIZE], 1);
  if (!lua_isnil(L, fields[TEAM_KEY].index)) {
    request->key = ng_check_seed(L, fields[TEAM_KEY], &space->key);
  }
  if (!lua_isnil(L, fields[TEAM_WITH].index)) {
    request->with = ng_check_settings(L, instance, fields[TEAM_WITH], &space->with);
  }
  if (!lua_isnil(L, fields[TEAM_INHERIT].index)) {
    request->inherit = ng_check_heirlooms(L, instance, fields[TEAM_INHERIT], &space->inherit);
  }
  if (!lua_isnil(L, fields[TEAM_AVOID].index))
    request->avoid = ng_check_avoid(L, instance, fields[TEAM_AVOID], avoid);
  request->records = ng_optional_boolean(L, fields[RECORDS], false);
  if (!lua_isnil(L, fields[TEAM_PARTS].index)) {
    request->parts =
        ng_check_parts(L, instance, fields[TEAM_PARTS], &space->rules, &request->rules);
  }
}

static int team(lua_State *L, name_source source) {
  namegen_team_request request;
  ng_request_space space;
  int next = source.first;
  bool only_options = lua_istable(L, next) && lua_isnoneornil(L, next + 1);
  namegen_text faction =
      only_options ? (namegen_text){0} : ng_optional_text(L, ng_argument(next++));
  ng_avoid_space avoid = {0};
  do {
    request = (namegen_team_request){.faction = faction};
    read_team_options(L, source.instance, next, &request, &space, &avoid);
  } while (ng_grow_avoid_space(L, &avoid, request.avoid.count));
  request.stream = stream_of(L, source);
  const namegen_team *result;
  namegen_status status =
      namegen_generate_team(ng_begin_call(L, source.instance), &request, &result);
  return ng_end_call(L, source.instance, status, ng_push_team, result);
}

// ---- The instance's own sequence ----

static name_source instance_source(lua_State *L) {
  return (name_source){ng_current_instance(L), NULL, 1};
}

// The hot path: without options, it makes five calls to Lua, the push included.
int ng_lua_generate(lua_State *L) {
  if (lua_gettop(L) != 1) return generate(L, instance_source(L));
  return return_name(L, ng_current_instance(L), ng_check_text(L, ng_argument(1)), NULL);
}

int ng_lua_generate_many(lua_State *L) {
  return generate_many(L, instance_source(L));
}

int ng_lua_record(lua_State *L) {
  return record(L, instance_source(L));
}

int ng_lua_team(lua_State *L) {
  return team(L, instance_source(L));
}

int ng_lua_seed(lua_State *L) {
  ng_digits digits;
  namegen_text seed = ng_check_seed(L, ng_argument(1), &digits);
  namegen_seed(ng_core(L, ng_current_instance(L)), seed);
  lua_pushboolean(L, true);
  return 1;
}

// Begins or ends the budget of a player's line. Only the console uses it.
int ng_lua_limit_work(lua_State *L) {
  uint64_t work = ng_check_boolean(L, ng_argument(1)) ? NAMEGEN_MAX_CONSOLE_WORK : 0;
  ng_instance *instance = ng_current_instance(L);
  return ng_end_call(L, instance, namegen_limit_work(ng_begin_call(L, instance), work), NULL, NULL);
}

// ---- Streams ----

typedef struct {
  ng_userdata_header header;
  ng_instance *instance; // Kept alive by this userdata.
  namegen_stream *stream;
} stream_handle;

static const char stream_tag = 0; // Also the metatable's key in the registry.

static name_source check_stream(lua_State *L) {
  stream_handle *handle = ng_to_tagged(L, 1, &stream_tag, sizeof *handle);
  if (handle) return (name_source){handle->instance, &handle->stream, 2};
  ng_argument_error(L, ng_argument(1), "stream expected, got %s; call its methods with ':'",
                    luaL_typename(L, 1));
  return instance_source(L);
}

static int stream_generate(lua_State *L) {
  return generate(L, check_stream(L));
}

static int stream_generate_many(lua_State *L) {
  return generate_many(L, check_stream(L));
}

static int stream_record(lua_State *L) {
  return record(L, check_stream(L));
}

static int stream_team(lua_State *L) {
  return team(L, check_stream(L));
}

static int call_with_name(lua_State *L,
                          namegen_status (*function)(namegen *, namegen_stream *, namegen_text)) {
  name_source source = check_stream(L);
  namegen_text name = ng_check_text(L, ng_argument(2));
  namegen_stream *stream = stream_of(L, source);
  return ng_end_call(L, source.instance, function(ng_begin_call(L, source.instance), stream, name),
                     NULL, NULL);
}

static int stream_reserve(lua_State *L) {
  return call_with_name(L, namegen_stream_reserve);
}

static int stream_release(lua_State *L) {
  return call_with_name(L, namegen_stream_release);
}

static int stream_is_taken(lua_State *L) {
  name_source source = check_stream(L);
  namegen_text name = ng_check_text(L, ng_argument(2));
  const namegen_stream *stream = stream_of(L, source);
  bool is_taken;
  namegen_status status =
      namegen_stream_is_taken(ng_begin_call(L, source.instance), stream, name, &is_taken);
  int results = ng_end_call(L, source.instance, status, NULL, NULL);
  if (status == NAMEGEN_OK) lua_pushboolean(L, is_taken);
  return results;
}

static int stream_save(lua_State *L) {
  name_source source = check_stream(L);
  const namegen_stream *stream = stream_of(L, source);
  const namegen_text *saved;
  namegen_status status = namegen_stream_save(ng_begin_call(L, source.instance), stream, &saved);
  return ng_end_call(L, source.instance, status, ng_push_text, saved);
}

static int finalise_stream(lua_State *L) {
  stream_handle *handle = ng_to_tagged(L, 1, &stream_tag, sizeof *handle);
  if (!handle || !handle->stream) return 0;
  namegen_stream_close(handle->stream);
  handle->stream = NULL;
  return 0;
}

static const luaL_Reg stream_methods[] = {
    {"generate", stream_generate},
    {"generate_many", stream_generate_many},
    {"record", stream_record},
    {"team", stream_team},
    {"reserve", stream_reserve},
    {"release", stream_release},
    {"is_taken", stream_is_taken},
    {"save", stream_save},
    {NULL, NULL},
};

// Registered only once complete, in case memory runs out halfway.
static void push_stream_metatable(lua_State *L) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &stream_tag);
  if (!lua_isnil(L, -1)) return;
  lua_pop(L, 1);
  lua_createtable(L, 0, 4);
  lua_newtable(L);
  luaL_setfuncs(L, stream_methods, 0);
  lua_setfield(L, -2, "__index");
  lua_pushcfunction(L, finalise_stream);
  lua_setfield(L, -2, "__gc");
  lua_pushliteral(L, "namegen.stream");
  lua_pushvalue(L, -1);
  lua_setfield(L, -3, "__name");
  lua_setfield(L, -2, "__metatable");
  lua_pushvalue(L, -1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &stream_tag);
}

static stream_handle *push_empty_stream(lua_State *L) {
  stream_handle *handle = lua_newuserdata(L, sizeof *handle);
  *handle = (stream_handle){.header.tag = &stream_tag, .instance = ng_current_instance(L)};
  lua_createtable(L, 1, 0);
  lua_pushvalue(L, NG_INSTANCE);
  lua_rawseti(L, -2, 1);
  ng_attach(L, -2);
  push_stream_metatable(L);
  lua_setmetatable(L, -2);
  return handle;
}

static int return_stream(lua_State *L, ng_instance *instance, namegen_status status) {
  if (status != NAMEGEN_OK) return ng_end_call(L, instance, status, NULL, NULL);
  ng_pace_collector(L, instance->heap);
  return 1;
}

int ng_lua_stream(lua_State *L) {
  enum { SEED, STREAM_UNIQUE, STREAM_DISTANCE, FIELDS };
  static const namegen_text names[] = {NG_LITERAL("seed"), NG_LITERAL("unique"),
                                       NG_LITERAL("distance")};
  ng_lua_value fields[FIELDS];
  ng_unpack_fields(L, ng_argument(1), (namegen_list){names, FIELDS}, fields);
  namegen_stream_options options = {.unique = ng_optional_boolean(L, fields[STREAM_UNIQUE], false)};
  if (!lua_isnil(L, fields[STREAM_DISTANCE].index))
    options.distance = check_distance(L, fields[STREAM_DISTANCE]);
  ng_digits digits;
  if (!lua_isnil(L, fields[SEED].index)) options.seed = ng_check_seed(L, fields[SEED], &digits);
  stream_handle *handle = push_empty_stream(L);
  namegen *ng = ng_core(L, handle->instance);
  namegen_status status = namegen_stream_new(ng, &options, &handle->stream);
  return return_stream(L, handle->instance, status);
}

int ng_lua_restore(lua_State *L) {
  namegen_text saved = ng_check_text(L, ng_argument(1));
  stream_handle *handle = push_empty_stream(L);
  namegen *ng = ng_core(L, handle->instance);
  namegen_status status = namegen_stream_restore(ng, saved, &handle->stream);
  return return_stream(L, handle->instance, status);
}
