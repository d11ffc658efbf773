// libFuzzer's way in. The variable NAMEGEN_FUZZ_TARGET names the target to run.
#include <stdlib.h>
#include <time.h>

#include "targets.h"

// An input that uses up a search's whole budget takes as long as thousands of others, and so do
// most of its mutations. It is run and checked, but not kept to mutate.
enum { MOST_KEPT_MILLISECONDS = 30, KEEP = 0, DISCARD = -1 };

static const fuzz_target *chosen_target(void) {
  const char *name = getenv("NAMEGEN_FUZZ_TARGET");
  REQUIRE(name);
  const fuzz_target *target = FUZZ_TARGETS;
  while (target->name && strcmp(target->name, name) != 0) target++;
  REQUIRE(target->name);
  return target;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const fuzz_target *target;
  if (!target) target = chosen_target();
  clock_t start = clock();
  target->run((namegen_text){(const char *)data, size}, target->file);
  return clock() - start > CLOCKS_PER_SEC / 1000 * MOST_KEPT_MILLISECONDS ? DISCARD : KEEP;
}
