// Tells what an entry looks like, if not like a name. slips.c decides how many make a slip.
#ifndef NG_SHAPES_H
#define NG_SHAPES_H

#include "format/slips/specimen.h"

bool ng_is_header(const ng_specimen *entry);         // Name,Weight
bool ng_is_title(const ng_specimen *entry);          // Dwarf names
bool ng_is_figures(const ng_specimen *entry);        // 9
bool ng_ends_in_figures(const ng_specimen *entry);   // Ada x9
bool ng_is_quoted(const ng_specimen *entry);         // "Ada"
bool ng_has_bullet(const ng_specimen *entry);        // - Ada
bool ng_is_numbered(const ng_specimen *entry);       // 1. Ada
bool ng_shares_label(const ng_specimen *entry);      // name: Ada
bool ng_has_footnote(const ng_specimen *entry);      // Ada[1]
bool ng_is_heading(const ng_specimen *entry);        // [Dwarves]
bool ng_is_common_heading(const ng_specimen *entry); // [female]
bool ng_is_bare_heading(const ng_specimen *entry);   // Female
bool ng_has_note(const ng_specimen *entry);          // Ada # mine
bool ng_has_long_note(const ng_specimen *entry);     // Ada # from a film
bool ng_has_gloss(const ng_specimen *entry);         // Ada (noble)
bool ng_is_rule(const ng_specimen *entry);           // -----
bool ng_is_stock_title(const ng_specimen *entry);    // Column1
bool ng_is_inline_section(const ng_specimen *entry); // prefix: Bl, Gr
bool ng_is_grammar_rule(const ng_specimen *entry);   // x = Ada | Bo
bool ng_is_closing(const ng_specimen *entry);        // etc.
bool ng_has_multiplier(const ng_specimen *entry);    // Ada x3
bool ng_has_remark(const ng_specimen *entry);        // Ada - their leader
bool ng_ends_in_full_stop(const ng_specimen *entry); // Ada.
bool ng_is_lone_plural(const ng_specimen *entry);    // Goblins, beside Grub

// What precedes the number in "Apollo 11". Empty unless a space and a whole number end the text.
namegen_text ng_numbered_name(namegen_text text);
// Whether a first entry is the plural that its file is named for, as "Goblins" in goblin.txt.
bool ng_repeats_file_name(const ng_specimen *entry, namegen_text stem);

// Whether a mark that starts a comment elsewhere stands between spaces, with words after it.
bool ng_ends_in_comment(namegen_text text);

#endif
