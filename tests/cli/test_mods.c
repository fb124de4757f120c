#include "support/console.h"

#include "base/file.h"
#include "content/catalogue.h"
#include "content/table.h"
#include "store/party_file.h"
#include "support/content.h"

static const char EXAMPLE[] = AZUREFIRE_CHECKOUT "/data/mods/fenland";

/* Writes one file of a mod, and returns the mod's folder. */
static TestPath mod_with(const char *mod, const char *file, const char *contents)
{
    char name[PATH_SIZE];
    text_format(name, sizeof name, "%s/%s", mod, file);
    scratch_file(name, contents);
    return scratch_path(mod);
}

static json_t *shown(const char *table, const char *name, const char *mod)
{
    return json_array_get(run_json("show", table, name, "--mod", mod), 0);
}

static void the_example_is_sound_and_can_be_fought(void **state)
{
    (void)state;
    assert_member(run_json("check", "fenland"), "faults", "[]");
    assert_member(shown("monsters", "crocodile", EXAMPLE), "hp", "20");
    assert_member(run_json("fight", "party:ready", "--encounter", "drowned-chapel", "--ai",
                           "classic", "--seed", "1", "--mod", EXAMPLE),
                  "map", "\"drowned-chapel\"");
}

static void uncomment(const char *mod, const char *file)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", mod, file);
    char *text = file_read(path, MEBIBYTE, NULL, NULL);
    *strchr(text, '#') = ' ';
    assert_true(file_replace(path, text, strlen(text), NULL));
    free(text);
}

static void the_starter_has_every_column_and_samples_that_work(void **state)
{
    (void)state;
    const TestPath mod = scratch_path("Štěpán x/new");
    assert_int_equal(run_cli("mod", "new", mod.text)->result.status, CLI_DONE);
    assert_int_equal(json_array_size(run_json("show", "monsters", "--mod", mod.text)),
                     test_catalogue()->listed_monster_count);
    Table table;
    Faults faults = {0};
    assert_true(table_read(scratch_path("Štěpán x/new/monsters.csv").text, "id", &table, &faults));
    assert_int_equal(table.column_count, monster_schema.column_count + 1);
    table_free(&table);

    NameList files;
    assert_true(platform_list(mod.text, ".csv", &files, NULL));
    for (int i = 0; i < files.count; i++) {
        uncomment(mod.text, files.names[i]);
    }
    name_list_free(&files);
    assert_refused(run_cli("mod", "new", mod.text), CLI_FAILED, "nothing was written");
    assert_member(run_json("check", mod.text), "faults", "[]");
    assert_member(shown("monsters", "Cave Ogre", mod.text), "key", "\"cave-ogre\"");
    assert_refused(run_cli("mod", "old", mod.text), CLI_MISUSED, "mod new DIR");
}

static void rows_change_only_what_they_fill_in_any_order(void **state)
{
    (void)state;
    const TestPath mod = mod_with("order", "Monsters.CSV",
                                  "ID;Like;AC;Second Attacks;Large\n"
                                  "a;b;;3;\n"
                                  "b;troll;1;;0.0\n");
    const json_t *monster = shown("monsters", "a", mod.text);
    assert_member(monster, "hp", "36");
    assert_member(monster, "ac", "1");
    assert_member(monster, "rear_ac", "3");
    assert_member(monster, "second_attacks", "3");
    assert_member(monster, "large", "false");
    assert_member(monster, "footprint", "\"1x2\"");
    const TestPath later = mod_with("later", "monsters.tsv", "id\tac\na\t-2\n");
    const json_t *list = run_json("show", "monsters", "a", "--mod", mod.text, "--mod", later.text);
    assert_member(json_array_get(list, 0), "ac", "-2");
}

static void every_fault_is_reported_at_once(void **state)
{
    (void)state;
    mod_with("faults", "armor.csv", "id\n");
    mod_with("faults", "weapons.xlsx", "PK");
    mod_with("faults", "art/a.png", "GIF89a");
    mod_with("faults", "lineups.csv", "id,foes\nambush-at-ford,oger\n");
    const TestPath mod = mod_with("faults", "monsters.csv",
                                  "id,like,damage,spells,thaco\n"
                                  "a,trol,1d8x,firebal,\n"
                                  "a,,,,\n"
                                  "c,d,,,\n"
                                  "d,c,,,\n"
                                  "ogre,troll,,,\n");
    static const char *const expected[] = {
        "armor.csv: it is not read, as no table has that name; the nearest is armour.csv",
        "weapons.xlsx: it is not read; save it as CSV",
        "a.png: this is not a PNG",
        "lineups.csv, line 2, column foes: there is no monster called \"oger\"",
        "line 1, column thaco: the monster table has no such column; did you mean thac0?",
        "line 2, column like: there is no monster called \"trol\"; did you mean troll",
        "line 2, column damage: \"1d8x\" is not dice",
        "column spells: there is no spell called \"firebal\"",
        "line 3, column id: \"a\" is already on line 2",
        "line 5, column like: \"c\" leads back to this row",
        "line 6, column like: it is ignored",
    };
    const Printed *printed = run_cli("check", mod.text, "--json");
    assert_int_equal(printed->result.status, CLI_FAILED);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_contains(printed->err, expected[i]);
    }
    assert_int_equal(json_array_size(json_object_get(printed->json, "faults")), COUNT_OF(expected));
}

static void what_would_pass_in_silence_is_reported(void **state)
{
    (void)state;
    TestPath mod = mod_with("nested", "inner/monsters.csv", "id\n");
    assert_contains(run_cli("check", mod.text)->err, "\"inner\" looks like a mod itself");
    mod = mod_with("crowd", "encounters.csv", "id,foes\nropewalk,\"99 ogre, 99 ogre\"\n");
    assert_contains(run_cli("check", mod.text)->err, "past the limit of 200 creatures");
}

static void a_copy_of_the_games_own_table_is_a_sound_mod(void **state)
{
    (void)state;
    char *weapons = file_read(AZUREFIRE_CHECKOUT "/data/weapons.tsv", MEBIBYTE, NULL, NULL);
    assert_member(run_json("check", mod_with("copy", "weapons.tsv", weapons).text), "faults", "[]");
    free(weapons);
}

static void assert_past_limit(const char *mod, const char *file, const char *start,
                              const char *repeated, int count, const char *limit)
{
    char *text = calloc(strlen(start) + strlen(repeated) * (size_t)count + 1, 1);
    char *end = stpcpy(text, start);
    for (int i = 0; i < count; i++) {
        end = stpcpy(end, repeated);
    }
    const Printed *printed = run_cli("check", mod_with(mod, file, text).text, "--json");
    free(text);
    assert_contains(printed->err, limit);
    assert_member(printed->json, "errors", "1");
}

static void a_limit_is_one_fault_that_names_it(void **state)
{
    (void)state;
    assert_past_limit("rows", "monsters.csv", "id\n", "a\n", TABLE_ROWS_MAX + 1, "2000 rows");
    assert_past_limit("cell", "monsters.csv", "id\n", "a", TABLE_CELL_MAX + 1, "4096 bytes");
    assert_past_limit("tall", "Maps/a.txt", "", "..\n", 3 * MAP_SIDE_MAX, "96 x 96");
}

static void a_party_names_the_mod_that_it_lacks_and_is_left_alone(void **state)
{
    (void)state;
    Faults faults = {0};
    Catalogue *modded = catalogue_open((Folders){(const char *[]){EXAMPLE}, 1}, &faults);
    Party party;
    assert_true(party_ready(modded, &party, NULL));
    const TestPath path = scratch_path("party.json");
    char side[PATH_SIZE];
    text_format(side, sizeof side, "party:%s", path.text);
    assert_true(party_file_write(path.text, &party, NULL));
    const Printed *printed = run_cli("fight", side, "ogre", "--ai", "classic");
    assert_int_equal(printed->result.status, CLI_DONE);
    assert_contains(printed->err, "saved with the mod \"fenland\"");

    party.heroes[0].hero_class = hero_tables_class(&modded->heroes, "fenwalker", NULL);
    party.heroes[0].perk_count = 0;
    assert_true(party_file_write(path.text, &party, NULL));
    assert_refused(run_cli("fight", side, "ogre"), CLI_FAILED, "saved with the mod \"fenland\"");
    assert_string_equal(run_cli("fight", side, "ogre", "--ai", "classic", "--mod", EXAMPLE)->err,
                        "");
    catalogue_free(modded);
}

/* The page has each column's name between backquotes. */
static void assert_documented(const char *path, const Schema *const *schemas)
{
    char *page = file_read(path, MEBIBYTE, NULL, NULL);
    assert_non_null(page);
    for (; *schemas != NULL; schemas++) {
        for (int column = 0; column < (*schemas)->column_count; column++) {
            char heading[ID_SIZE];
            text_format(heading, sizeof heading, "`%s`", (*schemas)->columns[column].name);
            assert_contains(page, heading);
        }
    }
    free(page);
}

static void the_manual_has_every_column(void **state)
{
    (void)state;
    assert_documented(AZUREFIRE_CHECKOUT "/docs/makers/data.md",
                      (const Schema *[]){&monster_schema, &stat_bonus_schema, &weapon_schema,
                                         &armour_schema, &magic_item_schema, &spell_schema,
                                         &affect_schema, NULL});
    assert_documented(AZUREFIRE_CHECKOUT "/docs/makers/encounters.md",
                      (const Schema *[]){&encounter_schema, &chapter_schema, NULL});
    assert_documented(
        AZUREFIRE_CHECKOUT "/docs/makers/campaigns.md",
        (const Schema *[]){&campaign_row_schema, &scene_row_schema, &choice_row_schema, NULL});
}

static void a_name_is_found_however_it_is_typed(void **state)
{
    (void)state;
    mod_with("home/azurefire/mods/Mödchen", "monsters.csv", "id,like,name\nm1,ogre,Über Wächter\n");
    static const char *const mods[] = {"Mödchen", "MÖDCHEN", "mo\u0308dchen"};
    static const char *const names[] = {"über wächter", "U\u0308BER WA\u0308CHTER",
                                        "Über\u00a0Wächter\u200b"};
    for (int i = 0; i < COUNT_OF(mods); i++) {
        assert_member(shown("monsters", names[i], mods[i]), "id", "\"m1\"");
    }
    assert_member(shown("monsters", "bog-wight", "Fenland"), "id", "\"bog-wight\"");
    assert_member(run_json("fight", "2\u202f×\u202fogre,\u00a0troll", "3\u00a0thief"), "sides",
                  "[\"2 × Ogre, Troll\",\"3 × Thief\"]");
    assert_refused(run_cli("show", "monsters", "uber wachter", "--mod", "Mödchen"), CLI_FAILED,
                   "did you mean m1?");
}

int main(void)
{
    setenv("XDG_DATA_HOME", scratch_path("home").text, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_is_sound_and_can_be_fought),
        cmocka_unit_test(the_starter_has_every_column_and_samples_that_work),
        cmocka_unit_test(rows_change_only_what_they_fill_in_any_order),
        cmocka_unit_test(every_fault_is_reported_at_once),
        cmocka_unit_test(what_would_pass_in_silence_is_reported),
        cmocka_unit_test(a_copy_of_the_games_own_table_is_a_sound_mod),
        cmocka_unit_test(a_limit_is_one_fault_that_names_it),
        cmocka_unit_test(a_party_names_the_mod_that_it_lacks_and_is_left_alone),
        cmocka_unit_test(a_name_is_found_however_it_is_typed),
        cmocka_unit_test(the_manual_has_every_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
