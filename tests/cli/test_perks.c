/* Perks from the command line: `hero --perks`, `show perks`, `check` and `balance perks`. */
#include "sim/paired.h"
#include "support/console.h"
#include "support/test.h"

#include <math.h>

#define WARRIOR "hero", "warrior", "--rolls", "14,14,14,14,14,14,14", "--score", "200000"

static json_int_t number(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

TEST(a_hero_has_the_perks_that_are_asked_for_and_no_others)
{
    const json_t *sheet = run_json(WARRIOR);
    const json_int_t hp = number(sheet, "hp");
    assert_member(sheet, "perks", "[]");
    assert_member(sheet, "perks_waiting", "4");
    sheet = run_json(WARRIOR, "--perks", "Stopping Blow, TOUGH,sentinel");
    assert_member(sheet, "perks", "[\"tough\",\"sentinel\",\"stopping-blow\"]");
    assert_int_equal(number(sheet, "hp"), hp + 9);
    assert_contains(run_cli(WARRIOR, "--perks", "tough")->out, "(Tough)");
}

TEST(a_refused_perk_is_named_with_the_reason)
{
    assert_refused(run_cli(WARRIOR, "--perks", "tuogh"), CLI_FAILED, "tough");
    assert_refused(run_cli(WARRIOR, "--perks", "rage"), CLI_FAILED, "not open to the Warrior");
    assert_refused(run_cli(WARRIOR, "--perks", "tough,tough"), CLI_FAILED, "already");
    assert_refused(run_cli(WARRIOR, "--perks", "stopping-blow"), CLI_FAILED, "Sentinel first");
    assert_refused(run_cli(WARRIOR, "--perks", "tough,flanker,sentinel,cleave,finisher"),
                   CLI_FAILED, "no pick left for Finisher until level 10");
}

TEST(show_lists_who_can_ever_take_a_perk)
{
    const json_t *row = json_array_get(run_json("show", "perks", "rage"), 0);
    assert_member(row, "level", "2");
    assert_member(row, "active", "false");
    assert_member(row, "classes", "[\"barbarian\"]");
    assert_member(json_array_get(run_json("show", "perks", "rapid-shot"), 0), "text",
                  "\"Shoots and throws more often. Shots a round +1.5, +2 at level 14.\"");
    assert_contains(run_cli("show", "perks", "weathered")->out, "Level 2.");
}

TEST(check_finds_each_fault_of_a_perk)
{
    static const char *const rows[][2] = {
        {"id,name,hp,after\na,A,1,b\nb,B,1,a\n", "comes after itself"},
        {"id,name,hp,after\na,A,1,a\n", "comes after itself"},
        {"id,after\ntough,unkillable\n", "comes after itself"},
        {"id,name,hp,after\na,A,1,nothing\n", "nothing"},
        {"id,name,level\na,A,2\n", "needs an affect, a spell, or a figure"},
        {"id,name,affect,spell\na,A,hasted,bless\n", "can have no affect"},
        {"id,name,hp,spell\na,A,4,bless\n", "can have no figure"},
        {"id,name,hp,classes\na,A,1,wariror\n", "warrior"},
        {"id,name,hp,classes,skills\na,A,1,warrior,praying\n", "nobody can take a"},
        {"id,name,hp,classes,after\na,A,1,warrior,rage\n", "nobody can take a"},
        {"id,name,hp,icon\na,A,1,no-such-picture\n", "no-such-picture"},
        {"id,name,hp,uses\na,A,1,2\n", "only for a move"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scratch_file("faulty/perks.csv", rows[i][0]);
        const Printed *printed = run_cli("check", scratch_path("faulty").text, "--json");
        const json_t *fault = json_array_get(json_object_get(printed->json, "faults"), 0);
        assert_non_null(fault);
        assert_contains(json_string_value(json_object_get(fault, "message")), rows[i][1]);
    }
}

TEST(when_is_refused_where_it_could_not_be_heeded)
{
    static const char *const rows[][3] = {
        {"a/affects.csv", "id,name,effects\nx,X,ac -1 when=flanked\n", "no part of an attack"},
        {"b/affects.csv", "id,name,effects\nx,X,aura affect=blessed when=bloodied\n", "no when="},
        {"c/spells.csv", "id,effects\nbless,heal 1 when=bloodied\n", "of an affect"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scratch_file(rows[i][0], rows[i][1]);
        const char folder[] = {rows[i][0][0], '\0'};
        assert_refused(run_cli("show", "perks", "--mod", scratch_path(folder).text), CLI_FAILED,
                       rows[i][2]);
    }
}

/* A hero never tests morale. */
TEST(balance_tells_a_perk_that_wins_battles_from_one_that_does_nothing)
{
    scratch_file("trial/affects.csv",
                 "id,name,effects\ninert,Inert,morale 1\n"
                 "dire,Dire,\"to_hit 20; damage_bonus 99; immune to=weapon,magic,breath\"\n");
    scratch_file("trial/perks.csv", "id,name,affect\ninert,Inert,inert\ndire,Dire,dire\n");
    const json_t *rows =
        json_object_get(run_json("balance", "perks", "--perks", "inert,dire", "--repeats", "6",
                                 "--threads", "1", "--mod", scratch_path("trial").text),
                        "rows");
    const json_t *inert = json_array_get(rows, 0);
    const json_t *dire = json_array_get(rows, 1);
    assert_in_range(100 * number(inert, "wins_without") / number(inert, "fights"), 25, 75);
    assert_int_equal(number(inert, "wins_with"), number(inert, "wins_without"));
    assert_member(inert, "tells", "false");
    assert_true(number(json_object_get(inert, "sequel"), "fights") > number(inert, "fights"));
    assert_member(dire, "tells", "true");
    assert_member(dire, "sequel", "null");
    assert_int_equal(number(dire, "wins_without"), number(inert, "wins_without"));
    assert_true(json_real_value(json_object_get(dire, "worth")) > 20);
    assert_refused(run_cli("balance", "perks", "--perks", "rage", "--class", "elf"), CLI_FAILED,
                   "Rage cannot be tried");
}

/* Agresti and Min's interval for 30 against 10 of 400. */
TEST(paired_fights_give_the_textbook_figures)
{
    PairedWins wins = {0};
    for (int fight = 0; fight < 400; fight++) {
        paired_add(&wins, fight < 200, fight >= 10 && fight < 230);
    }
    assert_int_equal(wins.wins, 200);
    assert_true(fabs(paired_gain(wins) - 5) < 1e-9);
    assert_true(fabs(paired_margin(wins) - 3.084) < 1e-3);
}
