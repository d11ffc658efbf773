#include "generator/draw/journal.h"

static bool is_open(const ng_journal *journal) {
  return !journal->is_in_variable && !journal->is_spoiled && journal->ways_left > 0;
}

// The weights are copied, since the cache may drop their view.
void ng_note_choice(ng_journal *journal, const ng_options *options, uint64_t path) {
  if (!is_open(journal) || options->count == 1) return;
  journal->ways_left /= options->count;
  if (journal->ways_left == 0) return;
  NG_PUSH(journal->pool, journal->notes,
          (ng_note){.path = path, .options = ng_copy_options(journal->pool, options)});
}

static void note_reading(ng_journal *journal, const ng_sampler *s, const ng_node *node) {
  size_t i = 0;
  for (; i < journal->notes.count; i++) {
    const ng_node *known = journal->notes.items[i].variable;
    if (known && known->variable == node->variable) break;
  }
  if (i == journal->notes.count)
    NG_PUSH(journal->pool, journal->notes, (ng_note){node, .usage = journal->start});
  journal->notes.items[i].times++;
  ng_usage *most = &journal->notes.items[i].usage;
  if (s->depth > most->depth) most->depth = s->depth;
  if (s->step_settings > most->settings) most->settings = s->step_settings;
  if (s->name->length > most->length) most->length = s->name->length;
}

ng_outcome ng_note_variable(ng_sampler *s, const ng_node *node) {
  ng_journal *journal = s->draw->journal;
  if (is_open(journal)) note_reading(journal, s, node);
  size_t work = s->draw->work, expansions = s->expansions;
  journal->is_in_variable = true;
  ng_outcome outcome = s->sample(s, node, 0, 0);
  journal->is_in_variable = false;
  journal->work += s->draw->work - work;
  journal->expansions += s->expansions - expansions;
  return outcome;
}
