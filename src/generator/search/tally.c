#include "generator/search/tally.h"

#include "generator/node/gender.h"
#include "generator/node/guard.h"
#include "generator/table/view.h"

static const ng_tally NO_WAYS;

static const ng_node *node_of(ng_item it) {
  return (const ng_node *)(uintptr_t)it.node; // NOLINT(performance-no-int-to-ptr)
}

ng_item ng_item_for(const ng_node *node, ng_item parent) {
  uint32_t part = node->kind == NG_SEQUENCE_NODE ? (uint32_t)node->child_count
                  : node->kind == NG_CHAIN_NODE  ? 0
                                                 : NG_NONE;
  return (ng_item){(uintptr_t)node,
                   parent.start,
                   part,
                   parent.depth,
                   parent.ignores_length,
                   .end_sample = node->kind == NG_CHAIN_NODE ? NG_NONE : 0};
}

static ng_way way_from(ng_item it) {
  return (ng_way){
      ng_chance_of(1, 0), {it.start, 0}, .choice_child = NG_NONE, .second_child = NG_NONE};
}

// ---- Sums ----

static void add_to_tally(ng_exact *e, ng_tally *t, ng_ending end, ng_chance chance) {
  size_t i = t->rows.count;
  for (; i > 0 && !ng_is_same_progress(t->rows.items[i - 1].progress, end.progress); i--) e->work++;
  if (i == 0) NG_PUSH(e->pool, t->rows, (ng_ending_row){.progress = end.progress});
  ng_ending_row *row = &t->rows.items[i > 0 ? i - 1 : t->rows.count - 1];
  for (; row->by_length.count <= end.length; e->work += sizeof chance / NG_EXACT_BYTES_PER_WAY) {
    NG_PUSH(e->pool, row->by_length, (ng_chance){0});
  }
  row->by_length.items[end.length] = ng_chance_sum(row->by_length.items[end.length], chance);
}

bool ng_next_ending(const ng_tally *t, ng_cursor *c) {
  for (; c->row < t->rows.count; c->row++, c->length = 0) {
    const ng_ending_row *row = &t->rows.items[c->row];
    while (c->length < row->by_length.count) {
      c->end = (ng_ending){row->progress, (uint32_t)c->length};
      c->chance = row->by_length.items[c->length++];
      if (c->chance.digits) return true;
    }
  }
  return false;
}

// The way gets this ending and these odds, in place of those that it has so far.
static void offer(ng_exact *e, ng_sink *s, ng_item it, const ng_way *w, ng_ending end,
                  ng_chance chance) {
  e->has_given_up |= ++e->work > e->most_work;
  if (it.ignores_length) end.length = 0;
  if (e->max_length && end.length > e->max_length) return;
  if (!e->max_length && end.length > e->min_length) end.length = e->min_length;
  if (s->tally) {
    add_to_tally(e, s->tally, end, chance);
  } else if (end.length == s->wanted.length &&
             ng_is_same_progress(end.progress, s->wanted.progress) &&
             !ng_is_likelier(s->sum, s->point)) {
    s->sum = ng_chance_sum(s->sum, chance);
    s->chosen = *w;
  }
}

static bool add_text(const ng_exact *e, ng_way *w, namegen_text text) {
  size_t length = w->end.length;
  bool fits = ng_advance(e->prefix, &w->end.progress, &length, text);
  w->end.length = (uint32_t)length;
  return fits;
}

static void offer_text(ng_exact *e, ng_sink *s, ng_item it, ng_way w, namegen_text text) {
  e->work += 1 + text.length / NG_GUARDED_BYTES_PER_NODE;
  if (add_text(e, &w, text)) offer(e, s, it, &w, w.end, w.chance);
}

static const ng_tally *child_tally(ng_exact *e, ng_sink *s, ng_item it, ng_item child) {
  const ng_tally *t = ng_tally_of(e, child);
  size_t height = t->height + child.depth - it.depth;
  if (s->tally && height > s->tally->height) s->tally->height = height;
  return t;
}

// Offers the way, followed by each ending of the second item. A guard that tidies ends there.
static void offer_with(ng_exact *e, ng_sink *s, ng_item it, ng_way *w, ng_item second) {
  const ng_node *node = node_of(it);
  bool ends_tidying = node->kind == NG_GUARD_NODE && it.part == 0 && node->guard->tidies;
  second.start = w->end.progress;
  w->second = second;
  const ng_tally *t = child_tally(e, s, it, second);
  for (ng_cursor c = {0}; !e->has_given_up && ng_next_ending(t, &c);) {
    ng_ending end = {c.end.progress, w->end.length + c.end.length};
    if (ends_tidying && end.progress.spacing == NG_AT_START) continue; // It is empty.
    if (ends_tidying)
      end.progress.spacing = it.start.spacing == NG_NOT_TIDIED ? NG_NOT_TIDIED : NG_IN_WORD;
    w->second_end = c.end;
    offer(e, s, it, w, end, ng_chance_product(w->chance, c.chance));
  }
}

// ---- The ways through each kind of node ----

static ng_chance inverse_total(const ng_options *options) {
  return ng_chance_inverse(
      ng_chance_of(options->totals ? options->totals[options->count - 1] : options->count, 0));
}

static ng_way way_by_option(ng_item it, const ng_options *options, ng_chance unit, size_t option) {
  ng_way w = way_from(it);
  w.chance = options->totals
                 ? ng_chance_product(unit, ng_chance_of(ng_weight_at(options->totals, option), 0))
                 : unit;
  w.option = (uint32_t)option;
  w.option_count = 1;
  w.second_child = 0;
  return w;
}

static void offer_table(ng_exact *e, ng_sink *s, ng_item it, const ng_node *node) {
  const ng_setting *culprit;
  ng_view even = {.options.count = node->table->count};
  const ng_view *view = node->views ? ng_view_of(e->scope, node, e->settings, &culprit) : &even;
  if (view->options.count == 0) return;
  ng_chance unit = inverse_total(&view->options);
  for (size_t i = 0; i < view->options.count && !e->has_given_up; i++) {
    ng_way w = way_by_option(it, &view->options, unit, i);
    size_t index = ng_viewed_row(view, i);
    const ng_node *pattern = ng_pattern_at(node, index);
    if (pattern) {
      offer_with(e, s, it, &w, ng_item_for(pattern, it));
    } else {
      offer_text(e, s, it, w, ng_entry(node->table, index));
    }
  }
}

static void offer_pick(ng_exact *e, ng_sink *s, ng_item it, const ng_node *node) {
  ng_options options = {.count = node->child_count, .totals = node->totals};
  ng_chance unit = inverse_total(&options);
  for (size_t i = 0; i < options.count; i++) {
    ng_way w = way_by_option(it, &options, unit, i);
    offer_with(e, s, it, &w, ng_item_for(node->children[i], it));
  }
}

// The first `part` children are those before the last of them, and then that one.
static void offer_children(ng_exact *e, ng_sink *s, ng_item it, const ng_node *node) {
  ng_way w = way_from(it);
  if (it.part == 0) {
    offer(e, s, it, &w, w.end, w.chance);
    return;
  }
  // Shorter ones go first, so that a long sequence doesn't recurse.
  bool is_whole = s->tally && node->kind == NG_SEQUENCE_NODE && it.part == node->child_count;
  w.first = it;
  for (w.first.part = is_whole ? 0 : it.part - 1; w.first.part < it.part - 1; w.first.part++)
    ng_tally_of(e, w.first);
  w.second_child = it.part - 1;
  ng_item last = ng_item_for(node->children[node->kind == NG_SEQUENCE_NODE ? it.part - 1 : 0], it);
  const ng_tally *before = child_tally(e, s, it, w.first);
  for (ng_cursor c = {0}; ng_next_ending(before, &c);) {
    w.end = w.first_end = c.end;
    w.chance = c.chance;
    offer_with(e, s, it, &w, last);
  }
}

static void offer_repeat(ng_exact *e, ng_sink *s, ng_item it, const ng_node *node) {
  uint64_t totals[NG_MOST_REPEATS + 1];
  ng_options options = ng_repeat_options(node, totals);
  ng_chance unit = inverse_total(&options);
  ng_item times = it;
  for (times.part = 0; times.part < options.count; times.part++) {
    ng_way w = way_by_option(it, &options, unit, times.part);
    w.second_child = NG_NONE;
    offer_with(e, s, it, &w, times);
  }
}

static void offer_reference(ng_exact *e, ng_sink *s, ng_item it, const ng_node *node) {
  ng_way w = way_from(it);
  const ng_setting *setting = ng_find_text_setting(e->settings, node->link->key);
  const ng_node *target = ng_follow(e->scope, node);
  if (ng_is_of_other_gender(node, e->settings)) {
    offer_with(e, s, it, &w, ng_item_for(node->opposite, it));
  } else if (setting) {
    offer_text(e, s, it, w, setting->text);
  } else if (it.depth == NAMEGEN_MAX_DEPTH) {
    if (s->tally) s->tally->height = 1;
  } else if (target) {
    ng_item inner = ng_item_for(target, it);
    inner.depth++;
    offer_with(e, s, it, &w, inner);
  }
}

// A guard draws again after a refusal, which scales up the odds of what it accepts.
static void offer_scaled_guard(ng_exact *e, ng_sink *s, ng_item it) {
  ng_item unscaled = it;
  unscaled.part = 0;
  ng_item unfiltered = unscaled;
  unfiltered.start = (ng_progress){(uint16_t)e->prefix.length, NG_NOT_TIDIED};
  unfiltered.ignores_length = true;
  ng_chance accepted = {0};
  const ng_tally *all = child_tally(e, s, it, unfiltered);
  for (ng_cursor c = {0}; ng_next_ending(all, &c);) accepted = ng_chance_sum(accepted, c.chance);
  if (!accepted.digits) return;
  ng_way w = way_from(it);
  w.chance = ng_chance_inverse(accepted);
  offer_with(e, s, it, &w, unscaled);
}

static void offer_guard(ng_exact *e, ng_sink *s, ng_item it, const ng_node *node) {
  ng_way w = way_from(it);
  if (node->guard->tidies) {
    size_t length = 0;
    if (!ng_settle_space(e->prefix, &w.end.progress, &length)) return;
    w.end = (ng_ending){{w.end.progress.matched, NG_AT_START}, (uint32_t)length};
  }
  offer_with(e, s, it, &w, ng_item_for(node->children[0], it));
}

static const ng_texts *sorted_samples(ng_exact *e, const ng_chain *chain) {
  bool is_new;
  ng_texts *samples =
      ng_memo(e->pool, &e->sorted_samples, NG_BYTES_OF(chain), sizeof *samples, &is_new);
  if (!is_new) return samples;
  for (size_t i = 0; i < chain->samples->count; i++)
    NG_PUSH(e->pool, *samples, ng_entry(chain->samples, i));
  ng_sort_distinct(samples);
  e->work += chain->samples->text.count;
  return samples;
}

// The first of the item's samples whose next letter doesn't come before this one, or after it.
static uint32_t bound_of(const ng_texts *samples, ng_item it, namegen_text letter,
                         int least_order) {
  while (it.first_sample < it.end_sample) {
    uint32_t middle = it.first_sample + (it.end_sample - it.first_sample) / 2;
    namegen_text rest = ng_skip(samples->items[middle], it.bytes);
    if (rest.length > letter.length) rest.length = letter.length;
    if (ng_compare(rest, letter) >= least_order) {
      it.end_sample = middle;
    } else {
      it.first_sample = middle + 1;
    }
  }
  return it.first_sample;
}

static ng_item after_move(const ng_chain *chain, const ng_texts *samples, ng_item it,
                          ng_move move) {
  ng_item next = it;
  next.part = (uint32_t)ng_state_index(chain, move.to);
  next.letters++;
  next.bytes = (uint16_t)(it.bytes + move.letter.length);
  next.first_sample = bound_of(samples, it, move.letter, 0);
  next.end_sample = bound_of(samples, it, move.letter, 1);
  if (next.first_sample == next.end_sample) next.first_sample = next.end_sample = next.bytes = 0;
  return next;
}

// It leaves out what the chain's guard would refuse.
static void offer_chain(ng_exact *e, ng_sink *s, ng_item it, const ng_chain *chain) {
  const ng_texts *samples = sorted_samples(e, chain);
  const ng_state *state = &chain->states[it.part];
  if (it.end_sample == NG_NONE) it.end_sample = (uint32_t)samples->count;
  bool is_sample =
      it.first_sample < it.end_sample && samples->items[it.first_sample].length == it.bytes;
  ng_options options = ng_move_options(chain, state);
  ng_chance unit = inverse_total(&options);
  for (size_t i = 0; i < options.count; i++, e->work++) {
    ng_move move = ng_move_at(chain, state, i);
    ng_way w = way_by_option(it, &options, unit, i);
    w.choice_child = it.letters;
    w.second_child = NG_NONE;
    if (move.letter.length == 0) {
      if (it.letters >= chain->shortest && !is_sample) offer(e, s, it, &w, w.end, w.chance);
    } else if (it.letters + 1U + move.to->fewest_to_end <= chain->longest &&
               add_text(e, &w, move.letter)) {
      offer_with(e, s, it, &w, after_move(chain, samples, it, move));
    }
  }
}

// Numbers with as many digits, and the same ones where the prefix has any, are all one way.
static void offer_numbers(ng_exact *e, ng_sink *s, ng_item it, ng_range range) {
  size_t next = it.start.matched + (size_t)(it.start.spacing == NG_AFTER_SPACE);
  namegen_text wanted = next < e->prefix.length ? ng_skip(e->prefix, next) : NG_TEXT("");
  ng_chance unit = inverse_total(&(ng_options){.count = range.count});
  uint64_t end = (uint64_t)range.low + range.count, start = 0, span = 1, least = 0;
  for (size_t digits = 1; least < end; digits++) {
    if (digits <= wanted.length)
      start = start * 10 + (uint64_t)(wanted.bytes[digits - 1] - '0') % 10;
    if (digits > wanted.length) span *= 10;
    if (digits < range.width) continue;
    uint64_t low = start * span, high = low + span;
    if (low < least) low = least;
    if (low < range.low) low = range.low;
    if (high > end) high = end;
    least = 1;
    for (size_t i = 0; i < digits; i++) least *= 10;
    if (low >= high) continue;
    ng_way w = way_from(it);
    w.chance = ng_chance_product(unit, ng_chance_of(high - low, 0));
    w.option = (uint32_t)(low - range.low);
    w.option_count = (uint32_t)(high - low);
    ng_digit_space space;
    offer_text(e, s, it, w, ng_write_number((size_t)low, range.width, &space));
  }
}

void ng_offer_ways(ng_exact *e, ng_sink *s, ng_item it) {
  const ng_node *node = node_of(it);
  ng_way certain = way_from(it);
  switch (node->kind) {
  case NG_TEXT_NODE: offer_text(e, s, it, certain, node->text); break;
  case NG_TABLE_NODE: offer_table(e, s, it, node); break;
  case NG_PICK_NODE: offer_pick(e, s, it, node); break;
  case NG_SEQUENCE_NODE: offer_children(e, s, it, node); break;
  case NG_REPEAT_NODE: (it.part == NG_NONE ? offer_repeat : offer_children)(e, s, it, node); break;
  case NG_REFERENCE_NODE: offer_reference(e, s, it, node); break;
  case NG_CHAIN_NODE: offer_chain(e, s, it, node->chain); break;
  case NG_NUMBER_NODE: offer_numbers(e, s, it, node->range); break;
  case NG_GUARD_NODE:
    if (it.part == NG_NONE) offer_scaled_guard(e, s, it);
    if (it.part == 0) offer_guard(e, s, it, node);
    break;
  case NG_VARIABLES_NODE: offer_with(e, s, it, &certain, ng_item_for(node->children[0], it)); break;
  case NG_EMPTY_NODE: break;
  case NG_VARIABLE_NODE:
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE: e->has_given_up = true; break;
  }
}

// A tally that stayed within the limit on depth is kept for depth 0, and serves any that it fits
// at. A recursive rule reaches the limit, and so has one for each depth.
const ng_tally *ng_tally_of(ng_exact *e, ng_item it) {
  ng_item anywhere = it;
  anywhere.depth = 0;
  const ng_tally *known = ng_map_get(&e->tallies, NG_BYTES_OF(anywhere));
  if (known && it.depth + known->height <= NAMEGEN_MAX_DEPTH) return known;
  known = ng_map_get(&e->tallies, NG_BYTES_OF(it));
  if (known) return known;
  e->work += NG_EXACT_WAYS_OF_A_TALLY;
  e->has_given_up |= e->work > ng_work_left(&e->scope->meter); // The call then fails.
  e->has_given_up |= e->calls == NG_EXACT_DEPTH || e->work > e->most_work;
  if (e->has_given_up) return &NO_WAYS;
  ng_tally sums = {0};
  e->calls++;
  ng_offer_ways(e, &(ng_sink){.tally = &sums}, it);
  e->calls--;
  ng_item key = it.depth + sums.height <= NAMEGEN_MAX_DEPTH ? anywhere : it;
  bool is_new;
  return memcpy(ng_memo(e->pool, &e->tallies, NG_BYTES_OF(key), sizeof sums, &is_new), &sums,
                sizeof sums);
}
