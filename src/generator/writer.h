// Writes a changed text into a name, in any letter case.
#ifndef NG_WRITER_H
#define NG_WRITER_H

#include "base/text.h"

typedef struct {
  namegen_name *name;
  bool is_too_long; // Once set it stays, so only the last caller need look.
} ng_writer;

struct ng_text_function {
  const char *name;
  void (*write)(ng_writer *writer, namegen_text text);
};

void ng_write(ng_writer *writer, namegen_text text);
void ng_write_code_point(ng_writer *writer, int32_t code_point);
// These may write several letters for one: ß gives SS, and Ss.
void ng_write_upper(ng_writer *writer, int32_t code_point);
void ng_write_title(ng_writer *writer, int32_t code_point);

int32_t ng_to_lower(int32_t code_point);
// One code point for all the cases of a letter. Unlike folding, it keeps a text's letters apart.
int32_t ng_caseless(int32_t code_point);
bool ng_is_capital(int32_t code_point);
bool ng_is_small_letter(int32_t code_point);

#endif
