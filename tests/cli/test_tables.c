#include "support/console.h"
#include "support/content.h"
#include "support/test.h"

TEST(a_monster_has_its_published_figures_and_words)
{
    assert_int_equal(json_array_size(run_json("show", "monsters")),
                     test_catalogue()->listed_monster_count);
    const json_t *list = run_json("show", "monsters", "HELL HOUND");
    const json_t *hound = json_array_get(list, 0);
    assert_int_equal(json_array_size(list), 1);
    assert_member(hound, "key", "\"6:68\"");
    assert_member(hound, "hp", "35");
    assert_member(hound, "damage", "\"2d4\"");
    assert_member(hound, "footprint", "\"2x1\"");
    assert_member(hound, "large", "true");
    assert_member(hound, "affects", "[\"detect_invisibility\",\"cast_breath_fire\"]");
    assert_member(hound, "affect_names", "[\"Sees invisible\",\"Fiery breath\"]");
    assert_member(json_array_get(run_json("show", "monsters", "5:50"), 0), "spells",
                  "[\"Magic Missile\",\"Stinking Cloud (2)\",\"Lightning Bolt (2)\"]");
    assert_contains(run_cli("show", "monsters", "rakshasa")->err, "rakshasa-6-73");
    assert_refused(run_cli("show", "monsters", "beholdr"), CLI_FAILED, "did you mean beholder");
}

TEST(classes_and_weapons_have_their_keys)
{
    const json_t *wizard = json_array_get(run_json("show", "classes", "wizard"), 0);
    assert_member(wizard, "modifiers",
                  "{\"str\":-3,\"dex\":0,\"con\":-3,\"int\":3,\"wis\":0,\"pow\":3,\"cha\":0}");
    assert_member(wizard, "net", "0");
    const json_t *sword = json_array_get(run_json("show", "weapons", "two-handed-sword"), 0);
    assert_member(sword, "small", "\"1d10\"");
    assert_member(sword, "large", "\"3d6\"");
    assert_refused(run_cli("show", "weapons", "shield"), CLI_FAILED, "not among the weapons");
}

TEST(every_table_prints_whole_and_by_entry)
{
    static const char *const tables[] = {"monsters", "classes", "weapons", "armour",
                                         "items",    "spells",  "affects", "maps"};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        json_t *list = json_incref(run_json("show", tables[i]));
        const json_t *entry = json_array_get(list, json_array_size(list) - 1);
        const char *id = json_string_value(json_object_get(entry, "id"));
        const char *name = json_string_value(json_object_get(entry, "name"));
        assert_contains(run_cli("show", tables[i])->out, name);
        assert_null(strstr(run_cli("show", tables[i])->out, " \n"));
        assert_contains(run_cli("show", tables[i], id)->out, name);
        json_decref(list);
    }
}

TEST(levels_prints_a_table_as_it_was_read)
{
    assert_contains(run_cli("levels")->out, "2,500");
    assert_member(json_object_get(run_json("levels", "crossfire"), "rows"), "ALL",
                  "[0,1000,2000,4000,8000,16000,32000,64000,125000,250000]");
    const TestPath file = scratch_file("xp.2da", "2DA V1.0\n0\n 1 2 3\nmage 0 10 30\n");
    assert_member(run_json("levels", file.text), "rows", "{\"MAGE\":[0,10,30]}");
    assert_member(run_json("hero", "wizard", "--rolls", "14,14,14,14,14,14,14", "--score", "29",
                           "--levels", file.text),
                  "level", "2");
    assert_refused(run_cli("levels", "/no/such.2da"), CLI_FAILED, "/no/such.2da");
}

TEST(hero_prints_a_sheet_or_the_refusal)
{
    const json_t *sheet =
        run_json("hero", "Wizard", "--rolls", "10,14,14,17,12,17,10", "--score", "25,000");
    assert_member(sheet, "class", "\"wizard\"");
    assert_member(sheet, "level", "5");
    assert_member(json_object_get(sheet, "stats"), "int", "20");
    assert_member(sheet, "arm", "0");
    assert_contains(run_cli("hero", "elf", "--rolls", "14,14,14,14,14,14,14")->out, "Elf, level 1");
    assert_refused(run_cli("hero", "wraith", "--rolls", "14,14,14,14,14,14,9"), CLI_FAILED, "Cha");
    assert_refused(run_cli("hero", "elf", "--rolls", "19,14,14,14,14,14,9"), CLI_FAILED, "18");
    assert_refused(run_cli("hero", "elf", "--rolls", "9,9,9,9,9,9,9"), CLI_FAILED, "82");
}

TEST(check_reports_every_fault_at_once)
{
    assert_member(run_json("check"), "faults", "[]");
    scratch_file("bad/monsters.csv", "id,hp,damage\nogre,lots,1d8x\n");
    scratch_file("bad/monster.csv", "id\n");
    const TestPath mod = scratch_path("bad");
    const Printed *printed = run_cli("check", mod.text, "--json");
    assert_int_equal(printed->result.status, CLI_FAILED);
    assert_member(printed->json, "errors", "2");
    assert_contains(printed->err, "line 2, column hp");
    assert_contains(printed->err, "line 2, column damage");
    assert_contains(printed->err, "monster.csv: it is not read");
    assert_refused(run_cli("show", "maps", "--mod", mod.text), CLI_FAILED, "column hp");
    assert_contains(run_cli("check", "/no/such")->err, "no such mod folder");
}

TEST(a_mod_adds_a_monster)
{
    scratch_file("good/monsters.csv", "id;like;ac\ncave-troll;troll;\xE2\x88\x92"
                                      "1\n");
    const TestPath mod = scratch_path("good");
    const json_t *troll =
        json_array_get(run_json("show", "monsters", "cave-troll", "--mod", mod.text), 0);
    assert_member(troll, "key", "\"cave-troll\"");
    assert_member(troll, "ac", "-1");
}

TEST(a_row_cannot_be_called_none)
{
    scratch_file("nameless/spells.csv", "id,like,name\nNone,magic-missile,Zap\n");
    assert_contains(run_cli("check", scratch_path("nameless").text)->err,
                    "line 2, column id: \"none\" stands for no row");
}

TEST(people_read_full_names_and_scripts_the_published_ones)
{
    static const char *const NAMES[] = {"Dk Elf Fighter", "dark elf fighter", "dk-elf-fighter"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const json_t *row = json_array_get(run_json("show", "monsters", NAMES[i]), 0);
        assert_member(row, "name", "\"Dk Elf Fighter\"");
        assert_member(row, "full_name", "\"Dark Elf Fighter\"");
    }
    assert_member(run_json("fight", "2 Sm Vegepygmy", "Zhentrim Fighter"), "sides",
                  "[\"2 × Sm Vegepygmy\",\"Zhentrim Fghtr\"]");
    const char *log = run_cli("fight", "2 Sm Vegepygmy", "Zhentrim Fghtr")->out;
    assert_contains(log, "Small Vegepygmy 2");
    assert_null(strstr(log, "Fghtr"));

    scratch_file("renamed/monsters.csv", "id,like,name\nsprout,sm-vegepygmy,Sprout\n");
    const TestPath mod = scratch_path("renamed");
    assert_contains(run_cli("fight", "sprout", "troll", "--mod", mod.text)->out,
                    "Sprout (tactical)");
}

TEST(columns_line_up_under_accents_and_wide_letters)
{
    scratch_file("wide/monsters.csv", "id,like,name\n"
                                      "w1,troll,Zoee\n"
                                      "w2,troll,Zoe\u0308e\n"
                                      "w3,troll,巨人\n");
    const TestPath mod = scratch_path("wide");
    const char *table = run_cli("show", "monsters", "--mod", mod.text)->out;
    assert_contains(table, "Zoee");
    const char *rest = strstr(table, "Zoee") + strlen("Zoee");
    static const char *const names[] = {"Zoe\u0308e", "巨人"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_contains(table, names[i]);
        assert_int_equal(strspn(strstr(table, names[i]) + strlen(names[i]), " "),
                         strspn(rest, " "));
    }
}
