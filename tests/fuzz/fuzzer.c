// libFuzzer's way in. The variable NAMEGEN_FUZZ_TARGET names the target to run.
#include <stdlib.h>

#include "targets.h"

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
  target->run((namegen_text){(const char *)data, size}, target->file);
  return 0;
}
