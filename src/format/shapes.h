// Tells what an entry looks like, if not like a name. slips.c decides how many make a slip.
#ifndef NG_SHAPES_H
#define NG_SHAPES_H

#include "base/text.h"

typedef struct {
  namegen_text text;      // Never empty.
  namegen_text neighbour; // The entry before it, or after the first. Empty if it is alone.
  namegen_text follower;  // The entry after it. Empty for the last.
  bool is_first;
  bool follows_gap; // An empty line or a comment parts it from the entry before.
} ng_specimen;

bool ng_is_header(const ng_specimen *entry);       // Name,Weight
bool ng_is_title(const ng_specimen *entry);        // Dwarf names
bool ng_is_figures(const ng_specimen *entry);      // 9
bool ng_ends_in_figures(const ng_specimen *entry); // Ada x9
bool ng_has_separator(const ng_specimen *entry);   // Bl, Gr
bool ng_holds_two(const ng_specimen *entry);       // Ada, Bo
bool ng_holds_several(const ng_specimen *entry);   // Ada, Bo, Cy
bool ng_holds_many(const ng_specimen *entry);      // Ada, Bo, Cy, Di
bool ng_holds_slashed(const ng_specimen *entry);   // Ada/Bo/Cy/Di
bool ng_holds_spaced(const ng_specimen *entry);    // Ada Bo Cy Di Ed
bool ng_holds_crowd(const ng_specimen *entry); // The same, of eight or more, or alone in its file
bool ng_ends_in_separator(const ng_specimen *entry);  // Ada,
bool ng_is_quoted(const ng_specimen *entry);          // "Ada"
bool ng_has_bullet(const ng_specimen *entry);         // - Ada
bool ng_is_numbered(const ng_specimen *entry);        // 1. Ada
bool ng_shares_label(const ng_specimen *entry);       // name: Ada
bool ng_has_footnote(const ng_specimen *entry);       // Ada[1]
bool ng_is_heading(const ng_specimen *entry);         // [Dwarves]
bool ng_is_common_heading(const ng_specimen *entry);  // [female]
bool ng_is_bare_heading(const ng_specimen *entry);    // Female
bool ng_has_placeholder(const ng_specimen *entry);    // Sir $forename
bool ng_has_note(const ng_specimen *entry);           // Ada # mine
bool ng_has_long_note(const ng_specimen *entry);      // Ada # from a film
bool ng_has_gloss(const ng_specimen *entry);          // Ada (noble)
bool ng_is_rule(const ng_specimen *entry);            // -----
bool ng_is_stock_title(const ng_specimen *entry);     // Column1
bool ng_holds_enumeration(const ng_specimen *entry);  // Ada, Bo and Cy
bool ng_is_inline_section(const ng_specimen *entry);  // prefix: Bl, Gr
bool ng_is_grammar_rule(const ng_specimen *entry);    // x = Ada | Bo
bool ng_is_closing(const ng_specimen *entry);         // etc.
bool ng_has_multiplier(const ng_specimen *entry);     // Ada x3
bool ng_has_remark(const ng_specimen *entry);         // Ada - their leader
bool ng_ends_in_full_stop(const ng_specimen *entry);  // Ada.
bool ng_holds_single_words(const ng_specimen *entry); // Ada, Bo or Ada;Bo;Cy
bool ng_is_lone_plural(const ng_specimen *entry);     // Goblins, beside Grub

// What precedes the number in "Apollo 11". Empty unless a space and a whole number end the text.
namegen_text ng_numbered_name(namegen_text text);
// The first pair of words with a slash between them, as in "King/Queen". Empty if there is none.
namegen_text ng_slashed_word(namegen_text text);
// As ng_starts_with, in any case of ASCII letters.
bool ng_starts_like(namegen_text text, namegen_text start);
// Whether a first entry is the plural that its file is named for, as "Goblins" in goblin.txt.
bool ng_repeats_file_name(const ng_specimen *entry, namegen_text stem);
// Whether a part of a name starts, or ends, as a whole word would.
bool ng_starts_as_word(namegen_text part);
bool ng_ends_as_word(namegen_text part);

// Whether the text has a | inside brackets, as in "(King|Queen) Bo".
bool ng_holds_choices(namegen_text text);
// Whether the text is single words with commas, slashes or the like between them, or five or more
// names with only spaces.
bool ng_is_word_series(namegen_text text);
// Whether it is at least so many words with capitals, and none of them as in a title: "Of", "The".
bool ng_is_spaced_series(namegen_text text, size_t fewest_names);
// Whether a mark that starts a comment elsewhere stands between spaces, with words after it.
bool ng_ends_in_comment(namegen_text text);
// Steps past the next reference in another program's notation, such as $x, [x], <x>, #x# or %x%,
// and gives the name in it. Empty if there is none.
namegen_text ng_next_placeholder(namegen_text *rest);

// One word in brackets of any kind, or between two #.
typedef struct {
  namegen_text whole, word;
  char opener;
  bool follows_name; // As a note would, and unlike "Sir (x)", "Pride of (x)" or "(x) the Bold".
} ng_bracketed;

// Finds the next from `*at` on, and steps past it.
bool ng_next_bracketed(namegen_text text, size_t *at, ng_bracketed *found);

#endif
