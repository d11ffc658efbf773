#include "generator/draw/value.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "common/frozen.h"
#include "generator/draw/namesakes.h"
#include "generator/modifier/modifier.h"

const ng_row_chain *ng_value_rows(ng_scope *scope, ng_value *value) {
  if (value->rows.home) {
    ng_row row = ng_find_row(scope, value->rows.home, value->rows.settings, value->text);
    value->rows = (ng_row_chain){row.table, row.index, .original = value->rows.original};
  }
  return value->rows.table || value->rows.original ? &value->rows : NULL;
}

// A step never gets the original's cell: an English plural is no German one.
static namegen_text cell_of(const ng_row_chain *first, namegen_text key, bool is_for_step) {
  bool has_column = false;
  for (const ng_row_chain *rows = first; rows; rows = rows->inner) {
    ng_row row = rows->table ? ng_row_at(rows->table, rows->index) : (ng_row){0};
    const ng_column *column = row.table ? ng_column_of(row.table, key) : NULL;
    if (!column || (is_for_step && column->is_borrowed)) continue;
    namegen_text cell = ng_cell(row, key);
    if (cell.length > 0) return cell;
    has_column = true;
  }
  for (const ng_row_chain *rows = first; rows && !has_column && !is_for_step; rows = rows->inner) {
    namegen_text cell = rows->original ? cell_of(rows->original, key, false) : NG_NO_TEXT;
    if (cell.length > 0) return cell;
  }
  return NG_TEXT("");
}

static namegen_text cell_or_name(ng_scope *scope, ng_value *value, namegen_text key,
                                 bool is_for_step) {
  namegen_text cell = cell_of(ng_value_rows(scope, value), key, is_for_step);
  return cell.length == 0 && ng_equal(key, NG_NAME_COLUMN) ? value->text : cell;
}

namegen_text ng_value_cell(ng_scope *scope, ng_value *value, namegen_text key) {
  return cell_or_name(scope, value, key, false);
}

static bool is_listed(const ng_filled_cells *cells, namegen_text key) {
  for (size_t i = 0; i < cells->count; i++) {
    if (ng_equal(cells->items[i].column->key, key)) return true;
  }
  return false;
}

static void add_cells(ng_pool *pool, ng_filled_cells *cells, const ng_row_chain *all,
                      const ng_row_chain *rows) {
  for (; rows; rows = rows->inner) {
    const ng_table *table = rows->table ? ng_row_at(rows->table, rows->index).table : NULL;
    for (size_t i = 0; table && i < table->columns.count; i++) {
      const ng_column *column = &table->columns.items[i];
      namegen_text text = cell_of(all, column->key, false);
      if (text.length > 0 && !is_listed(cells, column->key))
        NG_PUSH(pool, *cells, (ng_filled_cell){column, text});
    }
    add_cells(pool, cells, all, rows->original);
  }
}

ng_filled_cells ng_cells_of_value(ng_pool *pool, const ng_value *value) {
  ng_filled_cells cells = {0};
  add_cells(pool, &cells, &value->rows, &value->rows);
  return cells;
}

ng_origin ng_origin_of_value(const ng_value *value) {
  return value->rows.table ? ng_entry_origin(value->rows.table, value->rows.index) : (ng_origin){0};
}

bool ng_is_same_name(namegen_text a, namegen_text b) {
  ng_fold_space first, second;
  return ng_equal(ng_fold(ng_trim(a), &first), ng_fold(ng_trim(b), &second));
}

// Absent if it is too long.
static namegen_text modified(ng_pool *pool, const ng_modifier *modifier, namegen_text text,
                             ng_casing casing, size_t *work) {
  namegen_name result;
  if (!ng_apply_modifier(modifier, text, casing, &result, work)) return NG_NO_TEXT;
  return ng_copy(pool, (namegen_text){result.text, result.length});
}

// The rest stays as it is.
static namegen_text first_word_modified(ng_pool *pool, const ng_modifier *modifier,
                                        namegen_text text, ng_casing casing, size_t *work) {
  namegen_text word = ng_word_of(text, 1);
  size_t end = (size_t)(word.bytes - text.bytes) + word.length;
  word = modified(pool, modifier, ng_slice(text, 0, end), casing, work);
  return word.bytes ? ng_join(pool, word, "", ng_skip(text, end)) : word;
}

// It stops once the result is too long.
static namegen_text replaced(ng_pool *pool, namegen_text text, const ng_step *step, size_t *work) {
  ng_buffer result = {0};
  while (text.length > 0 && result.count <= NAMEGEN_MAX_NAME_BYTES) {
    bool is_here = ng_starts_with(text, step->key);
    ng_append(pool, &result, is_here ? step->text : ng_slice(text, 0, 1));
    text = ng_skip(text, is_here ? step->key.length : 1);
    *work += step->key.length / NG_COMPARED_BYTES_PER_NODE;
  }
  return ng_buffer_text(&result);
}

static bool is_in_table_with(const ng_row_chain *rows, namegen_text key) {
  while (rows && !(rows->table && ng_has_column(rows->table, key))) rows = rows->inner;
  return rows != NULL;
}

static ng_step_effect set_text(ng_value *value, namegen_text text) {
  if (!text.bytes || text.length > NAMEGEN_MAX_NAME_BYTES) return NG_STEP_TOO_LONG;
  if (!ng_equal(text, value->text)) *value = (ng_value){.text = text};
  return NG_STEP_APPLIED;
}

ng_step_effect ng_apply_step(ng_scope *scope, ng_pool *pool, ng_step *step, namegen_text argument,
                             ng_value *value, size_t *work) {
  *work += ng_step_work(value->text);
  if (step->kind == NG_WORD_STEP) {
    namegen_text text = value->text, word = ng_word_of(text, step->word);
    if (step->takes_rest && word.length > 0)
      word = ng_trim(ng_skip(text, (size_t)(word.bytes - text.bytes)));
    return set_text(value, word);
  }
  if (step->kind == NG_REPLACE_STEP)
    return set_text(value, replaced(pool, value->text, step, work));
  bool is_named = step->kind == NG_NAMED_STEP;
  ng_fold_space space;
  namegen_text key = is_named ? step->key : ng_fold(ng_trim(argument), &space);
  namegen_text cell = cell_or_name(scope, value, key, true);
  if (cell.length > 0) return set_text(value, cell);
  const ng_modifier *modifier =
      is_named ? ng_modifier_of(scope, step) : scope->find_modifier_for(scope, step->author, key);
  if (!modifier || (modifier->gives_way && is_in_table_with(&value->rows, key)))
    return NG_STEP_UNKNOWN;
  return set_text(value, (step->word ? first_word_modified : modified)(
                             pool, modifier, value->text, scope->language.casing, work));
}
