// A world as four mods: "base", "addon" that extends it, "cull" that removes from both, and
// "french". German is in the first two themselves.
#ifndef TEST_WORLD_FILES_H
#define TEST_WORLD_FILES_H

#include "world.h"

// What the modifier `tag` adds to a word.
#define MODIFIERS_WORD "mmmm"

// Files that stay the same aren't touched.
void write_world(const world *w);

#endif
