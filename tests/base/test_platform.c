#include "support/check.h"

#include "base/platform.h"

#include <stdlib.h>

static void an_empty_variable_counts_as_unset(void **state)
{
    (void)state;
    setenv("AZUREFIRE_PROBE", "screen.json", 1);
    assert_string_equal(platform_environment("AZUREFIRE_PROBE"), "screen.json");
    setenv("AZUREFIRE_PROBE", "", 1);
    assert_null(platform_environment("AZUREFIRE_PROBE"));
    unsetenv("AZUREFIRE_PROBE");
    assert_null(platform_environment("AZUREFIRE_PROBE"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_variable_counts_as_unset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
