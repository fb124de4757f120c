/* What a mod's rows come to mean once they are merged with the game's and linked. */
#include "base/file.h"
#include "content/mod_folder.h"
#include "content/mod_starter.h"
#include "content/row_search.h"
#include "sim/army.h"
#include "support/mods.h"
#include "support/test.h"

static void assert_fault(const char *name, const char *complaint)
{
    Faults faults = {0};
    assert_null(open_mod(name, &faults));
    assert_int_equal(faults.error_count, 1);
    assert_contains(faults.kept[faults.kept_count - 1].message, complaint);
    faults_free(&faults);
}

TEST(a_footprint_of_several_squares_implies_large)
{
    scratch_file("big/monsters.csv", "id,like,footprint,large,name,hp,ac,thac0,damage\n"
                                     "fresh,,2x2,,Fresh,9,5,15,1d8\n"
                                     "copied,thief,2x1\n"
                                     "mage,,1x2\n"
                                     "flat,thief,2x2,no\n"
                                     "flat-copy,flat\n"
                                     "flat-grown,flat,2x2\n"
                                     "one-square,thief,1x1\n");
    Catalogue *catalogue = open_sound_mod("big");
    static const char *const large[] = {"fresh", "copied", "mage", "flat-grown"};
    static const char *const small[] = {"flat", "flat-copy", "one-square", "thief"};
    for (int i = 0; i < COUNT_OF(large); i++) {
        assert_true(catalogue_monster(catalogue, large[i], NULL)->is_large);
        assert_false(catalogue_monster(catalogue, small[i], NULL)->is_large);
    }
    catalogue_free(catalogue);
}

static const char *spell_text(const Rulebook *book, const char *id)
{
    const int index = rows_index(&spell_schema, book->spells, book->spell_count, id);
    assert_int_not_equal(index, NONE);
    return book->spells[index].text;
}

TEST(an_inherited_text_goes_with_the_effects_that_it_speaks_of)
{
    Catalogue *catalogue = test_mod("texts", "spells.csv",
                                    "id,like,effects,text\n"
                                    "both,fireball,damage 1; heal 2,{1} and {2}\n"
                                    "other,both,damage 3; heal 4\n"
                                    "fewer,both,damage 3\n"
                                    "own,both,damage 3,{2}\n",
                                    NULL);
    assert_string_equal(spell_text(&catalogue->book, "other"), "{1} and {2}");
    assert_string_equal(spell_text(&catalogue->book, "fewer"), "");
    assert_string_equal(spell_text(&catalogue->book, "own"), "{2}");
    catalogue_free(catalogue);
}

TEST(a_rear_ac_moves_only_when_it_is_blank)
{
    scratch_file("rear/monsters.csv", "id,like,ac,rear_ac,name,hp,thac0,damage\n"
                                      "fresh,,5,,Fresh,9,15,1d8\n"
                                      "moved,fresh,0\n"
                                      "kept,fresh,0,7\n");
    Catalogue *catalogue = open_sound_mod("rear");
    assert_int_equal(catalogue_monster(catalogue, "fresh", NULL)->rear_ac, 7);
    assert_int_equal(catalogue_monster(catalogue, "moved", NULL)->rear_ac, 2);
    assert_int_equal(catalogue_monster(catalogue, "kept", NULL)->rear_ac, 7);
    catalogue_free(catalogue);
}

static const struct {
    const char *entry;
    int count;
    const char *id;
} COUNTS[] = {
    {"3 troll", 3, "troll"},
    {"3x troll", 3, "troll"},
    {"3 × Troll", 3, "troll"},
    {"troll (3)", 3, "troll"},
    {"Troll(3)", 3, "troll"},
    {"4:35", 1, "ogre"},
    {"2 4:35", 2, "ogre"},
    {"4:35 (2)", 2, "ogre"},
    {"7 Headed Hydra", 1, "hydra"},
    {"2 7 Headed Hydra", 2, "hydra"},
    {"2 × 7 headed hydra", 2, "hydra"},
    {"7 Headed Hydra (2)", 2, "hydra"},
    {"Ogre (2)", 1, "second-ogre"},
    {"3 Ogre (2)", 3, "second-ogre"},
    {"3 × Ogre (2)", 3, "second-ogre"},
    {"Ogre (2) (3)", 3, "second-ogre"},
    {"ogre (2)", 2, "ogre"},
    {"Ogre (old) (4)", 4, "old-ogre"},
    {"1000 Eyes", 1, "eyes"},
    {"2 Man at Arms", 2, "soldier"},
    {"2 X Beast", 2, "crossed"},
};

TEST(a_count_reads_the_same_everywhere)
{
    scratch_file("counts/monsters.csv", "id,like,name\n"
                                        "troll-3,ogre,Troll 3\n"
                                        "hydra,ogre,7 Headed Hydra\n"
                                        "second-ogre,ogre,Ogre (2)\n"
                                        "old-ogre,ogre,Ogre (old)\n"
                                        "eyes,ogre,1000 Eyes\n"
                                        "soldier,ogre,Man at Arms\n"
                                        "crossed,ogre,X Beast\n");
    char list[CELL_TEXT_SIZE] = "";
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        text_join(list, sizeof list, "\n", COUNTS[i].entry);
    }
    char table[CELL_TEXT_SIZE];
    text_format(table, sizeof table, "id,foes\nropewalk,\"%s\"\n", list);
    scratch_file("counts/encounters.csv", table);
    text_format(table, sizeof table, "id,like,foes\nmine,ambush-at-ford,\"%s\"\n", list);
    scratch_file("counts/lineups.csv", table);
    Catalogue *catalogue = open_sound_mod("counts");
    const Squads *squads = &catalogue_encounter(catalogue, "ropewalk", NULL)->foes;
    const Stock *stock = &catalogue->lineups[catalogue->lineup_count - 1].foes;
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        Army army = {0};
        assert_true(army_parse(&army, catalogue, COUNTS[i].entry, NULL, NULL));
        assert_string_equal(army.troops[0].monster->id, COUNTS[i].id);
        assert_int_equal(army.troops[0].count, COUNTS[i].count);
        assert_string_equal(catalogue->monsters[squads->list[i].monster.index].id, COUNTS[i].id);
        assert_int_equal(squads->list[i].count, COUNTS[i].count);
        assert_string_equal(catalogue->monsters[stock->entries[i].row.index].id, COUNTS[i].id);
        assert_int_equal(stock->entries[i].copies, COUNTS[i].count);
    }
    catalogue_free(catalogue);
}

TEST(a_count_of_gear_is_not_its_plus)
{
    scratch_file("kit/classes.csv", "id,kit\nwarrior,Long Sword (5); 3 Long Sword +5\n");
    Catalogue *catalogue = open_sound_mod("kit");
    const Stock *kit = &hero_tables_class(&catalogue->heroes, "warrior", NULL)->kit;
    assert_string_equal(catalogue->items[kit->entries[0].row.index].name, "Long Sword");
    assert_int_equal(kit->entries[0].copies, 5);
    assert_string_equal(catalogue->items[kit->entries[1].row.index].name, "Long Sword +5");
    assert_int_equal(kit->entries[1].copies, 3);
    catalogue_free(catalogue);
}

TEST(what_cannot_be_known_is_a_fault)
{
    scratch_file("many/encounters.csv", "id,foes\nropewalk,troll (100)\n");
    assert_fault("many", "the count of \"troll\" must be from 1 to 99");
    scratch_file("comma/hero-rules.csv", "id;value\nstarting-score;25,000\n");
    assert_fault("comma", "line 2, column value: \"25,000\" is ambiguous");
    scratch_file("time/monsters.csv", "id,like\nx,04:35:00 AM\n");
    assert_fault("time", "column like: \"04:35:00 AM\" is a time");
    scratch_file("formula/monsters.csv", "id,like\n#REF!,ogre\n");
    assert_fault("formula", "column id: \"#REF!\" is the error of a spreadsheet's formula");
    scratch_file("page/" MOD_README, "A mod.\n\nCaf\xE9\n");
    assert_fault("page", MOD_README ", line 3: this is not UTF-8");
    scratch_file("ground/maps/yard.txt", "# mine\nname: Caf\xE9\n");
    assert_fault("ground", "yard.txt, line 2: this is not UTF-8");
}

TEST(a_maps_heading_may_have_comments)
{
    scratch_file("yard/maps/yard.txt", "#####\n# my map: a yard\nfirst: 1, 1, east\n#name: Old\n"
                                       "second: 3, 1, west\n#\n# grid\n#notes\n\n"
                                       "#####\n#...#\n#####\n");
    Catalogue *catalogue = open_sound_mod("yard");
    const Map *map = catalogue_map(catalogue, "yard", NULL);
    assert_string_equal(map->name, "yard");
    assert_int_equal(map->height, 3);
    catalogue_free(catalogue);
}

TEST(a_readmes_tab_is_a_space)
{
    scratch_file("told/" MOD_README, "\xEF\xBB\xBFOne  \r\nand\ttwo.\r\n  \r\nMore.\r\n");
    char blurb[NAME_SIZE];
    mod_folder_blurb(scratch_path("told").text, blurb, sizeof blurb);
    assert_string_equal(blurb, "One and two.");
}

TEST(a_starters_tables_begin_with_the_utf8_mark)
{
    const TestPath folder = scratch_path("new");
    assert_true(mod_starter_write(folder.text, NULL));
    NameList tables;
    assert_true(platform_list(folder.text, ".csv", &tables, NULL));
    assert_true(tables.count > 0);
    for (int i = 0; i < tables.count; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder.text, tables.names[i]);
        char *text = file_read(path, MEBIBYTE, NULL, NULL);
        assert_memory_equal(text, "\xEF\xBB\xBFid,", strlen("\xEF\xBB\xBFid,"));
        free(text);
    }
    name_list_free(&tables);
    catalogue_free(open_sound_mod("new"));
}

TEST(a_row_is_found_in_any_case_composed_or_not)
{
    scratch_file("umlaut/monsters.csv", "id,like,name\n"
                                        "copy,u\u0308berwa\u0308chter,Copy\n"
                                        "Überwächter,troll,Großer Змей\n");
    Catalogue *catalogue = open_sound_mod("umlaut");
    static const char *const typed[] = {"überwächter", "U\u0308BERWA\u0308CHTER", "grosser змей"};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        assert_string_equal(catalogue_monster(catalogue, typed[i], NULL)->id, "Überwächter");
    }
    Error error;
    assert_null(catalogue_monster(catalogue, "ÜBERWÄ", &error));
    assert_contains(error.message, "did you mean Überwächter?");
    catalogue_free(catalogue);
}

TEST(ids_that_differ_only_when_folded_stay_apart_with_a_warning)
{
    scratch_file("apart/monsters.csv", "id,like\nÖl,troll\nöl,thief\no\u0308l,mage\n");
    Faults faults = {0};
    Catalogue *catalogue = open_mod("apart", &faults);
    assert_int_equal(faults.kept_count, 2);
    assert_contains(faults.kept[0].message, "differs from \"Öl\" only in case");
    static const char *const ids[] = {"Öl", "öl", "o\u0308l"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_string_equal(catalogue_monster(catalogue, ids[i], NULL)->id, ids[i]);
    }
    assert_string_equal(catalogue_monster(catalogue, "ÖL", NULL)->id, "Öl");
    faults_free(&faults);
    catalogue_free(catalogue);
}
