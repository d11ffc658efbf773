// The settings that hold at some point of a draw: a chain, from the innermost outwards.
#ifndef NG_SETTING_H
#define NG_SETTING_H

#include "generator/table/decimal.h"

enum { NG_BELOW = 1, NG_EQUAL = 2, NG_ABOVE = 4 };

typedef struct {
  unsigned relation; // Bits of the three above.
  ng_decimal number;
  namegen_text column; // A step's. Folded.
} ng_comparison;

typedef struct ng_setting {
  namegen_text key;  // Folded.
  namegen_text text; // If absent, it stands in for nothing. With nothing below either, it fits only
                     // empty cells.
  namegen_text spelling; // Such as "gender = $noun.gender", for a message.
  size_t level;          // How many generators with variables had been entered when it was made.
  const struct ng_setting *outer;
  // For one that a record hands on: the rows that its text has, and what tells it from others.
  const struct ng_row_chain *rows;
  uint64_t hash;
  // An action may set several texts, of which each use picks one. `text` is the first. A list has
  // its values here, and no `text`.
  const namegen_text *texts;
  size_t text_count;
  namegen_text list;               // As it was given. Absent for any other setting.
  const ng_comparison *comparison; // If it is one it has no key, and so hides nothing from a pick.
} ng_setting;

// Most keys differ in their length or first byte, which spares a call of memcmp.
static inline bool ng_is_same_key(namegen_text a, namegen_text b) {
  return a.length == b.length && (a.length == 0 || a.bytes[0] == b.bytes[0]) && ng_equal(a, b);
}

static inline const ng_setting *ng_find_setting(const ng_setting *settings, namegen_text key) {
  while (settings && !ng_is_same_key(settings->key, key)) settings = settings->outer;
  return settings;
}

// The same, but NULL for one that only narrows.
static inline const ng_setting *ng_find_text_setting(const ng_setting *settings, namegen_text key) {
  const ng_setting *setting = ng_find_setting(settings, key);
  return setting && setting->text.bytes ? setting : NULL;
}

static inline namegen_text ng_column_narrowed_by(const ng_setting *setting) {
  return setting->comparison ? setting->comparison->column : setting->key;
}

static inline namegen_list ng_values_of(const ng_setting *setting) {
  if (setting->list.bytes) return (namegen_list){setting->texts, setting->text_count};
  return (namegen_list){&setting->text, setting->text.bytes != NULL};
}

// A list has commas between its values, and a backslash before one inside them.
ng_setting ng_setting_of(ng_pool *pool, namegen_text key, namegen_text text, bool is_list);

#endif
