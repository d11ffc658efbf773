// Files that the build compiles in. Each table ends with a NULL name.
#ifndef NG_EMBEDDED_H
#define NG_EMBEDDED_H

#include <stddef.h>

typedef struct {
  const char *name;
  const char *bytes;
  size_t length;
} ng_embedded_file;

extern const ng_embedded_file ng_data_files[]; // data/, such as "human/male.txt"
extern const ng_embedded_file ng_lua_files[];  // lua/, such as "namegen/console.lua"
// These two are not among ng_data_files.
extern const ng_embedded_file ng_modifier_files[]; // data/modifiers/, such as "plural.modifier"
extern const ng_embedded_file ng_stock_files[];    // data/stock/, such as "scifi/star.grammar"

#endif
