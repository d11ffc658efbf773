// Builds a string in one stack slot.
#include "lua/sandbox/builder.h"

enum { INITIAL_CAPACITY = 64 };

ng_builder ng_push_builder(lua_State *L) {
  char *bytes = lua_newuserdata(L, INITIAL_CAPACITY);
  return (ng_builder){L, lua_gettop(L), bytes, 0, INITIAL_CAPACITY};
}

// Sizes can't overflow, since the memory limit is reached long before.
void ng_builder_add(ng_builder *builder, namegen_text text) {
  size_t length = builder->length + text.length;
  if (length > builder->capacity) {
    builder->capacity = length > 2 * builder->capacity ? length : 2 * builder->capacity;
    char *grown = lua_newuserdata(builder->L, builder->capacity);
    builder->bytes = memcpy(grown, builder->bytes, builder->length);
    lua_replace(builder->L, builder->slot);
  }
  memcpy(builder->bytes + builder->length, text.bytes, text.length);
  builder->length = length;
}

void ng_push_builder_result(const ng_builder *builder) {
  lua_pushlstring(builder->L, builder->bytes, builder->length);
}
