// Tells whether a text is several names, and not one.
#ifndef NG_SERIES_H
#define NG_SERIES_H

#include "format/lines/entry.h"

bool ng_has_separator(const ng_list_entry *entry);      // Bl, Gr
bool ng_ends_in_separator(const ng_list_entry *entry);  // Ada,
bool ng_holds_two_names(const ng_list_entry *entry);    // Ada, Bo
bool ng_holds_three_names(const ng_list_entry *entry);  // Ada, Bo, Cy; or two with no space, Ada,Bo
bool ng_holds_four_names(const ng_list_entry *entry);   // Ada, Bo, Cy, Di
bool ng_holds_single_words(const ng_list_entry *entry); // Ada, Bo or Ada;Bo;Cy
bool ng_holds_enumeration(const ng_list_entry *entry);  // Ada, Bo and Cy
bool ng_holds_four_slashed_names(const ng_list_entry *entry); // Ada/Bo/Cy/Di
bool ng_holds_eight_spaced_names(const ng_list_entry *entry); // Or fewer, alone in a file

// Takes the next name off a series. The last may follow "and", and end in a full stop.
bool ng_take_from_series(namegen_text *rest, namegen_text *name);
// 0 if the text reads as one name with titles.
size_t ng_count_short_names(namegen_text text);

// The first pair of words with a slash between them, as in "King/Queen". Empty if there is none.
namegen_text ng_slashed_word(namegen_text text);
// Whether the text has a | inside brackets, as in "(King|Queen) Bo".
bool ng_holds_choices(namegen_text text);
// Whether the text is single words with commas, slashes or the like between them, or five or more
// names with only spaces.
bool ng_is_word_series(namegen_text text);

#endif
