// What a sandbox needs of the operating system: a clock, and the same locale for every player.
#ifndef NG_LUA_SANDBOX_PLATFORM_H
#define NG_LUA_SANDBOX_PLATFORM_H

#include <stdbool.h>

// Processor time of this thread, where the system tells it. Only differences mean anything.
double ng_thread_seconds(void);

// Calls `run` with this thread in the "C" locale. Returns false, without calling, if memory ran
// out.
bool ng_in_c_locale(void (*run)(void *data), void *data);

#endif
