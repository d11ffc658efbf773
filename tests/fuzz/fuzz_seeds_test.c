// Replays the fuzzers' seeds, among which is every input that has found a fault.
#define _POSIX_C_SOURCE 200809L

#include <dirent.h>

#include "support.h"
#include "targets.h"

enum { MOST_TARGETS = 32 };

static void replay(void **state) {
  const fuzz_target *target = *state;
  const char *path = source_path(format("tests/fuzz/seeds/%s", target->name));
  DIR *folder = opendir(path);
  if (!folder) give_up("%s can't be read", path);
  size_t count = 0;
  for (const struct dirent *entry; (entry = readdir(folder));) {
    if (entry->d_name[0] == '.') continue;
    print_message("%s/%s\n", target->name, entry->d_name); // A target that fails aborts.
    target->run(read_file(format("%s/%s", path, entry->d_name)), target->file);
    count++;
  }
  closedir(folder);
  assert_true(count > 0);
}

int main(void) {
  struct CMUnitTest tests[MOST_TARGETS] = {{0}}; // cmocka passes over those without a name.
  for (size_t i = 0; FUZZ_TARGETS[i].name; i++) {
    tests[i] = (struct CMUnitTest){FUZZ_TARGETS[i].name, replay,
                                   .initial_state = (void *)&FUZZ_TARGETS[i]};
  }
  return RUN_TESTS(tests);
}
