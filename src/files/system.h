// All that the core needs from an operating system. system_posix.c and system_windows.c implement
// it.
#ifndef NG_SYSTEM_H
#define NG_SYSTEM_H

#include "namegen.h"

#define NG_MILLISECOND INT64_C(1000000)
#define NG_SECOND INT64_C(1000000000)

namegen_files ng_system_files(void);
int64_t ng_system_clock(void); // Monotonic, in nanoseconds.
int64_t ng_system_time(void);  // Nanoseconds since 1970.
uint64_t ng_system_entropy(void);

#endif
