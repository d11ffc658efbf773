// A server in C that agrees with its Lua clients, though their mods have scripts. It prints the
// fingerprint for a lobby to compare, and the name of a match's first character.
//
//   cc server.c $(pkg-config --cflags --libs namegen-lua lua5.4) -o server
//   ./server mods "match 311" elf
#include <stdio.h>
#include <stdlib.h>

#include <namegen_lua.h>

static void print_problems(namegen_list problems) {
  for (size_t i = 0; i < problems.count; i++) fprintf(stderr, "%s\n", problems.items[i].bytes);
}

static bool load_mods(namegen *ng, const char *folder) {
  const namegen_report *report;
  if (namegen_load_mods(ng, NULL, namegen_string(folder), NULL, &report) != NAMEGEN_OK) {
    return false;
  }
  print_problems(report->errors);
  print_problems(report->warnings);
  namegen_free(report);
  return true;
}

static bool start_match(namegen *ng, const char *seed, const char *id) {
  const namegen_text *fingerprint;
  if (namegen_fingerprint(ng, &fingerprint) != NAMEGEN_OK) return false;
  puts(fingerprint->bytes);
  namegen_free(fingerprint);

  namegen_seed(ng, namegen_string(seed));
  namegen_request first = {.key = namegen_string("1")};
  namegen_name name;
  if (namegen_generate(ng, namegen_string(id), &first, &name) != NAMEGEN_OK) return false;
  puts(name.text);
  return true;
}

int main(int argc, char **argv) {
  if (argc != 4) {
    fputs("usage: server MODS SEED ID\n", stderr);
    return EXIT_FAILURE;
  }
  namegen *ng = namegen_new(&(namegen_options){.run_script = namegen_run_lua});
  if (!ng) return EXIT_FAILURE;
  bool succeeded = load_mods(ng, argv[1]) && start_match(ng, argv[2], argv[3]);
  if (!succeeded) fprintf(stderr, "server: %s\n", namegen_error(ng).bytes);
  namegen_close(ng);
  return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
