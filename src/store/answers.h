// Notices when something that a pack asked about has changed, so that it must be read again.
#ifndef NG_ANSWERS_H
#define NG_ANSWERS_H

#include "store/questions.h"
#include "store/records.h"

// Gives the source these questions, with their present answers. An error, such as a loop, may
// depend on the contents of all that was asked about.
void ng_keep_questions(namegen *ng, ng_source *source, ng_questions *questions, bool had_errors);
// Whether anything at all has changed since the pack's answers last held. This one is quick.
bool ng_may_have_new_answers(const namegen *ng, const ng_pack *pack);
bool ng_has_new_answers(namegen *ng, const ng_pack *pack);

#endif
