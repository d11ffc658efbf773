#include "lint/dictionaries.h"

#include "format/formats.h"
#include "generator/table/condition.h"
#include "store/call.h"
#include "store/symbol.h"

// `owner` is what holds the words, and `key` tells a table's columns apart.
static ng_dictionary **place_for(namegen *ng, const void *owner, namegen_text key, ng_pool **pool) {
  ng_pool *scratch = ng_pool_new(ng_scratch(ng));
  ng_dictionary **place = ng_call_memo(ng, ng_join(scratch, NG_BYTES_OF(owner), "", key),
                                       sizeof(ng_dictionary *), pool);
  ng_pool_free(scratch);
  return place;
}

ng_dictionary *ng_id_dictionary(namegen *ng) {
  ng_pool *pool;
  ng_dictionary **place = place_for(ng, ng, NG_NO_TEXT, &pool);
  if (*place) return *place;
  ng_texts ids = {0};
  size_t cursor = 0;
  for (const ng_placement *winner; (winner = ng_next_winner(ng, &cursor));)
    NG_PUSH(pool, ids, winner->definition->id);
  return *place = ng_dictionary_new(pool, ng_as_list(&ids));
}

ng_dictionary *ng_rule_dictionary(namegen *ng, const ng_definition *definition) {
  ng_pool *pool;
  ng_dictionary **place = place_for(ng, definition, NG_NO_TEXT, &pool);
  if (*place) return *place;
  ng_texts names = {0};
  for (size_t i = 0; ng_traits_of(definition)->has_rules && i < definition->sections.count; i++)
    NG_PUSH(pool, names, definition->sections.items[i]->name);
  return *place = ng_dictionary_new(pool, ng_as_list(&names));
}

ng_dictionary *ng_value_dictionary(namegen *ng, const ng_table *table, namegen_text key) {
  ng_pool *pool;
  ng_dictionary **place = place_for(ng, table, key, &pool);
  if (*place) return *place;
  ng_pool *scratch = ng_pool_new(pool);
  ng_map seen = {0};
  ng_texts values = {0};
  for (size_t i = 0; i < table->count; i++) {
    namegen_text cell = ng_cell(ng_row_at(table, i), key);
    if (cell.length == 0 || !ng_map_add(scratch, &seen, cell)) continue;
    for (namegen_text rest, text = NG_NO_TEXT; ng_next_item(cell, &rest, &text);) {
      ng_cell_item item = ng_read_item(key, text);
      if (item.bound_count == 0) NG_PUSH(scratch, values, item.text);
    }
  }
  *place = ng_dictionary_new(pool, ng_as_list(&values));
  ng_pool_free(scratch);
  return *place;
}
