// Draws a person again from their picks: in a language, or after a change of settings.
#ifndef NG_SHOW_H
#define NG_SHOW_H

#include "identity/person.h"

typedef struct {
  ng_rendering rendering; // It is own text where the language can't give the name.
  // Forms come from these, which may be in the language even where the name isn't.
  ng_pick *forms;
  ng_trace *forms_trace;
} ng_shown;

// The person must be bound. All that these give lives in the pool of their trace.
ng_shown ng_show_person(namegen *ng, const ng_person *person, ng_language language);
// What an heirloom hands on. Its text is tidy.
ng_value ng_show_heirloom(namegen *ng, const ng_person *heirloom, ng_language language);
// Those of the name in that language, or of as much of it as the files still give.
ng_pieces ng_pieces_of_person(namegen *ng, const ng_person *person, ng_language language);
// Lays the settings over their own.
ng_result ng_revise_person(namegen *ng, ng_person *person, ng_person_settings changes);

#endif
