#include "generator/table/view.h"

#include "base/lines.h"
#include "base/random.h"
#include "base/unicode.h"
#include "common/prices.h"
#include "generator/table/column_index.h"
#include "generator/table/condition.h"

enum { FEWEST_GUIDED = 32 };

typedef struct {
  const ng_column_index *index;
  const ng_setting *setting;
} narrowing;

typedef struct {
  ng_view view;
  size_t culprit; // The narrowing that lets the fewest rows through.
} narrowed_view;

struct ng_views {
  ng_pool *pool;
  const ng_table *table;
  const uint64_t *totals; // Of all rows. NULL without weights.
  ng_view whole;
  uint64_t column_bits; // Most settings are for no column, and this shows it without a look-up.
  ng_map indexes;       // Of columns, by key.
  ng_map by_name;       // Folded names, to their first rows.
  uint32_t *namesakes;  // For each row, the next with its name. NULL until names are indexed.
  ng_bill names_bill;
  NG_ARRAY(narrowing) narrowings; // The latest, and their view's key.
  ng_buffer key;
};

static void add_guide(ng_pool *pool, ng_options *options) {
  unsigned bits = 1;
  while ((size_t)1 << bits < options->count) bits++;
  size_t size = (size_t)1 << bits;
  uint32_t *guide = NG_NEW_MANY(pool, uint32_t, size + 1), index = 0;
  options->guide_shift = 64 - bits;
  for (size_t i = 0; i < size; i++) {
    uint64_t point =
        ng_below((uint64_t)i << options->guide_shift, options->totals[options->count - 1]);
    while (options->totals[index] <= point) index++;
    guide[i] = index;
  }
  guide[size] = (uint32_t)options->count - 1;
  options->guide = guide;
}

static ng_options options_of(ng_pool *pool, size_t count, const uint64_t *totals) {
  ng_options options = {.count = count, .totals = totals};
  if (totals && count >= FEWEST_GUIDED) add_guide(pool, &options);
  return options;
}

static bool has_weight(const ng_views *views, size_t row) {
  return !views->totals || ng_weight_at(views->totals, row) > 0;
}

// Each of the rows has weight, since no index lists any other.
static ng_view view_of(ng_pool *pool, const ng_views *views, ng_row_list rows) {
  uint64_t *totals = views->totals ? NG_NEW_MANY(pool, uint64_t, rows.count) : NULL;
  for (size_t i = 0; totals && i < rows.count; i++) {
    totals[i] = ng_total_before(totals, i) + ng_weight_at(views->totals, rows.items[i]);
  }
  return (ng_view){options_of(pool, rows.count, totals), .rows = rows.items};
}

static void weigh(ng_views *views) {
  const ng_table *table = views->table;
  uint64_t *totals = NG_NEW_MANY(views->pool, uint64_t, table->count);
  size_t weighty = 0;
  for (size_t i = 0; i < table->count; i++) weighty += (totals[i] = ng_entry_weight(table, i)) > 0;
  ng_scale_weights(totals, table->count);
  for (size_t i = 1; i < table->count; i++) totals[i] += totals[i - 1];
  views->totals = totals;
  if (weighty == table->count) {
    views->whole.options = options_of(views->pool, table->count, totals);
    return;
  }
  ng_row_list rows = {0};
  for (uint32_t i = 0; i < table->count; i++) {
    if (has_weight(views, i)) NG_PUSH(views->pool, rows, i);
  }
  views->whole = view_of(views->pool, views, rows);
}

static uint64_t bit_of_column(namegen_text key) {
  return key.length ? UINT64_C(1) << ((unsigned char)key.bytes[0] + 8 * key.length) % 64 : 1;
}

ng_views *ng_views_new(ng_pool *pool, const ng_table *table) {
  if (table->weights.count == 0 && table->columns.count == 0) return NULL;
  ng_views *views = NG_NEW(pool, ng_views);
  *views = (ng_views){pool, table, .whole.options.count = table->count};
  for (size_t i = 0; i < table->columns.count; i++)
    views->column_bits |= bit_of_column(table->columns.items[i].key);
  if (table->weights.count > 0) weigh(views);
  return views;
}

const ng_view *ng_whole_view(const ng_views *views) {
  return &views->whole;
}

// ---- What fits a setting ----

// The innermost for a column wins, but comparisons add up: `age >= 16 | age < 60`.
static bool is_in_force(const ng_setting *setting, const ng_setting *settings) {
  for (; settings != setting; settings = settings->outer) {
    if (ng_is_same_key(ng_column_narrowed_by(settings), ng_column_narrowed_by(setting)) &&
        !(settings->comparison && setting->comparison))
      return false;
  }
  return true;
}

bool ng_row_fits(const ng_table *table, size_t index, const ng_setting *settings) {
  ng_row row = ng_row_at(table, index);
  for (const ng_setting *setting = settings; setting; setting = setting->outer) {
    if (!ng_cell_fits(ng_cell(row, ng_column_narrowed_by(setting)), setting) &&
        is_in_force(setting, settings)) {
      return false;
    }
  }
  return true;
}

// ---- Indexes ----

// NULL if the table has no such column.
static ng_column_index *index_of(ng_views *views, namegen_text key) {
  if (!(views->column_bits & bit_of_column(key))) return NULL;
  ng_column_index *index = ng_map_get(&views->indexes, key);
  if (index || !ng_has_column(views->table, key)) return index;
  index = ng_column_index_new(views->pool, views->table, views->totals, key);
  return *ng_map_at(views->pool, &views->indexes, ng_copy(views->pool, key)) = index;
}

static void index_names(ng_views *views) {
  const ng_table *table = views->table;
  ng_map by_name = {0};
  uint32_t *namesakes = NG_NEW_MANY(views->pool, uint32_t, table->count);
  for (uint32_t i = table->count; i-- > 0;) {
    ng_fold_space space;
    namegen_text name = ng_fold(ng_entry(table, i), &space);
    if (!name.bytes) continue;
    bool is_new;
    uint32_t *first = ng_memo(views->pool, &by_name, name, sizeof *first, &is_new);
    namesakes[i] = is_new ? table->count : *first;
    *first = i;
  }
  views->by_name = by_name;
  views->names_bill.work = (uint64_t)table->count * NG_PRICE_OF_AN_INDEXED_ROW;
  views->namesakes = namesakes;
}

size_t ng_first_row_named(ng_views *views, namegen_text name, ng_meter *meter) {
  if (!views->namesakes) index_names(views);
  ng_pay(meter, &views->names_bill);
  ng_fold_space space;
  const uint32_t *first = ng_map_get(&views->by_name, ng_fold(ng_trim(name), &space));
  return first ? *first : views->table->count;
}

size_t ng_next_namesake(const ng_views *views, size_t index) {
  return views->namesakes[index];
}

// ---- Narrowed views ----

static size_t count_of(ng_fitting_rows f) {
  return f.empty->count + f.matching->count;
}

static ng_row_list rows_of(ng_pool *pool, ng_fitting_rows f) {
  ng_row_list rows = {NG_NEW_MANY(pool, uint32_t, count_of(f)), .capacity = count_of(f)};
  const ng_row_list *a = f.empty, *b = f.matching;
  for (size_t i = 0, k = 0; i < a->count || k < b->count;) {
    bool a_is_next = k == b->count || (i < a->count && a->items[i] < b->items[k]);
    rows.items[rows.count++] = a_is_next ? a->items[i++] : b->items[k++];
  }
  return rows;
}

// Moves `*at` on to the row, or past it. Rows must be asked for in order.
static bool holds_row(const ng_row_list *list, size_t *at, uint32_t row) {
  while (*at < list->count && list->items[*at] < row) {
    size_t leap = 1;
    while (*at + 2 * leap < list->count && list->items[*at + 2 * leap] < row) leap *= 2;
    *at += leap;
  }
  return *at < list->count && list->items[*at] == row;
}

static void keep_passing(ng_row_list *rows, ng_fitting_rows f) {
  size_t kept = 0;
  for (size_t i = 0, empty = 0, matching = 0; i < rows->count; i++) {
    uint32_t row = rows->items[i];
    if (holds_row(f.empty, &empty, row) || holds_row(f.matching, &matching, row))
      rows->items[kept++] = row;
  }
  rows->count = kept;
}

static const narrowed_view *new_view(ng_views *views, ng_cache *cache, ng_meter *meter) {
  ng_pool *pool = ng_cache_draft(cache), *scratch = ng_pool_new(pool);
  size_t count = views->narrowings.count, narrowest = 0;
  ng_fitting_rows *fitting = NG_NEW_MANY(scratch, ng_fitting_rows, count);
  for (size_t i = 0; i < count; i++) {
    const narrowing *by = &views->narrowings.items[i];
    fitting[i] = ng_rows_that_fit(by->index, by->setting, scratch, meter);
    if (count_of(fitting[i]) < count_of(fitting[narrowest])) narrowest = i;
  }
  ng_charge(meter, count_of(fitting[narrowest]) * count);
  ng_row_list rows = rows_of(pool, fitting[narrowest]);
  for (size_t i = 0; i < count; i++) {
    if (i != narrowest) keep_passing(&rows, fitting[i]);
  }
  ng_pool_free(scratch);
  narrowed_view *narrowed = NG_NEW(pool, narrowed_view);
  *narrowed = (narrowed_view){view_of(pool, views, rows), narrowest};
  narrowed->view.serial = ng_cache_serial(cache);
  return ng_cache_lend(cache, NG_CACHED_VIEW, ng_buffer_text(&views->key), pool, narrowed);
}

const ng_view *ng_narrowed_view(ng_views *views, const ng_setting *settings,
                                const ng_setting **culprit, ng_cache *cache, ng_meter *meter) {
  views->narrowings.count = views->key.count = 0;
  for (const ng_setting *setting = settings; setting; setting = setting->outer) {
    ng_column_index *index = index_of(views, ng_column_narrowed_by(setting));
    if (!index || !is_in_force(setting, settings)) continue;
    ng_add_to_view_key(index, setting, &views->key, meter);
    NG_PUSH(views->pool, views->narrowings, (narrowing){index, setting});
  }
  if (views->narrowings.count == 0) return &views->whole;
  const narrowed_view *narrowed =
      ng_cache_borrow(cache, NG_CACHED_VIEW, ng_buffer_text(&views->key));
  if (!narrowed) narrowed = new_view(views, cache, meter);
  *culprit = views->narrowings.items[narrowed->culprit].setting;
  return &narrowed->view;
}

// ---- What they may take ----

enum {
  RECENT_ITEMS = 256,
  KEY_BYTES = 110,         // In an index: its slots in the map, and its record.
  INDEXED_ROW_BYTES = 6,   // In a list that grows by halves.
  WEIGHTED_ROW_BYTES = 20, // In a view: its index, its total and its part of the guide.
};

typedef struct {
  namegen_text text;
  size_t column;
} recent_item;

// An item that was seen lately needs no new key. That tells tags from prose without a map.
static uint64_t cell_bytes(recent_item *recent, size_t column, namegen_text cell) {
  uint64_t bytes = 0;
  for (namegen_text rest, item = NG_NO_TEXT; ng_next_item(cell, &rest, &item);) {
    recent_item *known = &recent[ng_hash(column, item) % RECENT_ITEMS];
    bool is_known = known->text.bytes && known->column == column && ng_equal(known->text, item);
    bytes += INDEXED_ROW_BYTES + (is_known ? 0 : KEY_BYTES + item.length);
    *known = (recent_item){item, column};
  }
  return bytes;
}

static uint64_t indexes_bytes(const ng_table *table) {
  recent_item recent[RECENT_ITEMS] = {0};
  uint64_t bytes = (uint64_t)table->count * (KEY_BYTES + sizeof(uint32_t)) + table->text.count;
  for (size_t i = 0; i < table->cells->count; i++) {
    namegen_text rest = ng_cells((ng_row){table, i}), cell;
    size_t column = 0;
    while (ng_next_cell(&rest, &cell)) bytes += cell_bytes(recent, column++, cell);
    bytes += (table->columns.count - column) * INDEXED_ROW_BYTES;
  }
  return bytes;
}

uint64_t ng_views_bytes(const ng_table *table) {
  bool has_weights = table->weights.count > 0;
  uint64_t bytes = has_weights ? sizeof(ng_views) + (uint64_t)table->count * WEIGHTED_ROW_BYTES : 0;
  return table->cells ? bytes + indexes_bytes(table) : bytes;
}
