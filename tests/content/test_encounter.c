#include "content/table.h"
#include "support/content.h"
#include "support/mods.h"
#include "support/test.h"

static const Encounter *encounter_named(const char *id)
{
    const Encounter *encounter = catalogue_encounter(test_catalogue(), id, NULL);
    assert_non_null(encounter);
    return encounter;
}

static bool meets(const Encounter *encounter, const char *monster_name)
{
    const Catalogue *catalogue = test_catalogue();
    bool is_met = false;
    for (int i = 0; i < catalogue->monster_count; i++) {
        is_met |= text_same(catalogue->monsters[i].name, monster_name) &&
                  encounter_has_monster(encounter, i);
    }
    return is_met;
}

static bool gives(const Encounter *encounter, const char *item)
{
    bool is_given = false;
    for (int i = 0; i < encounter->loot.count; i++) {
        is_given |= strcmp(encounter->loot.entries[i].row.id, item) == 0;
    }
    return is_given && !encounter->is_optional;
}

static Catalogue *open_with_encounters(const char *table, Faults *faults)
{
    scratch_file("mod/encounters.tsv", table);
    return open_mod("mod", faults);
}

static void assert_fault(const char *column, const char *cell, const char *words)
{
    char table[CELL_TEXT_SIZE];
    text_format(table, sizeof table, "id\t%s\ncistern\t%s\n", column, cell);
    Faults faults = {0};
    assert_null(open_with_encounters(table, &faults));
    assert_int_equal(faults.error_count, 1);
    assert_contains(faults.kept[0].message, "encounters.tsv");
    assert_contains(faults.kept[0].message, words);
    faults_free(&faults);
}

TEST(every_row_of_the_monster_table_is_met)
{
    const Catalogue *catalogue = test_catalogue();
    for (int monster = 0; monster < catalogue->monster_count; monster++) {
        bool is_met = false;
        for (int i = 0; i < catalogue->encounter_count; i++) {
            is_met |= encounter_has_monster(&catalogue->encounters[i], monster);
        }
        if (!is_met) {
            fail_msg("%s is in no encounter", catalogue->monsters[monster].id);
        }
    }
}

TEST(each_area_has_a_chapter_with_a_run_of_battles)
{
    static const int areas[] = {2, 1, 3, 4, 5, 6};
    const Catalogue *catalogue = test_catalogue();
    assert_true(catalogue->chapter_count >= COUNT_OF(areas));
    for (int chapter = 0; chapter < COUNT_OF(areas); chapter++) {
        int required = 0;
        int without_camp = 0;
        for (int i = 0; i < catalogue->encounter_count; i++) {
            const Encounter *encounter = &catalogue->encounters[i];
            if (encounter->chapter.index == chapter && !encounter->is_optional) {
                required++;
                without_camp += encounter->bars_camp;
            }
        }
        assert_int_equal(catalogue->chapters[chapter].area, areas[chapter]);
        assert_true(required >= 4);
        assert_between(without_camp, 1, 2);
        assert_true(catalogue->chapters[chapter].closing[0] != '\0');
    }
}

TEST(each_battle_has_its_own_map_place_and_story)
{
    enum {
        ROOM_FOR_A_MARKER = 60
    };
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        assert_true(encounter->problem[0] && encounter->before[0] && encounter->after[0]);
        for (const Encounter *other = catalogue->encounters; other < encounter; other++) {
            assert_int_not_equal(other->map.index, encounter->map.index);
            assert_memory_not_equal(catalogue->maps[other->map.index].tiles,
                                    catalogue->maps[encounter->map.index].tiles, MAP_SQUARES_MAX);
            assert_string_not_equal(other->problem, encounter->problem);
            assert_string_not_equal(other->before, encounter->before);
            assert_true(catalogue_campaign_of(catalogue, other) !=
                            catalogue_campaign_of(catalogue, encounter) ||
                        int_max(abs(other->place.x - encounter->place.x),
                                abs(other->place.y - encounter->place.y)) >= ROOM_FOR_A_MARKER);
        }
    }
    assert_contains(catalogue->encounters[0].hints.lines[0], "{end-turn} ends the turn");
}

static bool has_ground(const Map *map, const char *terrain)
{
    bool is_there = false;
    for (int i = 0; i < map->terrain_count; i++) {
        is_there |= strcmp(map->terrains[i].id, terrain) == 0;
    }
    return is_there;
}

TEST(required_battles_have_traps_and_every_kind_of_slow_ground)
{
    static const char *const grounds[] = {"rubble", "brush", "water"};
    enum {
        SEVERAL = 5
    };
    const Catalogue *catalogue = test_catalogue();
    int trapped = 0;
    int maps_with[COUNT_OF(grounds)] = {0};
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        const Map *map = &catalogue->maps[encounter->map.index];
        trapped += !encounter->is_optional && map->traps.count > 0;
        for (int ground = 0; ground < COUNT_OF(grounds); ground++) {
            maps_with[ground] += !encounter->is_optional && has_ground(map, grounds[ground]);
        }
    }
    assert_true(trapped >= SEVERAL);
    for (int ground = 0; ground < COUNT_OF(grounds); ground++) {
        assert_true(maps_with[ground] >= SEVERAL);
    }
}

TEST(special_weapons_are_found_before_they_are_needed)
{
    static const char *const needs[][2] = {
        {"flame-tongue", "Troll"},      {"dragon-slayer", "Black Dragon"},
        {"dragon-slayer", "Dracolich"}, {"frost-brand", "Salamander"},
        {"frost-brand", "Efreeti"},     {"blessed-quarrel", "Rakshasa"},
        {"mirror", "Hooded Medusa"},
    };
    const Catalogue *catalogue = test_catalogue();
    const Encounter *last = &catalogue->encounters[catalogue->encounter_count - 1];
    for (int i = 0; i < COUNT_OF(needs); i++) {
        bool is_found = false;
        const Encounter *encounter = catalogue->encounters;
        for (; !meets(encounter, needs[i][1]); encounter++) {
            assert_true(encounter < last);
            is_found |= gives(encounter, needs[i][0]);
        }
        assert_true(is_found);
    }
}

TEST(difficulty_changes_only_the_numbers_of_foes)
{
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        const Squads easy = encounter_foes(encounter, DIFFICULTY_EASY);
        const Squads normal = encounter_foes(encounter, DIFFICULTY_NORMAL);
        const Squads hard = encounter_foes(encounter, DIFFICULTY_HARD);
        assert_memory_equal(&normal, &encounter->foes, sizeof normal);
        assert_true(squads_size(&easy) < squads_size(&normal));
        assert_true(squads_size(&normal) < squads_size(&hard));
        for (int squad = 0; squad < normal.count; squad++) {
            assert_int_equal(hard.list[squad].monster.index, normal.list[squad].monster.index);
        }
    }
}

TEST(every_column_reads_back_as_it_is_written)
{
    const Encounter *original = encounter_named("ropewalk");
    Encounter copy = {0};
    static char texts[TABLE_COLUMNS_MAX][CELL_TEXT_SIZE];
    for (int i = 0; i < encounter_schema.column_count; i++) {
        column_format(&encounter_schema.columns[i], original, texts[i], sizeof texts[i]);
        assert_true(column_parse(&encounter_schema.columns[i], texts[i], &copy, NULL));
    }
    assert_true(schema_rows_equal(&encounter_schema, original, &copy));
    assert_int_equal(copy.hints.count, original->hints.count);
    assert_int_equal(squads_size(&copy.foes), squads_size(&original->foes));
}

TEST(a_mod_can_put_a_battle_between_two_others)
{
    Faults faults = {0};
    Catalogue *catalogue =
        open_with_encounters("id\tlike\torder\tfoes\n"
                             "brawl\tthe-wet-dog\t15\t3 4:35 at 12 8; Hell Hound\n",
                             &faults);
    assert_non_null(catalogue);
    const Encounter *added = &catalogue->encounters[1];
    assert_string_equal(added->id, "brawl");
    assert_string_equal(catalogue->monsters[added->foes.list[0].monster.index].id, "ogre");
    assert_int_equal(added->foes.list[0].count, 3);
    assert_int_equal(added->foes.list[0].at.y, 8);
    assert_false(added->foes.list[1].is_posted);
    catalogue_free(catalogue);
}

TEST(a_faulty_encounter_is_reported_with_the_reason)
{
    assert_fault("foes", "2 trol", "did you mean troll");
    assert_fault("foes", "0 troll", "must be from 1 to");
    assert_fault("foes", "troll at 12", "needs a column and a row");
    assert_fault("foes", "troll at 0 0", "is blocked or off the map");
    assert_fault("foes", "none", "needs `foes` or `leaders`");
    assert_fault("goal", "leader", "needs `leaders`");
    assert_fault("goal\trounds", "survive\t0", "needs `rounds`");
    assert_fault("goal\trounds", "escape\t5", "has no exit");
    assert_fault("place", "10 2000", "is not a place");
    assert_fault("chapter", "epilogue", "no chapter called");
    assert_fault("map", "nowhere", "no map called");
    assert_fault("loot", "flame-tong", "did you mean flame-tongue");
    assert_fault("hints", "a|b|c|d|e|f|g|h|i", "past the limit of 8");
}
