/* Campaigns on the command line: autoplay, show, balance, and what `check` proves of a road. */
#include "support/console.h"

#include "base/file.h"
#include "content/table.h"
#include "support/test.h"
#include "support/toll.h"

#define ROAD "campaigns.csv", "id,name\nc,C\n", "chapters.csv", "id,name,campaign,number\nk,K,c,1\n"
#define SCENES(rows) "scenes.csv", ("id,name,chapter,order,optional,ending,needs\n" rows)
#define CHOICES(rows) "choices.csv", ("id,scene,text,needs,requires,check,success,failure\n" rows)
#define write_mod(...) write_files((const char *[]){__VA_ARGS__, NULL})

/* Names and contents by turns. */
static TestPath write_files(const char *const *files)
{
    static int made;
    char name[PATH_SIZE];
    for (made++; *files != NULL; files += 2) {
        text_format(name, sizeof name, "mod-%d/%s", made, files[0]);
        scratch_file(name, files[1]);
    }
    text_format(name, sizeof name, "mod-%d", made);
    return scratch_path(name);
}

/* `words` are those of its only fault; NULL if it has none. */
static void assert_check(TestPath mod, const char *kind, const char *words)
{
    const Printed *printed = run_cli("check", mod.text, "--json");
    const json_t *faults = json_object_get(printed->json, "faults");
    if (json_array_size(faults) != (words != NULL)) {
        fail_msg("%s", printed->err);
    }
    if (words != NULL) {
        const json_t *fault = json_array_get(faults, 0);
        assert_contains(json_string_value(json_object_get(fault, "message")), words);
        assert_string_equal(json_string_value(json_object_get(fault, "kind")), kind);
    }
}

TEST(autoplay_takes_the_named_choices_and_seeks_them_in_optional_scenes)
{
    const TestPath mod = write_mod(TOLL);
    json_t *json = run_json("autoplay", "toll", "--mod", mod.text, "--choose", "pay, climb");
    assert_member(json, "finished", "true");
    assert_member(json, "road", "[\"well\",\"bridge\",\"bank\",\"dry\"]");
    assert_member(json, "facts", "[\"rope\",\"paid\"]");
    assert_member(json_array_get(json_object_get(json, "heroes"), 0), "level", "1");
    json = run_json("autoplay", "The Toll", "--mod", mod.text, "--choose", "wade");
    assert_member(json, "road", "[\"bridge\",\"reeds\",\"wet\"]");
    assert_contains(run_cli("autoplay", "toll", "--mod", mod.text, "--choose", "sing")->err,
                    "sing was not taken");
    assert_refused(run_cli("autoplay", "toll", "--mod", mod.text, "--choose", "pya"), CLI_FAILED,
                   "pay");
    assert_refused(run_cli("autoplay", "azurefire", "--mod", mod.text, "--choose", "pay"),
                   CLI_FAILED, "no choice of");
    assert_refused(run_cli("autoplay", "toll"), CLI_FAILED, "no campaign");
}

TEST(autoplay_stops_on_a_road_with_no_end)
{
    const TestPath mod = write_mod(ROAD, SCENES("a,A,k,1\n"), CHOICES("x,a,X,,,,next a\n"));
    assert_member(run_json("autoplay", "c", "--mod", mod.text), "finished", "false");
}

TEST(autoplay_goes_on_from_a_save_and_leaves_its_file_alone)
{
    const TestPath mod = write_mod("encounters.csv", "id,foes\ncistern,bar-patron\n", "scenes.csv",
                                   "id,name,chapter,order,ending\nend,End,the-dark-lamp,41,yes\n");
    char *before =
        file_read(AZUREFIRE_CHECKOUT "/tests/store/fixtures/campaign-1.json", MEBIBYTE, NULL, NULL);
    const TestPath save = scratch_file("save.json", before);
    assert_member(run_json("autoplay", save.text, "--mod", mod.text), "road",
                  "[\"cistern\",\"end\"]");
    char *after = file_read(save.text, MEBIBYTE, NULL, NULL);
    assert_string_equal(before, after);
    free(before);
    free(after);
}

TEST(balance_measures_each_road_of_a_fork)
{
    const TestPath mod = write_mod(TOLL);
    json_t *json =
        run_json("balance", "battles", "--campaign", "toll", "--repeats", "2", "--mod", mod.text);
    assert_int_equal(json_array_size(json_object_get(json, "roads")), 2);
    for (size_t i = 0; i < 2; i++) {
        assert_member(json_array_get(json_object_get(json, "rows"), i), "arrivals", "2");
    }
    json = run_json("balance", "encounters", "--campaign", "toll", "--repeats", "1", "--mod",
                    mod.text);
    assert_int_equal(json_array_size(json_object_get(json, "rows")), 2);
    assert_refused(run_cli("balance", "lineups", "--campaign", "toll"), CLI_MISUSED,
                   "--campaign goes with");
}

TEST(show_has_every_campaigns_rows_but_keeps_its_own_monsters_out_of_the_list)
{
    const TestPath mod =
        write_mod(TOLL, "monsters.csv", "id,like,campaign\nx-own,ogre,toll\nx-copy,x-own,\n");
    const size_t listed = json_array_size(run_json("show", "monsters"));
    json_t *json = run_json("show", "monsters", "--mod", mod.text);
    assert_int_equal(json_array_size(json), listed + 1);
    assert_member(json_array_get(json, listed), "id", "\"x-copy\"");
    assert_member(json_array_get(run_json("show", "monsters", "x-own", "--mod", mod.text), 0), "id",
                  "\"x-own\"");
    assert_member(run_json("fight", "x-own", "x-copy", "--mod", mod.text), "fights", "1");
    json = run_json("show", "encounters", "--mod", mod.text);
    assert_member(json_array_get(json, 0), "campaign", "\"azurefire\"");
    assert_member(json_array_get(json, json_array_size(json) - 1), "needs", "[\"not paid\"]");
    json = json_array_get(run_json("show", "scenes", "bridge", "--mod", mod.text), 0);
    assert_member(json, "chapter", "1");
    assert_member(json_array_get(json_object_get(json, "choices"), 1), "check", "\"cha\"");
    assert_member(json_array_get(run_json("show", "scenes", "ducked", "--mod", mod.text), 0),
                  "campaign", "\"toll\"");
    assert_member(json_array_get(run_json("show", "choices", "pay", "--mod", mod.text), 0), "price",
                  "50");
    assert_member(json_array_get(run_json("show", "campaigns", "toll", "--mod", mod.text), 0),
                  "gold", "60");
}

TEST(story_text_may_be_as_long_as_a_cell_and_a_replay_keeps_it)
{
    static char text[TABLE_CELL_MAX + 1];
    static char tables[2][2 * TABLE_CELL_MAX];
    memset(text, 'a', TABLE_CELL_MAX);
    text_format(tables[0], sizeof tables[0],
                "id,name,chapter,order,text\nlong,Long,the-dark-lamp,1,%s\n", text);
    text_format(tables[1], sizeof tables[1], "id,encounter,when,say\nlong,the-wet-dog,start,%s\n",
                text);
    const TestPath mod = write_mod("scenes.csv", tables[0], "triggers.csv", tables[1]);
    const json_t *scene = json_array_get(run_json("show", "scenes", "long", "--mod", mod.text), 0);
    assert_string_equal(json_string_value(json_object_get(scene, "text")), text);
    const TestPath replay = scratch_path("long.azr");
    run_json("fight", "ogre", "--encounter", "the-wet-dog", "--mod", mod.text, "--record",
             replay.text);
    char *kept = file_read(replay.text, MEBIBYTE, NULL, NULL);
    assert_non_null(strstr(kept, text));
    free(kept);
    assert_member(run_json("verify", replay.text), "complete", "true");
}

TEST(check_passes_forks_hubs_and_scenes_to_come_back_to)
{
    assert_check(write_mod(TOLL), NULL, NULL);
    assert_check(write_mod(ROAD, SCENES("a,A,k,1\n"),
                           CHOICES("x,a,X,not asked,,,set asked; next a\ny,a,Y\n")),
                 NULL, NULL);
    assert_check(write_mod(ROAD, SCENES("a,A,k,1,yes\nb,B,k,2\n"),
                           CHOICES("x,a,X,key\ny,a,Y\nz,b,Z,,,,set key\n")),
                 NULL, NULL);
}

TEST(check_finds_roads_that_do_not_end)
{
    assert_check(
        write_mod(ROAD, SCENES("a,A,k,1\nb,B\n"), CHOICES("x,a,X,,,,next b\ny,b,Y,,,,next a\n")),
        "error", "no end");
    assert_check(write_mod(ROAD, SCENES("a,A,k,1\n"), CHOICES("x,a,X,,,,next a\ny,a,Y,,singing\n")),
                 "error", "no end");
    assert_check(write_mod(ROAD, SCENES("a,A,k,1\n"), CHOICES("x,a,X,,,cha,,next a\n")), "warning",
                 "any number of times");
    assert_check(write_mod(ROAD, SCENES("a,A,k,1\n"), CHOICES("x,a,X,,wraith\ny,a,Y,,,,gold -1\n")),
                 "error", "dead end");
    assert_check(
        write_mod(ROAD, SCENES("a,A,k,1\nb,B,k,2\n"), CHOICES("x,a,X,,,cha,set p\ny,b,Y,p\n")),
        "error", "b can be a dead end");
}

TEST(check_finds_what_cannot_be_reached)
{
    assert_check(write_mod(ROAD, SCENES("a,A,k,1\nb,B,k,2,,,p\n")), "error",
                 "\"p\" is needed, but is never set");
    assert_check(write_mod(ROAD, SCENES("a,A,k,1,,,p\nb,B,k,2\n"), CHOICES("x,b,X,,,,set p\n")),
                 "error", "a can never be reached");
    assert_check(write_mod(ROAD, SCENES("a,A,k,1\nb,B,k,2,,,p; q\n"),
                           CHOICES("x,a,X,,,,set p\ny,a,Y,,,,set q\n")),
                 "error", "b can never be reached");
    assert_check(write_mod(ROAD, SCENES("a,A,k,1\n"), CHOICES("x,a,X,,,,set p\ny,a,Y,p\n")),
                 "error", "y can never be reached");
    assert_check(write_mod(ROAD, SCENES("a,A,k,1,,yes\nb,B,k,2\n")), "error", "ended before it");
    assert_check(write_mod(ROAD, SCENES("a,A,k,1\nb,B\n")), "error", "no `next`");
}

TEST(a_choice_is_read_as_people_type_it)
{
    const TestPath mod = write_mod(TOLL, "choices.tsv",
                                   "id\tsuccess\tcheck\trequires\tdifficulty\npay\tGold +1,000 ; "
                                   "SET Paid;\tCharisma\tSense Magic\t20%\n");
    const json_t *json = json_array_get(run_json("show", "choices", "pay", "--mod", mod.text), 0);
    assert_member(json, "success", "[\"set paid\",\"gold 1000\"]");
    assert_member(json, "check", "\"cha\"");
    assert_member(json, "requires", "[\"sense-magic\"]");
    assert_member(json, "difficulty", "20");
}

TEST(a_faulty_cell_of_a_choice_is_named)
{
    static const char *const CASES[][2] = {
        {"x,a,X,,,,give 5", "is not one of: set FACT"},
        {"x,a,X,,,,gold lots", "not a whole number"},
        {"x,a,X,,,,score -5", "from 0 to"},
        {"x,a,X,,,,\"set p, gold 5\"", "put ; and not a comma"},
        {"x,a,X,,,,next b", "no scene"},
        {"x,a,X,,,,item sord", "sord"},
        {"x,a,X,,,,next a; next a", "only one scene"},
        {"x,a,X,,juggling", "no skill, class or item"},
        {"x,a,X,,,luck", "neither a stat"},
        {"x,b,X", "no scene"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char table[NAME_SIZE];
        text_format(table, sizeof table, "id,scene,text,needs,requires,check,success\n%s\n",
                    CASES[i][0]);
        assert_check(write_mod(ROAD, SCENES("a,A,k,1\n"), "choices.csv", table), "error",
                     CASES[i][1]);
    }
}

/* Each of 40 scenes may set a fact of its own, which is needed `delay` scenes later. */
static TestPath write_many_forks(int delay)
{
    enum {
        FORKS = 40
    };
    char scenes[2 * TABLE_CELL_MAX] = "id,name,chapter,order,needs\n";
    char choices[2 * TABLE_CELL_MAX] = "id,scene,text,success\n";
    for (int i = 0; i < FORKS; i++) {
        text_append(scenes, sizeof scenes, "s%d,S,k,%d,\nt%d,T,k,%d,f%d\n", i, 2 * i, i,
                    2 * (i + delay) + 1, i);
        text_append(choices, sizeof choices, "y%d,s%d,Y,set f%d\nn%d,s%d,N,\n", i, i, i, i, i);
    }
    return write_mod(ROAD, "scenes.csv", scenes, "choices.csv", choices);
}

TEST(only_the_facts_that_still_matter_count_towards_the_limit)
{
    assert_check(write_many_forks(8), NULL, NULL);
    assert_check(write_many_forks(40), "error", "past the limit of 100000 states");
}
