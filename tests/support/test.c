#include "support/test.h"

enum {
    TESTS_MAX = 100
};

static struct CMUnitTest tests[TESTS_MAX];
static size_t test_count;

void test_enlist(struct CMUnitTest test)
{
    assert_true(test_count < TESTS_MAX);
    tests[test_count++] = test;
}

int main(void)
{
    return _cmocka_run_group_tests("tests", tests, test_count, NULL, NULL);
}
