#include "generator/table/condition.h"

#include "base/lines.h"
#include "base/unicode.h"

// ---- Reading an item ----

unsigned ng_take_relation(namegen_text *rest) {
  if (ng_take(rest, NG_TEXT("<=")) || ng_take(rest, NG_TEXT("≤"))) return NG_BELOW | NG_EQUAL;
  if (ng_take(rest, NG_TEXT(">=")) || ng_take(rest, NG_TEXT("≥"))) return NG_ABOVE | NG_EQUAL;
  return ng_take(rest, NG_TEXT("<")) ? NG_BELOW : ng_take(rest, NG_TEXT(">")) ? NG_ABOVE : 0;
}

static bool take_range_mark(namegen_text *rest) {
  static const char *const MARKS[] = {"-", "‑", "‒", "–", "—", "−", "...", "..", "…", "～", NULL};
  bool is_word = rest->length >= 2 && ng_is_word(ng_slice(*rest, 0, 2), "to");
  size_t length = is_word ? 2 : ng_leading_mark(*rest, MARKS);
  return length > 0 && ng_take(rest, ng_slice(*rest, 0, length));
}

static bool take_comparison(namegen_text *rest, ng_comparison *comparison) {
  comparison->relation = ng_take(rest, NG_TEXT("=>"))   ? NG_ABOVE | NG_EQUAL
                         : ng_take(rest, NG_TEXT("=<")) ? NG_BELOW | NG_EQUAL
                                                        : ng_take_relation(rest);
  return comparison->relation && ng_take_decimal(rest, &comparison->number);
}

// As in `>60` and `>15 <61`.
static size_t read_comparisons(namegen_text text, ng_comparison bounds[2]) {
  if (!take_comparison(&text, &bounds[0])) return 0;
  if (text.length == 0) return 1;
  bool is_range = take_comparison(&text, &bounds[1]) && bounds[0].relation & NG_ABOVE &&
                  bounds[1].relation & NG_BELOW;
  return is_range && text.length == 0 ? 2 : 0;
}

// Returns how many there are, or 0 if the text is no range.
static size_t read_bounds(namegen_text text, ng_comparison bounds[2]) {
  if (!ng_take_decimal(&text, &bounds[0].number)) return read_comparisons(text, bounds);
  bounds[0].relation = NG_ABOVE | NG_EQUAL;
  if (ng_take(&text, NG_TEXT("+"))) return text.length == 0;
  bounds[1].relation = NG_BELOW | NG_EQUAL;
  return take_range_mark(&text) && ng_read_decimal(text, &bounds[1].number) ? 2 : 0;
}

bool ng_means_any(namegen_text column, namegen_text text) {
  if (ng_is_word(text, "any") || ng_equal(text, NG_TEXT("*"))) return true;
  return (ng_is_word(text, "unisex") || ng_is_word(text, "both") || ng_is_word(text, "either")) &&
         (ng_equal(column, NG_TEXT("gender")) || ng_equal(column, NG_TEXT("sex")));
}

ng_cell_item ng_read_item(namegen_text column, namegen_text text) {
  ng_cell_item item = {.text = ng_trim(text)};
  item.is_negated = (item.text.length > 2 && ng_take(&item.text, NG_TEXT("!="))) ||
                    (item.text.length > 1 && ng_take(&item.text, NG_TEXT("!")));
  item.is_any = ng_means_any(column, item.text);
  item.bound_count = read_bounds(item.text, item.bounds);
  return item;
}

bool ng_next_item(namegen_text cell, namegen_text *rest, namegen_text *item) {
  if (item->bytes) return ng_split(rest, ',', item);
  *item = cell;
  *rest = ng_holds_any(cell, ",") ? cell : NG_NO_TEXT;
  return true;
}

// ---- Fitting ----

static bool holds_for(const ng_comparison *comparison, ng_decimal number) {
  int order = ng_compare_decimals(number, comparison->number);
  return comparison->relation & (order < 0 ? NG_BELOW : order == 0 ? NG_EQUAL : NG_ABOVE);
}

static bool is_among(namegen_text text, namegen_list values) {
  ng_fold_space own, other;
  text = ng_fold(ng_trim(text), &own);
  for (size_t i = 0; i < values.count && text.length > 0; i++) {
    if (ng_equal(text, ng_fold(ng_trim(values.items[i]), &other))) return true;
  }
  return false;
}

static bool matches(const ng_cell_item *item, namegen_list values) {
  for (size_t i = 0; item->bound_count > 0 && i < values.count; i++) {
    ng_decimal number;
    if (ng_read_decimal(values.items[i], &number) && holds_for(&item->bounds[0], number) &&
        holds_for(&item->bounds[item->bound_count - 1], number))
      return true;
  }
  return is_among(item->text, values);
}

bool ng_cell_fits(namegen_text cell, const ng_setting *setting) {
  if (cell.length == 0) return true;
  ng_decimal number;
  if (setting->comparison) {
    return ng_read_decimal(cell, &number) ? holds_for(setting->comparison, number)
                                          : ng_means_any(setting->comparison->column, cell);
  }
  if (!setting->text.bytes && !setting->list.bytes) return false;
  namegen_list values = ng_values_of(setting);
  if (is_among(cell, values)) return true;
  bool needs_one = false, has_one = false, has_exception = false;
  for (namegen_text text; ng_split(&cell, ',', &text);) {
    ng_cell_item item = ng_read_item(setting->key, text);
    if (item.text.length == 0) continue;
    bool is_met = item.is_any || matches(&item, values);
    if (item.is_negated && is_met) return false;
    has_exception |= item.is_negated;
    needs_one |= !item.is_negated;
    has_one |= is_met;
  }
  return needs_one ? has_one : has_exception;
}
