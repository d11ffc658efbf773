#include "generator/search/filter.h"

#include "base/blocking_form.h"

// Spares most names the folding. A letter that ASCII follows can't be joined to a mark.
static bool plainly_differs(namegen_text name, namegen_text start) {
  for (size_t i = 0;
       i < start.length && i + 1 < name.length && !((name.bytes[i] | name.bytes[i + 1]) & 0x80);
       i++) {
    if (ng_ascii_lower(name.bytes[i]) != start.bytes[i]) return true;
  }
  return false;
}

ng_outcome ng_filter_name(const ng_filter *filter, namegen_text name, ng_fold_space *space,
                          namegen_text *folded) {
  if (filter->shape.min_length || filter->shape.max_length) {
    size_t length = ng_count_code_points(name);
    if (length < filter->shape.min_length) return NG_FILTERED;
    if (filter->shape.max_length && length > filter->shape.max_length) return NG_FILTERED;
  }
  if (filter->shape.start.length == 0 && !filter->blocked && !filter->taken) return NG_FOUND;
  if (plainly_differs(name, filter->shape.start)) return NG_FILTERED;
  *folded = ng_fold(name, space);
  if (!ng_starts_with(*folded, filter->shape.start)) return NG_FILTERED;
  return filter->blocked && ng_is_blocked_name(filter->blocked, *folded) ? NG_BLOCKED : NG_FOUND;
}
