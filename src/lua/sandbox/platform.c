// What a sandbox needs of the operating system: a clock, and the same locale for every player.
#if !defined(_WIN32) && !defined(__APPLE__) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

#include "lua/sandbox/platform.h"

#include <locale.h>
#include <time.h>

#ifdef _WIN32

#include <stdlib.h>
#include <string.h>
#include <windows.h>

static double seconds_in(FILETIME span) {
  return (span.dwHighDateTime * 0x1p32 + span.dwLowDateTime) / 1e7;
}

double ng_thread_seconds(void) {
  FILETIME created, exited, kernel, user;
  if (!GetThreadTimes(GetCurrentThread(), &created, &exited, &kernel, &user)) return 0;
  return seconds_in(kernel) + seconds_in(user);
}

bool ng_in_c_locale(void (*run)(void *data), void *data) {
  char *previous = _strdup(setlocale(LC_ALL, NULL));
  if (!previous) return false;
  // An old runtime has only the whole process's locale, which is not ours to change.
  int mode = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
  if (mode != -1) setlocale(LC_ALL, "C");
  run(data);
  if (mode != -1) {
    setlocale(LC_ALL, previous);
    _configthreadlocale(mode);
  }
  free(previous);
  return true;
}

#else

#ifdef __APPLE__
#include <xlocale.h>
#endif

double ng_thread_seconds(void) {
  struct timespec spent;
  if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent) != 0) return (double)clock() / CLOCKS_PER_SEC;
  return (double)spent.tv_sec + (double)spent.tv_nsec / 1e9;
}

bool ng_in_c_locale(void (*run)(void *data), void *data) {
  locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
  if (!plain) return false;
  locale_t previous = uselocale(plain);
  run(data);
  uselocale(previous);
  freelocale(plain);
  return true;
}

#endif
