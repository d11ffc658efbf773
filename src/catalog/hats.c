#include "catalog/hats.h"

#include "catalog/settings.h"

// A spreadsheet may write 1 as 1.00 or 1,00.
bool ng_read_exact_count(namegen_text cell, size_t *count) {
  size_t at = *count = 0;
  for (; at < cell.length && cell.bytes[at] >= '0' && cell.bytes[at] <= '9'; at++) {
    if (*count < NAMEGEN_MAX_TEAM_SIZE) *count = *count * 10 + (size_t)(cell.bytes[at] - '0');
  }
  if (at == 0 || at == cell.length) return at > 0;
  return (cell.bytes[at] == '.' || cell.bytes[at] == ',') &&
         ng_is_run(ng_skip(cell, at + 1), '0', 1);
}

const ng_node *ng_numbered_hats(namegen *ng, const ng_placement *hats) {
  const ng_node *root = ng_behind_aliases(ng, hats->symbol)->generator.root;
  const ng_node *table = ng_body_of(root);
  return table->kind == NG_TABLE_NODE && ng_has_column(table->table, NG_EXACTLY) ? root : NULL;
}

const ng_prepared_node *ng_other_hats(namegen *ng, const ng_placement *hats,
                                      const ng_prepared_node *all) {
  return ng_numbered_hats(ng, hats) ? ng_with_empty_column(ng, all, NG_EXACTLY) : all;
}
