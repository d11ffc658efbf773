// Restores the input as a saved stream: as it is, and with a checksum that lets it further in.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "targets.h"

enum { CHECKSUM_DIGITS = 16 };

static namegen_status draw(namegen *ng, namegen_stream *stream, namegen_name *name) {
  return namegen_generate(ng, namegen_string("orc"), &(namegen_request){.stream = stream}, name);
}

// Releasing it from the twin and taking it again must change nothing.
static void require_taken(namegen *ng, namegen_stream *twin, const namegen_name *name) {
  namegen_text text = {name->text, name->length};
  bool is_taken;
  if (namegen_stream_is_taken(ng, twin, text, &is_taken) == NAMEGEN_MISUSE) return;
  REQUIRE(is_taken && namegen_stream_release(ng, twin, text) == NAMEGEN_OK);
  REQUIRE(namegen_stream_is_taken(ng, twin, text, &is_taken) == NAMEGEN_OK && !is_taken);
  REQUIRE(namegen_stream_reserve(ng, twin, text) == NAMEGEN_OK);
}

static void require_twins(namegen *ng, namegen_stream *stream, namegen_stream *twin) {
  namegen_name name, same;
  for (int i = 0; i < 4; i++) {
    namegen_status status = draw(ng, stream, &name);
    REQUIRE(status == NAMEGEN_OK || status == NAMEGEN_EXHAUSTED);
    REQUIRE(draw(ng, twin, &same) == status);
    REQUIRE(status != NAMEGEN_OK || strcmp(name.text, same.text) == 0);
    if (status == NAMEGEN_OK) require_taken(ng, twin, &name);
  }
}

static void restore(namegen *ng, namegen_text text) {
  namegen_stream *stream, *twin;
  namegen_status status = namegen_stream_restore(ng, text, &stream);
  if (status != NAMEGEN_OK) {
    REQUIRE(status == NAMEGEN_SYNTAX && !stream);
    fuzz_require_printable(namegen_error(ng), false);
    return;
  }
  const namegen_text *saved;
  REQUIRE(namegen_stream_save(ng, stream, &saved) == NAMEGEN_OK);
  for (size_t i = 0; i < saved->length; i++)
    REQUIRE(saved->bytes[i] >= ' ' && saved->bytes[i] <= '~');
  REQUIRE(namegen_stream_restore(ng, *saved, &twin) == NAMEGEN_OK);
  require_twins(ng, stream, twin);
  namegen_free(saved);
  namegen_stream_close(stream);
  namegen_stream_close(twin);
}

static void restore_repaired(namegen *ng, namegen_text text) {
  while (text.length > 0 && text.bytes[text.length - 1] != ':') text.length--;
  char *repaired = malloc(text.length + CHECKSUM_DIGITS + 1);
  REQUIRE(repaired);
  memcpy(repaired, text.bytes, text.length);
  snprintf(repaired + text.length, CHECKSUM_DIGITS + 1, "%016" PRIx64, ng_hash(0, text));
  restore(ng, (namegen_text){repaired, text.length + CHECKSUM_DIGITS});
  free(repaired);
}

void fuzz_restore(namegen_text input, const char *file) {
  (void)file;
  namegen *ng = namegen_new(&(namegen_options){.no_builtin = true});
  REQUIRE(ng);
  REQUIRE(namegen_load_string(ng, NULL, namegen_string("Ann\nBo Bo\nÅke"),
                              namegen_string("orc.txt"), NULL) == NAMEGEN_OK);
  restore(ng, input);
  restore_repaired(ng, input);
  namegen_close(ng);
}
