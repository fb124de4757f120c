/* A test is written once, and joins its program's list in the order of the file:
 *
 *     TEST(a_natural_one_misses)
 *     {
 *         assert_false(strike_hits(&strike, 1));
 *     }
 *
 * test.c has the `main` that runs the list. A program that takes arguments, or whose tests share a
 * setting-up, writes its own instead. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include "support/check.h"

#define TEST(name)                                                                                 \
    static void name(void **state __attribute__((unused)));                                        \
    __attribute__((constructor)) static void enlist_##name(void)                                   \
    {                                                                                              \
        test_enlist((struct CMUnitTest)cmocka_unit_test(name));                                    \
    }                                                                                              \
    static void name(void **state __attribute__((unused)))

void test_enlist(struct CMUnitTest test);

#endif
