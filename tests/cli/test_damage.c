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
