/* What goes with a blow: a salamander's heat, a fire shield's answer, and a broken spell. */
#include "support/autoplay.h"
#include "support/test.h"
#include "support/trial.h"

#include "rules/forecast.h"

TEST(heat_joins_the_blow_before_defences_meet_it)
{
    const struct {
        const char *affect;
        int least;
        int most;
    } rows[] = {
        {"sees-invisible", 3, 18},      {"half-damage-from-weapons", 1, 9},
        {"resists-weak-weapons", 0, 0}, {"resists-fire", 2, 12},
        {"immune-to-fire", 2, 12},      {"cold-fire-shield", 2, 12},
        {"hot-fire-shield", 3, 18},     {"dampens-fire", 3, 18},
    };
    Profile salamander = scene_monster("salamander");
    salamander.second_attacks = 0;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(salamander, dummy_with(rows[i].affect), 1);
        const AttackForecast forecast = forecast_attack(scene_battle(), trial_strike().attack);
        assert_figure(rows[i].affect, forecast.blows[0].min, rows[i].least);
        assert_figure(rows[i].affect, forecast.blows[0].max, rows[i].most);
        int total = 0;
        FOR_SEEDS (2000) {
            scene_attack(ACTOR, VICTIM);
            assert_true(scene_count(EVENT_HURT, VICTIM) <= 1);
            assert_true(scene_lost(VICTIM) <= rows[i].most);
            total += scene_lost(VICTIM);
        }
        assert_between(total / 2000.0, forecast.mean - 0.4, forecast.mean + 0.4);
    }
}

TEST(a_class_that_is_protected_from_fire_takes_half_the_heat)
{
    Profile hero = scene_dummy();
    hero.protections = TAG_FIRE;
    trial_stage(scene_monster("salamander"), hero, 1);
    assert_int_equal(forecast_attack(scene_battle(), trial_strike().attack).blows[0].max, 12 + 3);
}

TEST(a_fire_shield_answers_the_blow_that_fells_its_bearer)
{
    Profile mage = scene_dummy();
    give_spell(&mage, "fire-shield", TRIAL_LEVEL);
    Profile spider = scene_monster("giant-spider");
    /* By the wound itself, and by the venom that follows it. */
    for (int hp = 1; hp <= DUMMY_HP; hp += DUMMY_HP - 1) {
        trial_stage(spider, mage, 1);
        int falls = 0;
        FOR_SEEDS (40) {
            scene_afflict(VICTIM, "hot-fire-shield");
            scene_set_hp(VICTIM, hp);
            scene_attack(ACTOR, VICTIM);
            if (!creature_stands(scene_creature(VICTIM))) {
                falls++;
                assert_int_equal(scene_lost(ACTOR),
                                 2 * scene_event(EVENT_HURT, VICTIM, 0)->hurt.amount);
            }
        }
        assert_true(falls > 0);
    }
}

TEST(one_paralysed_in_mid_flurry_is_hit_by_the_rest_but_not_slain)
{
    trial_stage(scene_monster("thri-kreen"), scene_dummy(), 1);
    int paralysed = 0;
    FOR_SEEDS (40) {
        scene_attack(ACTOR, VICTIM);
        assert_true(creature_stands(scene_creature(VICTIM)));
        if (scene_has(VICTIM, "paralysed")) {
            paralysed++;
            assert_int_equal(scene_count(EVENT_HURT, VICTIM), 5);
        }
    }
    assert_true(paralysed > 0);
}

TEST(the_frightened_still_gaze_and_breathe)
{
    trial_stage(scene_monster("hooded-medusa"), scene_dummy(), 3);
    scene_afflict(ACTOR, "frightened");
    trial_open_turn();
    assert_int_equal(scene_count(EVENT_SPELL_CAST, ACTOR), 1);
    for (AiKind kind = AI_TACTICAL; kind <= AI_CLASSIC; kind++) {
        trial_stage(scene_monster("black-dragon"), scene_dummy(), 3);
        scene_afflict(ACTOR, "frightened");
        autoplay_turn(kind, ACTOR);
        assert_int_equal(scene_count(EVENT_SPELL_CAST, ACTOR), 1);
    }
    trial_stage(dummy_casting("magic-missile"), scene_dummy(), 3);
    scene_afflict(ACTOR, "frightened");
    assert_int_equal(scene_cast(ACTOR, "magic-missile", VICTIM), REFUSED_FLEEING);
}

/* The actor begins a Curse, and the victim's Magic Missile breaks it. */
static void interrupt(int gap)
{
    trial_stage(dummy_casting("curse"), dummy_casting("magic-missile"), gap);
    scene_turn(ACTOR);
    scene_initiative(VICTIM, SCENE_INITIATIVE - 1);
    assert_int_equal(scene_do(ACTOR, COMMAND_BEGIN_SPELL, 0), ALLOWED);
    assert_int_equal(scene_cast(VICTIM, "magic-missile", ACTOR), ALLOWED);
    assert_int_equal(scene_count(EVENT_SPELL_LOST, ACTOR), 1);
    assert_int_equal(scene_battle()->round, 1);
    assert_int_equal(scene_battle()->active, ACTOR);
}

TEST(an_interrupted_caster_keeps_its_move_and_its_attack)
{
    interrupt(3);
    assert_int_equal(scene_do(ACTOR, COMMAND_BEGIN_SPELL, 0), REFUSED_HURT);
    assert_int_equal(scene_move(ACTOR, "66"), ALLOWED);
    assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
    for (AiKind kind = AI_TACTICAL; kind <= AI_CLASSIC; kind++) {
        interrupt(3);
        while (scene_battle()->active == ACTOR && scene_battle()->round == 1) {
            ai_play_command(scene_referee(), (AiKind[]){kind, kind});
        }
        assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 1);
    }
}
