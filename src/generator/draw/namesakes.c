#include "generator/draw/namesakes.h"

#include "common/prices.h"
#include "generator/analysis/reach.h"
#include "generator/table/view.h"

// The settings that the home's tables would be drawn with. A key whose text only a draw could tell
// has empty text here, and narrows nothing.
static const ng_setting *settings_under(ng_pool *pool, ng_scope *scope, const ng_node *home,
                                        const ng_setting *settings) {
  ng_nodes nodes = ng_reach(pool, scope, ng_one_node(&home), NULL, NULL);
  ng_map by_key = {0};
  for (size_t n = 0; n < nodes.count; n++) {
    for (size_t i = 0; nodes.items[n]->kind == NG_NARROW_NODE && i < nodes.items[n]->steps.count;
         i++) {
      const ng_step *step = &nodes.items[n]->steps.items[i];
      const ng_node *variable = step->is_action ? NULL : step->variable;
      if (step->kind != NG_SET_STEP ||
          (variable && ng_equal(variable->variable->whole->link->key, step->key)))
        continue;
      bool is_new;
      ng_setting *own = ng_memo(pool, &by_key, step->key, sizeof *own, &is_new);
      if (is_new) *own = (ng_setting){step->key, step->text, .outer = settings};
      if (is_new) settings = own;
      if (step->variable || !ng_equal(own->text, step->text)) own->text = NG_TEXT("");
    }
  }
  return settings;
}

// Leaves out those that are hidden, or have empty text.
static const ng_setting *settings_to_fit(ng_pool *pool, const ng_setting *all) {
  const ng_setting *kept = NULL;
  for (const ng_setting *setting = all; setting; setting = setting->outer) {
    if (setting->text.length == 0 && !setting->list.bytes) continue;
    if (ng_find_setting(all, setting->key) != setting) continue;
    ng_setting *copy = memcpy(NG_NEW(pool, ng_setting), setting, sizeof *setting);
    copy->outer = kept;
    kept = copy;
  }
  return kept;
}

ng_row ng_find_row(ng_scope *scope, const ng_node *home, const ng_setting *given,
                   namegen_text name) {
  ng_nodes tables = scope->tables_under(scope, home);
  ng_row first = {0};
  const ng_setting *settings = NULL;
  for (size_t t = 0; t < tables.count; t++, scope->meter.work++) {
    const ng_node *node = tables.items[t];
    for (size_t row = ng_first_row_named(node->views, name, &scope->meter);
         row < node->table->count; row = ng_next_namesake(node->views, row),
                scope->meter.work += NG_PRICE_OF_AN_INDEXED_ROW) {
      if (!first.table) {
        first = (ng_row){node->table, row};
        continue;
      }
      if (!settings) {
        settings =
            settings_to_fit(scope->draw_pool, settings_under(scope->draw_pool, scope, home, given));
        if (ng_row_fits(first.table, first.index, settings)) return first;
      }
      if (ng_row_fits(node->table, row, settings)) return (ng_row){node->table, row};
    }
  }
  return first;
}
