/* What a hero's stats, race and standing skills change on the field, and overdrawn points. */
#include "party/gear.h"
#include "rules/ability.h"
#include "rules/movement.h"
#include "support/heroes.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    LEVEL = 5
};

/* So that it outlives any trial, and fails half of its saves. */
static Profile sturdy(const char *class_id)
{
    Profile hero = test_profile(class_id, LEVEL);
    hero.max_hp = DUMMY_HP;
    memcpy(hero.saves, scene_dummy().saves, sizeof hero.saves);
    return hero;
}

TEST(races_take_spells_as_crossfire_says)
{
    const char *const rows[][3] = {
        {"warrior", "burning-hands", "7 fire"},
        {"warrior", "ice-storm", "3d10 cold"},
        {"warrior", "hold-person", "spell -2: held 11 / nothing"},
        {"fireborn", "burning-hands", "warded"},
        {"fireborn", "poison", "warded"},
        {"fireborn", "stinking-cloud", "warded"},
        {"fireborn", "ice-storm", "3d10 cold doubled"},
        {"fireborn", "slay-living", "spell: dead / 2d8+1 drain doubled"},
        {"fireborn", "ray-of-enfeeblement", "spell: enfeebled 14 / nothing"},
        {"quetzalcoatl", "burning-hands", "warded"},
        {"quetzalcoatl", "ice-storm", "3d10 cold doubled"},
        {"quetzalcoatl", "hold-monsters", "spell -3: held 14 / nothing"},
        {"quetzalcoatl", "stinking-cloud", "poison: nauseated 4-10 / coughing 2"},
        {"wraith", "burning-hands", "7 fire doubled"},
        {"wraith", "ice-storm", "3d10 cold halved"},
        {"wraith", "slay-living", "warded"},
        {"wraith", "ray-of-enfeeblement", "warded"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(dummy_casting(rows[i][1]), sturdy(rows[i][0]), 1);
        assert_row(rows[i][0], trial_outcome(BY_CASTING, rows[i][1]).text, rows[i][2]);
    }
}

TEST(races_take_blows_as_crossfire_says)
{
    Profile ghostly = scene_dummy();
    ghostly.sets[0].tags = test_item("spiritual-hammer")->tags;
    assert_span(trial_damage(ghostly, sturdy("warrior"), 1), 1, 4);
    assert_span(trial_damage(ghostly, sturdy("fireborn"), 1), 2, 8);
    assert_span(trial_damage(ghostly, sturdy("wraith"), 1), 0, 0);
    const Profile swordsman = scene_armed("long-sword", NULL);
    assert_span(trial_damage(swordsman, sturdy("warrior"), 1), 1, 8);
    assert_span(trial_damage(swordsman, sturdy("wraith"), 1), 0, 4);
    /* Of a blow's types, the one that does the most counts. */
    assert_span(trial_damage(scene_armed("flame-tongue", NULL), sturdy("wraith"), 1), 4, 18);
    assert_span(trial_damage(scene_armed("flame-tongue", NULL), sturdy("fireborn"), 1), 2, 9);
}

static int most_damage(Profile actor, Profile victim)
{
    trial_stage(actor, victim, 1);
    const Strike strike = trial_strike();
    Defences defences;
    defences_of(&defences, scene_battle(), VICTIM);
    return strike_most(&defences, &strike, 0);
}

TEST(inborn_fire_and_cold_wound_what_needs_magic_weapons)
{
    const Profile margoyle = scene_monster("margoyle");
    assert_int_equal(most_damage(test_profile("warrior", 1), margoyle), 0);
    assert_int_equal(most_damage(test_profile("quetzalcoatl", 1), margoyle), 0);
    assert_true(most_damage(test_profile("fireborn", 1), margoyle) > 0);
    assert_true(most_damage(test_profile("wraith", 1), margoyle) > 0);
    assert_int_equal(most_damage(test_profile("fireborn", 1), scene_monster("salamander")), 0);
    assert_int_equal(most_damage(test_profile("wraith", 1), scene_monster("dracolich")), 0);
}

TEST(a_troll_felled_by_a_fireborn_stays_down)
{
    const char *const classes[] = {"fireborn", "wraith"};
    for (int i = 0; i < COUNT_OF(classes); i++) {
        trial_stage(sturdy(classes[i]), scene_monster("troll"), 1);
        scene_afflict(VICTIM, "held");
        scene_attack(ACTOR, VICTIM);
        assert_int_equal(scene_has(VICTIM, "rising"), i == 1);
    }
}

TEST(a_natural_ac_turns_blows_and_does_not_grow)
{
    const char *const classes[] = {"fireborn", "quetzalcoatl", "wraith"};
    for (int i = 0; i < COUNT_OF(classes); i++) {
        Hero hero = test_hero(classes[i], 1);
        const Profile own = test_sheet(&hero).profile;
        assert_int_equal(test_profile(classes[i], 20).sets[0].ac, own.sets[0].ac);
        HeroClass bare = *hero.hero_class;
        bare.natural_ac = test_class("warrior")->natural_ac;
        hero.hero_class = &bare;
        trial_stage(scene_dummy(), test_sheet(&hero).profile, 1);
        const int bare_ac = trial_strike().ac;
        trial_stage(scene_dummy(), own, 1);
        assert_true(trial_strike().ac < bare_ac);
    }
}

TEST(a_quetzalcoatl_is_born_with_burning_hands)
{
    Hero hero = test_hero("quetzalcoatl", LEVEL);
    hero.spells.is_own = true;
    trial_stage(test_sheet(&hero).profile, scene_dummy(), 1);
    assert_int_equal(scene_creature(ACTOR)->profile->ability_count, 1);
    assert_string_equal(trial_outcome(BY_CASTING, "burning-hands").text, "5 fire");
}

static Profile profile_without(const char *class_id, int level, Skill skill)
{
    Hero hero = test_hero(class_id, level);
    HeroClass untaught = *hero.hero_class;
    untaught.skills &= ~skill_bit(skill);
    hero.hero_class = &untaught;
    return test_sheet(&hero).profile;
}

TEST(unarmed_skills_outdo_fists_and_grow_with_level)
{
    const struct {
        const char *class_id;
        Skill skill;
    } rows[] = {
        {"monk", SKILL_KARATE}, {"quetzalcoatl", SKILL_CLAWING}, {"fireborn", SKILL_FLAME_TOUCH}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const char *id = rows[i].class_id;
        const int novice = most_damage(test_profile(id, 1), scene_dummy());
        assert_true(novice > most_damage(profile_without(id, 1, rows[i].skill), scene_dummy()));
        assert_true(novice < most_damage(test_profile(id, 12), scene_dummy()));
        assert_true(most_damage(test_profile(id, 12), scene_monster("margoyle")) > 0);
    }
}

static int step_on_to(const char *rows, Profile hero)
{
    scene_rows(rows);
    scene_put(hero, SIDE_FIRST, 0, 0);
    scene_put(scene_dummy(), SIDE_SECOND, 4, 0);
    scene_start(0);
    const int points = scene_creature(ACTOR)->move_left;
    assert_int_equal(scene_move(ACTOR, "6"), ALLOWED);
    return points - scene_creature(ACTOR)->move_left;
}

TEST(climbers_and_woodsmen_are_slowed_only_by_other_ground)
{
    const struct {
        Skill lacking;
        int rubble, brush, water;
    } rows[] = {{SKILL_HIDE, 2, 2, 8}, {SKILL_CLIMBING, 4, 2, 8}, {SKILL_WOODSMAN, 2, 4, 8}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Profile hero = profile_without("barbarian", 1, rows[i].lacking);
        assert_int_equal(step_on_to(".^...", hero), rows[i].rubble);
        assert_int_equal(step_on_to(".*...", hero), rows[i].brush);
        assert_int_equal(step_on_to(".~...", hero), rows[i].water);
    }
}

static int abilities_of_kind(Profile profile, AbilityKind kind)
{
    int count = 0;
    for (int i = 0; i < profile.ability_count; i++) {
        count += profile.abilities[i].kind == kind;
    }
    return count;
}

TEST(spellcasting_and_praying_each_open_their_own_spells)
{
    const Profile priestly = profile_without("wizard", LEVEL, SKILL_SPELLCASTING);
    const Profile magely = profile_without("wizard", LEVEL, SKILL_PRAYING);
    assert_int_equal(abilities_of_kind(priestly, ABILITY_MANA), 0);
    assert_int_equal(abilities_of_kind(magely, ABILITY_GRACE), 0);
    assert_true(abilities_of_kind(priestly, ABILITY_GRACE) > 0);
    assert_true(abilities_of_kind(magely, ABILITY_MANA) > 0);
}

static Profile mage_with(Stat stat, int roll)
{
    Hero hero = test_hero("mage", LEVEL);
    hero.roll.stats[stat].value = (int8_t)roll;
    return test_sheet(&hero).profile;
}

static int chance_at(Profile hero, Skill skill)
{
    return profile_talent(&hero, skill)->chance;
}

TEST(each_stat_changes_the_fight)
{
    const Profile foe = scene_dummy();
    assert_true(most_damage(mage_with(STAT_STR, 18), foe) >
                most_damage(mage_with(STAT_STR, 9), foe));
    assert_true(mage_with(STAT_STR, 18).sets[0].thac0 < mage_with(STAT_STR, 9).sets[0].thac0);
    assert_true(mage_with(STAT_DEX, 18).sets[0].ac < mage_with(STAT_DEX, 9).sets[0].ac);
    assert_true(mage_with(STAT_DEX, 18).move > mage_with(STAT_DEX, 5).move);
    assert_true(mage_with(STAT_DEX, 18).initiative_bonus > mage_with(STAT_DEX, 9).initiative_bonus);
    assert_true(mage_with(STAT_CON, 18).max_hp > mage_with(STAT_CON, 9).max_hp);
    assert_true(abilities_of_kind(mage_with(STAT_INT, 18), ABILITY_MANA) >
                abilities_of_kind(mage_with(STAT_INT, 3), ABILITY_MANA));
    assert_true(chance_at(mage_with(STAT_INT, 18), SKILL_FIND_TRAPS) >
                chance_at(mage_with(STAT_INT, 9), SKILL_FIND_TRAPS));
    assert_true(mage_with(STAT_WIS, 18).max_grace > mage_with(STAT_WIS, 9).max_grace);
    assert_true(mage_with(STAT_POW, 18).max_mana > mage_with(STAT_POW, 9).max_mana);

    Hero bard = test_hero("swashbuckler", LEVEL);
    const int charming = chance_at(test_sheet(&bard).profile, SKILL_SINGING);
    bard.roll.stats[STAT_CHA].value = 5;
    assert_true(chance_at(test_sheet(&bard).profile, SKILL_SINGING) < charming);
}

/* A caster with 40 of each, and every spell named here. */
static void stage_caster(void)
{
    const char *const spells[] = {"magic-missile", "fireball", "curse", "prayer"};
    Profile caster = scene_dummy();
    caster.max_mana = caster.max_grace = 40;
    for (int i = 0; i < COUNT_OF(spells); i++) {
        give_spell(&caster, spells[i], LEVEL);
        caster.abilities[i].kind = i < 2 ? ABILITY_MANA : ABILITY_GRACE;
    }
    trial_stage(caster, scene_dummy(), 5);
}

static void set_points(int points)
{
    scene_apply((Event){EVENT_RESTORED, ACTOR, .restored = {(int16_t)points, (int16_t)points}});
}

static int cost_of(const char *spell)
{
    return rulebook_spell(&test_catalogue()->book, spell, NULL)->cost;
}

static Refusal check_with(int points, const char *spell)
{
    set_points(points);
    return ability_check(scene_battle(), ACTOR, scene_ability(ACTOR, spell));
}

TEST(points_can_be_overdrawn_to_half_and_then_only_for_small_spells)
{
    stage_caster();
    assert_int_equal(check_with(cost_of("magic-missile") - 20, "magic-missile"), ALLOWED);
    assert_int_equal(check_with(cost_of("magic-missile") - 21, "magic-missile"), REFUSED_NO_MANA);
    assert_int_equal(check_with(cost_of("curse") - 20, "curse"), ALLOWED);
    assert_int_equal(check_with(cost_of("curse") - 21, "curse"), REFUSED_NO_GRACE);
    assert_int_equal(check_with(0, "fireball"), ALLOWED);
    assert_int_equal(check_with(-1, "fireball"), REFUSED_IN_DEBT);
    assert_int_equal(check_with(-1, "prayer"), REFUSED_IN_DEBT);
}

static int failures(const char *spell, int points)
{
    int count = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        set_points(points);
        assert_int_equal(scene_cast(ACTOR, spell, VICTIM), ALLOWED);
        const Creature *caster = scene_creature(ACTOR);
        assert_int_equal(caster->mana + caster->grace, 2 * points - cost_of(spell));
        assert_int_equal(
            scene_count(EVENT_SPELL_LOST, ACTOR) + scene_count(EVENT_SPELL_CAST, ACTOR), 1);
        count += scene_count(EVENT_SPELL_LOST, ACTOR);
    }
    return count;
}

TEST(the_deeper_the_debt_the_likelier_a_spell_fails_and_is_still_paid_for)
{
    stage_caster();
    const char *const spells[] = {"magic-missile", "curse"};
    for (int i = 0; i < COUNT_OF(spells); i++) {
        const int cost = cost_of(spells[i]);
        assert_int_equal(failures(spells[i], cost), 0);
        assert_rate(failures(spells[i], cost - 8), TRIAL_SEEDS, 20);
        assert_rate(failures(spells[i], cost - 20), TRIAL_SEEDS, 50);
    }
}

static int failure_of(const char *spell)
{
    return ability_failure(scene_battle(), ACTOR, scene_ability(ACTOR, spell));
}

TEST(armour_spoils_mage_spells_and_low_wisdom_prayers)
{
    Hero mage = test_hero("mage", LEVEL);
    assert_true(gear_equip(&mage, SLOT_ARMOUR, test_item("plate-mail"), NULL));
    trial_stage(test_sheet(&mage).profile, scene_dummy(), 5);
    assert_int_equal(failure_of("magic-missile"), test_item("plate-mail")->arm);
    assert_int_equal(failure_of("cure-light-wounds"), 0);
    trial_stage(mage_with(STAT_WIS, 12), scene_dummy(), 5);
    assert_int_equal(failure_of("cure-light-wounds"), 0);
    trial_stage(mage_with(STAT_WIS, 11), scene_dummy(), 5);
    assert_true(failure_of("cure-light-wounds") > 0);
    assert_int_equal(failure_of("magic-missile"), 0);
}

TEST(a_heros_spell_rolls_at_most_ten_dice)
{
    trial_stage(test_profile("wizard", 25), scene_dummy(), 5);
    assert_string_equal(trial_outcome(BY_CASTING, "magic-missile").text, "10d4+10 force");
}

TEST(a_fireborns_bare_fists_are_both_fire_and_physical)
{
    const Profile fireborn = profile_without("fireborn", 1, SKILL_FLAME_TOUCH);
    assert_true(trial_damage(fireborn, dummy_with("needs-magic-weapons"), 1).most > 0);
    assert_true(trial_damage(fireborn, dummy_with("immune-to-fire"), 1).most > 0);
}
