// Rounds are spread over half a second until one finds a change. Once that has settled, another
// round runs as fast as the time budget allows, since files that change together, as in a checkout,
// make sense only together.
#include "watch/sweep.h"

#include "files/system.h"

#define SWEEP_TIME (500 * NG_MILLISECOND)
// A poll may look at files for this long, or for this part of the pause before it.
#define LEAST_BUDGET (2 * NG_MILLISECOND)
enum { PARTS_OF_A_PAUSE = 10, MOST_CONFIRMATIONS = 3 };

// One poll's share of the sweep.
typedef struct {
  const ng_watcher *watcher;
  ng_sweep *sweep;
  const ng_watches *watches;
  int64_t now, deadline;
  size_t next; // The watches before this one have had their round.
} turn;

static bool has_time(const turn *t) {
  return ng_clock_of(t->watcher) < t->deadline;
}

static void start_round(turn *t) {
  for (size_t i = 0; i < t->watches->count; i++) ng_watch_rewind(t->watches->items[i]);
  t->next = 0;
}

static bool is_round_over(turn *t) {
  while (t->next < t->watches->count && ng_watch_is_swept(t->watches->items[t->next])) t->next++;
  return t->next == t->watches->count;
}

static bool look_at_next_path(const turn *t) {
  return ng_watch_step(t->watcher, t->watches->items[t->next], t->now);
}

// Credit never exceeds one round's, so a slow disk runs up no debt. Returns true for a change.
static bool keep_pace(turn *t, int64_t pause) {
  ng_sweep *sweep = t->sweep;
  int64_t paths = 0;
  for (size_t i = 0; i < t->watches->count; i++)
    paths += (int64_t)ng_watch_size(t->watches->items[i]);
  sweep->credit += (pause < SWEEP_TIME ? pause : SWEEP_TIME) * paths;
  if (sweep->credit > SWEEP_TIME * paths) sweep->credit = SWEEP_TIME * paths;
  bool has_news = false;
  while (sweep->credit >= SWEEP_TIME && has_time(t)) {
    if (is_round_over(t)) {
      start_round(t);
    } else {
      has_news |= look_at_next_path(t);
      sweep->credit -= SWEEP_TIME;
    }
  }
  return has_news;
}

static bool is_any_dirty(const turn *t) {
  for (size_t i = 0; i < t->watches->count; i++) {
    if (ng_watch_is_dirty(t->watches->items[i])) return true;
  }
  return false;
}

static bool is_any_settling(const turn *t) {
  for (size_t i = 0; i < t->watches->count; i++) {
    const ng_watch *watch = t->watches->items[i];
    if (ng_watch_is_dirty(watch) && !ng_watch_has_settled(watch, t->now)) return true;
  }
  return false;
}

// Returns false if the round has yet to start, or to end.
static bool confirm(turn *t) {
  ng_sweep *sweep = t->sweep;
  if (!sweep->is_confirming) {
    if (is_any_settling(t)) return false;
    *sweep = (ng_sweep){.is_confirming = true, .confirmations = sweep->confirmations + 1};
    start_round(t);
  }
  while (!is_round_over(t)) {
    if (!has_time(t)) return false;
    sweep->has_news |= look_at_next_path(t);
  }
  sweep->is_confirming = false;
  return true;
}

ng_verdict ng_sweep_watches(const ng_watcher *watcher, ng_sweep *sweep, const ng_watches *watches,
                            int64_t now, int64_t pause) {
  int64_t budget = pause / PARTS_OF_A_PAUSE;
  turn t = {watcher, sweep, watches, now,
            .deadline = now + (budget > LEAST_BUDGET ? budget : LEAST_BUDGET)};
  if (!is_any_dirty(&t)) {
    *sweep = (ng_sweep){.credit = sweep->credit};
    if (!keep_pace(&t, pause)) return NG_NO_CHANGE;
  }
  while (confirm(&t)) {
    if (sweep->confirmations >= MOST_CONFIRMATIONS) {
      sweep->confirmations = 0;
      return NG_OVERDUE;
    }
    if (!sweep->has_news) return NG_SETTLED;
  }
  return NG_STILL_CHANGING;
}
