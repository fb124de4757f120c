#include "support/test.h"

#include "base/dice.h"

TEST(dice_read_back_as_written)
{
    const char *const written[] = {"1d8", "2d4+1", "1d6-2", "0d0", "7", "-3"};
    for (int i = 0; i < COUNT_OF(written); i++) {
        Dice dice;
        assert_true(dice_parse(written[i], &dice, NULL));
        assert_string_equal(dice_text(dice).text, written[i]);
    }
}

TEST(bad_dice_are_refused_by_name)
{
    const char *const bad[] = {"1d8x", "d", "", "1d0", "2d", "1d6+", "99999999999d6", "x"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Dice dice;
        Error error;
        assert_false(dice_parse(bad[i], &dice, &error));
        assert_contains(error.message, bad[i]);
    }
}

TEST(rolls_follow_the_exact_odds)
{
    enum {
        ROLLS = 100000
    };
    const Dice dice = {3, 6, 2};
    static double odds[DICE_TOTALS_MAX];
    assert_int_equal(dice_odds(dice, odds), 16);
    assert_float_equal(odds[7] * 216, 27, 1e-4);
    int seen[16] = {0};
    for (uint64_t i = 0; i < ROLLS; i++) {
        Random random = random_stream(1, PURPOSE_RULES, i);
        seen[dice_roll(dice, &random) - dice_min(dice)]++;
    }
    for (int i = 0; i < COUNT_OF(seen); i++) {
        assert_between((double)seen[i] / ROLLS, odds[i] - 0.004, odds[i] + 0.004);
    }
}

TEST(a_stream_is_not_named_by_a_sum)
{
    assert_int_not_equal(random_stream(1, PURPOSE_RULES, 2).state,
                         random_stream(2, PURPOSE_RULES, 1).state);
    assert_int_not_equal(random_stream(1, PURPOSE_AI, 1).state,
                         random_stream(2, PURPOSE_RULES, 1).state);
}
