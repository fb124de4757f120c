#include "support/test.h"

#include "support/heroes.h"
#include "support/mods.h"

enum {
    PUBLISHED_LEVELS = 31
};

TEST(every_class_is_as_published)
{
    static const Stat columns[] = {STAT_STR, STAT_DEX, STAT_CON, STAT_WIS,
                                   STAT_CHA, STAT_INT, STAT_POW};
    static const struct {
        const char *name;
        int modifiers[STAT_COUNT];
        int net;
        const char *calling;
        const char *skills; /* beyond the three that all have */
    } published[] = {
        {"Barbarian", {4, 1, 4, -1, -2, -6, 0}, 0, "ranger", "melee,missile,climbing,woodsman"},
        {"Cleric", {0, -1, -1, 2, 1, -2, 1}, 0, "cleric", "melee,missile,prayers,oratory"},
        {"Dwarf", {3, -4, 4, 0, -3, 0, 0}, 0, "fighter", "melee,missile,smithery"},
        {"Elf", {-2, 4, -2, -3, 2, 1, 1}, 1, "ranger", "melee,missile,spells,woodsman,bowyer"},
        {"Fireborn", {-7, 4, -3, 3, -4, 2, 0}, -5, "druid", "missile,spells,prayers,flame touch"},
        {"Human", {0, 0, 0, 0, 0, 0, 0}, 0, "fighter", "one at random,melee,missile"},
        {"Mage", {0, 1, -1, 0, -3, 1, 2}, 0, "mage", "melee,missile,spells,prayers"},
        {"Monk", {2, 2, 1, 0, -3, -1, -1}, 0, "cleric", "missile,karate,meditation,sense magic"},
        {"Ninja", {2, 2, 0, -1, -1, -2, 0}, 0, "thief", "melee,missile,jumping,hide"},
        {"Priest", {-3, -2, -2, 3, 2, 0, 2}, 0, "cleric", "melee,spells,prayers"},
        {"Quetzalcoatl", {4, -4, 4, -10, 0, -10, 7}, -9, "druid", "melee,missile,spells,clawing"},
        {"Swashbuckler", {1, 3, 1, -2, 1, -4, 0}, 0, "bard", "melee,missile,stealing,singing"},
        {"Thief", {0, 4, -2, 0, -3, 1, 0}, 0, "thief", "melee,missile,stealing"},
        {"Viking", {1, 1, 2, -1, -1, -2, 0}, 0, "fighter", "melee,missile,bargaining"},
        {"Warrior", {3, -1, 2, 0, -1, -3, 0}, 0, "paladin", "melee,missile,oratory"},
        {"Wizard", {-3, 0, -3, 0, 0, 3, 3}, 0, "mage", "melee,spells,prayers"},
        {"Wraith", {-4, 4, -4, -3, -10, 2, 3}, -12, "mage", "melee,spells,prayers"},
    };
    const HeroTables *tables = &test_catalogue()->heroes;
    assert_true(tables->class_count >= COUNT_OF(published));
    for (int i = 0; i < COUNT_OF(published); i++) {
        const HeroClass *row = test_class(published[i].name);
        for (int column = 0; column < STAT_COUNT; column++) {
            assert_int_equal(row->modifiers[columns[column]], published[i].modifiers[column]);
        }
        assert_int_equal(hero_class_net(row), published[i].net);
        assert_string_equal(row->calling.id, published[i].calling);
        char skills[NAME_SIZE] = "";
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            if (skill >= SKILL_USE_MAGIC_ITEMS) {
                assert_true(skills_have(row->skills, skill));
            } else if (skills_have(row->skills, skill)) {
                text_join(skills, sizeof skills, ",", tables->skills[skill].brief);
            }
        }
        assert_string_equal(skills, published[i].skills);
    }
}

/* Each published row ends in equal steps, and then in 8,100,000 for level 31. */
static int64_t published_score(const char *calling, int level)
{
    static const struct {
        const char *callings;
        int64_t step;
        int64_t scores[16];
    } rows[] = {
        {"mage",
         375000,
         {0, 2500, 5000, 10000, 20000, 40000, 60000, 90000, 135000, 250000, 375000}},
        {"fighter", 250000, {0, 2000, 4000, 8000, 16000, 32000, 64000, 125000, 250000}},
        {"paladin ranger", 300000, {0, 2250, 4500, 9000, 18000, 36000, 75000, 150000, 300000}},
        {"cleric", 225000, {0, 1500, 3000, 6000, 13000, 27500, 55000, 110000, 225000}},
        {"druid",
         225000,
         {0, 2000, 4000, 7500, 12500, 20000, 35000, 60000, 90000, 125000, 200000, 300000, 750000,
          1500000, 1800000}},
        {"thief bard",
         220000,
         {0, 1250, 2500, 5000, 10000, 20000, 40000, 70000, 110000, 160000, 220000}},
    };
    int row = 0;
    while (row + 1 < COUNT_OF(rows) && strstr(rows[row].callings, calling) == NULL) {
        row++;
    }
    int64_t score = 0;
    for (int i = 1; i < level; i++) {
        const bool is_listed = i < COUNT_OF(rows[row].scores) && rows[row].scores[i] > 0;
        score = is_listed ? rows[row].scores[i] : score + rows[row].step;
    }
    return level == PUBLISHED_LEVELS ? 8100000 : score;
}

static void assert_threshold(const LevelTable *levels, Hero hero, int level, int64_t score)
{
    hero.score = score - 1;
    assert_int_equal(hero_level(levels, &hero), level - 1);
    hero.score = score;
    assert_int_equal(hero_level(levels, &hero), level);
}

TEST(every_class_levels_exactly_on_each_threshold)
{
    static const int64_t crossfire_scores[] = {0,     1000,  2000,  4000,   8000,
                                               16000, 32000, 64000, 125000, 250000};
    const HeroTables *tables = &test_catalogue()->heroes;
    const LevelTable *icewind = hero_tables_levels(tables, "icewind-dale", NULL);
    const LevelTable *crossfire = hero_tables_levels(tables, "crossfire", NULL);
    for (int i = 0; i < tables->class_count; i++) {
        Hero hero = test_hero(tables->classes[i].id, 1);
        for (int level = 2; level <= PUBLISHED_LEVELS; level++) {
            assert_threshold(icewind, hero, level,
                             published_score(hero.hero_class->calling.id, level));
        }
        for (int level = 2; level <= COUNT_OF(crossfire_scores); level++) {
            assert_threshold(crossfire, hero, level, crossfire_scores[level - 1]);
        }
        hero.score = INT64_MAX;
        assert_int_equal(hero_level(icewind, &hero), PUBLISHED_LEVELS);
        assert_int_equal(hero_level(crossfire, &hero), COUNT_OF(crossfire_scores));
    }
}

TEST(callings_start_as_published_and_stop_at_their_limits)
{
    const Hero thief = test_hero("thief", 1);
    const Hero viking = test_hero("viking", 1);
    const Calling *thieving = hero_calling(test_catalogue(), &thief);
    const Calling *fighting = hero_calling(test_catalogue(), &viking);
    assert_int_equal(ladder_at(&thieving->wc, 8), 19);
    assert_int_equal(ladder_at(&thieving->wc, 9), 16);
    assert_int_equal(ladder_at(&thieving->backstab, 12), 4);
    assert_int_equal(ladder_at(&thieving->backstab, 31), 5);
    assert_int_equal(ladder_at(&fighting->saves[SAVE_BREATH], 5), 13);
    assert_int_equal(ladder_at(&fighting->saves[SAVE_BREATH], 31), 3);
    assert_int_equal(ladder_at(&fighting->wc, 31), 1);
    assert_int_equal(ladder_at(&fighting->rate, 6), 2);
    assert_int_equal(ladder_at(&fighting->rate, 7), 3);
    assert_int_equal(ladder_at(&fighting->rate, 31), 4);

    const HeroBonus *bonuses = test_catalogue()->heroes.bonuses;
    assert_int_equal(bonuses[1].mana, -10);
    assert_int_equal(bonuses[18].carry, 191);
    assert_int_equal(bonuses[22].hp, 14);
}

TEST(a_mod_changes_classes_rules_and_levels)
{
    scratch_file("giants/classes.csv", "id,like,name,str\ngiant,barbarian,Giant,8\n");
    scratch_file("giants/hero-rules.csv", "id,value\nstarting-score,\"2,000\"\n");
    scratch_file("giants/XPLEVEL.2DA", "2DA V1.0\n-1\n1 2 3\nRANGER 0 10 20\n");
    Faults faults = {0};
    Catalogue *catalogue = open_mod("giants/", &faults);
    assert_non_null(catalogue);
    assert_int_equal(hero_class_net(hero_tables_class(&catalogue->heroes, "Giant", NULL)), 4);
    assert_int_equal(catalogue->heroes.rules.starting_score, 2000);
    const LevelTable *levels = party_default_rules(catalogue).levels;
    assert_string_equal(levels->id, "mod-giants");
    assert_int_equal(levels_row(levels, "ranger")->level_count, 3);
    assert_int_equal(levels_row(levels, "mage")->level_count, PUBLISHED_LEVELS);
    catalogue_free(catalogue);
    faults_free(&faults);
}

TEST(every_fault_of_a_mod_is_reported)
{
    scratch_file("bad/hero-rules.csv", "id,value\nluck,7\n");
    scratch_file("bad/callings.csv", "id,wc\nmage,\"20, 18 at 5, 17 at 3\"\n");
    scratch_file("bad/classes.csv", "id,priorities,kit\nelf,\"str,str\",long-swrod\n");
    Faults faults = {0};
    assert_null(open_mod("bad", &faults));
    assert_int_equal(faults.error_count, 4);
    assert_contains(faults.kept[0].message, "no hero rule called \"luck\"");
    assert_contains(faults.kept[1].message, "line 2, column wc: the steps must rise");
    assert_contains(faults.kept[2].message, "column priorities");
    assert_contains(faults.kept[3].message, "did you mean long-sword");
    faults_free(&faults);
}
