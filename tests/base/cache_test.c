// The cache's bound, and what it may drop to keep it.
#include "base/cache.h"
#include "support.h"

static uint64_t serials;

static int open_cache(void **state) {
  ng_pool *pool = temporary(sizeof *pool);
  ng_pool_init(pool, temporary(sizeof(ng_heap)));
  *state = ng_cache_new(pool, &serials);
  return 0;
}

static int close_cache(void **state) {
  ng_pool_free(((ng_cache *)*state)->pool);
  return 0;
}

// The item's value is its pool.
static ng_pool *lend(ng_cache *cache, ng_cached_kind kind, size_t key) {
  ng_pool *pool = ng_cache_draft(cache);
  return ng_cache_lend(cache, kind, NG_BYTES_OF(key), pool, pool);
}

static bool has(ng_cache *cache, ng_cached_kind kind, size_t key) {
  return ng_cache_borrow(cache, kind, NG_BYTES_OF(key)) != NULL;
}

static void a_flood_drops_only_what_is_idle_and_old(void **state) {
  ng_cache *cache = *state;
  size_t held = 0, busy = 1, idle = 2;
  for (size_t key = 0; key < 3; key++) lend(cache, NG_CACHED_VIEW, key);
  lend(cache, NG_CACHED_LISTING, idle);
  ng_cache_find(cache, NG_CACHED_VIEW, NG_BYTES_OF(held));
  uint64_t generation = cache->generation;
  for (size_t key = 3; key < 10 * cache->most_items; key++) {
    lend(cache, NG_CACHED_VIEW, key);
    assert_true(has(cache, NG_CACHED_VIEW, busy));
    ng_trim_cache(cache);
    assert_true(cache->passing.count <= cache->most_items);
  }
  assert_true(has(cache, NG_CACHED_VIEW, held) && has(cache, NG_CACHED_LISTING, idle));
  assert_false(has(cache, NG_CACHED_VIEW, idle));
  assert_int_not_equal(cache->generation, generation);
}

static void an_item_counts_for_what_it_grows_to(void **state) {
  ng_cache *cache = *state;
  ng_pool *first = lend(cache, NG_CACHED_LISTING, 1), *second = lend(cache, NG_CACHED_LISTING, 2);
  ng_resize(ng_pool_new(first), NULL, 0, NG_MOST_CACHE_BYTES / 2);
  ng_trim_cache(cache);
  assert_int_equal(cache->lasting.count, 2);
  ng_resize(second, NULL, 0, NG_MOST_CACHE_BYTES / 2);
  ng_trim_cache(cache);
  assert_false(has(cache, NG_CACHED_LISTING, 1));
  assert_true(has(cache, NG_CACHED_LISTING, 2));
  assert_in_range(ng_pool_bytes(cache->pool), NG_MOST_CACHE_BYTES / 2,
                  NG_MOST_CACHE_BYTES / 2 + 9999);
}

static void an_epoch_ends_the_passing_items(void **state) {
  ng_cache *cache = *state;
  lend(cache, NG_CACHED_VIEW, 1);
  ng_pool *lasting = lend(cache, NG_CACHED_SIEVE, 1);
  size_t bytes = ng_pool_bytes(cache->pool);
  ng_alloc(ng_cache_draft(cache), 1, 5000);
  ng_release_cache(cache);
  assert_int_equal(ng_pool_bytes(cache->pool), bytes);
  ng_start_cache_epoch(cache, 2);
  assert_false(has(cache, NG_CACHED_VIEW, 1));
  size_t key = 1;
  assert_ptr_equal(ng_cache_find(cache, NG_CACHED_SIEVE, NG_BYTES_OF(key)), lasting);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup_teardown(a_flood_drops_only_what_is_idle_and_old, open_cache,
                                      close_cache),
      cmocka_unit_test_setup_teardown(an_item_counts_for_what_it_grows_to, open_cache, close_cache),
      cmocka_unit_test_setup_teardown(an_epoch_ends_the_passing_items, open_cache, close_cache),
  };
  return RUN_TESTS(tests);
}
