/* For every spell, what is shown beforehand must be what many casts on a crowd then do. */
#include "rules/spell_forecast.h"
#include "support/test.h"
#include "support/trial.h"

#include <math.h>
#include <string.h>

enum {
    CASTS = 300,
    CASTER_LEVEL = 5,
    /* The crowd's room, inside its walls. The caster stands at the west end of MIDDLE_ROW. */
    MIDDLE_ROW = 3,
    CASTER_X = 1,
};

static const char ROOM[] = "######## #......# #......# #......# #......# #......# ########";

/* Each is of another size, strength or defence. An even place in the list is the caster's foe. */
static const struct {
    const char *monster;
    int x, y;
    const char *condition;
    int hp; /* 0 for whole */
} CROWD[] = {
    {"royal-guard", 2, 3, NULL, 9},
    {"cultist", 1, 2, "blind", 4},
    {"mage", 2, 2, "mirror-images", 0},
    {"knight", 4, 1, "hasted", 0},
    {"zhentrim-cleric", 3, 3, "praying", 3},
    {"thief", 1, 5, "accursed", 0},
    {"sm-vegepygmy", 3, 2, "slowed", 0},
    {"royal-guard", 2, 1, "infected", 0},
    {"dk-elf-fighter", 3, 1, NULL, 20},
    {"royal-guard", 1, 1, NULL, 0},
    {"ogre", 4, 3, NULL, 0},
    {"royal-guard", 2, 5, "blessed", 0},
    {"royal-guard", 3, 4, "asleep", 0},
    {"royal-guard", 2, 4, NULL, -3},
    {"shambling-mound", 5, 2, NULL, 12},
    {"royal-guard", 3, 5, NULL, -10},
    {"royal-guard", 4, 2, "held", 0},
    {"royal-guard", 1, 4, NULL, -20},
    {"efreeti", 6, 4, NULL, 14},
};

static void gather_crowd(Profile caster)
{
    scene_rows(ROOM);
    scene_put(caster, SIDE_FIRST, CASTER_X, MIDDLE_ROW);
    for (int i = 0; i < COUNT_OF(CROWD); i++) {
        scene_put_monster(CROWD[i].monster, i % 2 == 0 ? SIDE_SECOND : SIDE_FIRST, CROWD[i].x,
                          CROWD[i].y);
    }
}

static void harry_crowd(void)
{
    for (int i = 0; i < COUNT_OF(CROWD); i++) {
        const CreatureId who = (CreatureId)(i + 1);
        const int hp = CROWD[i].hp;
        if (CROWD[i].condition != NULL) {
            scene_afflict(who, CROWD[i].condition);
        }
        if (creature_is(scene_creature(who), STATE_MIRRORED)) {
            scene_apply((Event){EVENT_CHARGES, who,
                                .charges = {(int16_t)scene_affect("mirror-images"), 2}});
        }
        if (hp > 0) {
            scene_set_hp(who, hp);
        } else if (hp < 0) {
            const Status status = hp > -10 ? STATUS_DYING : STATUS_DEAD;
            scene_apply((Event){EVENT_STATUS, who,
                                .status = {hp < -10 ? STATUS_POISONED : status, (int16_t)hp}});
        }
    }
}

/* What one cast did to one creature, by the events alone. */
typedef struct {
    int damage;
    bool has_fallen;
    bool is_full;
    bool is_touched; /* changed in any way */
    bool is_told;    /* the log speaks of it */
} Fate;

static bool is_change(const Event *event, const Creature *before)
{
    switch (event->kind) {
    case EVENT_CONDITION_BEGAN:
        return creature_condition(before, event->condition_began.affect) == NULL ||
               event->condition_began.charges > 0;
    case EVENT_HURT:
    case EVENT_HEALED:
    case EVENT_STATUS:
    case EVENT_TELEPORTED:
    case EVENT_CONDITION_ENDED:
        return true;
    default:
        return false;
    }
}

static int spells_on(const Creature *creature)
{
    int count = 0;
    for (int i = 0; i < creature->condition_count; i++) {
        count += creature->conditions[i].is_magical;
    }
    return count;
}

static Fate fate_of(const Spell *spell, CreatureId who, const Creature *before)
{
    int count = 0;
    const Event *log = scene_log(&count);
    Fate fate = {.has_fallen = creature_stands(before) && !creature_stands(scene_creature(who))};
    bool has_saved = false;
    bool is_warded = false;
    bool is_first_strike = true;
    for (const Event *event = log; event < log + count; event++) {
        if (event->who != who) {
            continue;
        }
        is_first_strike &= event->kind != EVENT_WARDED &&
                           !(event->kind == EVENT_SAVE_ROLLED && (has_saved || fate.is_touched));
        has_saved = event->kind == EVENT_SAVE_ROLLED ? event->save_rolled.saved : has_saved;
        is_warded = event->kind == EVENT_WARDED || (is_warded && event->kind != EVENT_SAVE_ROLLED);
        fate.is_told |= is_warded;
        if (is_change(event, before) && !is_warded) {
            /* A save does nothing for one who is killed outright all the same. */
            fate.is_full |= is_first_strike &&
                            (!has_saved || (event->kind == EVENT_STATUS && !fate.is_touched));
            fate.is_touched = true;
            fate.damage += event->kind == EVENT_HURT ? event->hurt.amount : 0;
        }
    }
    if (effects_find(&spell->effects, EFFECT_DISPEL) != NULL) {
        fate.is_full &= spells_on(scene_creature(who)) == 0;
    }
    return fate;
}

typedef struct {
    int full;
    int fallen;
    double damage;
} Tally;

/* So many figures are compared that the margin is wide, but a certainty must be exact. */
static void assert_chance(const char *row, const char *what, int count, double chance)
{
    const double spread = sqrt(CASTS * chance * fmax(1 - chance, 0));
    if (fabs(count - CASTS * chance) > (spread < 1e-4 ? 1e-4 : 4.5 * spread + 1)) {
        fail_msg("%s: %s %d times in %d, but was shown at %.3f", row, what, count, CASTS, chance);
    }
}

static void count_fate(const char *row, const VictimForecast *shown, Fate fate, Tally *tally)
{
    tally->full += fate.is_full;
    tally->fallen += fate.has_fallen;
    tally->damage += fate.damage;
    if (fate.damage > shown->damage.max || (fate.damage > 0 && fate.damage < shown->damage.min)) {
        fail_msg("%s: took %d, of %d to %d", row, fate.damage, shown->damage.min,
                 shown->damage.max);
    }
    assert_figure(row, fate.is_touched && shown->prospect != PROSPECT_OPEN, false);
    if (shown->prospect >= PROSPECT_ENGAGED && scene_count(EVENT_SPELL_LOST, ACTOR) == 0) {
        assert_figure(row, fate.is_told, true);
    }
}

/* Casts the actor's first ability again and again from the battle as it stands. */
static void assert_forecast_holds(Aim aim)
{
    static Battle before;
    Referee *referee = scene_referee();
    battle_copy(&before, &referee->battle);
    Casting casting = casting_of(&before, ACTOR, 0);
    casting.aim = aim;
    const Spell *spell = battle_spell(&before, casting.spell);
    Area area;
    area_of(&before, &casting, &area);
    VictimForecast shown[CREATURES_MAX];
    const int count = forecast_spell(&before, &casting, &area, shown);
    Tally tallies[CREATURES_MAX] = {{0}};
    char rows[CREATURES_MAX][2 * ID_SIZE];
    for (int i = 0; i < count; i++) {
        text_format(rows[i], sizeof rows[i], "%s on %d", spell->id, shown[i].who);
    }
    for (int cast = 0; cast < CASTS; cast++) {
        referee->seed++;
        scene_forget();
        assert_int_equal(scene_cast_aimed(ACTOR, spell->id, aim), ALLOWED);
        for (int i = 0; i < count; i++) {
            const CreatureId who = shown[i].who;
            count_fate(rows[i], &shown[i], fate_of(spell, who, &before.creatures[who]),
                       &tallies[i]);
        }
        battle_copy(&referee->battle, &before);
    }
    for (int i = 0; i < count; i++) {
        assert_chance(rows[i], "took it in full", tallies[i].full, shown[i].full_chance);
        assert_chance(rows[i], "fell", tallies[i].fallen, shown[i].fell_chance);
        const double mean = shown[i].damage.mean;
        const double margin = 4.5 * sqrt(mean * fmax(shown[i].damage.max - mean, 0) / CASTS) + 1e-6;
        if (fabs(tallies[i].damage / CASTS - mean) > margin) {
            fail_msg("%s: took %.2f, but was shown %.2f", rows[i], tallies[i].damage / CASTS, mean);
        }
    }
}

/* Aims at each creature in turn, with those before it too if the spell takes several. */
static void try_every_aim(void)
{
    const Battle *battle = scene_battle();
    Casting casting = casting_of(battle, ACTOR, 0);
    const int limit = casting_target_limit(battle, &casting);
    const bool is_aimed = casting_shape(battle, &casting) != SHAPE_SELF;
    Aim several = {0};
    int tried = 0;
    for (int who = 0; who < (is_aimed ? battle->creature_count : 1); who++) {
        casting_aim_at(battle, &casting, (CreatureId)who);
        if (casting_check_aim(battle, &casting) != ALLOWED) {
            continue;
        }
        if (limit > 1) {
            several.target_count %= limit;
            several.targets[several.target_count++] = (CreatureId)who;
        }
        /* An area covers many at once, so fewer aims will do. */
        if (limit > 0 || tried % 3 == 0) {
            assert_forecast_holds(limit > 1 ? several : casting.aim);
        }
        tried++;
    }
    assert_figure(battle_spell(battle, casting.spell)->id, tried > 0, true);
}

static void try_on_crowd(Profile caster, void (*alter)(Spell *))
{
    gather_crowd(caster);
    scene_start(0);
    if (alter != NULL) {
        alter(&scene_setup()->book.spells[casting_of(scene_battle(), ACTOR, 0).spell]);
    }
    harry_crowd();
    try_every_aim();
}

static Profile caster_of(const char *spell)
{
    Profile caster = scene_dummy();
    caster.max_hp = 24;
    give_spell(&caster, spell, CASTER_LEVEL);
    return caster;
}

TEST(every_spell_does_to_a_crowd_what_was_shown)
{
    const Rulebook *book = &test_catalogue()->book;
    for (int i = 0; i < book->spell_count; i++) {
        /* Moves need weapons, and have a test of this kind among their own. */
        if (book->spells[i].grip == GRIP_NONE) {
            try_on_crowd(caster_of(book->spells[i].id), NULL);
        }
    }
}

TEST(the_chance_of_failing_is_counted)
{
    const char *const spells[] = {"sleep", "fireball", "magic-missile"};
    for (int i = 0; i < COUNT_OF(spells); i++) {
        Profile caster = caster_of(spells[i]);
        caster.abilities[0].kind = ABILITY_MANA;
        caster.max_mana = 16;
        caster.spell_failure = 30;
        try_on_crowd(caster, NULL);
    }
}

static void limit_both_ways(Spell *spell)
{
    spell->most = (Formula){.count = 1, .sides = 4, .scale = 2};
    spell->points = (Formula){.count = 3, .sides = 8};
}

static void add_second_damage(Spell *spell)
{
    spell->effects.list[0].amount = (Formula){.count = 1, .sides = 8};
    spell->effects.list[spell->effects.count++] = spell->effects.list[0];
}

TEST(so_do_spells_that_only_a_mod_would_have)
{
    const char *const spells[] = {"lightning-bolt", "hurled-lightning", "fireball"};
    for (int i = 0; i < COUNT_OF(spells); i++) {
        try_on_crowd(caster_of(spells[i]), limit_both_ways);
        try_on_crowd(caster_of(spells[i]), add_second_damage);
    }
}

TEST(a_gaze_that_is_turned_back_is_forecast_on_the_caster)
{
    Profile gazer = caster_of("petrifying-gaze");
    give_affect(&gazer, "gaze-can-be-reflected");
    trial_stage(gazer, dummy_with("holds-a-mirror"), 3);
    trial_add_witnesses();
    scene_start(0);
    Casting casting = casting_of(scene_battle(), ACTOR, 0);
    casting_aim_at(scene_battle(), &casting, VICTIM);
    assert_forecast_holds(casting.aim);
}

/* Six of 4 Hit Dice, in a block with the victim at the middle of one long side. */
static int forecast_on_six(const char *spell, int level, VictimForecast shown[static CREATURES_MAX])
{
    Profile caster = scene_dummy();
    give_spell(&caster, spell, level);
    Profile dozer = scene_dummy();
    dozer.level = 4;
    trial_stage(caster, dozer, 4);
    for (int i = 0; i < 6; i++) {
        if (i != 1) {
            scene_put(dozer, SIDE_SECOND, TRIAL_X + 4 + i / 3, TRIAL_Y - 1 + i % 3);
        }
    }
    scene_start(0);
    scene_narrate();
    Casting casting = casting_of(scene_battle(), ACTOR, 0);
    casting_aim_at(scene_battle(), &casting, VICTIM);
    Area area;
    area_of(scene_battle(), &casting, &area);
    return forecast_spell(scene_battle(), &casting, &area, shown);
}

TEST(sleep_is_shown_to_run_out)
{
    VictimForecast shown[CREATURES_MAX];
    assert_int_equal(forecast_on_six("sleep", TRIAL_LEVEL, shown), 6);
    const int ways[] = {251, 66, 0, 0, 0, 0}; /* for 4d4 to reach 6, 12 and 18, of 256 */
    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_between(256 * shown[i].full_chance, ways[i] - 1e-9, ways[i] + 1e-9);
        assert_int_equal(shown[i].prospect, ways[i] > 0 ? PROSPECT_OPEN : PROSPECT_BEYOND);
    }
    scene_cast(ACTOR, "sleep", VICTIM);
    assert_int_equal(scene_count(EVENT_CONDITION_BEGAN, ANYONE) + scene_count(EVENT_WARDED, ANYONE),
                     6);
    assert_non_null(
        strstr(scene_story(), "is passed over (it takes 6 of the spell's points, with"));
}

TEST(a_sleeper_takes_none_of_the_points)
{
    VictimForecast shown[CREATURES_MAX];
    forecast_on_six("sleep", TRIAL_LEVEL, shown);
    int next_sleeps = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        scene_afflict(VICTIM, "asleep");
        scene_cast(ACTOR, "sleep", VICTIM);
        next_sleeps += scene_has(shown[1].who, "asleep");
        assert_non_null(strstr(scene_story(), "is passed over (already Asleep)"));
    }
    assert_rate(next_sleeps, TRIAL_SEEDS, 100.0 * 251 / 256);
}

TEST(slow_stops_at_its_number)
{
    VictimForecast shown[CREATURES_MAX];
    assert_int_equal(forecast_on_six("slow", 2, shown), 6);
    for (int i = 0; i < 6; i++) {
        assert_between(shown[i].full_chance, i < 2, i < 2);
    }
    scene_cast(ACTOR, "slow", VICTIM);
    assert_int_equal(scene_count(EVENT_WARDED, ANYONE), 4);
    assert_non_null(strstr(scene_story(), "is passed over (the spell takes only 2)"));
}
