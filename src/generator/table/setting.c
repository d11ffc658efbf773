#include "generator/table/setting.h"

#include "base/lines.h"
#include "base/unicode.h"

static ng_texts values_in(ng_pool *pool, namegen_text list) {
  ng_texts values = {0};
  char *bytes = ng_alloc(pool, list.length + 1, 1);
  for (size_t i = 0, start = 0, end = 0; i <= list.length; i++) {
    if (i < list.length && list.bytes[i] != ',') {
      i += list.bytes[i] == '\\' && i + 1 < list.length;
      bytes[end++] = list.bytes[i];
      continue;
    }
    namegen_text value = ng_trim((namegen_text){bytes + start, end - start});
    if (value.length > 0) NG_PUSH(pool, values, value);
    start = end;
  }
  return values;
}

ng_setting ng_setting_of(ng_pool *pool, namegen_text key, namegen_text text, bool is_list) {
  namegen_text spelling = ng_join(pool, key, is_list ? NAMEGEN_LIST_SUFFIX " = " : " = ", text);
  text = ng_skip(spelling, spelling.length - text.length);
  key = ng_fold_copy(pool, key);
  if (!is_list) return (ng_setting){key, text, .spelling = spelling};
  ng_texts values = values_in(pool, text);
  return (ng_setting){key, .spelling = spelling, .texts = values.items, .text_count = values.count,
                      .list = text};
}
