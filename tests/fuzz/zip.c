// Saves the input as a zip among mods. Whatever it holds, it costs no other mod.
#include "disk.h"
#include "targets.h"

void fuzz_zip(namegen_text input, const char *file) {
  disk d = {0};
  disk_write(&d, "mods/other/names/orc.txt", "Ag");
  disk_write_bytes(&d, file, input);
  bool has_errors;
  namegen *ng = fuzz_load_mods(&d, &has_errors);
  REQUIRE(namegen_has(ng, namegen_string("orc")));
  namegen_close(ng);
  disk_clear(&d);
}
