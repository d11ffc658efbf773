// A faction's hats: the rows with a number in the column `exactly`, and the rest.
#ifndef NG_HATS_H
#define NG_HATS_H

#include "catalog/assembled.h"
#include "generator/search/prepared.h"

// Reads a cell of that column. Returns false if it holds no whole number.
bool ng_read_exact_count(namegen_text cell, size_t *count);
#define NG_BAD_EXACT_COUNT                                                                         \
  "%q in the column \"exactly\" is no whole number; write how many members get this hat, or "      \
  "leave it empty"

// The root of the hats, behind any aliases, if they are a table with that column. Otherwise NULL.
const ng_node *ng_numbered_hats(namegen *ng, const ng_placement *hats);
// What the members without a numbered hat draw from, given all of the hats.
const ng_prepared_node *ng_other_hats(namegen *ng, const ng_placement *hats,
                                      const ng_prepared_node *all);

#endif
