// Reads the nested tables that describe data: lists, specs and factions.
#include "lua/specs.h"

#include <stdlib.h>

#include "common/prices.h"
#include "lua/instance.h"

typedef struct {
  lua_State *L;
  int owner; // The table that keeps strings and arrays alive.
  int owned; // How many values it holds.
} spec_reader;

static spec_reader start_reading(lua_State *L) {
  lua_newtable(L);
  return (spec_reader){L, lua_gettop(L), 0};
}

// Pops a value into the owner.
static void keep(spec_reader *reader) {
  lua_rawseti(reader->L, reader->owner, ++reader->owned);
}

static void *new_array(spec_reader *reader, size_t count, size_t item_size) {
  if (count > INT32_MAX / item_size) luaL_error(reader->L, "table is too long");
  void *array = lua_newuserdata(reader->L, count * item_size);
  keep(reader);
  return array;
}

static namegen_text keep_text(spec_reader *reader, ng_lua_value value) {
  namegen_text text = ng_check_text(reader->L, value);
  lua_pushvalue(reader->L, value.index);
  keep(reader);
  return text;
}

// Names a field by its full path, such as "names.chief.markov".
static ng_lua_value qualify_field(lua_State *L, ng_lua_value table, ng_lua_value field) {
  if (table.name) field.name = lua_pushfstring(L, "%s.%s", table.name, field.name);
  return field;
}

// The value on top of the stack, as item `i` of `list`.
static ng_lua_value item_of(lua_State *L, ng_lua_value list, size_t i) {
  ng_lua_value item = {lua_gettop(L), list.argument, NULL};
  item.name = list.name ? lua_pushfstring(L, "%s[%d]", list.name, (int)i + 1)
                        : lua_pushfstring(L, "entry %d", (int)i + 1);
  return item;
}

static size_t count_keys(lua_State *L, ng_lua_value table, int key_type, const char *expected) {
  if (!lua_istable(L, table.index)) ng_type_error(L, table, expected);
  size_t count = 0;
  for (lua_pushnil(L); lua_next(L, table.index); lua_pop(L, 1), count++) {
    if (lua_type(L, -2) == key_type) continue;
    const char *key = lua_type(L, -2) == LUA_TSTRING ? ng_push_quoted(L, ng_text_at(L, -2))
                                                     : luaL_typename(L, -2);
    ng_argument_error(L, table, "%s expected, got a table with a %s key", expected, key);
  }
  return count;
}

// A list with n keys must have 1 to n, so a hole or a stray index is reported as a nil entry.
static namegen_list read_strings(spec_reader *reader, ng_lua_value list) {
  lua_State *L = reader->L;
  size_t count = count_keys(L, list, LUA_TNUMBER, "list of strings");
  namegen_text *items = new_array(reader, count, sizeof *items);
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, list.index, (lua_Integer)i + 1);
    if (lua_type(L, -1) != LUA_TSTRING) ng_type_error(L, item_of(L, list, i), "string");
    items[i] = ng_text_at(L, -1);
    keep(reader);
  }
  return (namegen_list){items, count};
}

static namegen_list read_section(spec_reader *reader, ng_lua_value word, ng_lua_value section) {
  if (lua_isnil(reader->L, section.index)) return (namegen_list){NULL, 0};
  return read_strings(reader, qualify_field(reader->L, word, section));
}

static namegen_word read_word(spec_reader *reader, ng_lua_value value) {
  enum { PREFIX, SYLLABLE, SUFFIX, FIELDS };
  static const namegen_text names[] = {NG_LITERAL("prefix"), NG_LITERAL("syllable"),
                                       NG_LITERAL("suffix")};
  ng_lua_value fields[FIELDS];
  if (!lua_istable(reader->L, value.index)) ng_type_error(reader->L, value, "table");
  ng_unpack_fields(reader->L, value, (namegen_list){names, FIELDS}, fields);
  namegen_word word;
  word.prefix = read_section(reader, value, fields[PREFIX]);
  word.syllable = read_section(reader, value, fields[SYLLABLE]);
  word.suffix = read_section(reader, value, fields[SUFFIX]);
  return word;
}

static namegen_spec read_words(spec_reader *reader, ng_lua_value list) {
  lua_State *L = reader->L;
  size_t count = count_keys(L, list, LUA_TNUMBER, "list of words");
  namegen_word *words = new_array(reader, count, sizeof *words);
  int top = lua_gettop(L);
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, list.index, (lua_Integer)i + 1);
    words[i] = read_word(reader, item_of(L, list, i));
    lua_settop(L, top);
  }
  return (namegen_spec){.kind = NAMEGEN_WORDS, .words = words, .word_count = count};
}

static int compare_texts(namegen_text left, namegen_text right) {
  size_t shared = left.length < right.length ? left.length : right.length;
  int order = memcmp(left.bytes, right.bytes, shared);
  return order != 0 ? order : (left.length > right.length) - (left.length < right.length);
}

static int compare_cells(const void *a, const void *b) {
  return compare_texts(((const namegen_pair *)a)->key, ((const namegen_pair *)b)->key);
}

// Reads the key and the value on top of the stack, and pops the value.
static namegen_pair read_cell(spec_reader *reader, ng_lua_value row) {
  lua_State *L = reader->L;
  ng_lua_value value = {lua_gettop(L), row.argument, NULL};
  namegen_text key = keep_text(reader, (ng_lua_value){value.index - 1, row.argument, row.name});
  uint64_t price = NG_PRICE_OF_A_READ_FIELD + key.length; // Sorting compares the keys.
  if (lua_type(L, value.index) == LUA_TNUMBER) {
    ng_digits digits;
    namegen_text number = ng_write_cell_number((double)lua_tonumber(L, value.index), &digits);
    lua_pushlstring(L, number.bytes, number.length);
    lua_replace(L, value.index);
    price += NG_PRICE_OF_A_WRITTEN_NUMBER + number.length;
  } else if (lua_type(L, value.index) != LUA_TSTRING) {
    value.name = lua_pushfstring(L, "%s[%s]", row.name, ng_push_quoted(L, key));
    ng_type_error(L, value, "string or number");
  }
  ng_charge_script(L, ng_current_instance(L), price);
  namegen_pair cell = {key, ng_text_at(L, value.index)};
  keep(reader);
  return cell;
}

// Sorted, since the order of a table's keys differs from run to run.
static namegen_pairs read_row(spec_reader *reader, ng_lua_value row) {
  lua_State *L = reader->L;
  size_t room = count_keys(L, row, LUA_TSTRING, "table of cells"), count = 0;
  namegen_pair *cells = new_array(reader, room, sizeof *cells);
  for (lua_pushnil(L); count < room && lua_next(L, row.index);) {
    cells[count++] = read_cell(reader, row);
  }
  qsort(cells, count, sizeof *cells, compare_cells);
  return (namegen_pairs){cells, count};
}

static namegen_spec read_rows(spec_reader *reader, ng_lua_value list) {
  lua_State *L = reader->L;
  size_t count = count_keys(L, list, LUA_TNUMBER, "list of rows");
  namegen_pairs *rows = new_array(reader, count, sizeof *rows);
  int top = lua_gettop(L);
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, list.index, (lua_Integer)i + 1);
    rows[i] = read_row(reader, item_of(L, list, i));
    lua_settop(L, top);
  }
  return (namegen_spec){.kind = NAMEGEN_LIST, .rows = rows, .row_count = count};
}

static namegen_spec read_keyed_spec(spec_reader *reader, ng_lua_value value) {
  enum { WORDS, ROWS, MARKOV, ORDER, MIN_LENGTH, MAX_LENGTH, FIELDS };
  static const namegen_text names[] = {NG_LITERAL("words"),      NG_LITERAL("rows"),
                                       NG_LITERAL("markov"),     NG_LITERAL("order"),
                                       NG_LITERAL("min_length"), NG_LITERAL("max_length")};
  lua_State *L = reader->L;
  ng_lua_value fields[FIELDS];
  ng_unpack_fields(L, value, (namegen_list){names, FIELDS}, fields);
  for (int alone = WORDS; alone <= ROWS; alone++) {
    if (lua_isnil(L, fields[alone].index)) continue;
    for (int other = alone + 1; other < FIELDS; other++) {
      if (lua_isnil(L, fields[other].index)) continue;
      ng_argument_error(L, value, "'%s' can't go with '%s'", fields[alone].name,
                        fields[other].name);
    }
    ng_lua_value list = qualify_field(L, value, fields[alone]);
    return alone == WORDS ? read_words(reader, list) : read_rows(reader, list);
  }
  namegen_spec spec = {.kind = NAMEGEN_MARKOV};
  spec.entries = read_strings(reader, qualify_field(L, value, fields[MARKOV]));
  uint32_t *numbers[] = {&spec.order, &spec.min_length, &spec.max_length};
  for (int i = ORDER; i < FIELDS; i++) {
    if (lua_isnil(L, fields[i].index)) continue;
    *numbers[i - ORDER] = ng_check_count(L, qualify_field(L, value, fields[i]), i != MIN_LENGTH);
  }
  return spec;
}

static namegen_spec read_string_spec(spec_reader *reader, ng_lua_value value) {
  namegen_text *entry = new_array(reader, 1, sizeof *entry);
  *entry = keep_text(reader, value);
  bool is_pattern = memchr(entry->bytes, '{', entry->length) != NULL;
  return (namegen_spec){.kind = is_pattern ? NAMEGEN_LIST : NAMEGEN_ALIAS, .entries = {entry, 1}};
}

// Whether the table has keys, all of them strings. Any other table is read as a list, where a
// string key raises.
static bool is_keyed(lua_State *L, int table) {
  bool any = false;
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1), any = true) {
    if (lua_type(L, -2) == LUA_TSTRING) continue;
    lua_pop(L, 2);
    return false;
  }
  return any;
}

static namegen_spec read_spec(spec_reader *reader, ng_lua_value value) {
  lua_State *L = reader->L;
  if (lua_type(L, value.index) == LUA_TSTRING) return read_string_spec(reader, value);
  if (!lua_istable(L, value.index)) ng_type_error(L, value, "string or table");
  if (is_keyed(L, value.index)) return read_keyed_spec(reader, value);
  return (namegen_spec){.kind = NAMEGEN_LIST, .entries = read_strings(reader, value)};
}

// ---- Factions ----

enum { TEAM_NAMES, HATS, NAMES, FACTION_FIELDS };
static const namegen_text faction_fields[] = {NG_LITERAL("team_names"), NG_LITERAL("hats"),
                                              NG_LITERAL("names")};

static bool equals_ignoring_case(namegen_text text, namegen_text lower_case) {
  if (text.length != lower_case.length) return false;
  for (size_t i = 0; i < text.length; i++) {
    char c = text.bytes[i];
    if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != lower_case.bytes[i]) return false;
  }
  return true;
}

static int compare_slots(const void *a, const void *b) {
  return compare_texts(((const namegen_slot *)a)->name, ((const namegen_slot *)b)->name);
}

// Reads the key and the value on top of the stack.
static namegen_slot read_slot(spec_reader *reader, ng_lua_value names) {
  lua_State *L = reader->L;
  ng_lua_value value = {lua_gettop(L), names.argument, NULL};
  namegen_text name =
      keep_text(reader, (ng_lua_value){value.index - 1, names.argument, names.name});
  const char *quoted = ng_push_quoted(L, name);
  if (equals_ignoring_case(name, faction_fields[TEAM_NAMES]) ||
      equals_ignoring_case(name, faction_fields[HATS])) {
    ng_argument_error(L, names, "%s is no slot: it belongs beside 'names'", quoted);
  }
  value.name = lua_pushfstring(L, "names[%s]", quoted);
  namegen_slot slot = {name, read_spec(reader, value)};
  lua_settop(L, value.index);
  return slot;
}

// Sorted, since the order of a table's keys differs from run to run.
static void read_slots(spec_reader *reader, ng_lua_value names, ng_slots *slots, size_t count) {
  lua_State *L = reader->L;
  for (lua_pushnil(L); slots->count < count && lua_next(L, names.index); lua_pop(L, 1)) {
    slots->items[slots->count++] = read_slot(reader, names);
  }
  qsort(slots->items, slots->count, sizeof *slots->items, compare_slots);
}

static ng_slots read_faction(spec_reader *reader, const ng_lua_value *fields) {
  lua_State *L = reader->L;
  bool has_names = !lua_isnil(L, fields[NAMES].index);
  size_t count = has_names ? count_keys(L, fields[NAMES], LUA_TSTRING, "table of slots") : 0;
  ng_slots slots = {new_array(reader, count + NAMES, sizeof *slots.items), 0};
  if (has_names) read_slots(reader, fields[NAMES], &slots, count);
  for (int field = TEAM_NAMES; field < NAMES; field++) {
    if (lua_isnil(L, fields[field].index)) continue;
    namegen_spec spec = read_spec(reader, fields[field]);
    slots.items[slots.count++] = (namegen_slot){faction_fields[field], spec};
  }
  return slots;
}

// ---- The arguments themselves ----

namegen_list ng_check_strings(lua_State *L, ng_lua_value value) {
  if (!lua_istable(L, value.index)) ng_type_error(L, value, "list of strings");
  spec_reader reader = start_reading(L);
  return read_strings(&reader, value);
}

namegen_spec ng_check_spec(lua_State *L, ng_lua_value value) {
  if (lua_isnone(L, value.index)) ng_type_error(L, value, "string or table");
  spec_reader reader = start_reading(L);
  namegen_spec spec = read_spec(&reader, value);
  lua_settop(L, reader.owner);
  return spec;
}

ng_slots ng_check_faction(lua_State *L, ng_lua_value value) {
  ng_lua_value fields[FACTION_FIELDS];
  ng_unpack_fields(L, value, (namegen_list){faction_fields, FACTION_FIELDS}, fields);
  spec_reader reader = start_reading(L);
  ng_slots slots = read_faction(&reader, fields);
  lua_settop(L, reader.owner);
  return slots;
}
