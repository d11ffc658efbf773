// Tables that are joined from others, as a generator's are from its extensions.
#include "generator/table/table.h"
#include "support.h"

enum { PARTS = 50000 };

// Every third part is empty, as removals can leave one.
static void a_row_of_a_joined_table_is_found_in_its_part(void **state) {
  (void)state;
  ng_heap heap = {0};
  ng_pool pool;
  ng_pool_init(&pool, &heap);
  ng_table *parts = temporary(PARTS * sizeof *parts), whole = {0};
  for (size_t p = 0; p < PARTS; p++) {
    for (size_t i = 0; i < p % 3; i++) ng_table_add(&pool, &parts[p], NG_TEXT("a"), 0);
    ng_table_join(&pool, &whole, &parts[p]);
  }
  for (size_t p = 0, index = 0; p < PARTS; p++) {
    for (size_t i = 0; i < p % 3; i++) {
      ng_row row = ng_row_at(&whole, index++);
      assert_ptr_equal(row.table, &parts[p]);
      assert_int_equal(row.index, i);
    }
  }
  ng_pool_clear(&pool);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_row_of_a_joined_table_is_found_in_its_part),
  };
  return RUN_TESTS(tests);
}
