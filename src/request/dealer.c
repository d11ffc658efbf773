#include "request/dealer.h"

#include "catalog/cache.h"
#include "catalog/hats.h"
#include "catalog/settings.h"
#include "catalog/target.h"
#include "store/call.h"
#include "store/short_path.h"

ng_hat_dealer ng_hat_dealer_for(namegen *ng, const ng_placement *hats, namegen_pairs with) {
  const ng_prepared_node *all =
      ng_with_settings(ng, ng_target_of(ng, hats->definition->id)->prepared, with);
  return (ng_hat_dealer){ng, ng_numbered_hats(ng, hats), ng_other_hats(ng, hats, all), 0, 0};
}

// The others' innermost setting is the one that leaves out the numbered rows.
static const ng_setting *requests_settings(const ng_hat_dealer *dealer) {
  return dealer->others->settings->outer;
}

// Hats that are an alias weren't known to be hats when they loaded, so their numbers are checked
// here.
static size_t count_of_row(const ng_hat_dealer *dealer, const ng_table *table, size_t row) {
  namegen_text cell = ng_cell(ng_row_at(table, row), NG_EXACTLY);
  size_t count = 0;
  if (cell.length > 0 && !ng_read_exact_count(cell, &count)) {
    ng_diagnostics diagnostics = ng_diagnostics_for(dealer->ng);
    ng_origin origin = ng_entry_origin(table, row);
    ng_error(&diagnostics, NAMEGEN_SYNTAX,
             (ng_place){ng_path_for_caller(dealer->ng, origin.author->file), .line = origin.line},
             NG_BAD_EXACT_COUNT, cell);
    ng_fail_on_errors(dealer->ng, &diagnostics);
  }
  return count > 0 && ng_row_fits(table, row, requests_settings(dealer)) ? count : 0;
}

static bool has_numbered_hat(ng_hat_dealer *dealer) {
  const ng_table *table = ng_body_of(dealer->numbered)->table;
  for (; dealer->left == 0 && dealer->next_row < table->count; dealer->ng->scope.meter.work++) {
    dealer->left = count_of_row(dealer, table, dealer->next_row++);
  }
  return dealer->left > 0;
}

static ng_result deal_numbered_hat(ng_hat_dealer *dealer, uint64_t dice, namegen_name *hat) {
  dealer->left--;
  ng_draw draw = {&dealer->ng->scope, hat, NG_MOST_WORK_OF_A_DRAW,
                  .settings = requests_settings(dealer)};
  return ng_sample_entry(&draw, dealer->numbered, dealer->next_row - 1, dice, NG_ROOT_PATH);
}

static bool has_others(const ng_hat_dealer *dealer) {
  const ng_setting *culprit;
  return ng_view_of(&dealer->ng->scope, ng_body_of(dealer->numbered), dealer->others->settings,
                    &culprit)
             ->options.count > 0;
}

ng_result ng_deal_hat(ng_hat_dealer *dealer, uint64_t dice, namegen_name *hat) {
  if (dealer->numbered && has_numbered_hat(dealer)) return deal_numbered_hat(dealer, dice, hat);
  if (dealer->numbered && !has_others(dealer)) {
    hat->length = 0;
    return (ng_result){NG_FOUND, NG_NO_TEXT};
  }
  ng_searcher searcher = ng_searcher_of(dealer->ng);
  return ng_search(&searcher, dealer->others, &(ng_filter){0}, &(ng_roll){.dice = dice}, hat);
}
