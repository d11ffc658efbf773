#include "generator/draw/sampler.h"

// A dead end takes the rest of the draw's budget, which ends it at the next node.
static size_t ask_guide(ng_sampler *s, const ng_options *options, const ng_range *range,
                        uint64_t path) {
  namegen_text text = ng_text_since(s, 0);
  ng_draft draft = {text, s->finished < text.length ? s->finished : text.length, s->context,
                    s->cell, &s->draw->work};
  size_t option = ng_guided_choice(s->steering->guide, &draft, path, options, range);
  if (ng_is_dead_end(s->steering->guide)) s->draw->most_work = 0;
  return option;
}

size_t ng_steer(ng_sampler *s, const ng_options *options, const ng_range *range, uint64_t dice,
                uint64_t path) {
  const ng_steering *by = s->steering;
  if (by->explorer) return ng_explore_choice(by->explorer, path ^ by->salt, options);
  if (by->guide) return ask_guide(s, options, range, path);
  if (by->transcript) ng_note_choice(by->transcript, options, path);
  for (const ng_recipe *choice = by->recipe; choice; choice = choice->earlier) {
    if (choice->path == (path ^ by->salt) && choice->option < options->count) return choice->option;
  }
  return ng_choose(options, dice * path);
}

ng_outcome ng_add_setting(ng_sampler *s, const ng_step *step, const namegen_text *texts,
                          size_t count) {
  if (++s->step_settings > NAMEGEN_MAX_SETTINGS) return NG_TOO_MANY_SETTINGS;
  s->draw->work += 1 + s->step_settings / NG_SETTINGS_PER_NODE;
  ng_setting *setting = NG_NEW(s->pool, ng_setting);
  *setting = (ng_setting){step->key,          texts[0],
                          step->spelling,     s->frame ? s->frame->level : 0,
                          s->settings,        .texts = count > 1 ? texts : NULL,
                          .text_count = count};
  s->settings = setting;
  return NG_FOUND;
}

// ---- Frames ----

enum { USUAL_VARIABLES = 16 };

ng_frame ng_frame_for(const ng_sampler *s, const ng_variable_set *variables, uint64_t dice,
                      uint64_t path) {
  const ng_frame *outer = s->frame;
  return (ng_frame){variables,
                    dice,
                    path,
                    s->settings,
                    s->steering,
                    s->pin,
                    .level = outer ? outer->level + 1 : 1,
                    .salt = outer && outer->path == path ? outer->salt + 1 : 0,
                    .outer = outer,
                    .trace = s->trace};
}

const ng_frame *ng_open_frame(const ng_sampler *s, ng_pick *owner, const ng_node *root,
                              uint64_t dice, uint64_t path) {
  ng_frame *f = NG_QUICK_NEW(s->pool, ng_frame);
  *f = ng_frame_for(s, ng_variables_of(root), dice, path);
  f->owner = owner;
  owner->variables.count = 0;
  NG_RESERVE(s->pool, owner->variables,
             f->variables->all.count < USUAL_VARIABLES ? f->variables->all.count : USUAL_VARIABLES);
  return owner->frame = f;
}

// ---- Exploring ----

ng_outcome ng_explore_attempt(ng_sampler *s, ng_attempt *try_once, const ng_node *node,
                              uint64_t path, ng_outcome failure) {
  size_t begun = ng_begin_attempt(ng_explorer_of(s), node, path ^ s->steering->salt);
  if (ng_is_hopeless(ng_explorer_of(s), begun)) return failure;
  ng_outcome outcome = try_once(s, node, 0, path);
  if (outcome == failure) ng_fail_attempt(ng_explorer_of(s), begun);
  return outcome;
}

const ng_listing *ng_explore_from(const ng_sampler *s, ng_attempt *draw, const ng_node *node,
                                  uint64_t path, ng_pool *pool, size_t most) {
  ng_steering exploring = {.explorer = ng_explorer_new(pool, most)};
  ng_pool *draw_pool = ng_pool_new(pool);
  size_t start = s->name->length, most_work = s->draw->most_work;
  for (bool has_more = true; has_more; s->name->length = start) {
    ng_sampler inner = *s;
    inner.pool = draw_pool;
    inner.steering = &exploring;
    inner.trace = NULL;
    ng_pool_reuse(draw_pool);
    size_t most_for_one = s->draw->work + NG_MOST_WORK_OF_A_DRAW;
    s->draw->most_work = most_for_one < most_work ? most_for_one : most_work;
    ng_outcome outcome = draw(&inner, node, 0, path);
    s->draw->work += (s->name->length - start) / NG_GUARDED_BYTES_PER_NODE;
    ng_charge(&s->scope->meter, s->draw->work - s->draw->charged);
    s->draw->charged = s->draw->work;
    has_more = ng_explore_next(exploring.explorer, (ng_result){outcome, inner.failure.detail},
                               ng_text_since(s, start), s->draw->own_text);
  }
  s->draw->most_work = most_work;
  return ng_explored_listing(exploring.explorer);
}
