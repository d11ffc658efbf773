// A mod that gives a record all that one can hold, for tests that need one of each.
//
// Its `ruler` has the variables `given`, `parent`, `house` and `seat`, and the form `full`. German
// translates all of it, and has epithets of its own. Russian has only the forenames.
#ifndef COURT_H
#define COURT_H

#include "disk.h"

// Into the folder "mods".
void write_court(disk *d);
// Edits it, so that entries of older records have moved, or are gone.
void patch_court(disk *d);

#endif
