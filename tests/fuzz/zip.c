// Saves the input as a zip among mods. Whatever it holds, it costs no other mod.
#include "disk.h"
#include "targets.h"

void fuzz_zip(namegen_text input, const char *file) {
  disk d = {0};
  disk_write(&d, "mods/other/names/orc.txt", "Ag");
  disk_write_bytes(&d, file, input);
  namegen_options options = disk_options(&d);
  namegen *ng = namegen_new(&options);
  REQUIRE(ng);
  const namegen_report *report;
  REQUIRE(namegen_load_mods(ng, NULL, namegen_string("mods"), NULL, &report) == NAMEGEN_OK);
  fuzz_take_report(report);
  REQUIRE(namegen_has(ng, namegen_string("orc")));
  namegen_close(ng);
  disk_clear(&d);
}
