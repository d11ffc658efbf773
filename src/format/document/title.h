// Tells whether a file's first entry is a title, and not a name.
#ifndef NG_TITLE_H
#define NG_TITLE_H

#include "format/document/reader.h"

// A title that ends in a colon or is underlined is certain, and readers skip it. These take the
// lines from before its place, and give those after it.
ng_lines ng_lines_after_title(ng_lines start);
// Also warns of it.
ng_lines ng_skip_title(ng_reader *reader, ng_lines start);
void ng_warn_of_title(ng_reader *reader, const ng_lines *title);
bool ng_is_underline(namegen_text entry);

typedef enum { NG_NO_TITLE, NG_POSSIBLE_TITLE, NG_LIKELY_TITLE } ng_title_verdict;

// Judges any other first entry by its words. `second` is empty if there is no other entry.
ng_title_verdict ng_judge_title(namegen_text first, namegen_text second, namegen_text id);
// For the word for "name" in another language.
ng_title_verdict ng_judge_foreign_header(namegen_text entry);
// Such as "surnames".
bool ng_is_word_for_names(namegen_text word);

#endif
