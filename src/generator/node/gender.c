#include "generator/node/gender.h"

#include "base/lines.h"

static ng_gender gender_named(namegen_text word) {
  return ng_is_word(word, "male") ? NG_MALE : ng_is_word(word, "female") ? NG_FEMALE : NG_NO_GENDER;
}

ng_gender ng_gender_in(const ng_setting *settings) {
  const ng_setting *setting = ng_find_setting(settings, NG_GENDER);
  namegen_list values = setting ? ng_values_of(setting) : (namegen_list){0};
  bool has[NG_NO_GENDER + 1] = {false};
  for (size_t i = 0; i < values.count; i++) has[gender_named(ng_trim(values.items[i]))] = true;
  return has[NG_MALE] == has[NG_FEMALE] ? NG_NO_GENDER : has[NG_MALE] ? NG_MALE : NG_FEMALE;
}

ng_gender ng_gender_of(const ng_node *reference) {
  namegen_text key = reference->link->key;
  size_t dot = ng_find_last(key, '.');
  return dot < key.length ? gender_named(ng_skip(key, dot + 1)) : NG_NO_GENDER;
}

static ng_gender gender_of_alternative(const ng_node *node) {
  return node && node->kind == NG_REFERENCE_NODE ? ng_gender_of(node) : NG_NO_GENDER;
}

static const ng_node *pick_among(ng_pool *pool, const ng_node *const *alternatives,
                                 const ng_view *view, ng_gender gender) {
  ng_nodes references = {0};
  NG_ARRAY(uint64_t) weights = {0};
  for (size_t i = 0; i < view->options.count; i++) {
    const ng_node *node = alternatives[ng_viewed_row(view, i)];
    if (gender_of_alternative(node) != gender) continue;
    NG_PUSH(pool, references, node);
    NG_PUSH(pool, weights, view->options.totals ? ng_weight_at(view->options.totals, i) : 1);
  }
  return ng_pick_node(pool, references, weights.items);
}

void ng_pair_genders(ng_pool *pool, const ng_node **alternatives, const ng_view *view) {
  bool has[NG_NO_GENDER + 1] = {false};
  for (size_t i = 0; i < view->options.count; i++)
    has[gender_of_alternative(alternatives[ng_viewed_row(view, i)])] = true;
  if (!has[NG_MALE] || !has[NG_FEMALE]) return;
  const ng_node *opposites[] = {[NG_MALE] = pick_among(pool, alternatives, view, NG_FEMALE),
                                [NG_FEMALE] = pick_among(pool, alternatives, view, NG_MALE)};
  for (size_t i = 0; i < view->options.count; i++) {
    const ng_node **alternative = &alternatives[ng_viewed_row(view, i)];
    ng_gender gender = gender_of_alternative(*alternative);
    if (gender == NG_NO_GENDER) continue;
    // Other patterns share the node, and there it stands for just what it names.
    ng_node *own = ng_leaf_node(pool, NG_REFERENCE_NODE, NULL, 0);
    own->link = (*alternative)->link;
    own->opposite = opposites[gender];
    *alternative = own;
  }
}
