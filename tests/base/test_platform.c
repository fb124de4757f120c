#include "support/test.h"

#include "base/platform.h"

#include <stdlib.h>

TEST(an_empty_variable_counts_as_unset)
{
    setenv("AZUREFIRE_PROBE", "screen.json", 1);
    assert_string_equal(platform_environment("AZUREFIRE_PROBE"), "screen.json");
    setenv("AZUREFIRE_PROBE", "", 1);
    assert_null(platform_environment("AZUREFIRE_PROBE"));
    unsetenv("AZUREFIRE_PROBE");
    assert_null(platform_environment("AZUREFIRE_PROBE"));
}
