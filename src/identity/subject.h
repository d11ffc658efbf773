// Works out what a request asks of: a generator with its settings, and its edition in a language.
#ifndef NG_SUBJECT_H
#define NG_SUBJECT_H

#include "identity/person.h"

// The part of a request that is the same for each id that it comes to.
typedef struct {
  ng_language language;
  namegen_pairs with; // With the texts of its heirlooms.
  struct ng_inherited *inherited;
  size_t inherited_count;
  bool needs_edition; // Even for a generator that has no translation.
} ng_request_settings;

// Fails on an heirloom that is unfit.
ng_request_settings ng_read_settings(namegen *ng, ng_language language, namegen_pairs with,
                                     namegen_heirlooms inherit);

typedef struct {
  const ng_target *target;
  const ng_prepared_node *prepared;
  const ng_request_settings *asked;
  uint32_t word;
} ng_subject;

// Fails if there is no such id or word. For an id that only the language has, it leaves that
// language visible for the rest of the call.
ng_subject ng_subject_of(namegen *ng, namegen_text id, uint32_t word,
                         const ng_request_settings *asked);
// In own text, as a record holds them.
ng_person_settings ng_settings_of_subject(ng_pool *pool, const ng_subject *subject);

#endif
