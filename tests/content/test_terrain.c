/* The columns by which ground acts, and the maps and mods that use them. */
#include "content/ground.h"
#include "sim/inspection.h"
#include "support/mods.h"
#include "support/test.h"

#define STARTS "first: 0, 1, east\nsecond: 6, 1, west\n"

static const Terrain *terrain_at(const Catalogue *catalogue, int x, int y)
{
    const Map *map = catalogue_map(catalogue, "trial", NULL);
    return ground_terrain(map_ground(map), (Square){(int16_t)x, (int16_t)y});
}

TEST(the_new_glyphs_have_their_ids)
{
    static const char *const ids[] = {"door",  "open-door", "chasm",     "bars",
                                      "lever", "chest",     "oil-barrel"};
    Catalogue *catalogue = test_mod("glyphs", "maps/trial.txt", STARTS "+/:|!$&\n.......\n", NULL);
    for (int x = 0; x < COUNT_OF(ids); x++) {
        assert_string_equal(terrain_at(catalogue, x, 0)->id, ids[x]);
    }
    catalogue_free(catalogue);
}

TEST(a_map_holds_all_that_it_can_turn_into_each_under_a_glyph_of_its_own)
{
    Catalogue *catalogue =
        test_mod("closure", "maps/trial.txt", "ground: briars\n" STARTS "!$&*...\n.......\n", NULL);
    Map map = *catalogue_map(catalogue, "trial", NULL);
    assert_true(map_link_terrains(&map, NULL, 0, NULL));
    for (int i = 0; i < map.terrain_count; i++) {
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(map.terrains[i].glyph[0], map.terrains[j].glyph[0]);
        }
    }
    assert_string_equal(map.terrains[terrain_at(catalogue, 0, 0)->becomes.index].id,
                        "thrown-lever");
    assert_string_equal(map.terrains[terrain_at(catalogue, 3, 0)->burns_to.index].id, "wildfire");
    catalogue_free(catalogue);
}

TEST(a_first_row_with_a_chasm_in_it_is_no_key)
{
    Catalogue *catalogue = test_mod("colon", "maps/trial.txt", STARTS "tt:::,t \n.......\n", NULL);
    assert_string_equal(terrain_at(catalogue, 2, 0)->id, "chasm");
    catalogue_free(catalogue);
}

TEST(a_mod_that_knows_nothing_of_doors_keeps_its_own_ids_and_glyphs)
{
    Catalogue *catalogue = test_mod("older", "terrain.tsv",
                                    "id\tlike\tname\tglyph\tcost\n"
                                    "cross\t\tCross\t+\t2\n"
                                    "door\t\tDoorway\t&\t1\n"
                                    "chasm\twall\tPit\tP\t\n"
                                    "rubble\t\t\t$\t\n"
                                    "lever\t\tCrank\t\t\n",
                                    "maps/trial.txt", STARTS "+&P$!..\n.......\n", NULL);
    assert_string_equal(terrain_at(catalogue, 0, 0)->id, "cross");
    assert_string_equal(terrain_at(catalogue, 1, 0)->name, "Doorway");
    assert_false(terrain_acts(terrain_at(catalogue, 1, 0)));
    assert_string_equal(terrain_at(catalogue, 1, 0)->prop, "");
    assert_true(terrain_blocks_sight(terrain_at(catalogue, 2, 0)));
    assert_string_equal(terrain_at(catalogue, 3, 0)->id, "rubble");
    assert_string_equal(terrain_at(catalogue, 4, 0)->name, "Crank");
    assert_true(terrain_is_usable(terrain_at(catalogue, 4, 0)));
    catalogue_free(catalogue);
}

TEST(a_name_that_leads_nowhere_is_one_fault_at_its_column)
{
    static const char *const columns[] = {"becomes", "burns_to", "fades_to", "spell"};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        char table[PATH_SIZE];
        text_format(table, sizeof table, "id\t%s\nbrush\tnowhere\n", columns[i]);
        scratch_file("faulty/terrain.tsv", table);
        Faults faults = {0};
        assert_null(open_mod("faulty", &faults));
        assert_int_equal(faults.error_count, 1);
        faults_free(&faults);
    }
}

TEST(check_sees_through_doors_and_over_chasms_but_not_through_walls)
{
    static const struct {
        char glyph;
        int errors;
        int warnings;
    } cases[] = {{'+', 0, 0}, {':', 0, 1}, {'|', 0, 1}, {'#', 1, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char map[PATH_SIZE];
        text_format(map, sizeof map, STARTS "...#...\n...%c...\n", cases[i].glyph);
        Catalogue *catalogue = test_mod("parted", "maps/trial.txt", map, NULL);
        Faults faults = {0};
        inspect_catalogue(catalogue, &faults);
        assert_int_equal(faults.error_count, cases[i].errors);
        assert_int_equal(faults.warning_count, cases[i].warnings);
        faults_free(&faults);
        catalogue_free(catalogue);
    }
}
