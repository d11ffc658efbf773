// What a test for a slip is given, and the tests that the table in lint.c lists.
#ifndef NG_LINT_PRIVATE_H
#define NG_LINT_PRIVATE_H

#include "format/formats.h"
#include "store/records.h"

typedef struct ng_linter {
  namegen *ng;                   // NULL while a file is read.
  const ng_placement *placement; // The same.
  const ng_document *document;
  const ng_definition *definition;
  const ng_table *table; // Its first section, or each in turn if the test's row says so.
  ng_pool *scratch;
  ng_diagnostics *diagnostics;
  ng_map memos;
  ng_map blamed_lines, blamed_files; // Sets.
  size_t known_warnings;             // Those whose files are in that set.
} ng_linter;

// Warns at a line of the definition, or at its file for 0. While a file is read each line gets one
// warning at most, and this returns false for another.
bool ng_slip(ng_linter *l, ng_warning code, uint32_t line, const char *format, ...);
// A record that starts zeroed, and that a test keeps from one definition to the next.
void *ng_lint_memo(ng_linter *l, const char *name, size_t size);
// Whether so many odd entries are more than a correct list has.
bool ng_is_frequent(size_t odd, size_t entries);
// Whether it has a word that looks like another program's reference, as in `Sir $forename`.
bool ng_has_foreign_reference(namegen_text entry);

// ---- The tests, each with a slip that it finds ----

// entries.c
void ng_lint_lost_letters(ng_linter *l); // ?ukasz
void ng_doubt_entries(ng_linter *l);     // Ada.

// extensions.c
void ng_lint_extension(ng_linter *l); // Names that extend a few patterns

// factions.c
void ng_lint_faction(ng_linter *l); // men.txt for male.txt

// first_name.c
void ng_lint_first_name(ng_linter *l); // A set whose guard refuses every name

// forms.c
void ng_doubt_forms(ng_linter *l); // main = {given} {surname}, and short = {given}

// joints.c
void ng_lint_joints(ng_linter *l);  // Bl- and -ub
void ng_doubt_joints(ng_linter *l); // King{human}

// keywords.c
void ng_lint_keywords(ng_linter *l); // sufix

// lists.c
void ng_lint_lines(ng_linter *l);    // 1. Ada
void ng_lint_initials(ng_linter *l); // A over Ada, B over Bo

// operators.c
void ng_lint_dollar(ng_linter *l);          // ${town}
void ng_lint_plus(ng_linter *l);            // {a} + {b}
void ng_lint_choices_in_list(ng_linter *l); // (King|Queen) Bo

// ranges.c
void ng_lint_ranges(ng_linter *l); // 5-Jan for 1-5

// references.c
void ng_lint_braces_in_words(ng_linter *l); // {town} in a word file
void ng_lint_references(ng_linter *l);      // main = [x] hall; Sir (forename)

// rules.c
void ng_lint_rule_case(ng_linter *l);           // {town} and Town =
void ng_lint_semicolons(ng_linter *l);          // x = a;
void ng_lint_dollar_in_rule_name(ng_linter *l); // $x = a
void ng_lint_quoted_rule(ng_linter *l);         // x = "a" | "b"
void ng_lint_lone_choice(ng_linter *l);         // x = a, b, c
void ng_lint_grouped_choices(ng_linter *l);     // x = (a | b) c
void ng_lint_note_in_rule(ng_linter *l);        // x = a # note
void ng_doubt_last_bars(ng_linter *l);          // a = Bl | Gr |

// titles.c
void ng_lint_header(ng_linter *l); // Name,Weight
void ng_lint_title(ng_linter *l);  // Dwarf names
void ng_doubt_title(ng_linter *l); // Goblins in gob.csv

// translations.c
void ng_lint_translation(ng_linter *l); // One line too few

// unused.c
void ng_doubt_use(ng_linter *l); // towns.txt for town.txt

// variables.c
void ng_lint_variables(ng_linter *l); // gender = mael

#endif
