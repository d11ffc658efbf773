// The core's results as Lua values.
#include "lua/results.h"

#include "namegen.h"

// A macro, so that `push` is checked against the items' type and called directly.
#define PUSH_ARRAY(L, items, count, push)                                                          \
  do {                                                                                             \
    lua_createtable(L, (int)(count), 0);                                                           \
    for (size_t i = 0; i < (count); i++) {                                                         \
      push(L, &(items)[i]);                                                                        \
      lua_rawseti(L, -2, (lua_Integer)i + 1);                                                      \
    }                                                                                              \
  } while (0)

// Absent text leaves the field nil.
static void set_text(lua_State *L, const char *field, namegen_text text) {
  if (!text.bytes) return;
  ng_push_text(L, &text);
  lua_setfield(L, -2, field);
}

static void set_list(lua_State *L, const char *field, namegen_list list) {
  ng_push_list(L, &list);
  lua_setfield(L, -2, field);
}

static void set_integer(lua_State *L, const char *field, size_t integer) {
  ng_push_int64(L, (int64_t)integer);
  lua_setfield(L, -2, field);
}

void ng_push_text(lua_State *L, const void *result) {
  const namegen_text *text = result;
  lua_pushlstring(L, text->bytes, text->length);
}

void ng_push_list(lua_State *L, const void *result) {
  const namegen_list *list = result;
  PUSH_ARRAY(L, list->items, list->count, ng_push_text);
}

void ng_push_pairs(lua_State *L, const void *result) {
  const namegen_pairs *pairs = result;
  lua_createtable(L, 0, (int)pairs->count);
  for (size_t i = 0; i < pairs->count; i++) {
    ng_push_text(L, &pairs->items[i].key);
    ng_push_text(L, &pairs->items[i].text);
    lua_rawset(L, -3);
  }
}

void ng_push_batch(lua_State *L, const void *result) {
  const namegen_batch *batch = result;
  lua_createtable(L, 2, 0);
  ng_push_list(L, &batch->names);
  lua_rawseti(L, -2, 1);
  PUSH_ARRAY(L, batch->parts, batch->names.count, ng_push_pairs);
  lua_rawseti(L, -2, 2);
}

void ng_push_recorded(lua_State *L, const void *result) {
  const namegen_recorded *recorded = result;
  ng_push_list(L, &(namegen_list){(namegen_text[]){recorded->record, recorded->name}, 2});
}

static void push_member(lua_State *L, const namegen_member *member) {
  lua_createtable(L, 0, 3);
  set_text(L, "name", member->name);
  set_text(L, "hat", member->hat);
  set_text(L, "slot", member->slot);
  set_text(L, "record", member->record);
  if (member->parts.count == 0) return;
  ng_push_pairs(L, &member->parts);
  lua_setfield(L, -2, "parts");
}

void ng_push_team(lua_State *L, const void *result) {
  const namegen_team *team = result;
  lua_createtable(L, 0, 3);
  set_text(L, "name", team->name);
  set_text(L, "faction", team->faction);
  set_text(L, "record", team->record);
  PUSH_ARRAY(L, team->members, team->size, push_member);
  lua_setfield(L, -2, "members");
}

static void push_mod(lua_State *L, const namegen_mod *mod) {
  lua_createtable(L, 0, 6);
  set_text(L, "name", mod->name);
  set_text(L, "path", mod->path);
  set_text(L, "description", mod->description);
  set_list(L, "depends", mod->depends);
  set_list(L, "optional_depends", mod->optional_depends);
  lua_pushboolean(L, mod->loaded);
  lua_setfield(L, -2, "loaded");
}

void ng_push_mods(lua_State *L, const void *result) {
  const namegen_mods *mods = result;
  PUSH_ARRAY(L, mods->items, mods->count, push_mod);
}

static void push_problem(lua_State *L, const namegen_problem *problem) {
  lua_createtable(L, 0, 5);
  set_text(L, "code", namegen_string(problem->code));
  set_text(L, "severity", namegen_string(problem->severity == NAMEGEN_ERROR ? "error" : "warning"));
  set_text(L, "file", problem->file);
  if (problem->line > 0) set_integer(L, "line", problem->line);
  set_text(L, "text", problem->text);
}

static void set_problems(lua_State *L, namegen_problems problems) {
  PUSH_ARRAY(L, problems.items, problems.count, push_problem);
  lua_setfield(L, -2, "problems");
}

static void push_replacement(lua_State *L, const namegen_replacement *replacement) {
  lua_createtable(L, 0, 3);
  set_text(L, "id", replacement->id);
  set_text(L, "pack", replacement->pack);
  set_text(L, "by", replacement->by);
}

void ng_push_report(lua_State *L, const void *result) {
  const namegen_report *report = result;
  lua_createtable(L, 0, 7);
  set_list(L, "loaded", report->loaded);
  set_list(L, "removed", report->removed);
  set_list(L, "ids", report->ids);
  set_list(L, "errors", report->errors);
  set_list(L, "warnings", report->warnings);
  set_problems(L, report->problems);
  PUSH_ARRAY(L, report->replaced, report->replaced_count, push_replacement);
  lua_setfield(L, -2, "replaced");
}

void ng_push_info(lua_State *L, const void *result) {
  const namegen_info *info = result;
  lua_createtable(L, 0, 8);
  set_text(L, "id", info->id);
  set_text(L, "kind", namegen_string(namegen_kind_name(info->kind)));
  set_text(L, "pack", info->pack);
  set_text(L, "file", info->file);
  set_integer(L, "words", info->words);
  lua_pushnumber(L, info->count);
  lua_setfield(L, -2, "count");
  set_list(L, "inputs", info->inputs);
  set_list(L, "columns", info->columns);
}

void ng_push_faction(lua_State *L, const void *result) {
  const namegen_faction *faction = result;
  lua_createtable(L, 0, 3);
  set_text(L, "team_names", faction->team_names);
  set_text(L, "hats", faction->hats);
  lua_createtable(L, 0, (int)faction->slots.count);
  for (size_t i = 0; i < faction->slots.count; i++) {
    set_text(L, faction->slots.items[i].bytes, faction->ids.items[i]);
  }
  lua_setfield(L, -2, "names");
}

static void push_part(lua_State *L, const namegen_part *part) {
  lua_createtable(L, 0, 4);
  set_text(L, "text", part->text);
  set_text(L, "pack", part->pack);
  set_text(L, "file", part->file);
  if (part->line > 0) set_integer(L, "line", part->line);
}

void ng_push_explanation(lua_State *L, const void *result) {
  const namegen_explanation *explanation = result;
  PUSH_ARRAY(L, explanation->parts, explanation->count, push_part);
}

static void push_frequency(lua_State *L, const namegen_frequency *frequency) {
  lua_createtable(L, 0, 2);
  set_text(L, "name", frequency->name);
  set_integer(L, "count", frequency->count);
}

static void push_finding(lua_State *L, const namegen_finding *finding) {
  static const char *const places[] = {[NAMEGEN_WHOLE_WORD] = "whole",
                                       [NAMEGEN_INSIDE_A_WORD] = "inside",
                                       [NAMEGEN_ACROSS_WORDS] = "across"};
  lua_createtable(L, 0, 5);
  set_text(L, "word", finding->word);
  set_text(L, "place", namegen_string(places[finding->place]));
  set_integer(L, "count", finding->count);
  set_text(L, "example", finding->example);
  ng_push_explanation(L, &finding->lines);
  lua_setfield(L, -2, "parts");
}

void ng_push_audit(lua_State *L, const void *result) {
  const namegen_audit_report *report = result;
  lua_createtable(L, 0, 11);
  set_integer(L, "count", report->count);
  set_integer(L, "different", report->different);
  set_integer(L, "shortest", report->shortest);
  set_integer(L, "longest", report->longest);
  set_text(L, "letters", report->letters);
  set_integer(L, "likely_repeat", report->likely_repeat);
  PUSH_ARRAY(L, report->commonest, report->commonest_count, push_frequency);
  lua_setfield(L, -2, "commonest");
  set_integer(L, "word_count", report->word_count);
  PUSH_ARRAY(L, report->findings, report->finding_count, push_finding);
  lua_setfield(L, -2, "findings");
  set_list(L, "warnings", report->warnings);
  set_problems(L, report->problems);
}

int ng_end_with_parts(lua_State *L, ng_instance *instance, namegen_status status,
                      const namegen_name *name, const namegen_pairs *parts) {
  int results = ng_end_call(L, instance, status, ng_push_pairs, parts);
  if (status != NAMEGEN_OK) return results;
  lua_pushlstring(L, name->text, name->length);
  lua_insert(L, -2);
  return 2;
}

int ng_end_with_two(lua_State *L, ng_instance *instance, namegen_status status, ng_pusher *push,
                    const void *result) {
  int results = ng_end_call(L, instance, status, push, result);
  if (status != NAMEGEN_OK) return results;
  lua_rawgeti(L, -1, 1);
  lua_rawgeti(L, -2, 2);
  return 2;
}
