// Counts the names in which each word of a list turns up, and how.
#ifndef NG_SIGHTINGS_H
#define NG_SIGHTINGS_H

#include "generator/table/table.h"

// One word in one kind of place.
typedef struct {
  namegen_text word; // In lower case.
  namegen_word_place place;
  size_t count;                   // Of names.
  uint32_t first_step, last_step; // Of those names.
  size_t start, end;              // Where it is in the first.
} ng_sighting;

typedef NG_ARRAY(ng_sighting *) ng_sightings;
typedef struct ng_lookout ng_lookout;

// The table holds terms, at least one. `word_count` gets how many of them differ.
ng_lookout *ng_lookout_new(ng_pool *pool, const ng_table *words, size_t *word_count);
void ng_look_at(ng_lookout *lookout, namegen_text folded_name, uint32_t step);
// By their place, and then the most frequent first.
ng_sightings ng_sorted_sightings(ng_lookout *lookout);

#endif
