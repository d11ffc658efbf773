// Tells what a node may give without drawing it. It takes each part by itself, as if nothing had to
// agree, so it finds all that can come, and often more.
#ifndef NG_SURVEY_H
#define NG_SURVEY_H

#include "generator/node/node.h"
#include "generator/table/setting.h"

// The picks that narrow around some node, the innermost first. Their settings could have any text.
typedef struct ng_narrowing {
  const ng_node *node;
  const struct ng_narrowing *outer;
  uint64_t hash; // Of all their keys.
} ng_narrowing;

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  const ng_setting *settings;
  const ng_narrowing *around;
  size_t depth;
  size_t work; // All of one survey's answers share a budget, past which it can't tell.
} ng_survey;

// One may set any key for all that follows it, so then a survey's answers don't hold.
bool ng_reaches_action(ng_pool *scratch, ng_scope *scope, const ng_node *node);

// The caller leaves it again, by setting `around` to its `outer`.
void ng_enter_narrowing(ng_survey *survey, const ng_node *node);

// What a reference may give: a setting's text, its target's, or either.
typedef struct {
  namegen_text text;     // May be absent.
  const ng_node *target; // May be NULL.
} ng_referent;

// False if it could be anything, or leads nowhere. That is a fault, which a draw must report.
bool ng_find_referent(ng_survey *survey, const ng_node *reference, ng_referent *referent);

// Zeroed, it is empty.
typedef struct {
  NG_ARRAY(namegen_text) all;
  ng_map seen;
} ng_text_set;

// Adds each text that the node may give. False if it can't tell, or they are too many.
bool ng_add_texts_of(ng_survey *survey, ng_text_set *to, const ng_node *node);

typedef enum { NG_CHANGES_NOTHING, NG_CHANGES_CASE, NG_CHANGES_LETTERS } ng_effect;

// The most that a node's steps may do to the text of its child.
ng_effect ng_effect_of(ng_survey *survey, const ng_node *node);

#endif
