#include "support/test.h"
#include "support/trial.h"

#include "party/gear.h"
#include "support/heroes.h"

static void equip(Hero *hero, Slot slot, const char *id)
{
    assert_true(gear_equip(hero, slot, test_item(id), NULL));
}

static bool knows(const Profile *profile, const char *spell, AbilityKind kind)
{
    for (int i = 0; i < profile->ability_count; i++) {
        const Ability *ability = &profile->abilities[i];
        if (ability->kind == kind && strcmp(ability->spell.id, spell) == 0) {
            return true;
        }
    }
    return false;
}

TEST(a_warriors_figures_explain_themselves)
{
    Hero hero = test_hero("warrior", 5);
    hero.roll = roll_with(hero.roll, STAT_DEX, 18);
    equip(&hero, SLOT_WEAPON, "long-sword");
    equip(&hero, SLOT_SECOND_WEAPON, "two-handed-sword");
    equip(&hero, SLOT_ARMOUR, "chain-mail");
    equip(&hero, SLOT_SHIELD, "shield");
    const Sheet sheet = test_sheet(&hero);
    const SheetEntry *entries = sheet.entries;
    assert_string_equal(entries[ENTRY_WC].sum, "16 (Paladin, level 5) - 2 (Str 17) = 14");
    assert_string_equal(entries[ENTRY_AC].sum, "5 (Chain Mail) - 1 (Shield) - 2 (Dex 17) = 2");
    assert_string_equal(entries[ENTRY_DAM].value, "10 / 14 large");
    assert_string_equal(entries[ENTRY_SPEED].value, "10 (1)");
    assert_contains(entries[ENTRY_SCORE].sum, "18,000 more to level 6");
    assert_int_equal(sheet.arm, 24);
    assert_int_equal(sheet.profile.rear_ac, 7);

    const WeaponSet *two_handed = &sheet.profile.sets[1];
    assert_false(two_handed->has_shield);
    assert_int_equal(two_handed->ac, 3);
    assert_int_equal(two_handed->arm, 20);
    assert_string_equal(dice_text(two_handed->large_dice).text, "3d6+2");
}

TEST(pools_average_what_crossfires_do)
{
    enum {
        SAMPLES = 400
    };
    Hero hero = test_hero("human", 10);
    double hp = 0;
    double mana = 0;
    double grace = 0;
    for (hero.seed = 0; hero.seed < SAMPLES; hero.seed++) {
        const Sheet sheet = test_sheet(&hero);
        hp += sheet.hp - test_catalogue()->heroes.rules.starting_hp;
        mana += sheet.mana;
        grace += sheet.grace;
    }
    assert_between(hp / SAMPLES, 79, 81);
    assert_between(mana / SAMPLES, 54, 56);
    assert_between(grace / SAMPLES, 29, 31);

    const Hero tenth = test_hero("human", 10);
    const Hero twelfth = test_hero("human", 12);
    assert_int_equal(test_sheet(&twelfth).hp, test_sheet(&tenth).hp + 4);
}

TEST(strength_moves_the_rate_and_load_the_speed)
{
    Hero hero = test_hero("viking", 1);
    equip(&hero, SLOT_WEAPON, "dagger");
    assert_int_equal(test_sheet(&hero).profile.sets[0].rate, 3);
    equip(&hero, SLOT_WEAPON, "two-handed-sword");
    assert_int_equal(test_sheet(&hero).profile.sets[0].rate, 2);
    equip(&hero, SLOT_ARMOUR, "chain-mail");
    assert_int_equal(test_sheet(&hero).speed, 9);
    hero.roll = roll_with(hero.roll, STAT_STR, 6);
    const Sheet weak = test_sheet(&hero);
    assert_int_equal(weak.profile.sets[0].rate, 1);
    assert_int_equal(weak.speed, 9 * 37 / 55);
    assert_contains(weak.entries[ENTRY_SPEED].sum, "heavy for Str 7");
}

static void assert_barred(const char *class_id, Slot slot, const char *item, const char *reason)
{
    Hero hero = test_hero(class_id, 1);
    Error error;
    assert_false(gear_equip(&hero, slot, test_item(item), &error));
    assert_contains(error.message, reason);
    assert_null(hero.gear[slot].item);
}

TEST(restrictions_and_missing_skills_bar_gear)
{
    assert_barred("fireborn", SLOT_WEAPON, "dagger", "cannot use hand weapons");
    assert_barred("fireborn", SLOT_SHIELD, "shield", "cannot wear armour");
    assert_barred("quetzalcoatl", SLOT_ARMOUR, "leather-armor", "cannot wear armour");
    assert_barred("monk", SLOT_SECOND_WEAPON, "quarter-staff", "cannot use hand weapons");
    assert_barred("wizard", SLOT_MISSILE, "sling", "lacks the missile weapon skill");
    assert_barred("warrior", SLOT_ARMOUR, "long-sword", "cannot be a hero's armour");

    const Hero fireborn = test_hero("fireborn", 1);
    assert_false(gear_allows(&fireborn, test_item("girdle-of-giant-strength"), NULL));
    assert_true(gear_allows(&fireborn, test_item("mirror"), NULL));

    HeroClass unlettered = *test_class("warrior");
    unlettered.skills &= ~skill_bit(SKILL_USE_MAGIC_ITEMS);
    const Hero hero = {.hero_class = &unlettered};
    assert_false(gear_allows(&hero, test_item("wand-of-fireballs"), NULL));
    assert_true(gear_allows(&hero, test_item("potion-of-healing"), NULL));
}

TEST(each_class_brings_its_traits_to_battle)
{
    const Profile fireborn = test_profile("fireborn", 1);
    assert_int_equal(fireborn.sets[0].tags, TAG_FIRE | TAG_PHYSICAL);
    assert_int_equal(fireborn.immunities, TAG_FIRE | TAG_POISON);
    assert_int_equal(fireborn.vulnerabilities, TAG_GHOSTHIT | TAG_DRAIN | TAG_COLD);
    const Profile wraith = test_profile("wraith", 1);
    assert_int_equal(wraith.sets[0].tags, TAG_COLD | TAG_PHYSICAL);
    assert_int_equal(wraith.protections, TAG_COLD | TAG_PHYSICAL);
    const Profile quetzalcoatl = test_profile("quetzalcoatl", 1);
    assert_true(knows(&quetzalcoatl, "burning-hands", ABILITY_MANA));
    assert_string_equal(quetzalcoatl.sets[0].name, "Claws");

    const Profile monk = test_profile("monk", 7);
    assert_int_equal(monk.sets[0].thac0, 14 - 1);
    assert_int_equal(monk.sets[0].rate, 3);
    const Profile barbarian = test_profile("barbarian", 1);
    assert_true((barbarian.flags.own & FLAG_CLIMBER) && (barbarian.flags.own & FLAG_WOODSMAN));
    assert_string_equal(barbarian.affects[0].id, "giant-slayer");
    assert_int_equal(test_profile("dwarf", 1).saves[SAVE_SPELL], 17 - 5);
    assert_int_equal(test_profile("dwarf", 1).saves[SAVE_POISON], 14);
    assert_int_equal(test_profile("ninja", 5).backstab, 3);
}

TEST(a_human_draws_one_skill_that_it_lacks)
{
    Hero hero = test_hero("human", 1);
    const Skills born_with = hero.hero_class->skills;
    Skills seen = born_with;
    for (hero.seed = 0; hero.seed < 200; hero.seed++) {
        const Skills drawn = hero_skills(&hero) & ~born_with;
        assert_true(drawn != 0 && (drawn & (drawn - 1)) == 0);
        seen |= drawn;
    }
    assert_int_equal(seen, skill_bit(SKILL_COUNT) - 1);
}

TEST(spells_follow_level_skill_and_stats)
{
    const Profile fourth = test_profile("wizard", 4);
    const Profile fifth = test_profile("wizard", 5);
    assert_false(knows(&fourth, "fireball", ABILITY_MANA));
    assert_true(knows(&fifth, "fireball", ABILITY_MANA));
    assert_int_equal(test_profile("warrior", 9).ability_count, 0);

    Hero hero = test_hero("wizard", 5);
    hero.roll = roll_with(roll_with(hero.roll, STAT_INT, 3), STAT_WIS, 10);
    equip(&hero, SLOT_ARMOUR, "chain-mail");
    const Profile dull = test_sheet(&hero).profile;
    assert_true(knows(&dull, "fireball", ABILITY_MANA));
    assert_false(knows(&dull, "lightning-bolt", ABILITY_MANA));
    assert_int_equal(dull.spell_failure, 20);
    assert_int_equal(dull.prayer_failure, 10);
    assert_int_equal(fifth.spell_failure + fifth.prayer_failure, 0);
}

static void assert_fit_for_battle(const Party *party, int level)
{
    const Sheet sheet = test_sheet(&party->heroes[0]);
    const WeaponSet *in_hand = &sheet.profile.sets[0];
    assert_int_equal(sheet.level, level);
    assert_int_equal(sheet.hp, sheet.profile.max_hp);
    assert_int_equal(sheet.speed, sheet.profile.move);
    assert_int_equal(sheet.wc, in_hand->thac0);
    assert_int_equal(sheet.ac, in_hand->ac);
    assert_int_equal(sheet.arm, in_hand->arm);
    assert_int_equal(sheet.dam_small, dice_max(in_hand->small_dice));
    assert_int_equal(sheet.dam_large, dice_max(in_hand->large_dice));
    assert_true(gear_check(&party->heroes[0], NULL));

    Setup *setup = setup_new(catalogue_map(test_catalogue(), "open", NULL), USUAL_TERMS);
    assert_true(party_enlist(test_catalogue(), party, setup, SIDE_FIRST, NULL));
    setup_free(setup);
}

/* Reads "16 (Paladin, level 5) - 2 (Str 17) = 14" from its first number, as a player would. */
static long add_up(const char *text)
{
    char *rest = NULL;
    long total = strtol(text, &rest, 10);
    for (;;) {
        assert_true(rest[0] == ' ' && rest[1] == '(');
        rest = strchr(rest, ')') + 1;
        if (rest[0] != ' ' || (rest[1] != '+' && rest[1] != '-')) {
            break;
        }
        const int sign = rest[1] == '+' ? 1 : -1;
        total += sign * strtol(rest + 2, &rest, 10);
    }
    if (strncmp(rest, " = ", 3) == 0) {
        assert_int_equal(strtol(rest + 3, NULL, 10), total);
    }
    return total;
}

TEST(every_entry_of_every_class_is_the_sum_that_it_shows)
{
    static const int levels[] = {1, 5, 12, PARTY_LEVEL_MAX};
    const HeroTables *tables = &test_catalogue()->heroes;
    Party party = test_ready_party();
    party.count = 1;
    for (int i = 0; i < tables->class_count * COUNT_OF(levels); i++) {
        party.heroes[0] = test_hero(tables->classes[i / COUNT_OF(levels)].id, 1);
        gear_suggest(test_catalogue(), &party.heroes[0]);
        assert_true(party_set_level(test_catalogue(), &party, levels[i % COUNT_OF(levels)], NULL));
        const Sheet sheet = test_sheet(&party.heroes[0]);
        for (Entry entry = ENTRY_HP; entry < ENTRY_COUNT; entry++) {
            const SheetEntry *shown = &sheet.entries[entry];
            const char *sum = entry == ENTRY_DAM ? strchr(shown->sum, ':') + 1 : shown->sum;
            assert_int_equal(add_up(sum), strtol(shown->value, NULL, 10));
            assert_true(shown->meaning[0] != '\0');
        }
        assert_int_equal(add_up(strrchr(sheet.entries[ENTRY_DAM].sum, ':') + 1), sheet.dam_large);
        trial_stage(sheet.profile, scene_dummy(), 1);
        const SavingThrow save = save_plan(scene_battle(), ACTOR, SAVE_SPELL, 0, NULL);
        assert_int_equal(add_up(sheet.entries[ENTRY_COUNT - 1].sum), save.needed - save.bonus);
    }
}

TEST(at_every_level_every_class_fights_with_the_figures_on_its_sheet)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    Party party = test_ready_party();
    party.count = 1;
    for (int i = 0; i < tables->class_count; i++) {
        party.heroes[0] = test_hero(tables->classes[i].id, 1);
        gear_suggest(test_catalogue(), &party.heroes[0]);
        for (int level = 1; level <= PARTY_LEVEL_MAX; level++) {
            assert_true(party_set_level(test_catalogue(), &party, level, NULL));
            assert_fit_for_battle(&party, level);
        }
    }
}

TEST(the_ready_party_is_raised_with_gear_to_match)
{
    Party party = test_ready_party();
    assert_int_equal(party.count, PARTY_MAX);
    assert_int_equal(party.heroes[0].score, 25000);
    assert_false(party_is_custom(test_catalogue(), &party));
    assert_true(party_set_level(test_catalogue(), &party, 12, NULL));
    const Profile warrior = test_sheet(&party.heroes[0]).profile;
    assert_string_equal(warrior.sets[0].name, "Long Sword +3");
    assert_int_equal(warrior.sets[2].plus, 3);
    const Profile wizard = test_sheet(&party.heroes[PARTY_MAX - 1]).profile;
    assert_true(knows(&wizard, "lightning-bolt", ABILITY_ITEM));

    Error error;
    party.rules.levels = hero_tables_levels(&test_catalogue()->heroes, "crossfire", NULL);
    assert_false(party_set_level(test_catalogue(), &party, 11, &error));
    assert_contains(error.message, "cannot pass level 10");
}

TEST(a_sheet_shows_what_is_left_between_battles)
{
    const Hero wizard = test_hero("wizard", 5);
    Sheet sheet = test_sheet(&wizard);
    char hurt[ID_SIZE];
    text_format(hurt, sizeof hurt, "3/%d", sheet.hp);
    sheet_show_remainder(&sheet, (Remainder){3, sheet.profile.max_mana, -2, 120});
    assert_string_equal(sheet.entries[ENTRY_HP].value, hurt);
    assert_null(strchr(sheet.entries[ENTRY_MANA].value, '/'));
    assert_contains(sheet.entries[ENTRY_GRACE].value, "-2/");
    assert_int_equal(sheet.food, 120);
}

TEST(a_partys_level_is_the_nearest_to_its_mean)
{
    Party party = {.rules = party_default_rules(test_catalogue())};
    assert_int_equal(party_level(&party), 0);
    const int levels_and_means[][2] = {{4, 4}, {7, 6}, {5, 5}};
    for (int i = 0; i < COUNT_OF(levels_and_means); i++) {
        party.heroes[party.count++] = test_hero("thief", levels_and_means[i][0]);
        assert_int_equal(party_level(&party), levels_and_means[i][1]);
    }
}
