#include "content/column.h"
#include "support/console.h"
#include "support/content.h"
#include "support/test.h"

/* Leaves the required battles with one monkey each, so that whole campaigns are quick to play. A
 * blank `level` leaves their own; one below a new party's spares each its rehearsal. */
static TestPath gentle_mod(const char *level)
{
    static char table[CELL_TEXT_SIZE * 2];
    text_copy(table, sizeof table, "id\tfoes\tleaders\tgoal\tlevel\n");
    const json_t *encounters = run_json("show", "encounters");
    for (size_t i = 0; i < json_array_size(encounters); i++) {
        text_append(table, sizeof table, "%s\tmonkey\tnone\tdefeat\t%s\n",
                    json_string_value(json_object_get(json_array_get(encounters, i), "id")), level);
    }
    scratch_file("gentle/encounters.tsv", table);
    return scratch_path("gentle");
}

TEST(encounters_are_listed_in_campaign_order)
{
    const json_t *first = json_array_get(run_json("show", "encounters"), 0);
    assert_member(first, "id", "\"the-wet-dog\"");
    assert_member(first, "chapter", "1");
    assert_member(first, "level", "5");
    assert_member(first, "optional", "false");
    assert_member(json_array_get(run_json("show", "encounters", "cistern"), 0), "monsters",
                  "[\"2:7\",\"2:10\"]");
    assert_refused(run_cli("show", "encounters", "cistren"), CLI_FAILED, "did you mean cistern");
}

TEST(an_encounter_gives_the_foes_the_map_and_the_level)
{
    const TestPath path = scratch_path("furnace.azr");
    json_t *usual = json_incref(run_json("fight", "party:ready", "--encounter", "furnace", "--seed",
                                         "1", "--record", path.text));
    assert_member(usual, "map", "\"furnace\"");
    assert_member(run_json("verify", path.text), "resimulated", "true");
    char level[ID_SIZE];
    const json_t *row = json_array_get(run_json("show", "encounters", "furnace"), 0);
    text_format(level, sizeof level, "%d", (int)json_integer_value(json_object_get(row, "level")));
    assert_true(json_equal(usual, run_json("fight", "party:ready", "--encounter", "furnace",
                                           "--seed", "1", "--level", level)));
    json_decref(usual);
    assert_member(run_json("fight", "party:ready", "--encounter", "furnace", "--seed", "1",
                           "--level", "1", "--fights", "4", "--difficulty", "hard"),
                  "wins", "[0,4]");
}

TEST(an_encounter_is_not_mixed_with_what_it_stands_for)
{
    assert_refused(run_cli("fight", "troll", "ogre", "--encounter", "cistern"), CLI_MISUSED,
                   "stands for the second side");
    assert_refused(run_cli("fight", "troll", "--encounter", "cistern", "--map", "open"),
                   CLI_MISUSED, "stands for the second side");
    assert_refused(run_cli("fight", "troll", "ogre", "--difficulty", "easy"), CLI_MISUSED,
                   "needs --encounter");
    assert_refused(run_cli("fight", "troll", "--encounter", "cistern", "--difficulty", "dire"),
                   CLI_MISUSED, "easy, normal or hard");
}

TEST(balance_counts_every_battle_and_every_class)
{
    const TestPath mod = gentle_mod("");
    const json_t *rows = json_object_get(
        run_json("balance", "battles", "--repeats", "2", "--mod", mod.text), "rows");
    const Catalogue *catalogue = test_catalogue();
    size_t required = 0;
    for (int i = 0; i < catalogue->campaigns[0].encounter_count; i++) {
        required += !catalogue->encounters[i].is_optional;
    }
    assert_int_equal(json_array_size(rows), required);
    assert_member(json_array_get(rows, required - 1), "first_try_wins", "2");

    rows = json_object_get(run_json("balance", "classes", "--repeats", "1", "--mod", mod.text),
                           "rows");
    assert_int_equal(json_array_size(rows), 1 + catalogue->heroes.class_count);
    assert_member(json_array_get(rows, 0), "class", "null");
    const json_t *last = json_array_get(rows, json_array_size(rows) - 1);
    assert_true(json_equal(json_object_get(last, "wins"), json_object_get(last, "fights")));

    rows = json_object_get(
        run_json("balance", "parties", "--repeats", "1", "--class", "Monk", "--mod", mod.text),
        "rows");
    assert_int_equal(json_array_size(rows), 1);
    assert_member(json_array_get(rows, 0), "class", "\"monk\"");
    assert_member(json_array_get(rows, 0), "finished", "1");
}

TEST(balance_fights_each_encounter_and_line_up_alone)
{
    const TestPath mod = gentle_mod("4");
    const json_t *rows = json_object_get(
        run_json("balance", "encounters", "--repeats", "2", "--mod", mod.text), "rows");
    assert_int_equal(json_array_size(rows), test_catalogue()->campaigns[0].encounter_count);
    assert_member(json_array_get(rows, json_array_size(rows) - 1), "wins", "2");

    rows = json_object_get(run_json("balance", "lineups", "--repeats", "1"), "rows");
    assert_member(json_array_get(rows, 0), "id", "\"squatters-in-court\"");
    assert_member(json_array_get(rows, 0), "fights", "1");
}

TEST(balance_refuses_what_it_cannot_measure)
{
    assert_refused(run_cli("balance", "spells"), CLI_MISUSED, "lineups or perks");
    assert_refused(run_cli("balance", "battles", "--class", "monk"), CLI_MISUSED,
                   "goes with classes, parties or perks");
    assert_refused(run_cli("balance", "classes", "--class", "munk"), CLI_FAILED,
                   "did you mean monk");
}
