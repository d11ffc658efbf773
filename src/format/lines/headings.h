// Passes over a list's title, and the headings and rules that divide it.
#ifndef NG_HEADINGS_H
#define NG_HEADINGS_H

#include "format/document/reader.h"

// It looks through the list only once a line might be a heading.
typedef struct {
  ng_reader *reader;
  ng_lines start;      // After the title.
  uint32_t kept_title; // Its last line, if the file keeps it.
  bool is_surveyed;
  bool skips_marked, skips_sexes; // [Dwarves]; Female
  bool has_warned;
} ng_headings;

// These two warn of what they skip.
ng_headings ng_headings_of(ng_reader *reader);
// As ng_next_entry.
bool ng_next_unheaded_entry(ng_headings *headings, ng_lines *lines);
// Only of the first.
void ng_warn_of_heading(ng_headings *headings, uint32_t line, namegen_text heading_text);

#endif
