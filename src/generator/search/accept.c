#include "generator/search/accept.h"

static bool take(const ng_filter *filter, namegen_text folded, namegen_text own_text) {
  if (filter->only_tests) return !ng_name_set_has(filter->taken, folded);
  if (own_text.length == 0) return ng_name_set_add(filter->taken, folded);
  ng_fold_space space;
  own_text = ng_fold(own_text, &space);
  return ng_equal(own_text, folded) ? ng_name_set_add(filter->taken, folded)
                                    : ng_name_set_add_pair(filter->taken, own_text, folded);
}

ng_outcome ng_accept_name(const ng_filter *filter, namegen_name *name, namegen_text own_text) {
  ng_fold_space space;
  namegen_text folded = NG_NO_TEXT;
  name->text[name->length] = '\0';
  ng_outcome outcome =
      ng_filter_name(filter, (namegen_text){name->text, name->length}, &space, &folded);
  if (outcome != NG_FOUND || !filter->taken) return outcome;
  return take(filter, folded, own_text) ? NG_FOUND : NG_TAKEN;
}

static bool has_near(const ng_name_set *taken, namegen_text text, ng_meter *meter) {
  ng_fold_space space;
  return text.length > 0 && ng_name_set_has_near(taken, ng_fold(text, &space), meter);
}

static bool is_taken(const ng_filter *filter, namegen_text folded, namegen_text own_text) {
  ng_fold_space space;
  return filter->taken &&
         (ng_name_set_has(filter->taken, folded) ||
          (own_text.length > 0 && ng_name_set_has(filter->taken, ng_fold(own_text, &space))));
}

static ng_outcome accept_among_others(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                      const ng_filter *filter, const ng_roll *roll,
                                      namegen_name *name, namegen_text own_text, size_t *work) {
  static const size_t WORK_AT_DISTANCE[NAMEGEN_MAX_DISTANCE + 1] = NG_NODES_OF_A_LOOKALIKE;
  ng_fold_space space;
  namegen_text folded = NG_NO_TEXT;
  name->text[name->length] = '\0';
  ng_outcome outcome =
      ng_filter_name(filter, (namegen_text){name->text, name->length}, &space, &folded);
  if (outcome != NG_FOUND) return outcome;
  if (is_taken(filter, folded, own_text)) return NG_TAKEN;
  ng_meter *meter = &searcher->scope->meter;
  if (ng_keeps_distance(filter) && (ng_name_set_has_near(filter->taken, folded, meter) ||
                                    has_near(filter->taken, own_text, meter))) {
    *work += WORK_AT_DISTANCE[filter->taken->distance] * (1 + name->length / NG_BYTES_PER_DRAW);
    return NG_TAKEN;
  }
  char own[NAMEGEN_MAX_NAME_BYTES]; // It must outlast the next draw.
  if (own_text.length > 0) own_text.bytes = memcpy(own, own_text.bytes, own_text.length);
  if (filter->avoided && ng_is_avoided(searcher, prepared, filter->avoided, roll, work))
    return NG_FILTERED;
  return !filter->taken || take(filter, folded, own_text) ? NG_FOUND : NG_TAKEN;
}

ng_outcome ng_accept_roll(const ng_searcher *searcher, const ng_prepared_node *prepared,
                          const ng_filter *filter, const ng_roll *roll, namegen_name *name,
                          namegen_text own_text, size_t *work) {
  if (!filter->avoided && !ng_keeps_distance(filter)) return ng_accept_name(filter, name, own_text);
  return accept_among_others(searcher, prepared, filter, roll, name, own_text, work);
}
