#include "generator/draw/uses.h"

#include "generator/draw/claims.h"
#include "generator/draw/replay.h"
#include "generator/node/rules.h"

static const ng_row_chain *copy_of_rows(ng_sampler *s, const ng_pick *pick) {
  const ng_row_chain *rows = &pick->value.rows;
  if (!rows->table && !rows->original) return NULL;
  return memcpy(NG_QUICK_NEW(s->pool, ng_row_chain), rows, sizeof *rows);
}

ng_outcome ng_emit_pick(ng_sampler *s, const ng_pick *pick) {
  size_t start = s->name->length;
  if (ng_wants_pieces(s) && pick->pieces.count > 0) {
    ng_trace_pieces(s->trace, pick->pieces);
  } else if (ng_wants_pieces(s)) {
    ng_trace_text(s->trace, pick->value.text, (ng_origin){0});
  }
  ng_outcome outcome = ng_emit(s, pick->value.text);
  const ng_row_chain *rows = &pick->value.rows;
  if (pick->sets_rows || rows->table || rows->original) ng_set_rows_again(s, start, *rows);
  return outcome;
}

ng_outcome ng_emit_setting(ng_sampler *s, const ng_setting *setting, const ng_node *reference) {
  size_t start = s->name->length;
  ng_outcome outcome = ng_emit_from(s, setting->text, reference);
  ng_set_rows(s, start,
              setting->rows ? *setting->rows
                            : (ng_row_chain){.home = ng_follow(s->scope, reference),
                                             .settings = s->settings});
  return outcome;
}

// ---- With a model ----

// The text since `start` gets the model's cells, for the columns that it lacks.
static void borrow_cells(ng_sampler *s, const ng_pick *model, size_t start) {
  const ng_row_chain *original = copy_of_rows(s, model);
  if (!original) return;
  ng_row_chain rows = ng_value_since(s, start).rows;
  rows.original = original;
  ng_set_rows(s, start, rows);
}

// A pattern without cells of its own leaves that to the picks inside it.
static bool has_own_cells(const ng_pick *model) {
  return model->uses.count == 0 || model->value.rows.table == model->link->entries;
}

// The actions under a kept key don't run. Their keys get no text, so that each later use has its
// model's, and not that of an earlier action.
static ng_outcome skip_actions(ng_sampler *s, ng_pick *kept) {
  ng_ranked_picks all = ng_rank_picks(s->pool, kept, true);
  s->draw->work += all.count;
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0; i < all.count && outcome == NG_FOUND; i++) {
    const ng_pick *use = all.items[i].pick;
    ng_step step = {.spelling = use->link->key, .key = use->link->key};
    if (use->kind == NG_ACTION_PICK && step.key.length > 0)
      outcome = ng_add_setting(s, &step, &NG_NO_TEXT, 1);
  }
  return outcome;
}

static ng_outcome keep(ng_sampler *s, ng_pick *pick, const ng_pick *kept, uint64_t dice,
                       uint64_t path) {
  pick->is_kept = true;
  pick->uses = kept->uses;
  pick->clue = kept->clue;
  pick->entry = kept->link->entries == pick->link->entries ? kept->entry : NG_NO_ENTRY;
  if (ng_rules_of(pick->link->target)) {
    ng_open_frame(s, pick, pick->link->target, dice, path);
  } else {
    pick->variables = kept->variables;
  }
  ng_outcome outcome = pick->link->grammar.bytes ? skip_actions(s, pick) : NG_FOUND;
  return outcome == NG_FOUND ? ng_emit_pick(s, kept) : outcome;
}

// If a setting rules out all that the model's pattern could give, another pattern may do.
static ng_outcome draw_revised(ng_sampler *s, ng_pick *pick, ng_maker maker, uint64_t dice,
                               uint64_t path) {
  ng_mark start = ng_mark_of(s);
  ng_settings_mark settings = ng_mark_settings(s);
  ng_outcome outcome = maker.draw(s, maker.node, dice, path);
  bool has_others = pick->is_given && pick->link->entries->count > 1;
  for (size_t i = 1; outcome == NG_UNSATISFIED && has_others && i < NG_NARROWING_TRIES; i++) {
    ng_undo_since(s, start);
    ng_restore_settings(s, settings);
    pick->is_given = false;
    outcome = maker.draw(s, maker.node, ng_reroll(dice, path, i), path);
  }
  return outcome;
}

// The setting has the model's text if it is the request's own, and so is yet to be translated.
static bool is_untranslated(const ng_sampler *s, const ng_setting *setting, const ng_pick *model) {
  return s->trace->replay == NG_TRANSLATING && model && !setting->rows &&
         ng_equal(setting->text, model->value.text);
}

// A text that the language has no row for is untranslated, and so keeps all of its cells.
static ng_outcome replay_setting(ng_sampler *s, ng_pick *pick, ng_maker maker) {
  size_t start = s->name->length;
  ng_outcome outcome = ng_emit_setting(s, maker.setting, maker.node);
  const ng_pick *model = pick->model;
  if (!model || !model->is_setting) return outcome;
  ng_value value = ng_value_since(s, start);
  if (!ng_value_rows(s->scope, &value) && ng_equal(value.text, model->value.text)) {
    ng_set_rows(s, start, model->value.rows);
  } else if (s->trace->replay == NG_TRANSLATING) {
    borrow_cells(s, model, start);
  }
  return outcome;
}

static ng_outcome replay(ng_sampler *s, ng_pick *pick, ng_maker maker, uint64_t dice,
                         uint64_t path) {
  size_t start = s->name->length;
  bool is_translating = s->trace->replay == NG_TRANSLATING;
  if (maker.setting && !is_untranslated(s, maker.setting, pick->model))
    return replay_setting(s, pick, maker);
  if (s->trace->is_from_record && pick->model && pick->owner && !s->pin) {
    dice = ng_dice_of_pick(s->trace->dice, pick->model);
    path = ng_path_for_dice(dice);
  }
  const ng_pick *kept = ng_follow_model(s, pick);
  pick->is_setting = pick->model && pick->model->is_setting && (is_translating || kept);
  if (kept) return maker.setting ? replay_setting(s, pick, maker) : keep(s, pick, kept, dice, path);
  const ng_setting *settings = s->settings;
  if (pick->is_setting) s->settings = NULL; // They have had their say.
  ng_outcome outcome = is_translating ? maker.draw(s, maker.node, dice, path)
                                      : draw_revised(s, pick, maker, dice, path);
  if (pick->is_setting) s->settings = settings;
  if (pick->model && pick->is_given && !pick->is_free && has_own_cells(pick->model))
    borrow_cells(s, pick->model, start);
  return outcome;
}

// ---- Any pick ----

static ng_pick *begin_pick(ng_sampler *s, ng_pick_kind kind, const ng_link *link, ng_pick *model) {
  ng_pick *outer = s->pick, *pick = ng_pick_new(s->pool, kind, link);
  pick->model = pick->lender = pick->region = pick->anchor = model;
  if (!outer) return pick;
  bool is_shared = kind == NG_VARIABLE_PICK && s->frame->owner;
  pick->owner = is_shared ? s->frame->owner : ng_is_of_generator(outer) ? outer : outer->owner;
  if (!model && ng_is_pinned(s, link)) return pick; // Nothing under it has a model either.
  if (!model) pick->anchor = (is_shared ? pick->owner : outer)->anchor;
  if (!ng_is_inside_grammar(pick)) return pick;
  if (!model) pick->lender = outer->lender;
  if (!model || !is_shared) pick->region = outer->region;
  return pick;
}

// A setting's row is found now, since the settings may not outlast the draw.
static void take_text(ng_sampler *s, ng_pick *pick, size_t start) {
  size_t length = s->name->length - start;
  pick->value.text = (namegen_text){
      memcpy(ng_quick_alloc(s->pool, length + 1), s->name->text + start, length), length};
  if (s->rows_start != start || s->rows_end != s->name->length || s->rows_end == 0) return;
  pick->value.rows = s->rows;
  if (s->rows.home) ng_value_rows(s->scope, &pick->value);
}

// The array never grows.
static void take_uses(ng_sampler *s, ng_pick *pick, size_t first) {
  const ng_picks *finished = &s->trace->finished;
  size_t count = finished->count - first;
  if (count == 0) return;
  ng_pick **uses = (ng_pick **)ng_quick_alloc(s->pool, count * sizeof(ng_pick *));
  for (size_t i = 0; i < count; i++) uses[i] = finished->items[first + i];
  pick->uses = (ng_picks){uses, count, count};
}

static void finish_pick(ng_sampler *s, ng_pick *pick, ng_mark start) {
  ng_trace *trace = s->trace;
  take_text(s, pick, start.length);
  if (!pick->is_kept) take_uses(s, pick, start.picks);
  for (size_t i = start.pieces; i < trace->pieces.count; i++)
    NG_PUSH(s->pool, pick->pieces, trace->pieces.items[i]);
  pick->expansions = (uint32_t)(s->expansions - start.expansions);
  for (size_t i = 0; i < pick->uses.count; i++) {
    if (pick->uses.items[i]->height > pick->height) pick->height = pick->uses.items[i]->height;
  }
  pick->height += !pick->is_setting && pick->kind != NG_SYLLABLE_PICK;
  // A list's only pattern has no table above it to say so.
  if (pick->entry == NG_NO_ENTRY && pick->link->entries && !pick->is_setting && !pick->is_kept)
    pick->entry = 0;
  if (trace->replay == NG_REVISING && pick->model && (pick->is_given || pick->is_kept))
    pick->hints = pick->model->hints;
}

ng_outcome ng_sample_pick(ng_sampler *s, ng_pick_kind kind, const ng_link *link, ng_pick *model,
                          ng_maker maker, uint64_t dice, uint64_t path) {
  ng_mark start = ng_mark_of(s);
  size_t work = s->draw->work, rows_set = s->rows_set;
  ng_pick *outer = s->pick, *pick = s->pick = begin_pick(s, kind, link, model);
  pick->is_setting = maker.setting != NULL;
  ng_outcome outcome = ng_is_replaying(s) ? replay(s, pick, maker, dice, path)
                       : maker.setting    ? ng_emit_setting(s, maker.setting, maker.node)
                                          : maker.draw(s, maker.node, dice, path);
  s->pick = outer;
  pick->work = (uint32_t)(s->draw->work - work);
  pick->sets_rows = s->rows_set != rows_set;
  if (outcome == NG_FOUND) finish_pick(s, pick, start);
  s->trace->finished.count = start.picks;
  if (outcome == NG_FOUND) NG_PUSH(s->pool, s->trace->finished, pick);
  return outcome;
}

ng_outcome ng_sample_use(ng_sampler *s, ng_pick_kind kind, const ng_link *link, ng_maker maker,
                         uint64_t dice, uint64_t path) {
  uint32_t pin = ng_is_pinned(s, link) ? s->pin->mark : 0;
  ng_pick *model = !ng_is_replaying(s) ? NULL
                   : pin               ? ng_claim_pinned(s, link, pin)
                                       : ng_claim(s, kind, link);
  ng_outcome outcome = ng_sample_pick(s, kind, link, model, maker, dice, path);
  if (pin && outcome == NG_FOUND) ng_last_pick(s)->clue.pin = pin;
  return outcome;
}

ng_outcome ng_draw_aside(ng_sampler *s, const ng_step *step, uint64_t dice, uint64_t path,
                         namegen_text *text) {
  ng_sampler aside = *s; // It leaves the rows of the text so far alone.
  ng_mark start = ng_mark_of(s);
  ng_begin_draft(&aside);
  ng_outcome outcome = step->is_action && s->trace
                           ? ng_sample_use(&aside, NG_ACTION_PICK, ng_link_new(s->pool, step->key),
                                           (ng_maker){NULL, s->sample, step->variable}, dice, path)
                           : s->sample(&aside, step->variable, dice, path);
  *text = ng_copy(s->pool, ng_text_since(s, start.length));
  ng_erase_since(&aside, start);
  s->draw->work += text->length / NG_GUARDED_BYTES_PER_NODE;
  s->expansions = aside.expansions;
  s->choices = aside.choices;
  s->failure = aside.failure;
  ng_restore_settings(s, ng_mark_settings(&aside)); // An action's rule may have actions too.
  return outcome;
}

static bool picks_a_reference(const ng_node *node) {
  return (node->kind == NG_PICK_NODE ? node->children[0] : node)->kind == NG_REFERENCE_NODE;
}

// A faction's member keeps its slot, whatever has become of the hats that led there.
static const ng_node *slot_of(ng_sampler *s, const ng_node *members, const ng_pick *model) {
  const ng_link *slot = model->uses.items[0]->link;
  for (size_t i = 0; i < members->child_count; i++) {
    if (ng_equal(members->children[i]->link->key, slot->key)) return members->children[i];
  }
  return ng_reference_node(s->pool, slot->name);
}

ng_outcome ng_sample_root(ng_sampler *s, const ng_node *node, const ng_table *entries,
                          ng_pick *model, uint64_t dice, uint64_t path) {
  ng_link *link = NG_QUICK_NEW(s->pool, ng_link);
  *link = (ng_link){NG_TEXT(""), NG_TEXT(""), .target = node, .entries = entries};
  if (model && !entries && model->uses.count == 1 && picks_a_reference(node)) {
    node = slot_of(s, node, model);
    link->target = ng_wrapper_node(s->pool, NG_SEQUENCE_NODE, node);
  }
  s->trace->language = s->scope->language;
  s->trace->is_stable = s->draw->is_stable;
  s->pick = NULL;
  NG_RESERVE(s->pool, s->trace->finished, NG_USUAL_PICKS);
  if (model) NG_RESERVE(s->pool, s->trace->claimed, NG_USUAL_PICKS);
  ng_outcome outcome =
      ng_sample_pick(s, NG_PLAIN_PICK, link, model, (ng_maker){NULL, s->sample, node}, dice, path);
  s->trace->root = s->trace->shown = outcome == NG_FOUND ? ng_last_pick(s) : NULL;
  return outcome;
}

ng_pick *ng_add_choice(ng_sampler *s, ng_pick_kind kind, namegen_text name, size_t options) {
  ng_link *link = NG_NEW(s->pool, ng_link);
  link->name = link->key = name;
  ng_pick *model = ng_is_replaying(s) ? ng_claim_choice(s, kind, link, options) : NULL;
  ng_pick *pick = ng_pick_new(s->pool, kind, link);
  pick->options = model ? model->options : (uint32_t)options;
  pick->value.text = model ? model->value.text : NG_TEXT("");
  pick->entry = model ? model->entry : NG_NO_ENTRY;
  pick->anchor = s->pick->anchor;
  pick->is_free = s->trace->replay == NG_TRANSLATING && (!model || model->language.bytes);
  s->trace->free_choices += !model;
  NG_PUSH(s->pool, s->trace->finished, pick);
  return pick;
}
