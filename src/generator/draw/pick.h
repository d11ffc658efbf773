// Who a name is: for each use of a rule, an id or a variable, the entry that came. A language, a
// record, a form and a name's parts are all this tree, read again.
#ifndef NG_PICK_H
#define NG_PICK_H

#include "generator/draw/value.h"

#define NG_NO_ENTRY SIZE_MAX

// Records store these numbers.
typedef enum {
  NG_PLAIN_PICK,    // Of a rule or an id.
  NG_VARIABLE_PICK, // It is among the uses wherever it stands, so the tree shares it.
  NG_ACTION_PICK,
  NG_SYLLABLE_PICK, // From one section of a word file or a set.
  NG_NUMBER_PICK,
  NG_OPTION_PICK, // Which of a set's rules, how many syllables, or which of an action's texts.
  NG_PICK_KINDS,
} ng_pick_kind;

// A stretch of the name, and the line that gave it.
typedef struct {
  namegen_text text;
  ng_origin origin;
} ng_piece;
typedef NG_ARRAY(ng_piece) ng_pieces;

// What a record holds to find an entry again, besides its text and its cells.
typedef struct {
  uint32_t place;     // Where it was, which is the first place to look.
  uint32_t namesakes; // How many rows had its name, if they had cells.
  uint32_t hash;      // Of a pattern.
  uint32_t pin;       // Stands for the texts that `for` picked it by. 0 if it had none.
  bool is_pattern, is_only_entry;
  bool is_opaque; // It is pinned, and only its text is kept.
} ng_clue;

typedef struct ng_pick ng_pick;
typedef NG_ARRAY(ng_pick *) ng_picks;

enum { NG_USUAL_PICKS = 16 }; // Most names have no more.

struct ng_pick {
  ng_pick_kind kind;
  uint32_t options; // How many there were, for a number or an option.
  const ng_link *link;
  size_t entry; // Among the link's entries or the options. NG_NO_ENTRY if it has none, or is gone.
  ng_value value;
  ng_picks uses;
  ng_pick *owner; // The generator's pick that it is inside. NULL for the root.
  // For a generator's pick: its variables, each after those that it uses, and what draws more.
  ng_picks variables;
  const struct ng_frame *frame;
  bool is_setting; // A setting stood in for it.

  // ---- While a tree is drawn again from another ----
  bool is_given; // Its entry was settled before it was drawn.
  bool is_kept;  // It has its model's text as it was.
  bool is_free;  // A language picked it for itself.
  ng_pick *model;
  ng_pick *lender; // Whose uses its own take: its model, or else that of the rule around it.
  ng_pick *region; // Where they look next: the model of their generator's pick.
  ng_pick *anchor; // The nearest model, which has the hints for it.

  // ---- From a record ----
  bool stands_in; // It is a hint for the pick that has it, and not for a further use.
  ng_clue clue;
  const ng_pick *cells_from; // The use whose cells it has. NULL if they are its own.
  ng_picks hints;            // What languages picked for themselves here.
  namegen_text language;     // A hint's.

  // ---- What it took, for a variable that stands again ----
  uint32_t work, expansions, height;
  bool sets_rows; // Even if it has none itself.
  ng_pieces pieces;

  uint32_t claim, visit; // Its places in two lists. They only count if it is really there.
};

static inline bool ng_is_use(const ng_pick *pick) {
  return pick->kind == NG_PLAIN_PICK || pick->kind == NG_VARIABLE_PICK;
}

// Whether the variables under it are its own.
static inline bool ng_is_of_generator(const ng_pick *pick) {
  return ng_is_use(pick) && !pick->link->is_rule;
}

// The keys of a family count as rules of one grammar.
static inline bool ng_is_inside_grammar(const ng_pick *pick) {
  return !ng_is_of_generator(pick) || pick->link->grammar.bytes;
}

// Rules that differ only in letter case are different rules.
static inline bool ng_have_one_name(const ng_link *a, const ng_link *b) {
  if (a == b) return true;
  return a->is_rule && b->is_rule ? ng_equal(a->name, b->name) : ng_equal(a->key, b->key);
}

// It has no entry yet.
static inline ng_pick *ng_pick_new(ng_pool *pool, ng_pick_kind kind, const ng_link *link) {
  ng_pick *pick = NG_QUICK_NEW(pool, ng_pick);
  *pick = (ng_pick){kind, .link = link, .entry = NG_NO_ENTRY};
  return pick;
}

// A link that leads nowhere yet. It points to the name.
ng_link *ng_link_new(ng_pool *pool, namegen_text name);

// NULL if the owner has drawn no such variable.
ng_pick *ng_find_variable(const ng_pick *owner, const ng_link *link);
// The use that gave all of this text, but for spaces around it. NULL if none did.
ng_pick *ng_whole_use(ng_picks uses, namegen_text text);

typedef struct {
  ng_pick *pick;
  size_t rank; // Lower for one nearer the top, and then for a variable.
} ng_ranked_pick;
typedef NG_ARRAY(ng_ranked_pick) ng_ranked_picks;

// The root and all that it uses, each once, level by level. It may keep to the root's grammar.
ng_ranked_picks ng_rank_picks(ng_pool *pool, ng_pick *root, bool keeps_to_grammar);

#endif
