#include "generator/draw/translate.h"

#include "base/blocking_form.h"
#include "generator/draw/uses.h"

// One walk through the nodes of one language.
typedef struct {
  ng_language language;
  const ng_node *node;
  const ng_table *entries;
  const ng_setting *settings;
  const ng_steering *steering;
  ng_trace *trace;
  ng_pick *model;
} pass;

static ng_outcome run(ng_sampler *s, const pass *p, uint64_t dice, uint64_t path) {
  ng_sampler fresh = {s->sample,
                      s->draw,
                      s->scope,
                      s->name,
                      s->pool,
                      .settings = p->settings,
                      .steering = p->steering,
                      .trace = p->trace,
                      .finished = SIZE_MAX};
  s->name->length = 0;
  s->scope->language = p->language;
  ng_outcome outcome = ng_sample_root(&fresh, p->node, p->entries, p->model, dice, path);
  s->scope->language = NG_NO_LANGUAGE;
  s->failure = fresh.failure;
  return outcome;
}

static ng_trace *new_trace(const ng_sampler *s, ng_replay replay) {
  ng_trace *trace = NG_NEW(s->pool, ng_trace);
  trace->pool = s->pool;
  trace->has_pieces = ng_wants_pieces(s);
  trace->replay = replay;
  return trace;
}

bool ng_holds_blocked_text(const ng_matcher *blocked, namegen_text name) {
  ng_fold_space space;
  return blocked && ng_is_blocked_name(blocked, ng_fold(name, &space));
}

// Makes `own` a pass that finds the original of a name that the language has drawn for itself.
static ng_outcome start_backward(ng_sampler *s, pass *own, uint64_t dice, uint64_t path) {
  const ng_edition *e = s->draw->edition;
  pass first = {e->language, e->node,
                e->entries,  e->translated_settings,
                s->steering, .trace = new_trace(s, NG_FIRST_DRAW)};
  ng_outcome outcome = run(s, &first, dice, path);
  own->model = first.trace->root;
  own->steering = NULL;
  own->trace->replay = NG_REVISING;
  own->trace->model_language = e->language;
  return outcome;
}

// Going backward, the language's choices are those that it has just made.
static const ng_steering *steering_in_language(const ng_sampler *s) {
  if (!s->steering || s->draw->is_backward) return s->steering;
  ng_steering *own = NG_NEW(s->pool, ng_steering);
  *own = *s->steering;
  own->salt = NG_LANGUAGE_SALT;
  return own;
}

// It has a budget of its own, and only what is out of proportion counts towards the search's. So a
// search gives up at the same point in every language.
static ng_outcome run_apart(ng_sampler *s, const pass *p, uint64_t dice, uint64_t path) {
  ng_draw *draw = s->draw, before = *draw;
  draw->work = draw->charged = 0;
  draw->most_work = NG_MOST_WORK_OF_A_DRAW;
  ng_outcome outcome = run(s, p, dice, path);
  size_t usual = NG_FREE_NODES + 2 * p->model->work;
  size_t excess = draw->work > usual ? draw->work - usual : 0;
  s->scope->meter.work += draw->work - excess;
  *draw = before;
  draw->work += excess;
  return outcome;
}

ng_outcome ng_sample_translated(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_draw *draw = s->draw;
  const ng_edition *e = draw->edition;
  draw->own_text = NG_NO_TEXT;
  pass own = {NG_NO_LANGUAGE, node,
              draw->entries,  s->settings,
              s->steering,    .trace = s->trace ? s->trace : new_trace(s, NG_FIRST_DRAW)};
  ng_outcome outcome = draw->is_backward ? start_backward(s, &own, dice, path) : NG_FOUND;
  if (outcome == NG_FOUND) outcome = run(s, &own, dice, path);
  if (outcome != NG_FOUND) return outcome;
  namegen_text own_text = own.trace->root->value.text;
  if (ng_holds_blocked_text(e->blocked, own_text)) return NG_BLOCKED;

  pass shown = {e->language,
                e->node,
                e->entries,
                e->settings,
                steering_in_language(s),
                new_trace(s, NG_TRANSLATING),
                own.trace->root};
  outcome = run_apart(s, &shown, dice, path);
  if (outcome != NG_FOUND && ng_explorer_of(s) && ng_has_failed_attempt(ng_explorer_of(s)))
    return NG_REFUSED;
  if (outcome != NG_FOUND || ng_holds_blocked_text(e->blocked, ng_text_since(s, 0))) {
    s->name->length = 0;
    return ng_emit(s, own_text);
  }
  own.trace->shown = shown.trace->root;
  own.trace->pieces = shown.trace->pieces;
  own.trace->has_own_list = shown.trace->has_own_list;
  draw->has_own_list |= shown.trace->has_own_list;
  if (!shown.trace->has_own_list) draw->own_text = own_text;
  return NG_FOUND;
}
