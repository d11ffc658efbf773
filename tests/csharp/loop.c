// The C library's side of Speed.cs.
#include "namegen.h"

size_t loop(int count);

// Returns the bytes of all the names.
size_t loop(int count) {
  namegen *ng = namegen_new(NULL);
  namegen_use(ng, NULL, namegen_string("culture"), NULL);
  namegen_seed(ng, namegen_string("1"));
  namegen_name name;
  size_t bytes = 0;
  for (int i = 0; i < count; i++) {
    namegen_generate(ng, namegen_string("culture.english"), NULL, &name);
    bytes += name.length;
  }
  namegen_close(ng);
  return bytes;
}
