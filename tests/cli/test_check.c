/* What `check` finds in a mod that loads, and what it says that the mod does. */
#include "support/console.h"

#include "base/file.h"
#include "campaign/campaign.h"
#include "support/content.h"

#include <utime.h>

#define STARTS "first: 1, 2, east\nsecond: 9, 2, west\n"
#define OPEN_ROW "............\n"
#define WALL_ROW ".....#......\n"
#define WALLED WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW
#define GATED WALL_ROW WALL_ROW OPEN_ROW WALL_ROW WALL_ROW
#define CELLED OPEN_ROW OPEN_ROW OPEN_ROW "..........##\n..........#.\n"
#define BATTLE "id,like,map,order,place,foes,goal,rounds\nx,ropewalk,a,15,5 5,"
#define BEAST "id,like,footprint\nbeast,fighting-dog,2x2\n"
#define SVG "<svg width='9' height='9'></svg>"

/* A mod of up to three files. With no `words`, it must have no fault at all. */
typedef struct {
    const char *files[3][2];
    const char *kind;
    const char *words;
} Case;

static TestPath write_mod(const Case *mod)
{
    static int made;
    char name[PATH_SIZE];
    made++;
    for (int i = 0; i < COUNT_OF(mod->files) && mod->files[i][0] != NULL; i++) {
        text_format(name, sizeof name, "mod-%d/%s", made, mod->files[i][0]);
        scratch_file(name, mod->files[i][1]);
    }
    text_format(name, sizeof name, "mod-%d", made);
    return scratch_path(name);
}

static void assert_cases(const Case *cases, int count)
{
    for (const Case *mod = cases; mod < cases + count; mod++) {
        const Printed *printed = run_cli("check", write_mod(mod).text, "--json");
        if (mod->words == NULL) {
            assert_member(printed->json, "faults", "[]");
            continue;
        }
        assert_contains(printed->err, mod->words);
        assert_int_equal(printed->result.status,
                         strcmp(mod->kind, "error") == 0 ? CLI_FAILED : CLI_DONE);
    }
}

static void every_file_that_is_not_read_is_named(void **state)
{
    (void)state;
    /* clang-format off */
    static const Case cases[] = {
        {{{"monsters.ods", ""}, {"monsters.csv", "id\n"}}, "warning", "monsters.ods: it is not read"},
        {{{"art/x.jpg", ""}}, "warning", "x.jpg: it is not read; export it as PNG or SVG"},
        {{{"art/sprites/x.svg", SVG}}, "warning", "sprites/x.svg: it is not read"},
        {{{"art/doll/hats/x.svg", SVG}}, "warning", "hats/x.svg: it is not read"},
        {{{"maps/yard.tmx", ""}}, "warning", "yard.tmx: it is not read"},
        {{{"maps/old/yard.txt", ""}}, "warning", "old/yard.txt: it is not read"},
        {{{"maps/traps.csv", ""}}, "warning", "a table belongs in the mod's own folder"},
        {{{"yard.txt", ""}}, "warning", "a map belongs in maps"},
        {{{"maps/my yard.txt", STARTS GATED}, {"maps/my-yard.txt", STARTS GATED}}, "warning", "gives the same id"},
        {{{"a/b/monsters.csv", "id\n"}}, "warning", "\"a/b\" looks like a mod itself"},
        {{{"__MACOSX/b/monsters.csv", "id\n"}}, "warning", "the mod has no tables"},
        {{{"monsters.csv", "id\n"}, {"__MACOSX/monsters.csv", ""}, {"~$monsters.xlsx", ""}}, NULL, NULL},
        {{{"monsters.csv", "id\n"}, {"LICENSE.md", ""}, {"source/monsters.xlsx", ""}}, NULL, NULL},
    };
    /* clang-format on */
    assert_cases(cases, COUNT_OF(cases));
}

static void a_workbook_troubles_a_player_only_when_it_is_newer(void **state)
{
    (void)state;
    const TestPath workbook = scratch_file("book/monsters.xlsx", "");
    const TestPath table = scratch_file("book/monsters.csv", "id\n");
    const TestPath mod = scratch_path("book");
    assert_int_equal(utime(workbook.text, &(struct utimbuf){2, 2}), 0);
    assert_string_equal(run_cli("show", "maps", "--mod", mod.text)->err, "");
    assert_int_equal(utime(table.text, &(struct utimbuf){1, 1}), 0);
    assert_contains(run_cli("show", "maps", "--mod", mod.text)->err, "newer than monsters.csv");
}

static void every_picture_is_found_and_used(void **state)
{
    (void)state;
    /* clang-format off */
    static const Case cases[] = {
        {{{"monsters.csv", "id,like,art\nx,ogre,trol\n"}}, "warning", "line 2, column art: there is no picture called \"trol\" in art/monsters; did you mean troll?"},
        {{{"classes.csv", "id,art\nthief,theif\n"}}, "warning", "in art/doll/classes"},
        {{{"weapons.csv", "id,art\nclub,klub\n"}}, "warning", "in art/doll/weapons"},
        {{{"armour.csv", "id,art\nchain-mail,male\n"}}, "warning", "in art/doll/armour"},
        {{{"items.csv", "id,name,kind,art\nx,X,ring,rign\n"}}, "warning", "\"rign\" in art/icons"},
        {{{"spells.csv", "id,icon\nsleep,wand-with-slepe\n"}}, "warning", "\"slepe\" in art/icons"},
        {{{"affects.csv", "id,icon\nheld,hled\n"}}, "warning", "column icon"},
        {{{"skills.csv", "id,icon\nclimbing,rope\n"}}, "warning", "column icon"},
        {{{"terrain.csv", "id,floor,prop\nsand,sand,\n"}}, "warning", "column floor"},
        {{{"terrain.csv", "id,floor,prop\nsand,,palm\n"}}, "warning", "column prop"},
        {{{"art/trol.svg", SVG}}, "warning", "no row names the picture monsters/trol"},
        {{{"art/troll.svg", SVG}, {"art/monsters/troll.svg", SVG}}, "warning", "takes its place"},
        {{{"art/troll.svg", SVG}, {"art/icons/x.svg", SVG}, {"spells.csv", "id,icon\nsleep,wand-with-x\n"}}, NULL, NULL},
        {{{"monsters.csv", "id,like,name,hp,ac,thac0,damage\nx,,X,4,8,20,1d4\ny,x,,,,,\n"}}, NULL, NULL},
    };
    /* clang-format on */
    assert_cases(cases, COUNT_OF(cases));
}

static void what_leads_nowhere_or_clashes_is_a_fault(void **state)
{
    (void)state;
    /* clang-format off */
    static const Case cases[] = {
        {{{"spells.csv", "id,effects,text\nfireball,damage 2d6,{1} {3}\n"}}, "error", "column text: {3} stands for no such effect"},
        {{{"spells.csv", "id,effects,text\nfireball,damage 2d6,{10}\n"}}, "error", "{10} stands for no such effect"},
        {{{"spells.csv", "id,effects,text\nfireball,damage 2d6,{1.chance}\n"}}, "warning", "effect 1 does not give it"},
        {{{"affects.csv", "id,effects\nblessed,to_hit 2\n"}}, NULL, NULL},
        {{{"affects.csv", "id,name,effects,text\nx,X,ac 1,{1.colour}\n"}}, "error", "no such key"},
        {{{"encounters.csv", "id,hints\nropewalk,{end-turn} or {endturn}\n"}}, "warning", "{endturn} is shown as it is"},
        {{{"chapters.csv", "id,name,number\nmine,Mine,1\n"}}, "error", "chapters.csv, line 2, column number: mine and the-dark-lamp are both chapter 1"},
        {{{"chapters.csv", "id,name,number\nmine,Mine,9\n"}}, "warning", "has no required battle"},
        {{{"encounters.csv", "id,order\nropewalk,10\n"}}, "warning", "encounters.csv, line 2, column order"},
        {{{"encounters.csv", "id,place\nropewalk,70 880\n"}}, "warning", "one marker hides the other"},
        {{{"encounters.csv", "id,no_camp\nmidden,yes\n"}}, "warning", "as midden is optional"},
        {{{"encounters.csv", "id,no_camp\nthe-wet-dog,yes\n"}}, "warning", "the first required battle"},
        {{{"monsters.csv", "id,like,key\nx,ogre,6:68\n"}}, "warning", "6:68 is the key of"},
        {{{"monsters.csv", "id,armour\nogre,club\n"}}, "warning", "club is not armour"},
        {{{"monster-stats.csv", "id,score\nx,20\ny,20\n"}}, "warning", "the same score"},
        {{{"chapters.csv", "id,shop\nthe-dark-lamp,club\n"}, {"weapons.csv", "id,cost\nclub,0\n"}}, "warning", "club is not sold"},
        {{{"spells.csv", "id,school\nice-storm,none\n"}}, "warning", "no hero can learn ice-storm"},
        {{{"spells.csv", "id,size\nfireball,8\n"}}, "warning", "past the limit of 7 for the shape burst"},
        {{{"spells.csv", "id,size\nfireball,H\n"}}, "warning", "from level 15 it is past the limit of 7"},
        {{{"spells.csv", "id,size_outdoors\ncloudkill,6\n"}}, "warning", "column size_outdoors: 6 is past the limit of 5"},
        {{{"spells.csv", "id,lingers\ncloudkill,30\n"}, {"monsters.csv", "id,like,spells\nx,ogre,cloudkill (25)\n"}, {"encounters.csv", "id,foes\nropewalk,2 x\n"}}, "warning", "75 clouds at once, past the limit of 48"},
        {{{"supplies.csv", "id,item,count,first_level,last_level\nx,flask-of-oil,1,5,4\n"}}, "warning", "below first_level"},
    };
    /* clang-format on */
    assert_cases(cases, COUNT_OF(cases));
}

static void a_missing_reference_is_one_fault(void **state)
{
    (void)state;
    static const Case cases[] = {
        {.files = {{"encounters.csv", "id,name,chapter,order,level,place,foes\n"
                                      "x,X,the-dark-lamp,15,1,5 5,ogre\n"}}},
        {.files = {{"encounters.csv", "id,map\nropewalk,none\n"}}},
        {.files = {{"supplies.csv", "id,count\nx,1\n"}}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Printed *printed = run_cli("check", write_mod(&cases[i]).text, "--json");
        assert_int_equal(json_array_size(json_object_get(printed->json, "faults")), 1);
    }
}

/* A table of `count` rows, in which every # is the row's number and every @ is the next one's. */
static void write_rows(char *table, size_t size, const char *start, const char *row, int count)
{
    text_copy(table, size, start);
    for (int i = 0; i < count; i++) {
        for (const char *at = row; *at != '\0'; at++) {
            if (*at == '#' || *at == '@') {
                text_append(table, size, "%d", *at == '#' ? i : (i + 1) % count);
            } else {
                text_append(table, size, "%c", *at);
            }
        }
    }
}

static void rows_that_add_up_past_a_limit_are_a_fault(void **state)
{
    (void)state;
    char table[4096];
    write_rows(table, sizeof table, "id,item,count,first_level\n", "s#,potion-of-healing,1,25\n",
               11);
    assert_cases(
        &(Case){{{"supplies.csv", table}}, "warning", "at level 25 is full, at the limit of 10"},
        1);

    write_rows(table, sizeof table, "id,name,effects\n", "a#,A#,aura affect=a@ range=1\n", 33);
    assert_cases(&(Case){{{"affects.csv", table}},
                         "warning",
                         "past the limit of 32 that a creature can be lent"},
                 1);

    Case laden = {
        {{"affects.csv", table}, {"monsters.csv", "id,affects\nogre,a0\n"}}, "warning", NULL};
    for (int count = 48; count <= 49; count++) {
        write_rows(table, sizeof table, "id,name,effects\n", "a#,A#,start: grant affect=a@\n",
                   count);
        laden.words = count == 48 ? NULL : "past the limit of 48 conditions";
        assert_cases(&laden, 1);
    }
}

static void every_battle_can_be_set_up_and_fought_out(void **state)
{
    (void)state;
    /* clang-format off */
    static const Case cases[] = {
        {{{"maps/a.txt", STARTS WALLED}}, "error", "the sides cannot meet"},
        {{{"maps/a.txt", STARTS WALLED}, {"encounters.csv", BATTLE "2 ogre,,\n"}}, "error", "encounter x: Ogre"},
        {{{"maps/a.txt", STARTS WALLED}, {"encounters.csv", BATTLE "ogre at 4 0,,\n"}}, "warning", "map a: no way leads"},
        {{{"maps/a.txt", STARTS CELLED}, {"encounters.csv", BATTLE "\"thief at 11 4, ogre\",,\n"}}, "error", "Thief, at 11 4"},
        {{{"maps/a.txt", STARTS CELLED}, {"encounters.csv", BATTLE "\"thief at 11 4, ogre\",survive,5\n"}}, "warning", "Thief, at 11 4"},
        {{{"maps/a.txt", "exit: 11, 4, 11, 4\n" STARTS CELLED}, {"encounters.csv", BATTLE "ogre,escape,5\n"}}, "error", "cannot reach the exit"},
        {{{"maps/a.txt", STARTS GATED}, {"encounters.csv", BATTLE "beast,,\n"}, {"monsters.csv", BEAST}}, "warning", "wide enough for its 2x2"},
        {{{"maps/a.txt", STARTS GATED}, {"encounters.csv", BATTLE "2 thief,,\n"}}, NULL, NULL},
        {{{"maps/a.txt", STARTS GATED}, {"encounters.csv", BATTLE "45 thief,,\n"}}, "error", "at hard difficulty"},
        {{{"maps/a.txt", STARTS GATED}, {"lineups.csv", "id,map,foes\nambush-at-ford,a,thief (60)\n"}}, "error", "line-up ambush-at-ford: with a party of 6"},
        {{{"maps/a.txt", "first: 0, 0, east\nsecond: 9, 0, west\n" OPEN_ROW}, {"lineups.csv", "id,map,foes,hireling\nambush-at-ford,a,thief,troll\n"}}, "error", "with a party of 1"},
    };
    /* clang-format on */
    assert_cases(cases, COUNT_OF(cases));
}

static void a_campaign_that_is_too_long_is_one_error(void **state)
{
    (void)state;
    char text[16 * CAMPAIGN_ENCOUNTERS_MAX] = "id,like\n";
    for (int i = test_catalogue()->campaigns[0].encounter_count; i <= CAMPAIGN_ENCOUNTERS_MAX;
         i++) {
        text_append(text, sizeof text, "x%d,midden\n", i);
    }
    const Printed *printed =
        run_cli("check", write_mod(&(Case){.files = {{"encounters.csv", text}}}).text, "--json");
    assert_contains(printed->err, "at most 1000 battles, and Azurefire has 1001");
    assert_member(printed->json, "errors", "1");
}

static void it_lists_what_a_mod_adds_and_changes(void **state)
{
    (void)state;
    const TestPath mod = write_mod(
        &(Case){.files = {{"monsters.csv", "id,like,name,hp\nthief,,Cutpurse,4\nx,ogre,X,\n"},
                          {"hero-rules.csv", "id,value\nration-cost,77\n"},
                          {"traps.csv", "id,like\nhole,pit\n"}}});
    const char *out = run_cli("check", mod.text)->out;
    assert_contains(out, "Adds the monster x\n");
    assert_contains(out, "Changes the monster thief: name Thief to Cutpurse, hp 24 to 4\n");
    const json_t *report = run_json("check", "--mod", mod.text);
    assert_member(report, "changed",
                  "[{\"table\":\"monsters\",\"id\":\"thief\",\"name\":\"Cutpurse\","
                  "\"columns\":[\"name\",\"hp\"]},{\"table\":\"hero-rules\",\"id\":\"ration-cost\","
                  "\"name\":\"ration-cost\",\"columns\":[\"value\"]}]");
    assert_member(json_array_get(json_object_get(report, "added"), 1), "table", "\"traps\"");

    const TestPath later = write_mod(&(Case){.files = {{"monsters.csv", "id,hp\nx,9\n"}}});
    report = run_json("check", later.text, "--mod", mod.text);
    assert_member(report, "added", "[]");
    assert_int_equal(json_array_size(json_object_get(report, "changed")), 1);
    assert_member(run_json("check"), "faults", "[]");
}

static void a_row_is_found_by_its_latest_name(void **state)
{
    (void)state;
    const TestPath first =
        write_mod(&(Case){.files = {{"monsters.csv", "id,like,name\na,ogre,Lout\nb,ogre,Lout\n"}}});
    const TestPath later = write_mod(&(Case){.files = {{"monsters.csv", "id,name\na,Oaf\n"}}});
    Faults faults = {0};
    Catalogue *catalogue =
        catalogue_open((Folders){(const char *[]){first.text, later.text}, 2}, &faults);
    assert_string_equal(catalogue_monster(catalogue, "LOUT", NULL)->id, "b");
    assert_string_equal(catalogue_monster(catalogue, "Oaf", NULL)->id, "a");
    assert_null(catalogue_monster(catalogue, "boor", NULL));
    catalogue_free(catalogue);
    faults_free(&faults);
}

int main(void)
{
    setenv("XDG_DATA_HOME", scratch_path("home").text, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_that_is_not_read_is_named),
        cmocka_unit_test(a_workbook_troubles_a_player_only_when_it_is_newer),
        cmocka_unit_test(every_picture_is_found_and_used),
        cmocka_unit_test(what_leads_nowhere_or_clashes_is_a_fault),
        cmocka_unit_test(a_missing_reference_is_one_fault),
        cmocka_unit_test(rows_that_add_up_past_a_limit_are_a_fault),
        cmocka_unit_test(every_battle_can_be_set_up_and_fought_out),
        cmocka_unit_test(a_campaign_that_is_too_long_is_one_error),
        cmocka_unit_test(it_lists_what_a_mod_adds_and_changes),
        cmocka_unit_test(a_row_is_found_by_its_latest_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
