// Writes a changed text into a name, in any letter case.
#ifndef NG_WRITER_H
#define NG_WRITER_H

#include "base/letter_case.h"
#include "base/text.h"

typedef struct {
  namegen_name *name;
  ng_casing casing;
  // On length or on work. Once set it stays, so only the last caller need look.
  bool is_over_limit;
} ng_writer;

struct ng_text_function {
  const char *name;
  void (*write)(ng_writer *writer, namegen_text text);
};

void ng_write(ng_writer *writer, namegen_text text);
void ng_write_code_point(ng_writer *writer, int32_t code_point);
void ng_write_lower(ng_writer *writer, namegen_text text);
// These may write several letters for one: ß gives SS, and Ss.
void ng_write_upper(ng_writer *writer, namegen_text text);
// The code point stands just before `*at` in the text. Steps past the rest of a Dutch IJ.
void ng_write_title(ng_writer *writer, int32_t code_point, namegen_text text, size_t *at);
bool ng_is_dutch_ij(const ng_writer *writer, int32_t code_point, namegen_text text, size_t at);

#endif
