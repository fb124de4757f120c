/* Magic weapons and items, and the figures that a reader of the monster table measured by hand. */
#include "party/gear.h"
#include "rules/ability.h"
#include "support/heroes.h"
#include "support/trial.h"

/* A dummy with Strength 18(99). */
static Profile reader_with(const char *weapon)
{
    const StatBonus bonus = catalogue_stat_bonus(test_catalogue(), 18099);
    const Wielder reader = {.thac0 = 20, .strength_damage = bonus.strength_damage, .rate = 2};
    Profile profile = scene_dummy();
    profile.sets[0] =
        outfit_weapon_set(&reader, catalogue_item(test_catalogue(), weapon, NULL), NULL, 0);
    return profile;
}

static void the_readers_ranges_against_the_hell_hound_hold(void **state)
{
    (void)state;
    const Profile hound = scene_monster("hell-hound");
    assert_span(trial_damage(reader_with("flame-tongue"), hound, 1), 7, 18);
    assert_span(trial_damage(reader_with("dragon-slayer"), hound, 1), 8, 19);
    assert_span(trial_damage(reader_with("frost-brand"), hound, 1), 12, 23);
}

static void each_weapon_does_its_damage_to_each_foe(void **state)
{
    (void)state;
    const struct {
        const char *weapon, *monster;
        int to_hit, least, most;
    } rows[] = {
        {"two-handed-sword", "royal-guard", 0, 1, 10},
        {"two-handed-sword", "troll", 0, 3, 18},
        {"two-handed-sword", "beholder", 0, 3, 18},
        {"two-handed-sword", "otyugh", 0, 1, 10},
        {"long-sword", "rakshasa", 0, 0, 0},
        {"long-sword-1", "rakshasa", 1, 1, 4},
        {"dragon-slayer", "rakshasa", 2, 1, 5},
        {"frost-brand", "rakshasa", 3, 4, 11},
        {"dragon-slayer", "black-dragon", 4, 7, 40},
        {"dragon-slayer", "dracolich", 2, 3, 14},
        {"flame-tongue", "troll", 2, 3, 14},
        {"flame-tongue", "griffon", 3, 4, 15},
        {"flame-tongue", "dracolich", 4, 5, 16},
        {"flame-tongue", "salamander", 1, 2, 13},
        {"frost-brand", "salamander", 6, 7, 18},
        {"frost-brand", "efreeti", 6, 7, 18},
        {"frost-brand", "otyugh", 3, 4, 11},
        {"cursed-long-sword", "royal-guard", -2, 0, 6},
        {"berserkers-sword", "royal-guard", 2, 3, 10},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Profile wielder = scene_armed(rows[i].weapon, NULL);
        trial_stage(wielder, scene_monster(rows[i].monster), 1);
        const Strike strike = trial_strike();
        assert_figure(rows[i].monster, 20 - strike.thac0 + strike.bonus, rows[i].to_hit);
        const Span damage = trial_damage(wielder, scene_monster(rows[i].monster), 1);
        assert_figure(rows[i].monster, damage.least, rows[i].least);
        assert_figure(rows[i].monster, damage.most, rows[i].most);
    }
}

static void a_troll_felled_by_the_flame_tongue_stays_down(void **state)
{
    (void)state;
    const char *const swords[] = {"flame-tongue", "frost-brand"};
    for (int i = 0; i < COUNT_OF(swords); i++) {
        trial_stage(scene_armed(swords[i], NULL), scene_monster("troll"), 1);
        scene_afflict(VICTIM, "held");
        scene_attack(ACTOR, VICTIM);
        assert_int_equal(scene_has(VICTIM, "rising"), i == 1);
    }
}

/* An item with no outcome here casts a spell that needs more staging than this table gives. */
static const struct {
    const char *item, *spell;
    int charges;
    const char *outcome;
} USABLE[] = {
    {"potion-of-healing", "cure-light-wounds", 1, "healed 1d8"},
    {"potion-of-extra-healing", "extra-healing", 3, "healed 2d4+2"},
    {"potion-of-giant-strength", "giant-strength", 1, "giant-strength 50-80"},
    {"potion-of-invisibility", "invisibility", 1, "invisible"},
    {"potion-of-speed", "speed", 1, "hasted 5-20"},
    {"fire-pot", "thrown-fire-pot", 3, "2d6+2 fire"},
    {"wand-of-magic-missiles", "magic-missile", 30, "3d4+3 force"},
    {"wand-of-fireballs", "fireball", 12, "spell: 6d6 fire / 6d6 fire halved"},
    {"wand-of-lightning", "lightning-bolt", 12, "spell: 6d6 lightning / 6d6 lightning halved"},
    {"wand-of-ice-storm", "ice-storm", 15, "3d10 cold"},
    {"wand-of-paralysation", "paralysation", 10, "poison: paralysed 5-20 / nothing"},
    {"wand-of-defoliation", "defoliation", 89, "6d6"},
    {"necklace-of-missiles", "bead-of-fire", 7, "spell: 5d6 fire / 5d6 fire halved"},
    {"javelin-of-lightning", "lightning-bolt", 1, "spell: 6d6 lightning / 6d6 lightning halved"},
    {"scroll-of-magic-missile", "magic-missile", 1, "3d4+3 force"},
    {"scroll-of-burning-hands", "burning-hands", 1, "6 fire"},
    {"scroll-of-charm-person", "charm-person", 1, "spell: charmed / nothing"},
    {"scroll-of-invisibility", "invisibility", 1, "invisible"},
    {"scroll-of-mirror-image", "mirror-image", 1, "mirror-images 12 (1-4)"},
    {"scroll-of-blink", "blink", 1, "phases-out 6"},
    {"scroll-of-haste", "haste", 1, "hasted 9"},
    {"scroll-of-slow", "slow", 1, "slowed 9"},
    {"scroll-of-lightning-bolt", "lightning-bolt", 1,
     "spell: 6d6 lightning / 6d6 lightning halved"},
    {"scroll-of-missile-warding", "protection-from-normal-missiles", 1, "missile-ward 60"},
    {"scroll-of-fear", "fear", 1, "spell: frightened 6 / nothing"},
    {"scroll-of-fire-shield", "fire-shield", 1, "hot-fire-shield 8"},
    {"scroll-of-fumble", "fumble", 1, "spell: fumbling 6 / slowed 6"},
    {"scroll-of-confusion", "confusion", 1, "spell: confused 8 / nothing"},
    {"scroll-of-dimension-door", "dimension-door", 1, NULL},
    {"scroll-of-minor-globe", "minor-globe", 1, "minor-globe 6"},
    {"scroll-of-cloudkill", "cloudkill", 1, NULL},
    {"scroll-of-cone-of-cold", "cone-of-cold", 1, "spell: 6d4+6 cold / 6d4+6 cold halved"},
    {"scroll-of-feeblemind", "feeblemind", 1, "spell -2: feebleminded / nothing"},
    {"scroll-of-hold-monsters", "hold-monsters", 1, "spell -3: held 6 / nothing"},
    {"scroll-of-hold-person", "hold-person", 1, "spell -2: held 10 / nothing"},
    {"scroll-of-poison", "poison", 1, "poison: poisoned / nothing"},
    {"scroll-of-sticks-to-snakes", "sticks-to-snakes", 1, "beset-by-snakes 12 (6)"},
    {"scroll-of-slay-living", "slay-living", 1, "spell: dead / 2d8+1 drain"},
    {"scroll-against-dragon-breath", "proof-against-breath", 1, "proof-against-breath"},
    {"scroll-against-paralysis", "proof-against-paralysis", 1, "immune-to-paralysis"},
};

static void items_cast_at_level_six_with_no_delay_and_spend_a_charge(void **state)
{
    (void)state;
    Profile victim = scene_dummy();
    victim.flags.own |= FLAG_PLANT;
    for (int i = 0; i < COUNT_OF(USABLE); i++) {
        const char *id = USABLE[i].item;
        trial_stage(dummy_carrying(id), victim, 1);
        const int ability = scene_ability(ACTOR, USABLE[i].spell);
        assert_figure(id, ability_uses(scene_creature(ACTOR), ability), USABLE[i].charges);
        assert_figure(id, ability_delay(scene_battle(), ACTOR, ability), 0);
        if (USABLE[i].outcome != NULL) {
            assert_row(id, trial_outcome(BY_CASTING, USABLE[i].spell).text, USABLE[i].outcome);
            assert_figure(id, ability_uses(scene_creature(ACTOR), ability), USABLE[i].charges - 1);
        }
    }
}

static void defoliation_harms_only_plants(void **state)
{
    (void)state;
    trial_stage(dummy_carrying("wand-of-defoliation"), scene_dummy(), 3);
    assert_string_equal(trial_outcome(BY_CASTING, "defoliation").text, "warded");
}

static void proof_against_breath_stops_a_dragon(void **state)
{
    (void)state;
    trial_stage(scene_monster("black-dragon"), dummy_with("proof-against-breath"), 3);
    assert_string_equal(trial_outcome(BY_CASTING, "acid-breath").text, "warded");
}

static void a_giants_strength_replaces_the_wielders_own(void **state)
{
    (void)state;
    Profile knight = scene_monster("knight");
    give_affect(&knight, "giant-strength");
    assert_span(trial_damage(knight, scene_dummy(), 1), 10, 17);
    assert_int_equal(trial_strike().bonus, 4 - 1);
    give_item(&knight, "girdle-of-giant-strength");
    assert_span(trial_damage(knight, scene_dummy(), 1), 13, 20);
    assert_int_equal(trial_strike().bonus, 6 - 1);
}

static Hero human_carrying(const char *item)
{
    Hero hero = test_hero("human", 1);
    hero.pack[hero.pack_count++] = (Gear){.item = test_item(item), .count = 1};
    return hero;
}

static void assert_protection(const Hero *hero, const char *expected)
{
    const Profile profile = test_sheet(hero).profile;
    char text[NAME_SIZE];
    text_format(text, sizeof text, "AC %d, behind %d, saves %+d", profile.sets[0].ac,
                profile.rear_ac, profile.save_bonus);
    assert_string_equal(text, expected);
}

/* Dex 14 gives an unarmoured Human AC 9. */
static void protections_have_their_published_bonuses(void **state)
{
    const bool is_greater = strcmp(*state, "ring-of-protection-3") == 0;
    const Hero hero = human_carrying(*state);
    assert_protection(&hero, is_greater ? "AC 6, behind 9, saves +3" : "AC 7, behind 10, saves +0");
}

static void only_the_best_ring_counts_and_none_over_magic_armour(void **state)
{
    (void)state;
    Hero hero = human_carrying("ring-of-protection-2");
    hero.pack[hero.pack_count++] = (Gear){.item = test_item("ring-of-protection-3"), .count = 1};
    assert_protection(&hero, "AC 6, behind 9, saves +3");
    assert_true(gear_equip(&hero, SLOT_ARMOUR, test_item("plate-mail-1"), NULL));
    assert_protection(&hero, "AC 1, behind 4, saves +3");
    assert_true(gear_equip(&hero, SLOT_ARMOUR, test_item("plate-mail-of-vulnerability"), NULL));
    assert_protection(&hero, "AC 4, behind 7, saves +3");
}

static void a_unique_missile_is_thrown_once_a_battle(void **state)
{
    (void)state;
    assert_int_equal(gear_missiles(test_catalogue(), test_item("javelin")), 6);
    assert_int_equal(gear_missiles(test_catalogue(), test_item("javelin-of-piercing")), 1);
    assert_int_equal(gear_missiles(test_catalogue(), test_item("dart-of-hornets-nest")), 14);
}

static void a_hit_with_the_berserkers_sword_hands_its_wielder_to_the_computer(void **state)
{
    (void)state;
    trial_stage(scene_armed("berserkers-sword", NULL), scene_dummy(), 1);
    FOR_SEEDS (20) {
        scene_attack(ACTOR, VICTIM);
        scene_turn(ACTOR);
        assert_int_equal(battle_needs_computer(scene_battle()), scene_lost(VICTIM) > 0);
    }
}

static void the_first_attack_on_the_displaced_misses(void **state)
{
    trial_stage(scene_monster("troll"), dummy_carrying(*state), 1);
    FOR_SEEDS (40) {
        scene_attack(ACTOR, VICTIM);
        assert_int_equal(scene_event(EVENT_ATTACKED, ACTOR, 0)->attacked.result, BLOW_DISPLACED);
        assert_int_not_equal(scene_event(EVENT_ATTACKED, ACTOR, 1)->attacked.result,
                             BLOW_DISPLACED);
    }
}

static void invisibility_keeps_coming_back(void **state)
{
    trial_stage(dummy_carrying(*state), scene_dummy(), 1);
    scene_open(0);
    assert_true(scene_has(ACTOR, "invisible"));
    scene_initiative(VICTIM, 1);
    scene_attack(ACTOR, VICTIM);
    assert_false(scene_has(ACTOR, "invisible"));
    scene_pass_rounds(1);
    assert_true(scene_has(ACTOR, "invisible"));
}

static void fire_is_halved(void **state)
{
    trial_stage(dummy_casting("burning-hands"), dummy_carrying(*state), 1);
    assert_string_equal(trial_outcome(BY_CASTING, "burning-hands").text, "7 fire halved");
}

static void the_medusa_cannot_harm_its_holder(void **state)
{
    trial_stage(scene_monster("hooded-medusa"), dummy_carrying(*state), 3);
    assert_string_equal(trial_outcome(BY_WAITING, "petrifying-gaze").text, "warded");
}

static void strength_is_twenty_four(void **state)
{
    assert_span(trial_damage(dummy_carrying(*state), scene_dummy(), 1), 13, 16);
    assert_int_equal(trial_strike().bonus, 6);
}

static void a_stone_raises_its_stat_by_one_as_far_as_eighteen(void **state)
{
    const char *const stats[STAT_COUNT] = {"strength", "dexterity", "constitution", "intelligence",
                                           "wisdom",   "power",     "charisma"};
    Hero hero = human_carrying(*state);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        assert_figure(*state, test_sheet(&hero).stats[stat],
                      14 + (strstr(*state, stats[stat]) != NULL));
        hero.roll.stats[stat].value = ROLL_MAX;
        assert_int_equal(hero_stat(&hero, stat), ROLL_MAX);
    }
}

static void gauntlets_change_dexterity(void **state)
{
    const bool is_cursed = strstr(*state, "fumbling") != NULL;
    const int8_t rolled_helped_hindered[][3] = {{3, 7, 1},    {6, 10, 4},   {7, 9, 5},
                                                {13, 15, 11}, {14, 15, 12}, {18, 19, 16}};
    Hero hero = human_carrying(*state);
    for (int i = 0; i < COUNT_OF(rolled_helped_hindered); i++) {
        hero.roll.stats[STAT_DEX].value = rolled_helped_hindered[i][0];
        assert_int_equal(hero_stat(&hero, STAT_DEX), rolled_helped_hindered[i][1 + is_cursed]);
    }
    char text[DESCRIPTION_SIZE];
    assert_true(item_describe_stat(test_item(*state), text, sizeof text));
    assert_string_equal(text, is_cursed ? "Dex -2" : "Dex +4 below 7, +2 below 14, +1 from 14");
}

/* Each of these is handed the item that it proves. */
static const struct CMUnitTest WORN[] = {
    cmocka_unit_test_prestate(protections_have_their_published_bonuses, "ring-of-protection-2"),
    cmocka_unit_test_prestate(protections_have_their_published_bonuses, "ring-of-protection-3"),
    cmocka_unit_test_prestate(protections_have_their_published_bonuses, "cloak-of-displacement"),
    cmocka_unit_test_prestate(the_first_attack_on_the_displaced_misses, "cloak-of-displacement"),
    cmocka_unit_test_prestate(invisibility_keeps_coming_back, "ring-of-invisibility"),
    cmocka_unit_test_prestate(fire_is_halved, "ring-of-fire-resistance"),
    cmocka_unit_test_prestate(the_medusa_cannot_harm_its_holder, "mirror"),
    cmocka_unit_test_prestate(strength_is_twenty_four, "girdle-of-giant-strength"),
    cmocka_unit_test_prestate(gauntlets_change_dexterity, "gauntlets-of-dexterity"),
    cmocka_unit_test_prestate(gauntlets_change_dexterity, "gauntlets-of-fumbling"),
    cmocka_unit_test_prestate(a_stone_raises_its_stat_by_one_as_far_as_eighteen,
                              "ioun-stone-of-strength"),
    cmocka_unit_test_prestate(a_stone_raises_its_stat_by_one_as_far_as_eighteen,
                              "ioun-stone-of-dexterity"),
    cmocka_unit_test_prestate(a_stone_raises_its_stat_by_one_as_far_as_eighteen,
                              "ioun-stone-of-intelligence"),
    cmocka_unit_test_prestate(a_stone_raises_its_stat_by_one_as_far_as_eighteen,
                              "ioun-stone-of-wisdom"),
    cmocka_unit_test_prestate(a_stone_raises_its_stat_by_one_as_far_as_eighteen,
                              "ioun-stone-of-charisma"),
};

static void no_magic_item_lacks_a_test(void **state)
{
    (void)state;
    for (int i = 0; i < test_catalogue()->item_count; i++) {
        const Item *item = &test_catalogue()->items[i];
        assert_figure(item->id,
                      TABLE_HAS(USABLE, item, item->id) || TABLE_HAS(WORN, initial_state, item->id),
                      item->kind >= ITEM_RING);
    }
}

int main(void)
{
    const struct CMUnitTest tables[] = {
        cmocka_unit_test(the_readers_ranges_against_the_hell_hound_hold),
        cmocka_unit_test(each_weapon_does_its_damage_to_each_foe),
        cmocka_unit_test(a_troll_felled_by_the_flame_tongue_stays_down),
        cmocka_unit_test(items_cast_at_level_six_with_no_delay_and_spend_a_charge),
        cmocka_unit_test(defoliation_harms_only_plants),
        cmocka_unit_test(proof_against_breath_stops_a_dragon),
        cmocka_unit_test(a_giants_strength_replaces_the_wielders_own),
        cmocka_unit_test(only_the_best_ring_counts_and_none_over_magic_armour),
        cmocka_unit_test(a_unique_missile_is_thrown_once_a_battle),
        cmocka_unit_test(a_hit_with_the_berserkers_sword_hands_its_wielder_to_the_computer),
        cmocka_unit_test(no_magic_item_lacks_a_test),
    };
    return cmocka_run_group_tests(tables, NULL, NULL) + cmocka_run_group_tests(WORN, NULL, NULL);
}
