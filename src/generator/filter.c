#include "generator/filter.h"

ng_outcome ng_filter_name(const ng_filter *filter, namegen_text name, ng_fold_space *space,
                          namegen_text *folded) {
  if (filter->min_length || filter->max_length) {
    size_t length = ng_count_code_points(name);
    if (length < filter->min_length) return NG_FILTERED;
    if (filter->max_length && length > filter->max_length) return NG_FILTERED;
  }
  if (filter->start.length == 0 && !filter->blocked && !filter->taken) return NG_FOUND;
  *folded = ng_fold(name, space);
  if (!ng_starts_with(*folded, filter->start)) return NG_FILTERED;
  return filter->blocked && ng_matches(filter->blocked, *folded) ? NG_BLOCKED : NG_FOUND;
}
