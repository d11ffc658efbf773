// Warns of parts that look wrong where they meet in a name.
#ifndef NG_JOINTS_H
#define NG_JOINTS_H

#include "format/document/reader.h"

// These take two tables whose entries are joined without a space, and return true if they warn.

// For two sections of a word.
bool ng_check_joint(ng_reader *reader, const ng_table *before, const ng_table *after);
// Only for a capital in mid-word, as in "AdaHood". The advice says how to make two words.
bool ng_check_capitals(ng_reader *reader, const ng_table *before, const ng_table *after,
                       const char *advice);

#endif
