#include "generator/draw/value.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "common/frozen.h"
#include "generator/draw/namesakes.h"
#include "generator/modifier/modifier.h"

const ng_row_chain *ng_value_rows(ng_scope *scope, ng_value *value) {
  if (value->rows.home) {
    ng_row row = ng_find_row(scope, value->rows.home, value->rows.settings, value->text);
    value->rows = (ng_row_chain){.table = row.table, .index = row.index};
  }
  return value->rows.table ? &value->rows : NULL;
}

namegen_text ng_value_cell(ng_scope *scope, ng_value *value, namegen_text key) {
  for (const ng_row_chain *rows = ng_value_rows(scope, value); rows; rows = rows->inner) {
    namegen_text cell = ng_cell(ng_row_at(rows->table, rows->index), key);
    if (cell.length > 0) return cell;
  }
  return ng_equal(key, NG_NAME_COLUMN) ? value->text : NG_TEXT("");
}

ng_origin ng_origin_of_value(const ng_value *value) {
  return value->rows.table ? ng_entry_origin(value->rows.table, value->rows.index) : (ng_origin){0};
}

bool ng_is_same_name(namegen_text a, namegen_text b) {
  ng_fold_space first, second;
  return ng_equal(ng_fold(ng_trim(a), &first), ng_fold(ng_trim(b), &second));
}

// The spaces that a grammar's alternatives have around them stay outside. Absent if it is too long.
static namegen_text modified(ng_pool *pool, const ng_modifier *modifier, namegen_text text,
                             ng_casing casing, size_t *work) {
  namegen_text core = ng_trim(text);
  if (core.length == 0) return text;
  namegen_name result;
  if (!ng_modify(modifier, core, casing, &result, work)) return NG_NO_TEXT;
  size_t start = (size_t)(core.bytes - text.bytes);
  return ng_join(pool, ng_slice(text, 0, start), result.text, ng_skip(text, start + core.length));
}

static namegen_text changed(ng_scope *scope, ng_pool *pool, ng_step *step, namegen_text argument,
                            ng_casing casing, ng_value *value, size_t *work) {
  if (step->kind == NG_WORD_STEP) return ng_word_of(value->text, step->word);
  bool is_named = step->kind == NG_NAMED_STEP;
  ng_fold_space space;
  namegen_text key = is_named ? step->key : ng_fold(ng_trim(argument), &space);
  namegen_text cell = ng_value_cell(scope, value, key);
  if (cell.length > 0) return cell;
  const ng_modifier *modifier =
      is_named ? ng_modifier_of(scope, step) : scope->find_modifier_for(scope, step->author, key);
  return modifier ? modified(pool, modifier, value->text, casing, work) : value->text;
}

bool ng_apply_step(ng_scope *scope, ng_pool *pool, ng_step *step, namegen_text argument,
                   ng_casing casing, ng_value *value, size_t *work) {
  *work += NG_NODES_PER_STEP + value->text.length / NG_CHANGED_BYTES_PER_NODE;
  namegen_text text = changed(scope, pool, step, argument, casing, value, work);
  if (!text.bytes || text.length > NAMEGEN_MAX_NAME_BYTES) return false;
  if (!ng_equal(text, value->text)) *value = (ng_value){.text = text};
  return true;
}
