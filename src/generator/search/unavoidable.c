#include "generator/search/unavoidable.h"

#include "generator/analysis/reach.h"
#include "generator/search/survey.h"

enum { MOST_NODES = 100 * 1000 };

// The generators with variables around a node, the innermost first.
typedef struct frame {
  const ng_variable_set *variables;
  const struct frame *outer;
} frame;

typedef struct {
  ng_survey survey;
  const ng_avoided *avoided;
  const frame *frame;
} prover;

static bool always_has_part(prover *p, const ng_node *node);

// A variable takes a setting for itself, and hides it from all that is drawn inside its generator.
static bool may_hide(const frame *f, namegen_text key) {
  while (f && !ng_map_get(&f->variables->by_key, key)) f = f->outer;
  return f != NULL;
}

static bool gives_only_avoided(prover *p, const ng_node *target, namegen_text key) {
  ng_text_set texts = {0};
  if (!ng_map_get(&p->avoided->by_key, key) || !ng_add_texts_of(&p->survey, &texts, target))
    return false;
  for (size_t i = 0; i < texts.all.count; i++) {
    if (!ng_is_avoided_as(p->avoided, key, texts.all.items[i])) return false;
  }
  return true;
}

static bool use_has_part(prover *p, const ng_node *reference, const frame *hiders) {
  namegen_text key = reference->link->key;
  ng_referent from;
  if (!ng_find_referent(&p->survey, reference, &from)) return false;
  if (from.text.bytes && !ng_is_avoided_as(p->avoided, key, from.text)) return false;
  if (from.text.bytes && (!from.target || !may_hide(hiders, key))) return true;
  p->survey.depth++;
  bool has = gives_only_avoided(p, from.target, key) || always_has_part(p, from.target);
  p->survey.depth--;
  return has;
}

static bool any_child_has_part(prover *p, const ng_node *node) {
  for (size_t i = 0; i < node->child_count; i++) {
    if (always_has_part(p, node->children[i])) return true;
  }
  return false;
}

// A plain entry has no parts.
static bool each_child_has_part(prover *p, const ng_node *node) {
  for (size_t i = 0; i < node->child_count; i++) {
    if (!node->children[i] || !always_has_part(p, node->children[i])) return false;
  }
  return node->child_count > 0;
}

static bool steps_have_part(prover *p, const ng_node *node) {
  bool narrows = node->kind == NG_NARROW_NODE;
  if (narrows) ng_enter_narrowing(&p->survey, node);
  bool has = any_child_has_part(p, node);
  if (narrows) p->survey.around = p->survey.around->outer;
  for (size_t i = 0; i < node->steps.count && !has; i++) {
    const ng_node *variable = node->steps.items[i].variable;
    has = variable && !ng_is_fallback(node, i) && always_has_part(p, variable);
  }
  return has;
}

static bool frame_has_part(prover *p, const ng_node *node) {
  frame inner = {node->variables, p->frame};
  p->frame = &inner;
  bool has = any_child_has_part(p, node);
  p->frame = inner.outer;
  return has;
}

static bool always_has_part(prover *p, const ng_node *node) {
  if (++p->survey.work > MOST_NODES) return false;
  switch (node->kind) {
  case NG_REFERENCE_NODE:
    return !(node->opposite && (p->survey.settings || p->survey.around)) &&
           use_has_part(p, node, p->frame);
  case NG_VARIABLE_NODE:
    return use_has_part(p, ng_reference_of(p->survey.scope, node->variable),
                        p->frame ? p->frame->outer : NULL);
  case NG_TABLE_NODE:
  case NG_PICK_NODE: return each_child_has_part(p, node);
  case NG_SEQUENCE_NODE:
  case NG_GUARD_NODE: return any_child_has_part(p, node);
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE: return steps_have_part(p, node);
  case NG_VARIABLES_NODE: return frame_has_part(p, node);
  case NG_TEXT_NODE:
  case NG_REPEAT_NODE:
  case NG_CHAIN_NODE:
  case NG_NUMBER_NODE:
  case NG_EMPTY_NODE: break;
  }
  return false;
}

bool ng_is_unavoidable(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       ng_avoided *avoided) {
  if (avoided->unproved_serial == prepared->serial) return false;
  ng_pool *pool = ng_pool_new(searcher->scratch);
  prover p = {{pool, searcher->scope, .settings = prepared->settings}, .avoided = avoided};
  bool is_proved = always_has_part(&p, prepared->node) &&
                   !ng_reaches_action(pool, searcher->scope, prepared->node);
  ng_charge(&searcher->scope->meter, p.survey.work);
  ng_pool_free(pool);
  if (!is_proved) avoided->unproved_serial = prepared->serial;
  return is_proved;
}
