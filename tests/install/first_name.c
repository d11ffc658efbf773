// The least that a user of the installed library writes. It is compiled as C and as C++.
#include <namegen.h>

#include <stdio.h>

int main(void) {
  namegen *ng = namegen_new(NULL);
  if (!ng) return 1;
  namegen_seed(ng, namegen_string("7"));
  namegen_name name;
  namegen_status status = namegen_generate(ng, namegen_string("elf"), NULL, &name);
  puts(status == NAMEGEN_OK ? name.text : namegen_error(ng).bytes);
  namegen_close(ng);
  return status == NAMEGEN_OK ? 0 : 1;
}
