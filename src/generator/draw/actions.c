#include "generator/draw/actions.h"

#include "generator/draw/uses.h"

static ng_setting *copy_of(ng_sampler *s, const ng_setting *setting) {
  return memcpy(NG_NEW(s->pool, ng_setting), setting, sizeof *setting);
}

// Frames and marks keep the chain as it was, so the settings made since that one are copied.
static void pop(ng_sampler *s, namegen_text key) {
  const ng_setting *popped = ng_find_setting(s->settings, key), **link = &s->settings;
  s->draw->work += s->step_settings / NG_SETTINGS_PER_NODE * (popped != s->settings);
  if (!popped) return;
  while (*link != popped) {
    ng_setting *copy = copy_of(s, *link);
    *link = copy;
    link = &copy->outer;
    s->draw->work++;
  }
  *link = popped->outer;
  s->step_settings -= s->step_settings > 0;
}

// Runs the action that starts at step `*at`, and moves that past it. All of its rules are drawn
// before the key is set. They count as a level, as a reference does, since each takes stack.
static ng_outcome run(ng_sampler *s, ng_steps steps, size_t *at, uint64_t dice, uint64_t path) {
  const ng_step *step = &steps.items[*at];
  if (step->kind == NG_POP_STEP) {
    ++*at;
    pop(s, step->key);
    return NG_FOUND;
  }
  if (s->depth == NAMEGEN_MAX_DEPTH) return NG_TOO_DEEP;
  size_t count = 1;
  while (*at + count < steps.count && step[count].kind == NG_OR_STEP) count++;
  namegen_text *texts = NG_NEW_MANY(s->pool, namegen_text, count);
  ng_outcome outcome = NG_FOUND;
  s->depth++;
  for (size_t i = 0; i < count && outcome == NG_FOUND; i++)
    outcome = ng_draw_aside(s, &step[i], dice, ng_child_path(path, ++*at), &texts[i]);
  s->depth--;
  if (outcome != NG_FOUND || step->key.length == 0) return outcome;
  return ng_add_setting(s, step, texts, count);
}

// Each node takes stack, even once its settings are popped and no longer count towards their limit.
static ng_outcome sample_child(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (s->action_nodes == NAMEGEN_MAX_SETTINGS) return NG_TOO_MANY_SETTINGS;
  s->action_nodes++;
  ng_outcome outcome = s->sample(s, node->children[0], dice, ng_child_path(path, 0));
  s->action_nodes--;
  return outcome;
}

ng_outcome ng_sample_actions(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_settings_mark before = ng_mark_settings(s);
  ng_outcome outcome = NG_FOUND;
  for (size_t at = 0; at < node->steps.count && outcome == NG_FOUND;)
    outcome = run(s, node->steps, &at, dice, path);
  if (outcome == NG_FOUND) outcome = sample_child(s, node, dice, path);
  for (size_t i = node->steps.count; outcome == NG_FOUND && i-- > 0;) {
    if (node->steps.items[i].is_undone) pop(s, node->steps.items[i].key);
  }
  if (outcome != NG_FOUND) ng_restore_settings(s, before); // It may be tried again.
  return outcome;
}

const ng_setting *ng_choose_text(ng_sampler *s, const ng_setting *setting, uint64_t dice,
                                 uint64_t path) {
  size_t count = setting->text_count;
  ng_pick *choice = s->trace ? ng_add_choice(s, NG_OPTION_PICK, setting->key, count) : NULL;
  size_t index =
      choice && choice->entry < count ? choice->entry : ng_choose_evenly(s, count, dice, path);
  if (choice) choice->entry = index;
  ng_setting *chosen = copy_of(s, setting);
  chosen->text = setting->texts[index];
  return chosen;
}
