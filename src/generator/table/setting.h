// The settings that hold at some point of a draw: a chain, from the innermost outwards.
#ifndef NG_SETTING_H
#define NG_SETTING_H

#include "base/text.h"

typedef struct ng_setting {
  namegen_text key;      // Folded.
  namegen_text text;     // If absent, it stands in for nothing, and fits only empty cells.
  namegen_text spelling; // Such as "gender = $noun.gender", for a message.
  size_t level;          // How many generators with variables had been entered when it was made.
  const struct ng_setting *outer;
  // For one that a record hands on: the rows that its text has, and what tells it from others.
  const struct ng_row_chain *rows;
  uint64_t hash;
  // An action may set several texts, of which each use picks one. `text` is the first.
  const namegen_text *texts;
  size_t text_count;
} ng_setting;

static inline const ng_setting *ng_find_setting(const ng_setting *settings, namegen_text key) {
  while (settings && !ng_equal(settings->key, key)) settings = settings->outer;
  return settings;
}

#endif
