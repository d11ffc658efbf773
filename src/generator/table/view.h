// The rows of a table that a pick chooses among: those that have weight, and fit the settings.
#ifndef NG_VIEW_H
#define NG_VIEW_H

#include "base/cache.h"
#include "base/meter.h"
#include "generator/table/odds.h"
#include "generator/table/setting.h"
#include "generator/table/table.h"

typedef struct {
  ng_options options;
  const uint32_t *rows; // The table's index for each option. NULL if they are the same.
  uint64_t serial;      // From the cache. 0 unless settings have narrowed it.
} ng_view;

// A table's whole view, and the indexes that narrowing it needs, each made when it is first used.
typedef struct ng_views ng_views;

// NULL for a table with neither weights nor columns, whose rows are always all even.
ng_views *ng_views_new(ng_pool *pool, const ng_table *table);

// About the most memory that they can come to take.
uint64_t ng_views_bytes(const ng_table *table);

// Every row that has weight.
const ng_view *ng_whole_view(const ng_views *views);
// It is borrowed from the cache. If it is empty, `*culprit` is a setting that made it so.
const ng_view *ng_narrowed_view(ng_views *views, const ng_setting *settings,
                                const ng_setting **culprit, ng_cache *cache, ng_meter *meter);

static inline size_t ng_viewed_row(const ng_view *view, size_t option) {
  return view->rows ? view->rows[option] : option;
}

bool ng_row_fits(const ng_table *table, size_t index, const ng_setting *settings);
// These walk the rows with one name, in any letter case. Both give the table's count after the
// last.
size_t ng_first_row_named(ng_views *views, namegen_text name, ng_meter *meter);
size_t ng_next_namesake(const ng_views *views, size_t index);

#endif
