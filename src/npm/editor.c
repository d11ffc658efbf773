// What a program that edits mods needs of the library, beyond a game's functions.
#include "npm/editor.h"

#include "base/encoding.h"
#include "base/unicode.h"
#include "catalog/language.h"
#include "catalog/target.h"
#include "embed/embedded.h"
#include "files/zip.h"
#include "format/formats.h"
#include "generator/analysis/inputs.h"
#include "generator/analysis/reach.h"
#include "generator/modifier/modifier.h"
#include "lua/arguments.h"
#include "lua/namegen_lua.h"
#include "lua/results.h"
#include "store/call.h"

// ---- Bytes ----

// Does a job on the first argument's bytes, and returns how many results it pushed. A job that runs
// out of memory gives a failure.
static int work_on_bytes(lua_State *L,
                         void (*job)(lua_State *L, ng_pool *pool, namegen_text bytes)) {
  namegen_text bytes = ng_check_text(L, ng_argument(1));
  int arguments = lua_gettop(L);
  static ng_pool pool; // Static, so that a jump can't leave it undefined.
  jmp_buf escape;
  ng_heap heap = {.escape = &escape};
  ng_pool_init(&pool, &heap);
  if (setjmp(escape) == 0) {
    job(L, &pool, bytes);
  } else {
    lua_settop(L, arguments);
    lua_pushnil(L);
    lua_pushliteral(L, "not enough memory");
    lua_pushstring(L, namegen_status_name(NAMEGEN_MEMORY));
  }
  ng_pool_clear(&pool);
  return lua_gettop(L) - arguments;
}

static void push_decoded(lua_State *L, ng_pool *pool, namegen_text bytes) {
  ng_diagnostics diagnostics = {.pool = pool};
  namegen_text text = ng_decode(pool, bytes, &(ng_place){0}, &diagnostics);
  if (diagnostics.status == NAMEGEN_OK) ng_push_text(L, &text);
}

// A file's bytes as the library reads them, or nothing if it finds that they are no text.
static int decode(lua_State *L) {
  return work_on_bytes(L, push_decoded);
}

typedef struct {
  ng_zip zip;
  ng_zip_entry *entry;
  ng_pool *scratch;
} unpacker;

static bool read_zip_entry(void *user, const char *path, namegen_reply *reply) {
  (void)path;
  unpacker *u = user;
  return ng_reply_with(reply, ng_zip_unpack(u->scratch, &u->zip, u->entry, reply));
}

static ng_io hand_over_entry(lua_State *L, ng_pool *pool, unpacker *u) {
  namegen_text path = u->entry->path, bytes;
  namegen_files files = {.read = read_zip_entry, .user = u};
  ng_io io = ng_read(&files, u->scratch, (ng_path){.shown = path, .access = path}, 0, &bytes);
  if (io.status != NAMEGEN_OK)
    return (ng_io){io.status, ng_format(pool, "%t can't be read: %t", path, io.cause)};
  lua_pushvalue(L, 2);
  ng_push_text(L, &path);
  ng_push_text(L, &bytes);
  lua_call(L, 2, 0);
  ng_pool_clear(u->scratch);
  return io;
}

static void push_unzipped(lua_State *L, ng_pool *pool, namegen_text bytes) {
  unpacker u = {.scratch = ng_pool_new(pool)};
  ng_texts guessed = {0};
  ng_io io = ng_zip_open(pool, bytes, &u.zip);
  for (size_t i = 0; io.status == NAMEGEN_OK && i < u.zip.entries.count; i++) {
    const ng_zip_entry *last = u.entry;
    u.entry = &u.zip.entries.items[i];
    namegen_text path = u.entry->path;
    if (path.length == 0 || ng_ends_with(path, NG_TEXT("/")) ||
        (last && ng_equal(last->path, path)))
      continue;
    if (u.entry->is_in_code_page) NG_PUSH(pool, guessed, path);
    io = hand_over_entry(L, pool, &u);
  }
  if (io.status == NAMEGEN_OK) {
    ng_push_list(L, &(namegen_list){guessed.items, guessed.count});
    return;
  }
  lua_pushnil(L);
  ng_push_text(L, &io.cause);
  lua_pushstring(L, namegen_status_name(io.status));
}

// Calls the second argument with each file's path and bytes. Gives the paths that weren't UTF-8.
static int unzip(lua_State *L) {
  return work_on_bytes(L, push_unzipped);
}

// ---- Questions about a generator ----

// Gives the call's result.
typedef const void *answerer(namegen *ng, const ng_target *target, namegen_text key);

static namegen_status answer_about(namegen *ng, namegen_text id, namegen_text key, answerer *fill,
                                   const void **answer) {
  NG_ENTER_FOR(ng, answer);
  ng->scope.language = ng_language_of_requests(ng);
  *answer = fill(ng, ng_target_of(ng, id), key);
  return ng_leave(ng);
}

// The arguments are an instance, an id and perhaps a key. It gives nothing for an id that isn't
// there.
static int ask(lua_State *L, answerer *fill, ng_pusher *push) {
  const void *answer;
  namegen_text id = ng_check_text(L, ng_argument(2));
  namegen_text key = ng_optional_text(L, ng_argument(3));
  if (answer_about(namegen_from_lua(L, 1), id, key, fill, &answer) != NAMEGEN_OK || !answer)
    return 0;
  push(L, answer);
  namegen_free(answer);
  return 1;
}

static const namegen_list *list_result(namegen *ng, ng_texts texts) {
  namegen_list *list = NG_RESULT(ng, namegen_list);
  *list = ng_copy_list(ng_result_pool(ng), ng_as_list(&texts));
  return list;
}

static const void *find_inputs(namegen *ng, const ng_target *target, namegen_text key) {
  (void)key;
  ng_nodes nodes = ng_reach_with_forms(ng_scratch(ng), &ng->scope, target->prepared->node);
  namegen_explanation *result = NG_RESULT(ng, namegen_explanation);
  ng_pool *pool = ng_result_pool(ng);
  NG_ARRAY(namegen_part) uses = {0};
  for (size_t i = 0; i < nodes.count; i++) {
    const ng_link *input = ng_input_of(&ng->scope, nodes.items[i]);
    if (!input) continue;
    ng_origin origin = ng_origin_of(nodes.items[i]);
    ng_author author = origin.author ? *origin.author : (ng_author){0};
    NG_PUSH(pool, uses,
            (namegen_part){ng_lower_copy(pool, input->name), ng_copy(pool, author.pack),
                           ng_copy(pool, author.file), origin.line});
  }
  *result = (namegen_explanation){uses.items, uses.count};
  return result;
}

// Each use of an input that a draw may come to, with its line.
static int inputs(lua_State *L) {
  return ask(L, find_inputs, ng_push_explanation);
}

static const void *find_forms(namegen *ng, const ng_target *target, namegen_text key) {
  (void)key;
  ng_pool *scratch = ng_scratch(ng);
  const ng_assembled *grammar = target->assembled;
  ng_texts unused = {0};
  if (!grammar || !ng_traits_of(grammar->definition)->has_rules) return list_result(ng, unused);
  ng_nodes nodes = ng_reach(scratch, &ng->scope, grammar->generator.parts, ng_own_nodes, NULL);
  ng_map used = {0};
  ng_map_add(scratch, &used, NG_MAIN);
  for (size_t i = 0; i < nodes.count; i++) {
    const ng_node *node = nodes.items[i];
    if (node->kind == NG_VARIABLE_NODE) node = ng_reference_of(&ng->scope, node->variable);
    if (node->kind == NG_REFERENCE_NODE) ng_map_add(scratch, &used, node->link->key);
  }
  for (size_t i = 0; i < grammar->definition->sections.count; i++) {
    namegen_text rule = grammar->definition->sections.items[i]->name;
    if (!ng_map_get(&used, ng_fold_copy(scratch, rule))) NG_PUSH(scratch, unused, rule);
  }
  return list_result(ng, unused);
}

// The rules of a grammar that no other uses.
static int forms(lua_State *L) {
  return ask(L, find_forms, ng_push_list);
}

static const void *find_key(namegen *ng, const ng_target *target, namegen_text key) {
  ng_nodes nodes = ng_reach_with_forms(ng_scratch(ng), &ng->scope, target->prepared->node);
  bool *is_used = NG_RESULT(ng, bool);
  *is_used = ng_uses_key(nodes, ng_fold_copy(ng_scratch(ng), key));
  return is_used;
}

static void push_boolean(lua_State *L, const void *result) {
  lua_pushboolean(L, *(const bool *)result);
}

// Whether a setting of that key can make a difference.
static int uses_setting(lua_State *L) {
  return ask(L, find_key, push_boolean);
}

// ---- What is built in ----

// The stock packs' files, as pairs of a path and a text.
static int stock_files(lua_State *L) {
  lua_newtable(L);
  for (const ng_embedded_file *file = ng_stock_files; file->name; file++) {
    ng_push_list(L,
                 &(namegen_list){
                     (namegen_text[]){namegen_string(file->name), {file->bytes, file->length}}, 2});
    lua_rawseti(L, -2, file - ng_stock_files + 1);
  }
  return 1;
}

// The names of the built-in modifiers.
static int steps(lua_State *L) {
  lua_newtable(L);
  int count = 0;
  for (size_t i = 0; ng_text_function_name(i).bytes; i++) {
    namegen_text name = ng_text_function_name(i);
    ng_push_text(L, &name);
    lua_rawseti(L, -2, ++count);
  }
  for (const ng_embedded_file *file = ng_modifier_files; file->name; file++) {
    namegen_text name = ng_stem(namegen_string(file->name));
    ng_push_text(L, &name);
    lua_rawseti(L, -2, ++count);
  }
  return 1;
}

static const luaL_Reg editor_functions[] = {
    {"decode", decode},
    {"unzip", unzip},
    {"inputs", inputs},
    {"forms", forms},
    {"uses_setting", uses_setting},
    {"stock_files", stock_files},
    {"steps", steps},
    {NULL, NULL},
};

int ng_js_open_editor(lua_State *L) {
  luaL_newlib(L, editor_functions);
  return 1;
}
