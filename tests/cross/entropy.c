// Fails unless the system's entropy sets and clears each of its 64 bits.
#include <stdlib.h>

#include "files/system.h"

int main(void) {
  uint64_t set = 0, cleared = 0;
  for (int draw = 0; draw < 100; draw++) {
    uint64_t entropy = ng_system_entropy();
    set |= entropy;
    cleared |= ~entropy;
  }
  return (set & cleared) == UINT64_MAX ? EXIT_SUCCESS : EXIT_FAILURE;
}
