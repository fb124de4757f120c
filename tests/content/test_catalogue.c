/* The loaded tables against figures taken from the published ones. The classes and the experience
 * tables are in test_hero_tables.c. */
#include "support/heroes.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    PUBLISHED_MONSTERS = 81
};

/* "2 x 1d4+4 / 1d4+4" is the first routine against small and large targets. */
static Outcome monster_line(const char *key)
{
    const Profile profile = scene_monster(key);
    const WeaponSet *set = &profile.sets[0];
    Outcome line;
    text_format(line.text, sizeof line.text, "%s: %d hp, AC %d, THAC0 %d, %s%s, %d x %s / %s",
                profile.name, profile.max_hp, set->ac, set->thac0,
                footprint_words.words[profile.figure.footprint], profile.is_large ? " large" : "",
                set->rate / 2, dice_text(set->small_dice).text, dice_text(set->large_dice).text);
    if (profile.second_attacks > 0) {
        text_append(line.text, sizeof line.text, ", %d x %s", profile.second_attacks,
                    dice_text(profile.second_damage).text);
    }
    return line;
}

TEST(monsters_take_the_field_as_published)
{
    static const char *const rows[][2] = {
        {"1:1", "Fire Knife: 26 hp, AC 1, THAC0 19, 1x1, 1 x 1d8 / 1d12"},
        {"1:53", "Black Dragon: 48 hp, AC 3, THAC0 12, 2x2 large, 4 x 1d4 / 1d4, 2 x 3d6"},
        {"1:60", "Dracolich: 66 hp, AC -6, THAC0 7, 2x2 large, 2 x 3d8 / 3d8, 1 x 5d9"},
        {"2:7", "Troll: 36 hp, AC 4, THAC0 13, 1x2 large, 2 x 1d4+4 / 1d4+4, 1 x 2d6"},
        {"2:11", "Knight: 54 hp, AC 1, THAC0 15, 1x1, 1 x 1d8+2 / 1d12+2"},
        {"3:24", "Mogion: 60 hp, AC -5, THAC0 11, 1x1, 1 x 1d6+4 / 1d6+3"},
        {"4:38", "Manticore: 33 hp, AC 4, THAC0 14, 2x1 large, 6 x 1d6 / 1d6, 3 x 1d5"},
        {"4:40", "Beholder: 75 hp, AC 0, THAC0 7, 1x1 large, 1 x 2d4 / 2d4"},
        {"5:48", "Dark Elf Lord: 108 hp, AC -7, THAC0 2, 1x1, 1 x 1d8+13 / 1d12+13"},
        {"6:65", "Phase Spider: 35 hp, AC 7, THAC0 13, 1x1 large, 0 x 0d0 / 0d0, 1 x 1d6"},
        {"6:71", "Tyranthraxus: 100 hp, AC -5, THAC0 1, 1x2 large, 1 x 7d6 / 7d6"},
        {"6:73", "Rakshasa: 35 hp, AC -4, THAC0 7, 1x1, 2 x 1d6+6 / 1d6+6, 1 x 1d4+1"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_row(rows[i][0], monster_line(rows[i][0]).text, rows[i][1]);
    }
}

/* A slip in any one row moves its column's total. */
TEST(the_monsters_columns_have_their_published_totals)
{
    assert_true(test_catalogue()->monster_count >= PUBLISHED_MONSTERS);
    struct {
        int hp, ac, rear_ac, thac0, move, hit_dice, spell_save, score, second_attacks, large;
        int large_damage, footprints[FOOTPRINT_2X2 + 1];
    } total = {0};
    for (int i = 0; i < PUBLISHED_MONSTERS; i++) {
        const Profile profile = scene_monster(test_catalogue()->monsters[i].id);
        const WeaponSet *set = &profile.sets[0];
        total.hp += profile.max_hp;
        total.ac += set->ac;
        total.rear_ac += profile.rear_ac;
        total.thac0 += set->thac0;
        total.move += profile.move;
        total.hit_dice += profile.level;
        total.spell_save += profile.saves[SAVE_SPELL];
        total.score += profile.score;
        total.second_attacks += profile.second_attacks;
        total.large += profile.is_large;
        total.large_damage += set->is_natural ? 0 : dice_max(set->large_dice);
        total.footprints[profile.figure.footprint]++;
    }
    assert_int_equal(total.hp, 3369);
    assert_int_equal(total.ac, 172);
    assert_int_equal(total.rear_ac, 407);
    assert_int_equal(total.thac0, 1058);
    assert_int_equal(total.move, 939);
    assert_int_equal(total.hit_dice, 602);
    assert_int_equal(total.spell_save, 959);
    assert_int_equal(total.score, 154791);
    assert_int_equal(total.second_attacks, 31);
    assert_int_equal(total.large, 32);
    assert_int_equal(total.large_damage, 431);
    const int footprints[] = {
        [FOOTPRINT_1X1] = 53, [FOOTPRINT_2X1] = 12, [FOOTPRINT_1X2] = 10, [FOOTPRINT_2X2] = 6};
    assert_memory_equal(total.footprints, footprints, sizeof footprints);
}

TEST(a_spell_that_is_listed_twice_has_both_copies)
{
    trial_stage(scene_monster("3:21"), scene_dummy(), 5);
    const struct {
        const char *spell;
        int copies;
    } rows[] = {{"magic-missile", 4}, {"stinking-cloud", 2}, {"lightning-bolt", 2},
                {"blink", 1},         {"fear", 1},           {"fire-shield", 1}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const int ability = scene_ability(ACTOR, rows[i].spell);
        assert_figure(rows[i].spell, scene_creature(ACTOR)->uses[ability], rows[i].copies);
        assert_figure(rows[i].spell, scene_creature(ACTOR)->profile->abilities[ability].level, 9);
    }
}

TEST(weapons_are_as_published)
{
    static const struct {
        const char *name, *small, *large;
        int hands, range, rate, weight, cost;
    } rows[] = {
        {"Dagger", "1d4", "1d3", 1, 1, 1, 10, 2},
        {"Dart", "1d3", "1d2", 1, 5, 3, 5, 1},
        {"Halberd", "1d10", "2d6", 2, 1, 1, 175, 9},
        {"Spear", "1d6", "1d8", 2, 3, 1, 50, 1},
        {"Long Sword", "1d8", "1d12", 1, 1, 1, 60, 15},
        {"Two-Handed Sword", "1d10", "3d6", 2, 1, 1, 250, 30},
        {"Long Bow", "1d6", "1d6", 2, 21, 2, 100, 60},
        {"Light Crossbow", "1d4", "1d4", 2, 18, 1, 50, 12},
        {"Sling", "1d4+1", "1d6+1", 1, 20, 1, 2, 1},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const char *name = rows[i].name;
        const Item *weapon = test_item(name);
        assert_row(name, dice_text(weapon->small_dice).text, rows[i].small);
        assert_row(name, dice_text(weapon->large_dice).text, rows[i].large);
        assert_figure(name, weapon->hands, rows[i].hands);
        assert_figure(name, weapon->range, rows[i].range);
        assert_figure(name, weapon->rate, rows[i].rate);
        assert_figure(name, weapon->weight, rows[i].weight);
        assert_figure(name, weapon->cost, rows[i].cost);
    }
}

TEST(armour_is_as_published)
{
    static const struct {
        const char *name;
        int ac, move, weight, cost;
    } rows[] = {
        {"Leather Armor", 8, 0, 150, 5},     {"Scale Mail", 6, 6, 400, 45},
        {"Chain Mail", 5, 9, 300, 75},       {"Banded Mail", 4, 9, 350, 90},
        {"Plate Mail", 3, 6, 450, 400},      {"Elfin Chain Mail", 5, 0, 150, 1000},
        {"Plate Mail +2", 1, 9, 450, 10500},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const char *name = rows[i].name;
        const Item *armour = test_item(name);
        assert_figure(name, armour->ac - armour->plus, rows[i].ac);
        assert_figure(name, item_move_limit(armour), rows[i].move);
        assert_figure(name, armour->weight, rows[i].weight);
        assert_figure(name, armour->cost, rows[i].cost);
    }
}

TEST(heroes_and_monsters_each_have_their_own_bonuses)
{
    static const char *const heroes[STAT_MAX + 1] = {
        [1] = "-5 -10 -10 -3 -40 -2 -2 4 0 1818 182",
        [10] = "0 -1 -1 0 -5 0 0 67 36 1500 500",
        [18] = "8 7 7 2 30 3 2 191 90 1375 625",
        [30] = "50 100 100 7 300 15 10 1000 100 1200 800",
    };
    for (int value = STAT_MIN; value <= STAT_MAX; value++) {
        const HeroBonus *row = &test_catalogue()->heroes.bonuses[value];
        char text[NAME_SIZE];
        text_format(text, sizeof text, "%d %d %d %d %d %d %d %d %d %d %d", row->hp, row->mana,
                    row->grace, row->ac, row->speed, row->damage, row->to_hit, row->carry,
                    row->learn, row->buy, row->sell);
        if (heroes[value] != NULL) {
            assert_string_equal(text, heroes[value]);
        }
    }
    const int strengths[][3] = {{15000, 0, 0}, {16000, 0, 1}, {18000, 1, 2},
                                {18001, 1, 3}, {18075, 2, 3}, {18076, 2, 4},
                                {18099, 2, 5}, {18100, 3, 6}, {21000, 4, 9}};
    for (int i = 0; i < COUNT_OF(strengths); i++) {
        const StatBonus bonus = catalogue_stat_bonus(test_catalogue(), strengths[i][0]);
        assert_int_equal(bonus.strength_to_hit, strengths[i][1]);
        assert_int_equal(bonus.strength_damage, strengths[i][2]);
    }
}
