// Saves the input as the mod.conf of one mod among others, which is then loaded and reloaded.
#include "disk.h"
#include "targets.h"

static void write_mods(disk *d) {
  disk_write(d, "mods/early/names/orc.txt", "Early");
  disk_write(d, "mods/input/names/orc.txt", "Input");
  disk_write(d, "mods/late/extend/orc.txt", "Late");
  disk_write(d, "mods/late/mod.conf", "depends = early\noptional_depends = input");
  disk_write(d, "mods/needy/names/chief.txt", "{orc} the Great");
  disk_write(d, "mods/needy/mod.conf", "depends = input");
  disk_write(d, "mods/plain/init.lua", "");
}

static void reload(namegen *ng) {
  const namegen_report *report;
  REQUIRE(namegen_reload(ng, namegen_string(NULL), &report, NULL) == NAMEGEN_OK);
  fuzz_take_report(report);
}

void fuzz_manifest(namegen_text input, const char *file) {
  disk d = {0};
  write_mods(&d);
  bool has_errors;
  namegen *before = fuzz_load_mods(&d, &has_errors), *running = fuzz_load_mods(&d, &has_errors);
  REQUIRE(!has_errors);

  disk_write_bytes(&d, file, input);
  namegen *after = fuzz_load_mods(&d, &has_errors);
  reload(running);
  REQUIRE(has_errors || fuzz_have_same_data(running, after));

  disk_remove(&d, file);
  reload(running);
  reload(after);
  REQUIRE(fuzz_have_same_data(running, before) && fuzz_have_same_data(after, before));
  namegen_close(before);
  namegen_close(running);
  namegen_close(after);
  disk_clear(&d);
}
