#include "catalog/settings.h"

#include <stdlib.h>

#include "base/lines.h"
#include "base/unicode.h"
#include "catalog/cache.h"
#include "catalog/private.h"
#include "common/prices.h"
#include "store/call.h"

enum { SHORT_KEY_BYTES = 256 };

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

static void check(namegen *ng, namegen_pair pair) {
  const char *fault = fault_in(ng, pair.key);
  if (fault) ng_fail(ng, NAMEGEN_SYNTAX, "the key %q of a setting %s", pair.key, fault);
  fault = fault_in(ng, pair.text);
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
    check(ng, with.items[i]);
    namegen_text key = ng_trim(with.items[i].key),
                 text = ng_normalize(ng_scratch(ng), with.items[i].text);
    check(ng, (namegen_pair){key, text}); // NFC can lengthen a text.
    namegen_text spelling = ng_join(pool, key, " = ", text);
    settings[i] =
        (ng_setting){ng_fold_copy(pool, key), ng_skip(spelling, spelling.length - text.length),
                     .spelling = spelling};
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

static ng_prepared_node *keep(ng_catalog *catalog, namegen_text key, ng_prepared_node *plain,
                              const ng_setting *settings) {
  bool is_new;
  ng_prepared_node *prepared = ng_memo(catalog->requests.pool, &catalog->requests.with_settings,
                                       key, sizeof *prepared, &is_new);
  *prepared = (ng_prepared_node){plain->node,
                                 plain->path,
                                 .settings = settings,
                                 .plain = plain,
                                 .cache = &catalog->request_cache,
                                 .id_hash = plain->id_hash,
                                 .version = plain->version};
  return prepared;
}

static bool has_fit_length(namegen_text text) {
  return text.length > 0 && text.length <= NAMEGEN_MAX_NAME_BYTES;
}

// 0 if the settings are plainly unfit: too many, or one is empty or too long.
static size_t key_length(namegen_pairs with) {
  size_t length = sizeof(ng_prepared_node *);
  for (size_t i = 0; i < with.count; i++) {
    namegen_pair pair = with.items[i];
    if (i == NAMEGEN_MAX_SETTINGS || !has_fit_length(pair.key) || !has_fit_length(pair.text))
      return 0;
    length += 2 * sizeof(uint16_t) + pair.key.length + pair.text.length;
  }
  return length;
}

static char *put_text(char *end, namegen_text text) {
  uint16_t length = (uint16_t)text.length;
  memcpy(end, &length, sizeof length);
  return (char *)memcpy(end + sizeof length, text.bytes, text.length) + text.length;
}

// Games pass the same settings again and again, so they are looked up just as they were given.
static namegen_text write_key(char *bytes, const ng_prepared_node *plain, namegen_pairs with) {
  char *end = (char *)memcpy(bytes, &plain, sizeof plain) + sizeof plain;
  for (size_t i = 0; i < with.count; i++)
    end = put_text(put_text(end, with.items[i].key), with.items[i].text);
  return (namegen_text){bytes, (size_t)(end - bytes)};
}

const ng_plan *ng_known_plan(const namegen *ng, const ng_prepared_node *plain, namegen_pairs with) {
  char space[SHORT_KEY_BYTES];
  size_t length = key_length(with);
  if (ng->catalog->blocked || length == 0 || length > sizeof space) return NULL;
  const ng_prepared_node *known =
      ng_map_get(&ng->catalog->requests.with_settings, write_key(space, plain, with));
  return known ? known->plan : NULL;
}

static ng_prepared_node *planned(namegen *ng, ng_request_cache *requests,
                                 ng_prepared_node *prepared) {
  if (prepared->is_planned) return prepared;
  prepared->plan =
      ng_plan_new(requests->pool, &ng->scope, prepared->node, prepared->path, prepared->settings);
  prepared->is_planned = true;
  requests->bytes += ng_plan_bytes(prepared->plan);
  return prepared;
}

ng_prepared_node *ng_with_settings(namegen *ng, ng_prepared_node *plain, namegen_pairs with) {
  if (with.count == 0) return plain;
  if (with.count > NAMEGEN_MAX_SETTINGS) {
    ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z settings in one request",
            (size_t)NAMEGEN_MAX_SETTINGS);
  }
  size_t length = key_length(with);
  for (size_t i = 0; length == 0 && i < with.count; i++) check(ng, with.items[i]);
  ng->scope.work += with.count * NG_PRICE_OF_A_PAIR + length;
  char space[SHORT_KEY_BYTES];
  namegen_text key =
      write_key(length <= sizeof space ? space : ng_alloc(ng_scratch(ng), length, 1), plain, with);
  ng_request_cache *requests = &ng_current_catalog(ng)->requests;
  ng_prepared_node *known = ng_map_get(&requests->with_settings, key);
  if (known) return planned(ng, requests, known);
  requests->bytes += sizeof *known + with.count * sizeof(ng_setting) + 3 * length;
  return keep(ng->catalog, key, plain, chain_of(ng, requests->pool, with));
}

ng_prepared_node *ng_with_empty_column(namegen *ng, ng_prepared_node *prepared,
                                       namegen_text column) {
  ng_request_cache *requests = &ng_current_catalog(ng)->requests;
  namegen_text key = ng_join(ng_scratch(ng), NG_BYTES_OF(prepared), "", column);
  ng_prepared_node *known = ng_map_get(&requests->with_settings, key);
  if (known) return known;
  ng_setting *setting = NG_NEW(requests->pool, ng_setting);
  requests->bytes += sizeof *known + sizeof *setting;
  *setting = (ng_setting){column, .spelling = column, .outer = prepared->settings};
  return keep(ng->catalog, key, prepared->settings ? prepared->plain : prepared, setting);
}
