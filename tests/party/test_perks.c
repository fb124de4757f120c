/* Who may take which perk, what is suggested, and what the sheet then says. */
#include "party/perks.h"

#include "party/gear.h"
#include "party/recruit.h"
#include "party/spellbook.h"
#include "support/heroes.h"
#include "support/mods.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    LEAST_OPEN = 12,
    LEAST_LASTING = 32,
    /* Conditions that a hero must still have room for when it carries all that it can. */
    SPARE_CONDITIONS = 16,
};

static const Perk *perk_of(const Catalogue *catalogue, const char *id)
{
    const Perk *perk = hero_tables_perk(&catalogue->heroes, id, NULL);
    assert_non_null(perk);
    return perk;
}

static void take(Hero *hero, int level, const char *id)
{
    assert_true(perks_take(test_catalogue(), hero, level, perk_of(test_catalogue(), id), NULL));
}

static void assert_refusal(Hero hero, int level, const char *id, const char *words)
{
    const int count = hero.perk_count;
    Error error;
    assert_false(perks_take(test_catalogue(), &hero, level, perk_of(test_catalogue(), id), &error));
    assert_contains(error.message, words);
    assert_int_equal(hero.perk_count, count);
}

TEST(a_pick_comes_with_every_second_level_up_to_fifteen)
{
    static const int rows[][3] = {{1, 0, 2},    {2, 1, 4},   {5, 2, 6},
                                  {29, 14, 30}, {30, 15, 0}, {110, 15, 0}};
    const Hero hero = test_hero("warrior", 1);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Reckoning reckoning = reckoning_of(test_catalogue(), &hero, rows[i][0]);
        assert_int_equal(perks_waiting(reckoning), rows[i][1]);
        assert_int_equal(perks_next_level(reckoning), rows[i][2]);
    }
}

TEST(a_refusal_gives_its_reason)
{
    Hero hero = test_hero("warrior", 8);
    assert_refusal(hero, 8, "rage", "Rage is not open to the Warrior");
    assert_refusal(hero, 8, "healing-hands", "needs the praying skill");
    assert_refusal(hero, 8, "concentration", "needs the spellcasting or praying skill");
    assert_refusal(hero, 8, "iron-will", "needs level 10, and Warrior is level 8");
    assert_refusal(hero, 8, "stopping-blow", "needs Sentinel first");
    take(&hero, 8, "sentinel");
    assert_refusal(hero, 8, "sentinel", "has Sentinel already");
    assert_refusal(hero, 3, "tough", "no pick left for Tough until level 4");
    take(&hero, 8, "stopping-blow");
    Error error;
    assert_false(perks_drop(test_catalogue(), &hero, hero.perks[0], &error));
    assert_contains(error.message, "Stopping Blow needs Sentinel");
    assert_true(perks_drop(test_catalogue(), &hero, hero.perks[1], NULL));
    assert_true(perks_drop(test_catalogue(), &hero, hero.perks[0], NULL));
    assert_int_equal(hero.perk_count, 0);
}

static int takers(const Catalogue *catalogue, const Perk *perk)
{
    int count = 0;
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        count += perks_open_to_class(catalogue, &catalogue->heroes.classes[i], perk);
    }
    return count;
}

/* Enough for every pick as it comes, with a choice, and something new in every four levels. Returns
 * how many no other class can take. */
static int assert_fair_list(const Catalogue *catalogue, const HeroClass *hero_class)
{
    const HeroTables *tables = &catalogue->heroes;
    int opening[PARTY_LEVEL_MAX + 1] = {0};
    int own = 0;
    for (const Perk *perk = tables->perks; perk < tables->perks + tables->perk_count; perk++) {
        if (perks_open_to_class(catalogue, hero_class, perk)) {
            opening[perk->level]++;
            own += takers(catalogue, perk) == 1;
        }
    }
    int open = 0;
    for (int level = 2; level <= PARTY_LEVEL_MAX; level += 2) {
        const int before = open;
        open += opening[level - 1] + opening[level];
        assert_figure(hero_class->id, open > perks_picks(catalogue, level), true);
        assert_figure(hero_class->id, open > before || opening[level - 2] > 0, true);
    }
    assert_figure(hero_class->id, open >= LEAST_OPEN && opening[PARTY_LEVEL_MAX] > 0, true);
    return own;
}

TEST(every_class_has_a_fair_list_and_a_perk_of_its_own)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    for (const HeroClass *row = tables->classes; row < tables->classes + tables->class_count;
         row++) {
        assert_figure(row->id, assert_fair_list(test_catalogue(), row) > 0, true);
    }
    int lasting = 0;
    for (const Perk *perk = tables->perks; perk < tables->perks + tables->perk_count; perk++) {
        lasting += !perk_is_move(perk);
        assert_figure(perk->id, takers(test_catalogue(), perk) > 0, true);
    }
    assert_true(lasting >= LEAST_LASTING);
}

TEST(a_mods_class_has_a_fair_list_by_its_skills)
{
    Catalogue *catalogue = test_mod(
        "classes", "classes.csv",
        "id,name,calling,skills\npeasant,Peasant,bard,\nwitch,Witch,druid,spellcasting\n", NULL);
    const HeroClass *peasant = hero_tables_class(&catalogue->heroes, "peasant", NULL);
    const HeroClass *witch = hero_tables_class(&catalogue->heroes, "witch", NULL);
    assert_fair_list(catalogue, peasant);
    assert_fair_list(catalogue, witch);
    assert_true(perks_open_to_class(catalogue, witch, perk_of(catalogue, "concentration")));
    assert_false(perks_open_to_class(catalogue, peasant, perk_of(catalogue, "concentration")));
    catalogue_free(catalogue);
}

TEST(a_drawn_skill_opens_its_perks)
{
    Hero hero = test_hero("human", 4);
    hero.random_skill = SKILL_CLIMBING;
    assert_refusal(hero, 4, "healing-hands", "praying");
    hero.random_skill = SKILL_PRAYING;
    take(&hero, 4, "healing-hands");
}

static Party party_of(const HeroClass *hero_class, int level)
{
    Party party = test_ready_party();
    party.count = 1;
    assert_true(recruit_arrange(test_catalogue(), party.rules, party.heroes, hero_class, NULL));
    assert_true(party_set_level(test_catalogue(), &party, level, NULL));
    return party;
}

TEST(suggestions_fill_every_pick_with_something_that_suits)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    for (const HeroClass *row = tables->classes; row < tables->classes + tables->class_count;
         row++) {
        for (int level = 1; level <= PARTY_LEVEL_MAX; level++) {
            const Party party = party_of(row, level);
            const Hero *hero = party.heroes;
            assert_figure(row->id, hero->perk_count, level / 2);
            assert_string_equal(party.changes, "");
            bool has_own = level < 4;
            for (int i = 0; i < hero->perk_count; i++) {
                assert_figure(hero->perks[i]->id, perks_fitness(hero, hero->perks[i]) > 0, true);
                has_own |= takers(test_catalogue(), hero->perks[i]) == 1;
            }
            assert_figure(row->id, has_own || level < 8, true);
        }
    }
}

TEST(the_ready_wizard_is_given_the_means_to_cast_in_the_first_round)
{
    const Party party = test_ready_party();
    const Hero *wizard = &party.heroes[party.count - 1];
    assert_true(perks_has(wizard, perk_of(test_catalogue(), "foresight")));
    assert_true(perks_has(wizard, perk_of(test_catalogue(), "concentration")));
}

TEST(a_perk_for_anyone_suits_the_frail_best)
{
    const Party party = test_ready_party();
    const Perk *tough = perk_of(test_catalogue(), "tough");
    assert_true(perks_fitness(&party.heroes[party.count - 1], tough) >
                perks_fitness(&party.heroes[0], tough));
}

TEST(a_change_of_level_keeps_a_players_choices_and_tells_of_those_it_cannot)
{
    Party party = party_of(test_class("warrior"), 8);
    Hero *hero = party.heroes;
    hero->perk_count = 0;
    take(hero, 8, "fireproof");
    take(hero, 8, "quick-witted");
    assert_true(party_set_level(test_catalogue(), &party, 12, NULL));
    assert_int_equal(hero->perk_count, 6);
    assert_string_equal(hero->perks[0]->id, "fireproof");
    assert_string_equal(hero->perks[1]->id, "quick-witted");

    assert_true(party_set_level(test_catalogue(), &party, 4, NULL));
    assert_int_equal(hero->perk_count, 2);
    assert_string_equal(hero->perks[0]->id, "quick-witted");
    assert_string_equal(party.changes, "Brannoc’s Fireproof is set aside: Fireproof needs level 6, "
                                       "and Brannoc is level 4.");
    assert_true(party_set_level(test_catalogue(), &party, 6, NULL));
    assert_true(perks_has(hero, perk_of(test_catalogue(), "fireproof")));
    assert_contains(party.changes, "Brannoc has Fireproof again.");
}

TEST(the_sheet_names_a_perk_in_each_sum_that_it_changes)
{
    Hero hero = test_hero("human", 16);
    const Sheet before = test_sheet(&hero);
    static const char *const ids[] = {"tough", "weathered", "slippery", "luck", "weapon-master"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        take(&hero, 16, ids[i]);
    }
    const Sheet sheet = test_sheet(&hero);
    assert_int_equal(sheet.hp, before.hp + 12);
    assert_contains(sheet.entries[ENTRY_HP].sum, "+ 12 (Tough)");
    assert_int_equal(sheet.ac, before.ac - 9);
    assert_contains(sheet.entries[ENTRY_AC].sum, "- 9 (Weathered)");
    assert_contains(sheet.entries[ENTRY_SPEED].sum, "+ 3 (Slippery)");
    assert_contains(sheet.entries[ENTRY_SPEED].sum, "and Weapon Master)");
    assert_contains(sheet.entries[ENTRY_FIRST_SAVE].sum, "- 3 (Luck)");
}

TEST(the_sheet_and_the_battle_count_a_mods_plain_bonuses_once_each)
{
    Catalogue *catalogue = test_mod(
        "plain", "affects.csv", "id,name,effects\nkeen,Keen,to_hit 2; damage_bonus 3; ac -1\n",
        "perks.csv", "id,name,affect\nkeen,Keen,keen\nkeener,Keener,keen\n", NULL);
    Party party;
    assert_true(party_ready(catalogue, &party, NULL));
    Hero *hero = party.heroes;
    hero->perk_count = 0;
    Sheet before;
    Sheet sheet;
    assert_true(sheet_make(&before, catalogue, party.rules, hero, NULL));
    assert_true(perks_take(catalogue, hero, before.level, perk_of(catalogue, "keen"), NULL));
    assert_true(perks_take(catalogue, hero, before.level, perk_of(catalogue, "keener"), NULL));
    assert_true(sheet_make(&sheet, catalogue, party.rules, hero, NULL));
    assert_int_equal(sheet.wc, before.wc - 2);
    assert_int_equal(sheet.dam_small, before.dam_small + 3);
    assert_int_equal(sheet.ac, before.ac - 1);
    assert_int_equal(sheet.profile.sets[0].thac0, before.profile.sets[0].thac0);
    assert_int_equal(sheet.profile.affect_count, before.profile.affect_count + 1);
    catalogue_free(catalogue);
}

/* Its book has every spell that it has room for, and its pack holds items of one sort: those with
 * a spell, or those with an affect. Its perks are of the same sort, as far as they go. */
static Hero laden(const HeroClass *hero_class, bool with_abilities)
{
    const Catalogue *catalogue = test_catalogue();
    Hero hero = party_of(hero_class, PARTY_LEVEL_MAX).heroes[0];
    const Reckoning reckoning = reckoning_of(catalogue, &hero, PARTY_LEVEL_MAX);
    hero.spells = (Spellbook){.is_own = true};
    for (int i = 0; i < catalogue->book.spell_count; i++) {
        if (spellbook_can_learn(reckoning, &catalogue->book.spells[i], NULL)) {
            hero.spells.spells[hero.spells.count++] = &catalogue->book.spells[i];
        }
    }
    hero.pack_count = hero.perk_count = 0;
    for (int i = 0; i < catalogue->item_count && hero.pack_count < PACK_MAX; i++) {
        const Item *item = &catalogue->items[i];
        if (item->kind >= ITEM_RING &&
            (with_abilities ? item->spell : item->affect).index != NONE) {
            hero.pack[hero.pack_count++] = (Gear){.item = item, .count = 1};
        }
    }
    for (int i = 0; i < catalogue->heroes.perk_count; i++) {
        const Perk *perk = &catalogue->heroes.perks[i];
        if ((with_abilities ? perk->spell : perk->affect).index != NONE) {
            perks_take(catalogue, &hero, PARTY_LEVEL_MAX, perk, NULL);
        }
    }
    perks_suggest(catalogue, &hero, PARTY_LEVEL_MAX);
    return hero;
}

TEST(a_hero_of_level_30_with_all_that_it_can_hold_fits_a_battle)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    for (int i = 0; i < 2 * tables->class_count; i++) {
        const Hero hero = laden(&tables->classes[i / 2], i % 2 == 0);
        assert_int_equal(hero.perk_count, PERKS_MAX);
        trial_stage(test_sheet(&hero).profile, scene_dummy(), 1);
        scene_open(0);
        assert_true(scene_creature(ACTOR)->condition_count + SPARE_CONDITIONS <= CONDITIONS_MAX);
    }
}
