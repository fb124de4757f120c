/* Traps: what each does, and noticing, searching and removing. */
#include "rules/feat.h"
#include "rules/movement.h"
#include "support/heroes.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    FOE_GAP = 20
};

static Square east(int squares)
{
    return square_at(TRIAL_X + squares, TRIAL_Y);
}

/* The trap is that many squares east of the actor, and the victim is far beyond it. */
static void stage(Profile actor, const char *trap, int gap)
{
    scene_field();
    scene_trap(trap, TRIAL_X + gap, TRIAL_Y);
    scene_put(actor, SIDE_FIRST, TRIAL_X, TRIAL_Y);
    scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + FOE_GAP, TRIAL_Y);
    scene_start(0);
}

static Profile unskilled_hero(void)
{
    Profile dummy = scene_dummy();
    dummy.is_hero = true;
    return dummy;
}

static TrapState trap_state(void)
{
    return (TrapState)scene_battle()->traps[0];
}

static void reveal(void)
{
    scene_apply((Event){EVENT_TRAP, ACTOR, .trap = {.state = TRAP_FOUND}});
}

static const struct {
    const char *id;
    SaveKind save;
    Tags wound;         /* halved by the save */
    const char *affect; /* escaped by the save */
    int radius;
} TRAPS[] = {
    {"darts", SAVE_WAND, TAG_PHYSICAL, NULL, 0},
    {"snare", SAVE_PETRIFY, 0, "snared", 0},
    {"pit", SAVE_PETRIFY, TAG_PHYSICAL, "snared", 0},
    {"sleeping-gas", SAVE_POISON, 0, "drowsy", 1},
    {"fire-glyph", SAVE_SPELL, TAG_FIRE, NULL, 1},
    {"blades", SAVE_PETRIFY, TAG_PHYSICAL, NULL, 0},
    {"storm-glyph", SAVE_SPELL, TAG_LIGHTNING, NULL, 2},
};

static void assert_sprung(int row)
{
    const char *id = TRAPS[row].id;
    const Event *save = scene_event(EVENT_SAVE_ROLLED, ACTOR, 0);
    const bool saved = save->save_rolled.saved;
    assert_figure(id, save->save_rolled.kind, TRAPS[row].save);
    assert_figure(id, scene_count(EVENT_HURT, ACTOR), TRAPS[row].wound != 0);
    if (TRAPS[row].wound != 0) {
        const Event *wound = scene_event(EVENT_HURT, ACTOR, 0);
        assert_figure(id, wound->hurt.tags & TAGS_ATTACK_TYPES, TRAPS[row].wound);
        assert_figure(id, scene_lost(ACTOR), wound->hurt.rolled / (saved ? 2 : 1));
        assert_true(scene_lost(ACTOR) > 0);
    }
    if (TRAPS[row].affect != NULL) {
        assert_figure(id, scene_has(ACTOR, TRAPS[row].affect), !saved);
    }
}

TEST(every_trap_stops_a_walk_and_does_its_harm)
{
    assert_int_equal(COUNT_OF(TRAPS), test_catalogue()->trap_kind_count);
    for (int i = 0; i < COUNT_OF(TRAPS); i++) {
        stage(unskilled_hero(), TRAPS[i].id, 1);
        for (int gap = 1; gap <= 3; gap++) {
            scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 1, TRIAL_Y + gap);
        }
        FOR_SEEDS (20) {
            assert_int_equal(scene_move(ACTOR, "666"), ALLOWED);
            assert_true(square_equal(scene_creature(ACTOR)->body.at, east(1)));
            assert_int_equal(trap_state(), TRAP_SPRUNG);
            assert_figure(TRAPS[i].id, scene_count(EVENT_SAVE_ROLLED, ANYONE), 1 + TRAPS[i].radius);
            assert_sprung(i);
        }
    }
}

TEST(a_trap_springs_once_and_never_under_a_monster)
{
    stage(scene_dummy(), "darts", 1);
    scene_move(ACTOR, "66");
    assert_int_equal(trap_state(), TRAP_HIDDEN);
    stage(unskilled_hero(), "darts", 1);
    scene_narrate();
    scene_move(ACTOR, "6");
    assert_contains(scene_story(), "springs a trap (Dart trap)");
    scene_move(ACTOR, "644");
    assert_true(square_equal(scene_creature(ACTOR)->body.at, east(0)));
    assert_int_equal(scene_count(EVENT_TRAP, ANYONE), 1);
}

TEST(only_a_found_trap_is_warned_of_or_can_be_removed)
{
    stage(test_profile("viking", 5), "pit", 1);
    const Command move = {.kind = COMMAND_MOVE, .step_count = 2, .steps = {EAST, EAST}};
    Hazard hazard;
    assert_int_equal(move_hazards(scene_battle(), ACTOR, &move, &hazard, 1), 0);
    assert_int_equal(landing_hazards(scene_battle(), ACTOR, east(1), &hazard, 1), 0);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_REMOVE_TRAPS, east(1)), REFUSED_NO_TRAP);
    reveal();
    assert_int_equal(landing_hazards(scene_battle(), ACTOR, east(1), &hazard, 1), 1);
    assert_int_equal(move_hazards(scene_battle(), ACTOR, &move, &hazard, 1), 1);
    assert_int_equal(hazard.trap, 0);
    assert_int_equal(hazard.step, 0);
    scene_move(ACTOR, "4");
    assert_int_equal(scene_skill_at(ACTOR, SKILL_REMOVE_TRAPS, east(1)), REFUSED_NO_TRAP);
}

/* In how many tries the actor finds a dart trap that far off. */
static int finds(Profile actor, int gap, bool searches)
{
    stage(actor, "darts", gap);
    int found = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        if (searches) {
            assert_int_equal(scene_skill(ACTOR, SKILL_FIND_TRAPS), ALLOWED);
        } else {
            trial_open_turn();
        }
        found += trap_state() == TRAP_FOUND;
    }
    return found;
}

TEST(a_search_has_twice_the_reach_and_chance_of_a_glance)
{
    const Profile hero = test_profile("viking", 5);
    const Talent *talent = profile_talent(&hero, SKILL_FIND_TRAPS);
    stage(hero, "darts", 1);
    const TrapKind *kind = map_trap_kind(&scene_setup()->map, 0);
    const int chance = talent->chance - talent->per_level * kind->level - kind->concealment;
    const int glance = chance / 2;
    assert_rate(finds(hero, talent->range, true), TRIAL_SEEDS, chance);
    assert_int_equal(finds(hero, talent->range + 1, true), 0);
    assert_rate(finds(hero, talent->range / 2, false), TRIAL_SEEDS, glance);
    assert_int_equal(finds(hero, talent->range / 2 + 1, false), 0);
    assert_int_equal(finds(unskilled_hero(), 1, false), 0);
}

TEST(no_trap_is_found_through_a_wall)
{
    scene_rows(".#.. .#..");
    scene_trap("pit", 2, 0);
    scene_put(test_profile("thief", 20), SIDE_FIRST, 0, 0);
    scene_put(scene_dummy(), SIDE_SECOND, 3, 1);
    FOR_SEEDS (20) {
        assert_int_equal(scene_skill(ACTOR, SKILL_FIND_TRAPS), ALLOWED);
        assert_int_equal(trap_state(), TRAP_HIDDEN);
    }
}

TEST(removal_works_and_goes_wrong_as_often_as_shown)
{
    stage(test_profile("viking", 5), "blades", 1);
    scene_narrate();
    reveal();
    const FeatForecast odds =
        feat_forecast(scene_battle(), feat_of(scene_battle(), ACTOR, SKILL_REMOVE_TRAPS, east(1)));
    int counts[TRAP_REMOVED + 1] = {0};
    FOR_SEEDS (TRIAL_SEEDS) {
        reveal();
        assert_int_equal(scene_skill_at(ACTOR, SKILL_REMOVE_TRAPS, east(1)), ALLOWED);
        counts[trap_state()]++;
        assert_int_equal(scene_lost(ACTOR) > 0, trap_state() == TRAP_SPRUNG);
        if (trap_state() == TRAP_REMOVED) {
            assert_contains(scene_story(), "Viking removes a trap (Scything blades)");
            scene_move(ACTOR, "66");
            assert_int_equal(scene_lost(ACTOR), 0);
        }
    }
    assert_rate(counts[TRAP_REMOVED], TRIAL_SEEDS, odds.chance);
    assert_rate(counts[TRAP_SPRUNG], TRIAL_SEEDS, odds.mishap);
    assert_true(counts[TRAP_SPRUNG] > 0);
}
