#include "support/test.h"

#include "support/heroes.h"

static Roll seeded_roll(uint64_t seed)
{
    Random random = random_stream(seed, PURPOSE_STATS, 0);
    return roll_new(&random);
}

TEST(rolls_have_crossfires_totals)
{
    enum {
        SAMPLES = 4000
    };
    double total = 0;
    for (int seed = 0; seed < SAMPLES; seed++) {
        const Roll roll = seeded_roll(seed);
        assert_between(roll_total(&roll), 82, 116);
        assert_false(roll_is_by_hand(&roll));
        assert_true(roll.stats[STAT_STR].value >= roll.stats[STAT_CHA].value);
        total += roll_total(&roll);
    }
    assert_between(total / SAMPLES, 89.0, 89.6);
}

TEST(values_outside_the_limits_are_refused)
{
    Roll roll;
    Error error;
    assert_true(roll_from_values((const int[]){18, 18, 18, 18, 4, 3, 3}, &roll, NULL));
    assert_true(roll_from_values((const int[]){18, 18, 18, 18, 18, 18, 8}, &roll, NULL));
    assert_false(roll_from_values((const int[]){18, 18, 18, 18, 3, 3, 3}, &roll, &error));
    assert_contains(error.message, "total 81");
    assert_false(roll_from_values((const int[]){18, 18, 18, 18, 18, 18, 9}, &roll, NULL));
    assert_false(roll_from_values((const int[]){12, 268, 12, 12, 12, 12, 12}, &roll, &error));
    assert_contains(error.message, "Dex is 268");
}

TEST(a_class_is_refused_exactly_when_a_stat_would_fall_below_one)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    const Roll even = test_hero("human", 1).roll;
    for (int i = 0; i < tables->class_count; i++) {
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            for (int value = ROLL_MIN; value <= ROLL_MAX; value++) {
                const Roll roll = roll_with(even, stat, value);
                const bool holds = value + tables->classes[i].modifiers[stat] >= 1;
                assert_int_equal(roll_suits(&roll, &tables->classes[i], NULL), holds);
            }
        }
    }
    Error error;
    const Roll plain = roll_with(even, STAT_CHA, 9);
    assert_false(roll_suits(&plain, test_class("wraith"), &error));
    assert_string_equal(error.message, "Wraith needs Cha 11: Cha 9 - 10 would fall below 1");
}

TEST(arranging_keeps_the_dice_and_opens_every_class)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    for (int seed = 0; seed < 300; seed++) {
        for (int i = 0; i < tables->class_count; i++) {
            Roll roll = seeded_roll(seed);
            const int total = roll_total(&roll);
            assert_true(roll_arrange(&roll, &tables->classes[i]));
            assert_true(roll_suits(&roll, &tables->classes[i], NULL));
            assert_true(roll_check(&roll, NULL));
            assert_int_equal(roll_total(&roll), total);
        }
    }
}

TEST(arranging_spends_no_more_than_it_must_on_a_weak_stat)
{
    Roll roll;
    assert_true(roll_from_values((const int[]){17, 15, 14, 12, 10, 9, 8}, &roll, NULL));
    assert_true(roll_arrange(&roll, test_class("wraith")));
    assert_int_equal(roll.stats[STAT_POW].value, 17);
    assert_int_equal(roll.stats[STAT_CHA].value, 12);

    HeroClass demanding = *test_class("wraith");
    demanding.modifiers[STAT_CHA] = -17;
    const Roll before = roll;
    assert_false(roll_arrange(&roll, &demanding));
    assert_memory_equal(&roll, &before, sizeof roll);
}
