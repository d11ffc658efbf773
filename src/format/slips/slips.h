// Warns of text that loads, but is unlikely to give the names that its author meant.
#ifndef NG_SLIPS_H
#define NG_SLIPS_H

#include "format/document/reader.h"

// Call it once a list, a word file or a file of Markov samples has been read.
void ng_detect_slips(ng_reader *reader, const ng_definition *definition);
// Warns of a first entry that only says what the file holds. ng_detect_slips does this too.
void ng_detect_file_title(ng_reader *reader, const ng_table *list);
// Whether so many odd entries are more than an honest list has.
bool ng_is_frequent(size_t odd, size_t entries);
// Warns of the first ${id} or {a} + {b} in a table of patterns. Returns false if there is none.
bool ng_detect_operators(ng_reader *reader, const ng_table *table);

#endif
