#include "generator/draw/pins.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "generator/draw/replay.h"
#include "generator/draw/uses.h"
#include "generator/node/rules.h"

// A translation must change no word. So a source that has just been drawn in a language counts as
// the text of its model, the pick that it translates. A cell has no pick, and is read from the row.
static namegen_text own_text_of(ng_sampler *s, const ng_node *source, ng_mark start) {
  namegen_text text = ng_text_since(s, start.length);
  bool has_pick = s->trace && s->trace->finished.count > start.picks;
  ng_pick *model = has_pick && s->trace->replay == NG_TRANSLATING ? ng_last_pick(s)->model : NULL;
  if (!model) return text;
  if (source->kind != NG_VARIABLE_NODE || !ng_gives_cell(s->scope, source->variable))
    return model->value.text;
  namegen_text cell = ng_value_cell(s->scope, &model->value, source->variable->column);
  return cell.length > 0 ? cell : text;
}

static uint64_t with_text(uint64_t hash, namegen_text text) {
  ng_fold_space space;
  return ng_hash(hash, ng_fold(ng_trim(text), &space));
}

static ng_outcome add_source(ng_sampler *s, const ng_node *source, uint64_t dice, uint64_t path,
                             uint64_t *hash) {
  ng_mark start = ng_mark_of(s);
  size_t finished = ng_begin_draft(s);
  ng_outcome outcome = s->sample(s, source, dice, path);
  s->finished = finished;
  if (outcome == NG_FOUND) *hash = with_text(*hash, own_text_of(s, source, start));
  s->draw->work += (s->name->length - start.length) / NG_GUARDED_BYTES_PER_NODE;
  ng_erase_since(s, start);
  return outcome;
}

// Such a pick can be found again by its line, so a record follows a patch or a language with it.
// Rules that only pass one pick on are looked through.
static bool is_whole_entry(const ng_pick *pick) {
  while (!pick->clue.is_opaque && !pick->is_setting && pick->uses.count > 0) {
    pick = ng_whole_use(pick->uses, pick->value.text);
    if (!pick) return false;
  }
  return !pick->clue.is_opaque && (pick->is_setting || pick->link->entries);
}

// A word of many picks is only its text from now on, so a record stays short and no language
// changes it. A grammar keeps its variables, for its forms.
static void seal(ng_pick *pick) {
  if (is_whole_entry(pick)) return;
  pick->clue = (ng_clue){.pin = pick->clue.pin, .is_opaque = true};
  pick->entry = NG_NO_ENTRY;
  pick->uses = (ng_picks){0};
  if (!ng_rules_of(pick->link->target)) pick->variables = (ng_picks){0};
}

ng_outcome ng_sample_pinned(ng_sampler *s, ng_attempt *draw, const ng_node *node, uint64_t dice,
                            uint64_t path) {
  uint64_t hash = 0;
  for (size_t i = 0, count = 0; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind != NG_FOR_STEP) continue;
    if (count == 0) hash = step->salt;
    uint64_t own = ng_child_path(path, NG_FIRST_ARGUMENT_CHILD + count++);
    ng_outcome outcome =
        step->variable ? add_source(s, step->variable, dice, own, &hash) : NG_FOUND;
    if (outcome != NG_FOUND) return outcome;
    if (!step->variable) hash = with_text(hash, step->text);
  }
  const ng_node *source = node->children[0];
  ng_pin *pin = NG_QUICK_NEW(s->pool, ng_pin); // A frame may keep it.
  // A record has room for only these bits. The last is set, since 0 marks a pick with no pin.
  *pin = (ng_pin){s->pick, source->kind == NG_REFERENCE_NODE ? source->link : NULL,
                  (uint32_t)(hash >> (64 - NG_PATTERN_HASH_BITS)) | 1};
  const ng_pin *outer = s->pin;
  const ng_steering *steering = s->steering;
  size_t choices = s->choices, free_choices = s->trace ? s->trace->free_choices : 0;
  size_t first_pick = s->trace ? s->trace->finished.count : 0;
  s->pin = pin;
  s->steering = NULL;
  ng_outcome outcome = draw(s, node, hash, ng_path_for_dice(hash));
  s->pin = outer;
  s->steering = steering;
  s->choices = choices; // Drawing again wouldn't make these anew.
  if (!s->trace) return outcome;
  s->trace->free_choices = free_choices;
  for (size_t i = first_pick; outcome == NG_FOUND && i < s->trace->finished.count; i++) {
    ng_pick *pick = s->trace->finished.items[i];
    if (pick->kind == NG_PLAIN_PICK && pick->clue.pin == pin->mark) seal(pick);
  }
  return outcome;
}
