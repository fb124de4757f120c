/* The triggers table on the command line: how it is read and shown, and what `check` finds. */
#include "support/console.h"
#include "support/test.h"

#define HEADS "id,encounter,when,do,needs,speaker,say,warning\n"

/* Its battle `cell` has an ogre behind bars, a lever at 0 0, and a sealed square at 11 3. */
static TestPath mod_with(const char *triggers)
{
    scratch_file("mod/maps/cell.txt", "first: 2, 2, east\nsecond: 5, 2, west\n\n"
                                      "!......|....\n.......|....\n.......|..##\n.......|..#.\n");
    scratch_file("mod/encounters.csv", "id,like,order,optional,place,map,foes,rounds\n"
                                       "cell,the-wet-dog,5,yes,\"5, 5\",cell,ogre at 8 0,40\n");
    scratch_file("mod/triggers.csv", triggers);
    return scratch_path("mod");
}

#define OPENS "open,cell,use 0 0,ground open-door at 7 0 7 3\n"

TEST(rows_are_read_as_people_type_them_and_shown_as_the_manual_writes_them)
{
    const TestPath mod = mod_with(
        "id,like,encounter,when,do,needs,say\n"
        "b,a,,\"Enter 3, 3, 1, 1\",,\"NOT Rung; x\",none\n"
        "a,,cell,Below 50% Ogre,\"Arrive 2 × Thief at 5 1, Hell Hound; 1 ogre\nGround Open door at "
        "7, 0, 7, 3; cast Magic Missile at 1 1;set Rung; set x;\",,Hi\n"
        "off,a,none,,,,\n");
    json_t *row = json_array_get(run_json("show", "triggers", "b", "--mod", mod.text), 0);
    assert_member(row, "when", "\"enter 1 1 3 3\"");
    assert_member(row, "needs", "[\"not rung\",\"x\"]");
    assert_member(row, "say", "\"\"");
    assert_member(row, "do",
                  "[\"arrive 2 thief at 5 1\",\"arrive 1 hell-hound\",\"arrive 1 ogre\","
                  "\"ground open-door at 7 0 7 3\",\"cast magic-missile at 1 1\",\"set rung\","
                  "\"set x\"]");
    assert_contains(run_cli("show", "triggers", "--mod", mod.text)->out, "below 50 ogre");
    row = json_array_get(run_json("show", "encounters", "cell", "--mod", mod.text), 0);
    assert_member(row, "triggers", "2");
}

TEST(a_later_mod_changes_only_the_cells_that_it_fills)
{
    const TestPath mod = mod_with(HEADS OPENS);
    scratch_file("later/triggers.csv", "id,when\nopen,round 2\n");
    json_t *row = json_array_get(run_json("show", "triggers", "open", "--mod", mod.text, "--mod",
                                          scratch_path("later").text),
                                 0);
    assert_member(row, "when", "\"round 2\"");
    assert_member(row, "do", "[\"ground open-door at 7 0 7 3\"]");
}

TEST(a_way_that_a_lever_opens_passes_the_check_and_is_fought_through)
{
    assert_member(run_json("check", mod_with(HEADS OPENS).text), "faults", "[]");
    assert_member(run_json("check", mod_with(HEADS "a,cell,use 0 0,win\n").text), "faults", "[]");
    assert_contains(run_cli("check", mod_with(HEADS "a,cell,enter 9 1,win\n").text)->err,
                    "not walked to");
    assert_contains(run_cli("fight", "party:ready", "--encounter", "cell", "--mod",
                            mod_with(HEADS "a,cell,use 0 0,win\n").text, "--seed", "1")
                        ->out,
                    "has done what it came for");
}

TEST(every_fault_names_its_cause)
{
    static const struct {
        const char *rows;
        bool is_error;
        const char *words;
    } cases[] = {
        {"a,cel,start,win", true, "no encounter called"},
        {"a,cell,,win", true, "needs this"},
        {"a,cell,dawn,win", true, "is not a moment"},
        {"a,cell,round 0,win", true, "a round from 1 to 99"},
        {"a,cell,round 2; round 3,win", true, "only one moment"},
        {"a,cell,enter 1 2 3,win", true, "two corners"},
        {"a,cell,below 101 ogre,win", true, "a per cent"},
        {"a,cell,fall ogr,win", true, "ogre"},
        {"a,cell,enter 1 1 12 1,win", true, "12 1 is off the map"},
        {"a,cell,start,arrive ogre at 1 4", true, "1 4 is off the map"},
        {"a,cell,start,arrive", true, "takes monsters"},
        {"a,cell,start,arrive 100 ogre", true, "from 1 to 99"},
        {"a,cell,start,summon ogre", true, "is not a deed"},
        {"a,cell,start,ground chasm", true, "a terrain and a square"},
        {"a,cell,start,ground chasn at 1 1", true, "chasm"},
        {"a,cell,start,cast dimension-door at 1 1", true, "needs a caster"},
        {"a,cell,start,set two words", true, "is not a fact"},
        {"a,cell,start,win now", true, "nothing after it"},
        {"a,cell,start,win; lose", true, "both win and lose"},
        {"a,cell,start,win,x; not x", true, "both hold and not hold"},
        {"a,cell,start,win,ghost", true, "is needed, but is never set"},
        {"a,cell,start,set x,y\nb,cell,start,set y,x", true, "can never fire"},
        {"a,cell,fall thief,arrive thief", true, "can never fire"},
        {"a,cell,fall troll,win", true, "there is no troll in cell"},
        {"a,cell,use 1 1,win", true, "cannot be used"},
        {"a,cell,enter 10 2 11 2,win", true, "no square to stand on"},
        {"a,cell,start,arrive thief at 10 2", true, "is blocked"},
        {"a,cell,round 2,arrive 99 thief; arrive 99 thief", true, "limit of 200 creatures"},
        {"a,cell,round 2,join 60 knight", false, "no room for"},
        {"a,cell,enter 11 3,win", false, "no way to walk there"},
        {"a,cell,round 41,win", false, "ends with round 40"},
        {"a,cell,start,win,not ghost", false, "is never set"},
        {"a,cell,start", false, "does and says nothing"},
        {"a,cell,start,win,,ogre", false, "nothing to `say`"},
        {"a,cell,start,win,,,,Look out", false, "never shown"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char table[CELL_TEXT_SIZE];
        text_format(table, sizeof table, HEADS OPENS "%s\n", cases[i].rows);
        const Printed *printed = run_cli("check", mod_with(table).text);
        assert_contains(printed->err, cases[i].words);
        assert_int_equal(printed->result.status != CLI_DONE, cases[i].is_error);
    }
}

TEST(a_battle_and_the_facts_have_limits)
{
    char table[8 * CELL_TEXT_SIZE] = HEADS;
    for (int i = 0; i <= TRIGGERS_MAX; i++) {
        text_append(table, sizeof table, "t%d,cell,start,set a%d;set b%d;set c%d;set d%d\n", i, i,
                    i, i, i);
    }
    const Printed *printed = run_cli("check", mod_with(table).text);
    assert_contains(printed->err, "limit of 64 triggers");
    assert_contains(printed->err, "limit of 256 facts");
}
