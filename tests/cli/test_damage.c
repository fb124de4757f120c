#include "base/text.h"
#include "support/console.h"
#include "support/test.h"

/* "large 7-18" */
static void assert_damage(const json_t *damage, const char *expected)
{
    char text[ID_SIZE];
    text_format(text, sizeof text, "%s %d-%d", json_string_value(json_object_get(damage, "set")),
                (int)json_integer_value(json_object_get(damage, "min")),
                (int)json_integer_value(json_object_get(damage, "max")));
    assert_string_equal(text, expected);
}

TEST(the_magic_swords_do_what_the_posts_reader_measured)
{
    assert_damage(run_json("damage", "flame-tongue", "6:68", "--strength", "18(99)"), "large 7-18");
    assert_damage(run_json("damage", "dragon-slayer", "6:68", "--strength", "18(99)"),
                  "large 8-19");
    assert_damage(run_json("damage", "Frost Brand", "6:68", "--strength", "18/99"), "large 12-23");
    assert_damage(run_json("damage", "dragon-slayer", "black-dragon"), "large 7-40");
}

TEST(the_set_goes_by_the_targets_flag)
{
    assert_damage(run_json("damage", "two-handed-sword", "royal-guard"), "small 1-10");
    const json_t *damage = run_json("damage", "two-handed-sword", "beholder");
    assert_damage(damage, "large 3-18");
    assert_member(damage, "mean", "10.5");
    assert_int_equal(json_array_size(json_object_get(damage, "histogram")), 16);
    assert_contains(run_cli("damage", "two-handed-sword", "troll")->out, "10  12.50%  ####");
}

TEST(defences_and_ammunition_count)
{
    assert_damage(run_json("damage", "long-sword", "rakshasa"), "small 0-0");
    assert_damage(run_json("damage", "dragon-slayer", "rakshasa"), "small 1-5");
    assert_damage(run_json("damage", "arrow-3", "rakshasa", "--strength", "18"), "small 4-9");
    assert_member(run_json("damage", "blessed-quarrel", "rakshasa"), "slays", "true");
    assert_member(run_json("damage", "blessed-quarrel", "ogre"), "slays", "false");
    assert_contains(run_cli("damage", "Long Bow +3", "dracolich")->out, "launcher's +3 does not");
    const json_t *bow = run_json("damage", "Long Bow +3", "dracolich");
    assert_int_equal(json_array_size(json_object_get(bow, "reasons")), 2);
    assert_string_equal(json_string_value(json_object_get(bow, "defence")), "Needs magic weapons");
}

static double figure(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

TEST(a_spell_counts_its_level_and_the_save)
{
    const json_t *missiles = run_json("damage", "magic-missile", "ogre", "--level", "1");
    assert_member(missiles, "min", "2");
    assert_member(missiles, "max", "5");

    const json_t *ball = run_json("damage", "Fireball", "ogre", "--level", "6");
    assert_member(ball, "min", "3");
    assert_member(ball, "max", "36");
    /* Halving rounds down, and half the totals are odd. */
    const double save = figure(ball, "save");
    assert_between(save, 0.05, 0.95);
    assert_float_equal(figure(ball, "mean"), 21 * (1 - save) + 10.25 * save, 1e-4);
    double total = 0;
    double mean = 0;
    const json_t *bars = json_object_get(ball, "histogram");
    for (size_t i = 0; i < json_array_size(bars); i++) {
        const json_t *bar = json_array_get(bars, i);
        total += figure(bar, "chance");
        mean += figure(bar, "chance") * figure(bar, "damage");
    }
    assert_float_equal(total, 1, 1e-4);
    assert_float_equal(mean, figure(ball, "mean"), 1e-3);

    assert_member(run_json("damage", "fireball", "salamander"), "max", "0");
    assert_contains(run_cli("damage", "fireball", "salamander")->out, "It is unaffected");
    assert_refused(run_cli("damage", "fireball", "ogre", "--class", "barbarian"), CLI_FAILED,
                   "cannot cast");
    assert_refused(run_cli("damage", "bless", "ogre"), CLI_FAILED, "cannot be aimed");
    assert_refused(run_cli("damage", "spell:firebal", "ogre"), CLI_FAILED, "did you mean fireball");
}

TEST(a_monster_is_set_on_a_class_or_a_saved_hero)
{
    const json_t *blow = run_json("damage", "troll", "warrior");
    assert_member(blow, "attacker", "\"troll\"");
    assert_member(blow, "hero", "\"warrior\"");
    assert_non_null(json_object_get(blow, "second"));
    const double on_plate = figure(blow, "per_round");
    assert_true(figure(run_json("damage", "troll", "wizard"), "per_round") > on_plate);
    assert_contains(run_cli("damage", "troll", "party:ready/dunstan")->out, "against Dunstan");
    assert_refused(run_cli("damage", "troll", "party:ready/Nobody"), CLI_FAILED, "it has ");
    assert_refused(run_cli("damage", "troll/kazoo", "warrior"), CLI_FAILED, "Natural weapons");
    assert_refused(run_cli("damage", "troll", "warrior", "--strength", "18"), CLI_MISUSED,
                   "for a weapon");
}

TEST(a_class_brings_its_gifts_and_its_restrictions)
{
    assert_damage(run_json("damage", "long-sword", "ogre", "--class", "elf", "--level", "5"),
                  "large 6-17");
    assert_damage(run_json("damage", "long-sword", "ogre", "--class", "thief", "--level", "5"),
                  "large 1-12");
    assert_refused(run_cli("damage", "long-sword", "ogre", "--class", "monk"), CLI_FAILED, "Monk");
}

TEST(bad_names_are_status_1)
{
    assert_refused(run_cli("damage", "long-sord", "ogre"), CLI_FAILED, "did you mean long-sword");
    assert_refused(run_cli("damage", "shield", "ogre"), CLI_FAILED, "not a weapon");
    assert_refused(run_cli("damage", "mace", "nobody"), CLI_FAILED, "no monster");
    assert_refused(run_cli("damage", "mace", "ogre", "--strength", "26"), CLI_FAILED, "Strength");
}
