#include "catalog/settings.h"

#include <stdlib.h>

#include "base/lines.h"
#include "base/unicode.h"
#include "common/prices.h"
#include "store/arguments.h"

// Why no entry could hold this text, or NULL.
static const char *fault_in(namegen *ng, namegen_text text) {
  if (text.length == 0 || ng_trim(text).length == 0)
    return "is empty; leave the setting out instead";
  if (text.length > NAMEGEN_MAX_NAME_BYTES) {
    return ng_format(ng_scratch(ng), "is over the limit of %z bytes",
                     (size_t)NAMEGEN_MAX_NAME_BYTES)
        .bytes;
  }
  if (ng_is_printable(text)) return NULL;
  return ng_is_utf8(text) ? "holds a control character, such as a tab or a line end"
                          : "isn't UTF-8";
}

static bool is_list(namegen_text key) {
  return key.length > strlen(NAMEGEN_LIST_SUFFIX) &&
         ng_ends_with(key, NG_TEXT(NAMEGEN_LIST_SUFFIX));
}

static void check_setting(namegen *ng, namegen_pair pair) {
  const char *fault = fault_in(ng, pair.key);
  if (fault) ng_fail(ng, NAMEGEN_SYNTAX, "the key %q of a setting %s", pair.key, fault);
  if (pair.text.length == 0 && is_list(ng_trim(pair.key))) return;
  fault = ng_is_record(pair.text) ? "is a record; to hand on its name or a part, use inherit"
                                  : fault_in(ng, pair.text);
  if (fault)
    ng_fail(ng, NAMEGEN_SYNTAX, "the text %q of the setting %q %s", pair.text, pair.key, fault);
}

static int compare_keys(const void *a, const void *b) {
  return ng_compare(((const ng_setting *)a)->key, ((const ng_setting *)b)->key);
}

// Sorted, since a Lua table gives them in any order.
static const ng_setting *chain_of(namegen *ng, ng_pool *pool, namegen_pairs with) {
  ng_setting *settings = NG_NEW_MANY(pool, ng_setting, with.count);
  for (size_t i = 0; i < with.count; i++) {
    check_setting(ng, with.items[i]);
    namegen_text key = ng_trim(with.items[i].key),
                 text = with.items[i].text.length ? ng_normalize(ng_scratch(ng), with.items[i].text)
                                                  : NG_TEXT("");
    check_setting(ng, (namegen_pair){key, text}); // NFC can lengthen a text.
    size_t suffix = is_list(key) ? strlen(NAMEGEN_LIST_SUFFIX) : 0;
    settings[i] =
        ng_setting_of(pool, ng_trim(ng_slice(key, 0, key.length - suffix)), text, suffix > 0);
  }
  qsort(settings, with.count, sizeof *settings, compare_keys);
  for (size_t i = 1; i < with.count; i++) {
    if (ng_equal(settings[i - 1].key, settings[i].key)) {
      ng_fail(ng, NAMEGEN_MISUSE, "two settings have the key %q, in one letter case or another",
              settings[i].key);
    }
    settings[i - 1].outer = &settings[i];
  }
  return settings;
}

static const ng_prepared_node *keep(namegen *ng, ng_pool *pool, const ng_key *key,
                                    const ng_prepared_node *base, const ng_setting *settings) {
  ng_prepared_node *kept = NG_NEW(pool, ng_prepared_node);
  *kept = (ng_prepared_node){base->node,
                             base->path,
                             ng_plan_new(pool, &ng->scope, base->node, base->path, settings),
                             settings,
                             base,
                             base->id_hash,
                             base->version,
                             ng_next_serial(ng),
                             .entries = base->entries};
  return ng_cache_keep(ng->scope.cache, NG_CACHED_SETTINGS, ng_key_text(key), pool, kept);
}

// Games pass the same settings again and again, so they are looked up just as they were given. The
// serial ensures that what is found points only to items that are still there.
static inline void write_key(ng_key *key, ng_pool *pool, const ng_prepared_node *base,
                             namegen_pairs with) {
  ng_start_key(key, pool);
  ng_add_number_to_key(key, base->serial);
  for (size_t i = 0; i < with.count && key->bytes; i++) {
    ng_add_text_to_key(key, with.items[i].key);
    ng_add_text_to_key(key, with.items[i].text);
  }
}

ng_plan *ng_known_plan(const namegen *ng, const ng_prepared_node *base, namegen_pairs with) {
  ng_key key;
  write_key(&key, NULL, base, with);
  const ng_prepared_node *known =
      ng_cache_borrow(ng->scope.cache, NG_CACHED_SETTINGS, ng_key_text(&key));
  return known ? known->plan : NULL;
}

void ng_fail_for_too_many_settings(namegen *ng) {
  ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z settings in one request",
          (size_t)NAMEGEN_MAX_SETTINGS);
}

static void check_limits(namegen *ng, namegen_pairs with) {
  if (with.count > NAMEGEN_MAX_SETTINGS) ng_fail_for_too_many_settings(ng);
  for (size_t i = 0; i < with.count; i++) {
    namegen_pair pair = with.items[i];
    if (pair.key.length > NAMEGEN_MAX_NAME_BYTES || pair.text.length > NAMEGEN_MAX_NAME_BYTES)
      check_setting(ng, pair);
    ng_spend(ng, NG_PRICE_OF_A_PAIR + pair.key.length + pair.text.length);
  }
}

const ng_prepared_node *ng_with_settings(namegen *ng, const ng_prepared_node *base,
                                         namegen_pairs with) {
  if (with.count == 0) return base;
  check_limits(ng, with);
  ng_key key;
  write_key(&key, ng_scratch(ng), base, with);
  const ng_prepared_node *known =
      ng_cache_find(ng_cache_of(&ng->scope), NG_CACHED_SETTINGS, ng_key_text(&key));
  if (known) {
    ng_flatten_plan(known->plan); // Only now, since most settings never come again.
    return known;
  }
  ng_pool *pool = ng_cache_draft(ng->scope.cache);
  return keep(ng, pool, &key, base, chain_of(ng, pool, with));
}

// Its key has one text, where those of settings have two for each.
const ng_prepared_node *ng_with_empty_column(namegen *ng, const ng_prepared_node *prepared,
                                             namegen_text column) {
  ng_key key;
  write_key(&key, ng_scratch(ng), prepared, (namegen_pairs){0});
  ng_add_text_to_key(&key, column);
  const ng_prepared_node *known =
      ng_cache_find(ng_cache_of(&ng->scope), NG_CACHED_SETTINGS, ng_key_text(&key));
  if (known) return known;
  ng_pool *pool = ng_cache_draft(ng->scope.cache);
  ng_setting *setting = NG_NEW(pool, ng_setting);
  *setting = (ng_setting){column, .spelling = column, .outer = prepared->settings};
  return keep(ng, pool, &key, prepared->settings ? prepared->base : prepared, setting);
}
