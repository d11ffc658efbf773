// Notes what the reading of a source asks about other packs. It is to ids what a watch is to files.
//
// Every look-up of a symbol counts, so a draw asks about all that it reaches, at any depth. A
// look-up that a cache spares doesn't, which is why asking starts a new epoch.
#ifndef NG_QUESTIONS_H
#define NG_QUESTIONS_H

#include "store/instance.h"

// Files depend only on which ids exist. A script may depend on all that they hold.
typedef enum { NG_NO_INTEREST, NG_IN_PRESENCE, NG_IN_CONTENTS } ng_interest;

typedef struct {
  namegen_text key;
  ng_interest interest;
} ng_question;

typedef struct ng_questions {
  ng_pool *pool;
  ng_map generators, modifiers; // From a key to its question.
  ng_interest in_everything;
  bool about_blocked_text, about_only_lists;
  bool ran_out_of_memory;
  // The rest belong to answers.c.
  bool had_errors;
  uint64_t answers;     // A hash of them.
  uint64_t seen_change; // The instance's latest change, when they were last found to hold.
} ng_questions;

// Questions go into the result until the next call of either function.
ng_questions *ng_start_asking(namegen *ng);
void ng_stop_asking(namegen *ng);

// These never fail, and do nothing unless a source is being read. Keys are folded.
void ng_ask_about_generator(const namegen *ng, namegen_text key);
void ng_ask_about_modifier(const namegen *ng, namegen_text key);
void ng_ask_about_blocked_text(const namegen *ng);
// Which files hold only one list, and so answer to their own ids.
void ng_ask_about_only_lists(const namegen *ng);
void ng_ask_which_ids_exist(const namegen *ng);

#endif
