// A first entry that only says what the file holds.
#include "format/document/title.h"
#include "format/lines/shapes.h"
#include "lint/private.h"

// An entry with a reference is meant, and so is the first one under a header.
static bool may_start_with_title(const ng_linter *l) {
  if (l->table->count == 0 || l->document->has_header) return false;
  namegen_text first = ng_entry(l->table, 0);
  return first.length > 0 && ng_find(first, NG_REFERENCE_END) == first.length;
}

static ng_title_verdict judge_first_entry(const ng_linter *l) {
  if (!may_start_with_title(l)) return NG_NO_TITLE;
  ng_list_entry first = ng_list_entry_at(l->table, 0);
  return ng_judge_title(first.text, first.neighbour, l->definition->id);
}

// In a table, the lines of a CSV were pasted into one column.
void ng_lint_header(ng_linter *l) {
  bool is_table = l->document->syntax == NG_TABLE_SYNTAX;
  if (!may_start_with_title(l) || (is_table && l->table->count < 2)) return;
  ng_list_entry first = ng_list_entry_at(l->table, 0);
  if (!ng_is_header(&first)) return;
  ng_slip(l, NG_WARN_HEADER, l->table->lines.items[0],
          is_table ? "%q is one cell, so it is read as a name; split the rows with the "
                     "spreadsheet's Text to Columns"
                   : "%q is read as a name, not as a header; save the file as a .csv, with "
                     "commas between the cells",
          first.text);
}

static void warn_of_title(ng_linter *l) {
  ng_slip(l, NG_WARN_TITLE, l->table->lines.items[0],
          "%q is read as a name, not as a title; remove it, or put \"# \" before it",
          ng_entry(l->table, 0));
}

void ng_lint_title(ng_linter *l) {
  if (judge_first_entry(l) == NG_LIKELY_TITLE) warn_of_title(l);
}

void ng_doubt_title(ng_linter *l) {
  const ng_table *list = l->table;
  if (!ng_traits_of(l->definition)->is_list || l->document->syntax == NG_JSON_SYNTAX ||
      list->has_references || list->weights.count > 0 || judge_first_entry(l) == NG_NO_TITLE ||
      list->lines.items[0] != 1)
    return;
  warn_of_title(l);
}
