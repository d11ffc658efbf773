// Refuses each allocation in turn. The call must fail for that alone, change nothing, leak nothing,
// and then do just what it would have done.
#ifndef TEST_STARVE_H
#define TEST_STARVE_H

#include "game.h"

typedef struct {
  void (*prepare)(void);
  namegen_status (*call)(void); // Sets `outcome` if it succeeds.
} trial;

extern const char *outcome;
// If a trial sets it, it counts as part of the game, and is closed afterwards.
extern namegen_stream *stream;

void starve(trial t);
const char *spell_parts(namegen_pairs parts);
// A call, which puts a copy in the place of `stream`.
namegen_status call_save_and_restore(void);

#endif
