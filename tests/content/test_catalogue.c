#include "support/check.h"
#include "support/content.h"

static void the_data_loads(void **state)
{
    (void)state;
    assert_int_equal(test_catalogue()->monster_count, 81);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_data_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
