// Who a name is, in own text: what it was asked of, and its picks. A record is this, written down.
#ifndef NG_PERSON_H
#define NG_PERSON_H

#include "catalog/target.h"

typedef struct ng_person ng_person;

typedef struct {
  namegen_text key, text; // The key is folded.
  ng_person *heirloom;    // That the text is of. NULL for most.
  bool is_list;
} ng_person_setting;
typedef NG_ARRAY(ng_person_setting) ng_person_settings;

struct ng_person {
  namegen_text name;
  uint32_t word;
  uint64_t dice, root_dice; // For what its picks don't say. They differ only in an heirloom.
  ng_person_settings settings;
  ng_pick *root;     // Its link has the id or the pattern as its name.
  bool is_part;      // It is an heirloom that is the root's only use, and the root is a mere shell.
  ng_pick *overflow; // NULL for most. Otherwise the name is this, with the root's text as `$name`.
  uint32_t number;
  bool is_from_record;
  // The heirlooms of one record may do one draw's work between them. NULL for anybody else.
  size_t *shared_work;

  // ---- What that means in today's data ----
  const ng_target *target; // NULL if it is gone.
  ng_trace *trace;         // For more picks under the root.
};

// A person's picks in some language.
typedef struct {
  namegen_text name;
  ng_pick *root, *overflow;
  ng_trace *trace;
} ng_rendering;

static inline ng_rendering ng_own_text_of(const ng_person *person) {
  return (ng_rendering){person->name, person->root, person->overflow, person->trace};
}

// The pick whose text and cells an heirloom hands on.
static inline ng_pick *ng_handed_on(const ng_person *heirloom) {
  if (heirloom->overflow) return heirloom->overflow;
  return heirloom->is_part ? heirloom->root->uses.items[0] : heirloom->root;
}

// Gives a trace's root the name of what it was drawn from.
void ng_name_root(ng_pick *root, const ng_target *target);
// Draws the variables that the name doesn't show, as far as they can be drawn.
void ng_draw_all_variables(namegen *ng, const ng_person *person);
// Keeps what the language picked for itself, in place of what it had picked before.
void ng_keep_hints(namegen *ng, ng_pool *pool, const ng_person *person, ng_rendering shown,
                   ng_language language);

#define NG_NAME_KEY NG_TEXT("name")
#define NG_NUMBER_KEY NG_TEXT("number")

// The two settings that an overflow's pattern gets.
typedef struct {
  ng_setting name, number;
  ng_digit_space digits;
} ng_overflow_settings;

// Puts them inside the others, and returns the chain.
const ng_setting *ng_set_overflow(ng_overflow_settings *space, const ng_setting *outer,
                                  namegen_text name, size_t number);

#endif
