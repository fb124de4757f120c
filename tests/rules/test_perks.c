/* What each lasting perk does on the field. Every trial is run on a hero without the perk too. */
#include "party/perks.h"
#include "rules/area.h"
#include "rules/exposure.h"
#include "rules/impact.h"
#include "rules/movement.h"
#include "rules/spell_forecast.h"
#include "support/heroes.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    LEVEL = 10, /* or the perk's own, if that is higher */
    SEEDS = 60,
    FAR = 4,
};

static const Perk *perk_called(const char *id)
{
    const Perk *perk = hero_tables_perk(&test_catalogue()->heroes, id, NULL);
    assert_non_null(perk);
    return perk;
}

/* With any perk that must come first. */
static Hero hero_for(const char *class_id, const char *id, bool has_it)
{
    const Perk *perk = perk_called(id);
    const Perk *before = perks_before(test_catalogue(), perk);
    const int level = int_max(perk->level, LEVEL);
    Hero hero = test_hero(class_id, level);
    assert_true(before == NULL || perks_take(test_catalogue(), &hero, level, before, NULL));
    assert_true(!has_it || perks_take(test_catalogue(), &hero, level, perk, NULL));
    return hero;
}

static void equip(Hero *hero, Slot slot, const char *item)
{
    hero->gear[slot] = (Gear){.item = test_item(item), .count = 1};
}

static Creature *altered(CreatureId who)
{
    return &scene_referee()->battle.creatures[who];
}

/* What a perk adds to an attack that the hero makes or suffers, in those circumstances only. */
typedef struct {
    const char *perk;
    const char *hero_class;
    bool is_target;
    Circumstances when;
    int to_hit;
    int most_damage;
} BlowRow;

static const BlowRow BLOWS[] = {
    {"watchful", "warrior", true, WHEN_BEHIND, -4, 0},
    {"watchful", "warrior", true, WHEN_MELEE | WHEN_FLANKED, -2, 0},
    {"sentinel", "warrior", false, WHEN_GUARD_BLOW, 4, 7},
    {"sentinel", "warrior", true, WHEN_GUARDING, -3, 0},
    {"sentinel", "warrior", false, WHEN_MELEE | WHEN_STILL, 2, 3},
    {"slippery", "thief", true, WHEN_MELEE, -3, 0},
    {"flanker", "warrior", false, WHEN_MELEE | WHEN_FLANKED, 2, 3},
    {"shield-wall", "warrior", true, WHEN_SHIELD | WHEN_BESIDE_FRIEND, -3, 0},
    {"shield-wall", "warrior", false, WHEN_MELEE | WHEN_SHIELD | WHEN_BESIDE_FRIEND, 2, 4},
    {"opportunist", "warrior", false, WHEN_FREE_ATTACK, 0, 2 * 8 + 8},
    {"opportunist", "warrior", false, WHEN_BEHIND, 0, 8},
    {"giant-killer", "warrior", false, WHEN_FOE_WIDE, 2, 6},
    {"finisher", "warrior", false, WHEN_FOE_BLOODIED, 3, 4},
    {"stopping-blow", "warrior", false, WHEN_MELEE | WHEN_STILL, 0, 5},
    {"heavy-hands", "warrior", false, WHEN_MELEE | WHEN_TWO_HANDS, 0, 5},
    {"first-blood", "warrior", false, WHEN_FOE_UNREADY, 2, 3},
    {"firebrand", "warrior", false, 0, 0, 8},
    {"mighty-blows", "warrior", false, WHEN_MELEE, 0, 8},
    {"steady-aim", "elf", false, WHEN_RANGED | WHEN_STILL, 3, 3},
    {"pinning-shot", "thief", false, WHEN_RANGED, 3, 10},
    {"evasion", "thief", true, 0, -2, 0},
    {"smite", "cleric", false, WHEN_MELEE, 4, 12},
    {"stone-stance", "dwarf", true, WHEN_STILL, -3, 0},
    {"stone-stance", "dwarf", false, WHEN_MELEE | WHEN_STILL, 0, 8},
    {"elven-archery", "elf", false, WHEN_RANGED, 2, 7},
    {"luck", "human", false, WHEN_MELEE, 3, 0},
    {"cutthroat", "thief", false, WHEN_MELEE | WHEN_FLANKED, 0, 6},
    {"foresight", "wizard", true, WHEN_FIRST_ROUND, -4, 0},
    {"banner", "warrior", false, 0, 1, 1},
    {"dread", "warrior", true, 0, -1, 0},
    {"sanctuary", "priest", true, 0, -2, 0},
};

/* The hero is the ACTOR, and its foe is evil. */
static void stage_circumstances(Hero hero, bool is_target, Circumstances when)
{
    const bool is_ranged = (when & WHEN_RANGED) != 0;
    equip(&hero, SLOT_WEAPON, when & WHEN_TWO_HANDS ? "two-handed-sword" : "long-sword");
    equip(&hero, SLOT_MISSILE, "long-bow");
    if (when & WHEN_SHIELD) {
        equip(&hero, SLOT_SHIELD, "shield");
    }
    Profile foe = is_ranged ? scene_armed("long-bow", "arrow") : scene_dummy();
    foe.flags.own |= FLAG_EVIL;
    foe.figure.footprint = when & WHEN_FOE_WIDE ? FOOTPRINT_2X1 : FOOTPRINT_1X1;
    const int foe_x = TRIAL_X + (is_ranged ? FAR : 1);
    scene_field();
    scene_put(test_sheet(&hero).profile, SIDE_FIRST, TRIAL_X, TRIAL_Y);
    scene_put(foe, SIDE_SECOND, foe_x, TRIAL_Y);
    if (when & WHEN_FLANKED) {
        scene_put(scene_dummy(), is_target ? SIDE_SECOND : SIDE_FIRST,
                  is_target ? TRIAL_X - 1 : foe_x + 1, TRIAL_Y + 1);
    }
    if (when & WHEN_BESIDE_FRIEND) {
        scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X - 1, TRIAL_Y);
    }
    scene_start(0);
    scene_referee()->battle.round = when & WHEN_FIRST_ROUND ? 1 : 2;
    scene_set_hp(VICTIM, DUMMY_HP / 2 + !(when & WHEN_FOE_BLOODIED));
    altered(VICTIM)->turn_opened = !(when & WHEN_FOE_UNREADY);
    altered(ACTOR)->has_moved = !(when & WHEN_STILL);
    altered(ACTOR)->is_guarding = (when & WHEN_GUARDING) != 0;
    Creature *target = altered(is_target ? ACTOR : VICTIM);
    target->was_attacked = (when & WHEN_BEHIND) != 0;
    target->facing = is_target ? WEST : EAST;
}

typedef struct {
    int to_hit;
    int most_damage;
} Blow;

static Blow blow_in(const BlowRow *row, Circumstances when, bool has_it)
{
    stage_circumstances(hero_for(row->hero_class, row->perk, has_it), row->is_target, when);
    Attack attack = row->is_target ? attack_now(scene_battle(), VICTIM, ACTOR)
                                   : attack_now(scene_battle(), ACTOR, VICTIM);
    attack.set = !row->is_target && (when & WHEN_RANGED);
    attack.occasion = when & WHEN_FREE_ATTACK ? OCCASION_FREE : attack.occasion;
    attack.occasion = when & WHEN_GUARD_BLOW ? OCCASION_GUARD : attack.occasion;
    const Strike strike = strike_plan(scene_battle(), attack);
    Defences defences;
    defences_of(&defences, scene_battle(), attack.target);
    return (Blow){strike.bonus, strike_most(&defences, &strike, 0)};
}

static void assert_adds(const BlowRow *row, Circumstances when, Blow added)
{
    const Blow with = blow_in(row, when, true);
    const Blow without = blow_in(row, when, false);
    assert_figure(row->perk, with.to_hit - without.to_hit, added.to_hit);
    assert_figure(row->perk, with.most_damage - without.most_damage, added.most_damage);
}

TEST(a_perk_changes_an_attack_in_its_circumstances_and_no_others)
{
    for (const BlowRow *row = BLOWS; row < BLOWS + COUNT_OF(BLOWS); row++) {
        assert_adds(row, row->when, (Blow){row->to_hit, row->most_damage});
        for (Circumstances one = 1; one <= row->when; one <<= 1U) {
            if (row->when & one) {
                const Circumstances instead = one == WHEN_MELEE ? WHEN_RANGED : 0;
                assert_adds(row, (row->when & ~one) | instead, (Blow){0, 0});
            }
        }
    }
}

/* Each of these measures something of the hero. */
typedef int Probe(Hero hero);

static Profile sturdy(Hero hero)
{
    Profile profile = test_sheet(&hero).profile;
    profile.max_hp = DUMMY_HP;
    return profile;
}

static void stage(Hero hero, Profile foe, int gap)
{
    scene_field();
    scene_put(sturdy(hero), SIDE_FIRST, TRIAL_X, TRIAL_Y);
    scene_put(foe, SIDE_SECOND, TRIAL_X + gap, TRIAL_Y);
    trial_add_witnesses();
    scene_start(0);
}

static Profile sure_hitter(void)
{
    Profile foe = scene_dummy();
    foe.sets[0].thac0 = -D20;
    return foe;
}

static int hit_points(Hero hero)
{
    return test_sheet(&hero).profile.max_hp;
}

static int mana_and_grace(Hero hero)
{
    const Profile profile = test_sheet(&hero).profile;
    return profile.max_mana + profile.max_grace;
}

static int initiative(Hero hero)
{
    stage(hero, scene_dummy(), FAR);
    scene_open(0);
    return scene_event(EVENT_INITIATIVE, ACTOR, 0)->initiative.initiative;
}

static int front_ac(Hero hero)
{
    stage(hero, scene_dummy(), 1);
    return creature_ac(scene_battle(), ACTOR, false);
}

static int blows_in_two_rounds(Hero hero)
{
    const bool shoots = hero.hero_class == test_class("elf");
    equip(&hero, shoots ? SLOT_MISSILE : SLOT_WEAPON, shoots ? "long-bow" : "long-sword");
    return test_sheet(&hero).profile.sets[shoots].rate;
}

static int backstab(Hero hero)
{
    return test_sheet(&hero).profile.backstab;
}

static int free_attacks_drawn(Hero hero)
{
    stage(hero, scene_dummy(), 1);
    assert_int_equal(scene_move(ACTOR, "44"), ALLOWED);
    return scene_count(EVENT_ATTACKED, VICTIM);
}

static int taken_of_40(Hero hero, Tags tags)
{
    stage(hero, scene_dummy(), 1);
    Defences defences;
    defences_of(&defences, scene_battle(), ACTOR);
    return defences_reduce(&defences, tags, 40, 1);
}

static int fire_taken(Hero hero)
{
    return taken_of_40(hero, TAG_FIRE | TAG_MAGIC);
}

static int saved_fire_taken(Hero hero)
{
    return taken_of_40(hero, TAG_FIRE | TAG_MAGIC | TAG_SAVED);
}

static int blow_taken(Hero hero)
{
    return taken_of_40(hero, TAG_PHYSICAL | TAG_WEAPON);
}

static int percent_of_blows_dodged(Hero hero)
{
    stage(hero, scene_dummy(), 1);
    Defences defences;
    defences_of(&defences, scene_battle(), ACTOR);
    return 100 - defences_pass_percent(&defences, TAG_PHYSICAL | TAG_WEAPON, 0);
}

static int is_ever_charmed(Hero hero)
{
    stage(hero, dummy_casting("charm-person"), FAR);
    bool is_charmed = false;
    FOR_SEEDS (SEEDS) {
        scene_cast(VICTIM, "charm-person", ACTOR);
        is_charmed |= scene_has(ACTOR, "charmed");
    }
    return is_charmed;
}

static int healed(void)
{
    int total = 0;
    for (int i = 0; i < scene_count(EVENT_HEALED, ACTOR); i++) {
        total += scene_event(EVENT_HEALED, ACTOR, i)->healed.amount;
    }
    return total;
}

/* Through many wounds, before and after it is down to half. */
static int healed_under_blows(Hero hero)
{
    stage(hero, sure_hitter(), 1);
    scene_set_hp(ACTOR, DUMMY_HP / 2 + 10);
    for (int i = 0; i < SEEDS; i++) {
        scene_turn(VICTIM);
        scene_attack(VICTIM, ACTOR);
    }
    return healed();
}

static int healed_in_three_rounds(Hero hero)
{
    stage(hero, scene_dummy(), FAR);
    scene_set_hp(ACTOR, DUMMY_HP / 2 - 15);
    scene_pass_rounds(3);
    return healed();
}

static int healed_by_a_kill(Hero hero)
{
    stage(hero, scene_dummy(), 1);
    scene_set_hp(ACTOR, 1);
    scene_afflict(VICTIM, "held");
    scene_attack(ACTOR, VICTIM);
    return healed();
}

static int is_hidden_by_a_kill(Hero hero)
{
    healed_by_a_kill(hero);
    return scene_has(ACTOR, "hidden");
}

static int is_mirrored_by_a_kill(Hero hero)
{
    healed_by_a_kill(hero);
    return scene_has(ACTOR, "mirror-images");
}

/* Of those on either side of the hero, and one a step further off. */
static int others_hurt_by_a_kill(Hero hero)
{
    scene_field();
    scene_put(sturdy(hero), SIDE_FIRST, TRIAL_X, TRIAL_Y);
    scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + 1, TRIAL_Y);
    const CreatureId near = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X - 1, TRIAL_Y);
    const CreatureId far = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + 2, TRIAL_Y);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X, TRIAL_Y + 1);
    int hurt = 0;
    FOR_SEEDS (SEEDS) {
        scene_afflict(VICTIM, "held");
        scene_attack(ACTOR, VICTIM);
        assert_int_equal(scene_lost(far) + scene_lost(friend), 0);
        hurt += scene_lost(near) > 0;
    }
    return hurt / SEEDS;
}

/* In how many of the first four rounds it begins in that state. */
static int rounds_begun(Hero hero, States state)
{
    stage(hero, scene_dummy(), 1);
    scene_open(0);
    int rounds = 0;
    for (int round = 0; round < 4; round++) {
        rounds += creature_is(scene_creature(ACTOR), state);
        if (scene_has(ACTOR, "displaced")) {
            scene_apply((Event){EVENT_CONDITION_ENDED, ACTOR,
                                .condition_ended = {(int16_t)scene_affect("displaced")}});
        }
        scene_pass_rounds(1);
    }
    return rounds;
}

static int rounds_displaced(Hero hero)
{
    return rounds_begun(hero, STATE_DISPLACED);
}

static int rounds_hasted(Hero hero)
{
    return rounds_begun(hero, STATE_HASTED);
}

static int rounds_mirrored(Hero hero)
{
    return rounds_begun(hero, STATE_MIRRORED);
}

static int ever_rises(Hero hero)
{
    stage(hero, scene_dummy(), 1);
    int risen = 0;
    FOR_SEEDS (SEEDS) {
        scene_afflict(ACTOR, "held");
        scene_attack(VICTIM, ACTOR);
        scene_pass_rounds(3);
        risen += scene_creature(ACTOR)->hp == DUMMY_HP;
    }
    assert_true(risen < SEEDS);
    return risen > 0;
}

static int rages_when_hurt(Hero hero)
{
    stage(hero, sure_hitter(), 1);
    while (scene_lost(ACTOR) == 0) {
        scene_turn(VICTIM);
        scene_attack(VICTIM, ACTOR);
    }
    return trial_strike().routines[0].dice.bonus;
}

static int ever_inflicts(Hero hero, int gap, const char *affect)
{
    stage(hero, scene_dummy(), gap);
    bool inflicts = false;
    FOR_SEEDS (SEEDS) {
        altered(ACTOR)->set = (int8_t)(gap > 1);
        assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
        inflicts |= scene_has(VICTIM, affect);
    }
    return inflicts;
}

static int rages_when_it_hits(Hero hero)
{
    stage(hero, scene_dummy(), 1);
    while (scene_lost(VICTIM) == 0) {
        scene_turn(ACTOR);
        scene_attack(ACTOR, VICTIM);
    }
    return scene_has(ACTOR, "raging");
}

static int dazes_unarmed(Hero hero)
{
    return ever_inflicts(hero, 1, "dazed");
}

static int dazes_with_both_hands(Hero hero)
{
    equip(&hero, SLOT_WEAPON, "long-sword");
    assert_false(ever_inflicts(hero, 1, "dazed"));
    equip(&hero, SLOT_WEAPON, "two-handed-sword");
    return ever_inflicts(hero, 1, "dazed");
}

static int slows(Hero hero)
{
    return ever_inflicts(hero, 1, "slowed");
}

static int snares_with_a_shot(Hero hero)
{
    equip(&hero, SLOT_MISSILE, "long-bow");
    return ever_inflicts(hero, FAR, "snared");
}

/* The foe walks up to a guard, or away from the hero. */
static int ever_stops(Hero hero, int gap, const char *steps, const char *affect)
{
    stage(hero, scene_dummy(), gap);
    bool stops = false;
    FOR_SEEDS (SEEDS) {
        altered(ACTOR)->is_guarding = true;
        scene_move(VICTIM, steps);
        if (scene_has(VICTIM, affect)) {
            stops = true;
            assert_int_equal(scene_creature(VICTIM)->body.at.x, TRIAL_X + 1);
            assert_true(gap == 1 || scene_battle()->active != VICTIM);
        }
    }
    return stops;
}

static int stops_a_charge(Hero hero)
{
    return ever_stops(hero, 2, "4", "dazed");
}

static int stops_a_retreat(Hero hero)
{
    return ever_stops(hero, 1, "66", "snared");
}

/* 1 if an attacker is ever hurt for a hit, and 2 if for a miss. */
static int answers(Hero hero)
{
    stage(hero, scene_dummy(), 1);
    int answered = 0;
    FOR_SEEDS (SEEDS) {
        scene_attack(VICTIM, ACTOR);
        answered |= scene_lost(VICTIM) == 0 ? 0 : 1 + (scene_lost(ACTOR) == 0);
    }
    return answered;
}

static Casting casting_at(Hero hero, const char *spell)
{
    hero.spells = (Spellbook){true, 1, {rulebook_spell(&test_catalogue()->book, spell, NULL)}};
    stage(hero, scene_dummy(), 2 * FAR);
    Casting casting = casting_of(scene_battle(), ACTOR, scene_ability(ACTOR, spell));
    casting_aim_at(scene_battle(), &casting, VICTIM);
    return casting;
}

/* As it is rolled, which must be as it was forecast. */
static int most_of(Hero hero, const char *spell)
{
    const Casting casting = casting_at(hero, spell);
    Area area;
    area_of(scene_battle(), &casting, &area);
    VictimForecast victims[CREATURES_MAX];
    forecast_spell(scene_battle(), &casting, &area, victims);
    scene_cast(ACTOR, spell, VICTIM);
    const Event *hurt = scene_event(EVENT_HURT, VICTIM, 0);
    assert_int_equal(dice_max(hurt->hurt.dice), victims[0].damage.max);
    assert_in_range(hurt->hurt.rolled, dice_min(hurt->hurt.dice), dice_max(hurt->hurt.dice));
    return victims[0].damage.max;
}

static int most_of_a_fireball(Hero hero)
{
    return most_of(hero, "fireball");
}

static int most_of_fire_over_missiles(Hero hero)
{
    return most_of(hero, "fireball") - most_of(hero, "magic-missile");
}

static int healed_by_a_cure(Hero hero)
{
    casting_at(hero, "cure-serious-wounds");
    scene_set_hp(ACTOR, 1);
    scene_cast(ACTOR, "cure-serious-wounds", ACTOR);
    return healed();
}

static int save_bonus_against_it(Hero hero)
{
    const Casting casting = casting_at(hero, "fireball");
    return spell_save(scene_battle(), &casting, VICTIM).bonus;
}

static int delay_of_a_fireball(Hero hero)
{
    const int ability = casting_at(hero, "fireball").ability;
    return ability_delay(scene_battle(), ACTOR, ability);
}

static void suffer_a_wound(void)
{
    for (const int hp = scene_creature(ACTOR)->hp; scene_creature(ACTOR)->hp == hp;) {
        scene_turn(VICTIM);
        scene_attack(VICTIM, ACTOR);
    }
}

/* Of three things: a spell begun is kept, the warning says so, and one can be begun when hurt. */
static int casts_through_wounds(Hero hero)
{
    hero.spells = (Spellbook){true, 1, {rulebook_spell(&test_catalogue()->book, "fireball", NULL)}};
    stage(hero, sure_hitter(), 1);
    const int ability = scene_ability(ACTOR, "fireball");
    scene_turn(ACTOR);
    altered(VICTIM)->initiative = SCENE_INITIATIVE;
    Interlude interlude;
    interlude_of(&interlude, scene_battle(), ACTOR, ability);
    assert_int_equal(scene_do(ACTOR, COMMAND_BEGIN_SPELL, ability), ALLOWED);
    suffer_a_wound();
    const bool is_kept = scene_creature(ACTOR)->casting == ability;
    scene_start(0);
    suffer_a_wound();
    return is_kept + (interlude.breakers.count == 0) +
           (ability_check(scene_battle(), ACTOR, ability) == ALLOWED);
}

static int morale_of_a_foe(Hero hero)
{
    stage(hero, scene_dummy(), 2);
    return modifiers_sum(scene_battle(), VICTIM, EFFECT_MORALE, 0, NULL);
}

static const struct {
    const char *perk;
    const char *hero_class;
    Probe *probe;
    int change;
} PROBES[] = {
    {"tough", "warrior", hit_points, 9},
    {"quick-witted", "wizard", initiative, 1},
    {"weathered", "monk", front_ac, -6},
    {"slippery", "thief", free_attacks_drawn, -1},
    {"fireproof", "warrior", fire_taken, 12 - 40},
    {"second-wind", "warrior", healed_under_blows, 4 + LEVEL},
    {"iron-will", "warrior", is_ever_charmed, -1},
    {"dread", "warrior", morale_of_a_foe, -25},
    {"evasion", "thief", saved_fire_taken, -40},
    {"spellbreaker", "warrior", fire_taken, -20},
    {"unkillable", "warrior", healed_in_three_rounds, 20},
    {"untouchable", "warrior", rounds_displaced, 4},
    {"bulwark", "warrior", blow_taken, 8 - 40},
    {"whirlwind", "warrior", rounds_hasted, 3},
    {"deathless", "warrior", ever_rises, 1},
    {"opportunist", "warrior", stops_a_retreat, 1},
    {"cleave", "warrior", others_hurt_by_a_kill, 1},
    {"stopping-blow", "warrior", stops_a_charge, 1},
    {"heavy-hands", "warrior", dazes_with_both_hands, 1},
    {"first-blood", "warrior", initiative, 1},
    {"weapon-master", "warrior", blows_in_two_rounds, 2},
    {"pinning-shot", "thief", snares_with_a_shot, 1},
    {"rapid-shot", "elf", blows_in_two_rounds, 3},
    {"elven-archery", "elf", blows_in_two_rounds, 2},
    {"deep-well", "wizard", mana_and_grace, 2 * 16},
    {"healing-hands", "cleric", healed_by_a_cure, 2 * (6 + LEVEL)},
    {"concentration", "wizard", casts_through_wounds, 3},
    {"concentration", "wizard", delay_of_a_fireball, 1},
    {"pyromancer", "wizard", most_of_fire_over_missiles, LEVEL},
    {"swift-casting", "wizard", delay_of_a_fireball, -1},
    {"overpowering", "wizard", save_bonus_against_it, -3},
    {"archmage", "wizard", most_of_a_fireball, 4 * 6},
    {"rage", "barbarian", rages_when_hurt, 5},
    {"rage", "barbarian", rages_when_it_hits, 1},
    {"living-flame", "fireborn", answers, 1},
    {"luck", "human", percent_of_blows_dodged, 25},
    {"battle-wards", "mage", rounds_mirrored, 4},
    {"stunning-fist", "monk", dazes_unarmed, 1},
    {"vanish", "ninja", is_hidden_by_a_kill, 1},
    {"serpents-venom", "quetzalcoatl", slows, 1},
    {"serpents-venom", "quetzalcoatl", answers, 1},
    {"riposte", "swashbuckler", answers, 2},
    {"cutthroat", "thief", backstab, 1},
    {"blood-feast", "viking", healed_by_a_kill, 3 + LEVEL},
    {"foresight", "wizard", save_bonus_against_it, -2},
    {"soul-drinker", "wraith", healed_by_a_kill, 2 + LEVEL / 2},
    {"soul-drinker", "wraith", is_mirrored_by_a_kill, 1},
    {"soul-drinker", "wraith", most_of_fire_over_missiles, -LEVEL / 2},
};

TEST(a_perk_changes_what_it_says)
{
    for (int i = 0; i < COUNT_OF(PROBES); i++) {
        const char *id = PROBES[i].perk;
        const int with = PROBES[i].probe(hero_for(PROBES[i].hero_class, id, true));
        const int without = PROBES[i].probe(hero_for(PROBES[i].hero_class, id, false));
        assert_figure(id, with - without, PROBES[i].change);
    }
}

TEST(no_lasting_perk_lacks_a_test)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    for (const Perk *perk = tables->perks; perk < tables->perks + tables->perk_count; perk++) {
        assert_figure(perk->id,
                      TABLE_HAS(BLOWS, perk, perk->id) || TABLE_HAS(PROBES, perk, perk->id),
                      !perk_is_move(perk));
    }
}
