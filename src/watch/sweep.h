// Looks for changes in all watches, a little on each poll, and says when to act on them.
#ifndef NG_SWEEP_H
#define NG_SWEEP_H

#include "watch/watch.h"

// A round is one look at every path. Zeroed, this is ready for use.
typedef struct {
  int64_t credit;     // Time that has passed and isn't yet spent, times the number of paths.
  bool is_confirming; // A round is under way to find what else has changed.
  bool has_news;      // That round has found something.
  int confirmations;  // How many such rounds the present changes have had.
} ng_sweep;

typedef NG_ARRAY(ng_watch *) ng_watches;

typedef enum {
  NG_NO_CHANGE,
  NG_STILL_CHANGING, // Or not all paths have been looked at since the last change.
  NG_SETTLED,        // A whole round found nothing new, so all changes can land together.
  NG_OVERDUE,        // Something never stops changing. What has settled should land without it.
} ng_verdict;

// `pause` is the time since the last poll returned. The watches may differ from call to call.
ng_verdict ng_sweep_watches(const ng_watcher *watcher, ng_sweep *sweep, const ng_watches *watches,
                            int64_t now, int64_t pause);

#endif
