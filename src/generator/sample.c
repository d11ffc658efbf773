#include "generator/sample.h"

#include "base/random.h"
#include "generator/guard.h"

typedef struct {
  ng_draw *draw;
  size_t depth, expansions;
  namegen_text detail;
} sampler;

static ng_outcome sample(sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

static ng_outcome emit(sampler *s, namegen_text text) {
  namegen_name *name = s->draw->name;
  if (text.length > NAMEGEN_MAX_NAME_BYTES - name->length) return NG_TOO_LONG;
  memcpy(name->text + name->length, text.bytes, text.length);
  name->length += text.length;
  return NG_FOUND;
}

static ng_outcome sample_table(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  size_t index = (size_t)ng_below(dice * path, node->table->count);
  const ng_node *pattern = ng_pattern_at(node, index);
  if (pattern) return sample(s, pattern, dice, ng_child_path(path, 0));
  return emit(s, ng_entry(node->table, index));
}

// A child whose guard gives up is dropped, and the pick is made again among the others.
static ng_outcome sample_pick(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  size_t dropped[NG_MOST_DROPPED_CHILDREN], dropped_count = 0, start = s->draw->name->length;
  uint64_t weight_left = node->totals[node->child_count - 1];
  while (weight_left > 0 && dropped_count < NG_MOST_DROPPED_CHILDREN) {
    uint64_t rerolled = ng_reroll(dice, path, dropped_count);
    uint64_t point = ng_below(rerolled * path, weight_left);
    size_t slot = 0;
    for (; slot < dropped_count && ng_total_before(node->totals, dropped[slot]) <= point; slot++) {
      point += ng_weight_at(node->totals, dropped[slot]);
    }
    size_t index = ng_index_at(point, node->totals, node->child_count);
    ng_outcome outcome = sample(s, node->children[index], rerolled, ng_child_path(path, 0));
    if (outcome != NG_REFUSED) return outcome;
    memmove(dropped + slot + 1, dropped + slot, (dropped_count++ - slot) * sizeof *dropped);
    dropped[slot] = index;
    weight_left -= ng_weight_at(node->totals, index);
    s->draw->name->length = start;
  }
  return NG_REFUSED;
}

static ng_outcome sample_sequence(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0; i < node->child_count && outcome == NG_FOUND; i++) {
    outcome = sample(s, node->children[i], dice, ng_child_path(path, i));
  }
  return outcome;
}

static ng_outcome sample_repeat(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0; i < node->repeat.most && outcome == NG_FOUND; i++) {
    if (dice * path < node->repeat.thresholds[i]) break;
    outcome = sample(s, node->children[0], dice, ng_child_path(path, i));
  }
  return outcome;
}

static ng_outcome sample_reference(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_node *target = ng_follow(s->draw->scope, node);
  if (!target) {
    s->detail = node->link->name;
    return NG_MISSING;
  }
  if (s->depth == NAMEGEN_MAX_DEPTH) return NG_TOO_DEEP;
  if (s->expansions++ == NAMEGEN_MAX_EXPANSIONS) return NG_TOO_MANY_EXPANSIONS;
  s->depth++;
  ng_outcome outcome = sample(s, target, dice, path);
  s->depth--;
  return outcome;
}

// Stops one letter past the longest sample, which the guard above then refuses.
static ng_outcome sample_chain(sampler *s, const ng_chain *chain, uint64_t dice, uint64_t path) {
  const ng_state *state = chain->states.items[0];
  for (size_t i = 0; i <= chain->longest; i++, s->draw->work++) {
    uint64_t random = dice * ng_child_path(path, i);
    ng_move move = state->moves.items[ng_weighted(random, state->totals.items, state->moves.count)];
    if (move.letter.length == 0) break;
    if (emit(s, move.letter) != NG_FOUND) return NG_TOO_LONG;
    state = move.to;
  }
  return NG_FOUND;
}

static ng_outcome sample_guard(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  namegen_name *name = s->draw->name;
  size_t start = name->length, expansions = s->expansions;
  for (size_t i = 0; i < NG_GUARD_TRIES; i++) {
    name->length = start;
    s->expansions = expansions;
    ng_outcome outcome = sample(s, node->children[0], ng_reroll(dice, ~path, i), path);
    if (outcome != NG_FOUND) return outcome;
    namegen_text text = {name->text + start, name->length - start};
    s->draw->work += ng_guard_work(node->guard, text.length);
    if (node->guard->tidies) text.length = ng_tidy(name->text + start, text.length);
    name->length = start + text.length;
    const char *refusal = ng_refusal(node->guard, text);
    if (!refusal) return NG_FOUND;
    s->detail = namegen_string(refusal);
  }
  return NG_REFUSED;
}

static ng_outcome sample(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (++s->draw->work > s->draw->most_work) return NG_OUT_OF_BUDGET;
  switch (node->kind) {
  case NG_TEXT_NODE: return emit(s, node->text.bytes);
  case NG_TABLE_NODE: return sample_table(s, node, dice, path);
  case NG_PICK_NODE: return sample_pick(s, node, dice, path);
  case NG_SEQUENCE_NODE: return sample_sequence(s, node, dice, path);
  case NG_REPEAT_NODE: return sample_repeat(s, node, dice, path);
  case NG_REFERENCE_NODE: return sample_reference(s, node, dice, path);
  case NG_CHAIN_NODE: return sample_chain(s, node->chain, dice, path);
  case NG_GUARD_NODE: break;
  }
  return sample_guard(s, node, dice, path);
}

ng_result ng_sample(ng_draw *draw, const ng_node *node, uint64_t dice, uint64_t path) {
  sampler s = {.draw = draw};
  draw->name->length = 0;
  ng_outcome outcome = sample(&s, node, dice, path);
  // If refusals used up the budget, they are the cause to report.
  if (outcome == NG_OUT_OF_BUDGET && s.detail.bytes) outcome = NG_REFUSED;
  return (ng_result){outcome, s.detail};
}
