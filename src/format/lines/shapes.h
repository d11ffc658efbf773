// Tells what an entry looks like, if not like a name. Callers decide how many must look so.
#ifndef NG_SHAPES_H
#define NG_SHAPES_H

#include "format/lines/entry.h"

bool ng_is_header(const ng_list_entry *entry);         // Name,Weight
bool ng_is_figures(const ng_list_entry *entry);        // 9
bool ng_ends_in_figures(const ng_list_entry *entry);   // Ada x9
bool ng_ends_in_number(const ng_list_entry *entry);    // Of those, Ada 9
bool ng_ends_in_weight(const ng_list_entry *entry);    // And the others, but for Ada,9
bool ng_ends_in_columns(const ng_list_entry *entry);   // Ada 2.6 17
bool ng_has_sign(const ng_list_entry *entry);          // -ka
bool ng_is_quoted(const ng_list_entry *entry);         // "Ada"
bool ng_has_bullet(const ng_list_entry *entry);        // - Ada
bool ng_is_numbered(const ng_list_entry *entry);       // 1. Ada
bool ng_shares_label(const ng_list_entry *entry);      // name: Ada
bool ng_has_footnote(const ng_list_entry *entry);      // Ada[1]
bool ng_is_heading(const ng_list_entry *entry);        // [Dwarves]
bool ng_is_common_heading(const ng_list_entry *entry); // [female]
bool ng_is_bare_heading(const ng_list_entry *entry);   // Female
bool ng_has_note(const ng_list_entry *entry);          // Ada # mine
bool ng_has_long_note(const ng_list_entry *entry);     // Ada # from a film
bool ng_has_gloss(const ng_list_entry *entry);         // Ada (noble)
bool ng_is_divider(const ng_list_entry *entry);        // -----
bool ng_is_inline_section(const ng_list_entry *entry); // prefix: Bl, Gr
bool ng_is_grammar_rule(const ng_list_entry *entry);   // x = Ada | Bo
bool ng_is_closing(const ng_list_entry *entry);        // etc.
bool ng_has_multiplier(const ng_list_entry *entry);    // Ada x3
bool ng_has_remark(const ng_list_entry *entry);        // Ada - their leader
bool ng_ends_in_full_stop(const ng_list_entry *entry); // Ada.

// The name in "Ada,9" or "Ada;9". Absent for any other text.
namegen_text ng_before_weight(namegen_text text);
// What precedes the number in "Apollo 11". Empty unless a space and a whole number end the text.
namegen_text ng_numbered_name(namegen_text text);

// Whether a mark that starts a comment elsewhere stands between spaces, with words after it.
bool ng_ends_in_comment(namegen_text text);

#endif
