// Gives the names of a list or of Markov samples as their author meant them: without the headings,
// notes, bullets, numbers, commas and quotes that came along when they were pasted.
//
// Each mark is dropped only if every line has it, so a clean list is known by its first lines.
#ifndef NG_NAMES_H
#define NG_NAMES_H

#include "format/lines/headings.h"

// Copy it to look ahead.
typedef struct {
  struct ng_list_reading *reading;
  ng_lines lines;
  namegen_text text; // The current name. It lasts until the next.
  namegen_text rest; // Of a line with several.
} ng_names;

// These go in turn. The first passes over titles, headings and notes, and the second over the rest.
ng_names ng_unheaded_lines_of(ng_reader *reader);
ng_names ng_names_in(ng_names lines);
bool ng_next_name(ng_names *names);

// Those lines as the text of a table, each at its own line. Absent unless they look like one.
namegen_text ng_as_table(ng_names lines);
// Whether the whole file is one array, as code writes it.
bool ng_holds_array(const ng_reader *reader);

#endif
