/* The skills that are actions in battle. Their chances are ours to tune, so each is checked against
 * the forecast that the player is shown. Finding and removing traps are in test_traps.c. */
#include "battle/spoils.h"
#include "rules/feat.h"
#include "support/heroes.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    LEVEL = 5
};

static void stage(const char *class_id, Profile foe, int gap)
{
    trial_stage(test_profile(class_id, LEVEL), foe, gap);
    scene_narrate();
}

static Square east(int squares)
{
    return square_at(TRIAL_X + squares, TRIAL_Y);
}

static FeatForecast forecast(Skill skill, Square at)
{
    return feat_forecast(scene_battle(), feat_of(scene_battle(), ACTOR, skill, at));
}

static const Talent *talent(Skill skill)
{
    return profile_talent(scene_creature(ACTOR)->profile, skill);
}

static Profile dummy_of_level(int level)
{
    Profile dummy = scene_dummy();
    dummy.level = (int8_t)level;
    return dummy;
}

static bool last_roll_worked(void)
{
    const Event *event = scene_event(EVENT_SKILL_ROLLED, ACTOR, 0);
    return event->skill_rolled.roll <= event->skill_rolled.chance;
}

/* Leaves the scene just after a use that worked. The victim has that many hit points. */
static void succeed(Skill skill, Square at, int victim_hp)
{
    FOR_SEEDS (TRIAL_SEEDS) {
        scene_set_hp(VICTIM, victim_hp);
        assert_int_equal(scene_skill_at(ACTOR, skill, at), ALLOWED);
        if (last_roll_worked()) {
            return;
        }
    }
    fail_msg("the skill never worked");
}

TEST(only_those_with_a_skill_can_use_it)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    for (int i = 0; i < tables->class_count; i++) {
        const Hero hero = test_hero(tables->classes[i].id, LEVEL);
        stage(tables->classes[i].id, scene_dummy(), 3);
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            assert_figure(hero.name, skill_check(scene_battle(), ACTOR, skill) == ALLOWED,
                          skill_is_action(skill) && skills_have(hero_skills(&hero), skill));
        }
    }
    assert_int_equal(scene_skill(VICTIM, SKILL_HIDE), REFUSED_NO_SKILL);
    assert_int_equal(scene_skill(ACTOR, SKILL_COUNT), REFUSED_MALFORMED);
}

TEST(a_leap_clears_a_foe_draws_no_blow_and_leaves_the_turn)
{
    stage("ninja", scene_dummy(), 1);
    const int points = scene_creature(ACTOR)->move_left;
    assert_int_equal(scene_skill_at(ACTOR, SKILL_JUMPING, east(2)), ALLOWED);
    assert_true(square_equal(scene_creature(ACTOR)->body.at, east(2)));
    assert_int_equal(scene_creature(ACTOR)->move_left, points - 2 * STRAIGHT_COST);
    assert_contains(scene_story(), "Ninja leaps");
    assert_int_equal(scene_battle()->active, ACTOR);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_JUMPING, east(4)), REFUSED_JUMPED);
    assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);

    scene_start(0);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_JUMPING, east(-2)), ALLOWED);
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 0);
    scene_start(0);
    assert_int_equal(scene_move(ACTOR, "44"), ALLOWED);
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 1);
}

TEST(a_leap_crosses_water_and_traps_but_no_wall)
{
    scene_rows("..... ..#.. ...~. ..... .....");
    scene_trap("pit", 1, 2);
    scene_put(test_profile("ninja", LEVEL), SIDE_FIRST, 2, 2);
    scene_put(scene_dummy(), SIDE_SECOND, 4, 4);
    const struct {
        int x, y;
        Refusal refusal;
    } rows[] = {{4, 2, ALLOWED},         {0, 2, ALLOWED},         {2, 0, REFUSED_BLOCKED},
                {4, 4, REFUSED_BLOCKED}, {5, 2, REFUSED_BLOCKED}, {2, 3, REFUSED_OUT_OF_RANGE}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scene_start(0);
        assert_int_equal(scene_skill_at(ACTOR, SKILL_JUMPING, square_at(rows[i].x, rows[i].y)),
                         rows[i].refusal);
        assert_int_equal(scene_count(EVENT_TRAP, ACTOR), 0);
    }
}

TEST(a_leap_needs_free_legs_and_meets_a_guard)
{
    stage("ninja", scene_dummy(), 3);
    scene_do(VICTIM, COMMAND_GUARD, 0);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_JUMPING, east(2)), ALLOWED);
    assert_int_equal(scene_event(EVENT_ENGAGED, VICTIM, 0)->engaged.occasion, OCCASION_GUARD);
    scene_start(0);
    scene_afflict(ACTOR, "snared");
    assert_int_equal(scene_skill_at(ACTOR, SKILL_JUMPING, east(2)), REFUSED_ROOTED);
    scene_start(0);
    while (scene_creature(ACTOR)->move_left >= 2 * STRAIGHT_COST) {
        scene_move(ACTOR, scene_creature(ACTOR)->body.at.y == TRIAL_Y ? "8" : "2");
    }
    const Square beyond = square_at(TRIAL_X - 2, scene_creature(ACTOR)->body.at.y);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_JUMPING, beyond), REFUSED_TOO_FAR);
}

TEST(hiding_works_as_often_as_shown_and_always_out_of_sight)
{
    stage("ninja", scene_dummy(), 5);
    const int easy = forecast(SKILL_HIDE, east(0)).chance;
    stage("ninja", dummy_of_level(12), 5);
    const int chance = forecast(SKILL_HIDE, east(0)).chance;
    assert_true(chance < easy);
    int hidden = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        assert_int_equal(scene_skill(ACTOR, SKILL_HIDE), ALLOWED);
        assert_int_equal(scene_creature(ACTOR)->initiative, 0);
        hidden += scene_has(ACTOR, "hidden");
    }
    assert_rate(hidden, TRIAL_SEEDS, chance);

    scene_rows(".#. .#.");
    scene_put(test_profile("ninja", 1), SIDE_FIRST, 0, 0);
    scene_put(dummy_of_level(12), SIDE_SECOND, 2, 0);
    scene_start(0);
    assert_int_equal(forecast(SKILL_HIDE, east(0)).chance, 100);
    stage("ninja", scene_dummy(), 1);
    assert_int_equal(scene_skill(ACTOR, SKILL_HIDE), REFUSED_WATCHED);
}

TEST(the_hidden_cannot_be_targeted_and_backstab_from_the_front)
{
    stage("ninja", scene_dummy(), 2);
    succeed(SKILL_HIDE, east(0), DUMMY_HP);
    assert_contains(scene_story(), "Ninja slips out of sight");
    assert_int_equal(scene_skill(ACTOR, SKILL_HIDE), REFUSED_HIDDEN);
    scene_move(ACTOR, "6");
    assert_int_equal(scene_attack(VICTIM, ACTOR), REFUSED_UNSEEN);
    assert_int_equal(trial_strike().multiplier, 3);
    scene_attack(ACTOR, VICTIM);
    assert_int_equal(scene_event(EVENT_ATTACKED, ACTOR, 0)->attacked.angle, ANGLE_BACKSTAB);
    assert_int_equal(scene_attack(VICTIM, ACTOR), ALLOWED);
}

TEST(a_wound_or_a_keen_eye_undoes_hiding)
{
    stage("ninja", dummy_with("sees-invisible"), 1);
    scene_afflict(ACTOR, "hidden");
    assert_int_equal(trial_strike().angle, ANGLE_FRONT);
    stage("ninja", dummy_casting("ice-storm"), 5);
    scene_set_hp(ACTOR, DUMMY_HP);
    scene_afflict(ACTOR, "hidden");
    assert_int_equal(scene_cast_aimed(VICTIM, "ice-storm", (Aim){.at = east(0)}), ALLOWED);
    assert_false(scene_has(ACTOR, "hidden"));
}

TEST(a_thief_takes_coins_once_and_can_still_attack)
{
    stage("thief", dummy_of_level(9), 1);
    const FeatForecast odds = forecast(SKILL_STEALING, east(1));
    assert_int_equal(odds.coins, 9 * talent(SKILL_STEALING)->amount);
    int coins = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        assert_int_equal(scene_skill_at(ACTOR, SKILL_STEALING, east(1)), ALLOWED);
        assert_contains(scene_story(), last_roll_worked() ? " gold" : "fails to rob Dummy");
        assert_int_equal(scene_skill_at(ACTOR, SKILL_STEALING, east(1)), REFUSED_TRIED);
        assert_int_equal(scene_battle()->active, ACTOR);
        assert_int_equal(battle_spoils(scene_battle(), SIDE_SECOND).coins, 0);
        coins += battle_spoils(scene_battle(), SIDE_FIRST).coins;
    }
    assert_rate(coins / odds.coins, TRIAL_SEEDS, odds.chance);
}

TEST(a_stolen_wand_is_lost_to_its_owner)
{
    stage("thief", dummy_carrying("wand-of-fireballs"), 1);
    succeed(SKILL_STEALING, east(1), DUMMY_HP);
    assert_contains(scene_story(), "Dummy loses Wand of Fireballs");
    const Spoils spoils = battle_spoils(scene_battle(), SIDE_FIRST);
    assert_int_equal(spoils.coins, 0);
    assert_int_equal(spoils.item_count, 1);
    assert_string_equal(spoils.items[0].item, "wand-of-fireballs");
    assert_int_equal(spoils.items[0].charges, 12);
    assert_int_equal(scene_cast(VICTIM, "fireball", ACTOR), REFUSED_NO_USES);
}

TEST(a_bow_can_be_stolen_only_while_another_weapon_is_in_hand)
{
    stage("thief", scene_monster("red-plume"), 1);
    succeed(SKILL_STEALING, east(1), 1);
    assert_contains(scene_story(), "Red Plume loses Long Bow");
    const Spoils spoils = battle_spoils(scene_battle(), SIDE_FIRST);
    assert_int_equal(spoils.coins, 0);
    assert_int_equal(spoils.item_count, 1);
    assert_string_equal(spoils.items[0].item, "long-bow");
    assert_int_equal(scene_do(VICTIM, COMMAND_SWITCH, 1), REFUSED_NO_MISSILES);

    const char *const shooters[] = {"red-plume", "manticore"};
    for (int i = 0; i < COUNT_OF(shooters); i++) {
        stage("thief", scene_monster(shooters[i]), 1);
        assert_int_equal(scene_do(VICTIM, COMMAND_SWITCH, 1), ALLOWED);
        assert_int_equal(forecast(SKILL_STEALING, east(1)).set, NONE);
        assert_true(forecast(SKILL_STEALING, east(1)).coins > 0);
    }
}

TEST(stealing_needs_an_adjacent_foe_with_a_purse)
{
    stage("thief", scene_monster("crocodile"), 1);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_STEALING, east(1)), REFUSED_NOTHING_TO_STEAL);
    stage("thief", scene_dummy(), 2);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_STEALING, east(2)), REFUSED_OUT_OF_RANGE);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_STEALING, east(1)), REFUSED_NO_FOE);
    assert_int_equal(scene_skill_at(ACTOR, SKILL_STEALING, east(-99)), REFUSED_NO_FOE);
}

TEST(a_song_is_rolled_once_for_each_foe_in_earshot)
{
    stage("swashbuckler", scene_dummy(), 1);
    const int range = (int)talent(SKILL_SINGING)->range;
    const CreatureId veteran = scene_put(dummy_of_level(6), SIDE_SECOND, TRIAL_X + range, TRIAL_Y);
    const CreatureId far = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + range + 1, TRIAL_Y);
    scene_start(0);
    const FeatForecast odds = forecast(SKILL_SINGING, east(0));
    assert_int_equal(odds.foe_count, 2);
    assert_true(odds.foes[1].chance < odds.foes[0].chance);
    int calmed[2] = {0};
    FOR_SEEDS (TRIAL_SEEDS) {
        assert_int_equal(scene_skill(ACTOR, SKILL_SINGING), ALLOWED);
        calmed[0] += scene_has(VICTIM, "pacified");
        calmed[1] += scene_has(veteran, "pacified");
        assert_false(scene_has(far, "pacified"));
        assert_int_equal(scene_skill(ACTOR, SKILL_SINGING), REFUSED_NO_LISTENER);
    }
    assert_rate(calmed[0], TRIAL_SEEDS, odds.foes[0].chance);
    assert_rate(calmed[1], TRIAL_SEEDS, odds.foes[1].chance);
}

TEST(the_pacified_do_nothing_until_they_are_hurt)
{
    Profile foe = scene_dummy();
    foe.score = 70;
    stage("swashbuckler", foe, 1);
    const CreatureId mage = scene_put(dummy_casting("magic-missile"), SIDE_FIRST, 0, 0);
    trial_add_witnesses();
    succeed(SKILL_SINGING, east(0), DUMMY_HP);
    assert_contains(scene_story(), "Swashbuckler sings. Swashbuckler soothes Dummy");
    assert_int_equal(scene_event(EVENT_TURN_ENDED, VICTIM, 0)->turn_ended.why, TURN_LOST);
    assert_int_equal(battle_score(scene_battle(), SIDE_FIRST), 70);
    scene_move(ACTOR, "4");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 0);
    assert_int_equal(scene_cast(mage, "magic-missile", VICTIM), ALLOWED);
    assert_false(scene_has(VICTIM, "pacified"));
}

TEST(a_side_that_is_all_pacified_has_lost)
{
    stage("swashbuckler", scene_dummy(), 1);
    succeed(SKILL_SINGING, east(0), DUMMY_HP);
    assert_int_equal(scene_battle()->ending, ENDING_PACIFIED);
    assert_int_equal(scene_battle()->winner, SIDE_FIRST);
}

TEST(a_speech_turns_the_wounded_as_often_as_shown)
{
    stage("warrior", dummy_of_level(6), 2);
    trial_add_witnesses();
    const int chance = forecast(SKILL_ORATORY, east(2)).chance;
    int turned = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        scene_set_hp(VICTIM, DUMMY_HP / 2);
        assert_int_equal(scene_skill_at(ACTOR, SKILL_ORATORY, east(2)), REFUSED_RESOLUTE);
        scene_set_hp(VICTIM, DUMMY_HP / 2 - 1);
        assert_int_equal(scene_skill_at(ACTOR, SKILL_ORATORY, east(2)), ALLOWED);
        const bool is_turned = scene_creature(VICTIM)->side == SIDE_FIRST;
        assert_int_equal(scene_skill_at(ACTOR, SKILL_ORATORY, east(2)),
                         is_turned ? REFUSED_FRIEND : REFUSED_TRIED);
        turned += is_turned;
    }
    assert_rate(turned, TRIAL_SEEDS, chance);
}

TEST(a_pacified_recruit_wakes_and_is_played_by_the_computer)
{
    stage("warrior", scene_dummy(), 2);
    trial_add_witnesses();
    int recruits = 0;
    FOR_SEEDS (20) {
        scene_afflict(VICTIM, "pacified");
        assert_int_equal(scene_skill_at(ACTOR, SKILL_ORATORY, east(2)), ALLOWED);
        const bool is_recruited = scene_has(VICTIM, "recruited");
        assert_int_equal(scene_has(VICTIM, "pacified"), !is_recruited);
        assert_int_equal(battle_needs_computer(scene_battle()), is_recruited);
        recruits += is_recruited;
    }
    assert_true(recruits > 0);
}

static Refusal try_speech(Profile foe, bool is_leader)
{
    stage("warrior", foe, 1);
    scene_setup()->entrants[VICTIM].is_leader = is_leader;
    scene_set_hp(VICTIM, 1);
    return scene_skill_at(ACTOR, SKILL_ORATORY, east(1));
}

TEST(leaders_heroes_the_mindless_and_the_big_do_not_listen)
{
    assert_int_equal(try_speech(scene_monster("bugbear"), false), ALLOWED);
    assert_int_equal(try_speech(scene_monster("bugbear"), true), REFUSED_DEAF);
    assert_int_equal(try_speech(test_profile("thief", 1), false), REFUSED_DEAF);
    assert_int_equal(try_speech(scene_monster("sm-vegepygmy"), false), REFUSED_DEAF);
    assert_int_equal(try_speech(scene_monster("ogre"), false), REFUSED_TOO_BIG);
    stage("swashbuckler", scene_dummy(), 1);
    scene_setup()->entrants[VICTIM].is_leader = true;
    assert_int_equal(scene_skill(ACTOR, SKILL_SINGING), REFUSED_NO_LISTENER);
}

TEST(silence_stops_song_speech_and_prayer)
{
    const struct {
        const char *class_id;
        Skill skill;
    } rows[] = {
        {"swashbuckler", SKILL_SINGING}, {"warrior", SKILL_ORATORY}, {"priest", SKILL_PRAYING}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        stage(rows[i].class_id, dummy_with("shrouded-in-silence"), 1);
        assert_int_equal(scene_skill_at(ACTOR, rows[i].skill, east(1)), REFUSED_MUTE);
    }
}

TEST(praying_regains_grace_a_few_times)
{
    stage("priest", scene_dummy(), 1);
    assert_int_equal(scene_skill(ACTOR, SKILL_PRAYING), REFUSED_NOTHING_TO_REGAIN);
    const Creature *priest = scene_creature(ACTOR);
    for (int use = 0; use < talent(SKILL_PRAYING)->uses; use++) {
        scene_apply((Event){EVENT_RESTORED, ACTOR, .restored = {priest->mana, -1}});
        assert_int_equal(scene_skill(ACTOR, SKILL_PRAYING), ALLOWED);
        assert_int_equal(priest->grace, talent(SKILL_PRAYING)->amount - 1);
    }
    assert_contains(scene_story(), "Priest prays. Priest regains ");
    assert_int_equal(scene_skill(ACTOR, SKILL_PRAYING), REFUSED_NO_USES);
}

TEST(meditation_regains_mana_and_then_hit_points)
{
    Profile monk = test_profile("monk", LEVEL);
    monk.max_mana = 10;
    trial_stage(monk, scene_dummy(), 2);
    assert_int_equal(scene_skill(ACTOR, SKILL_MEDITATION), REFUSED_NOTHING_TO_REGAIN);
    scene_apply((Event){EVENT_RESTORED, ACTOR, .restored.mana = 8});
    scene_set_hp(ACTOR, 1);
    assert_int_equal(scene_skill(ACTOR, SKILL_MEDITATION), ALLOWED);
    assert_int_equal(scene_creature(ACTOR)->mana, 10);
    assert_int_equal(scene_creature(ACTOR)->hp, 1 + talent(SKILL_MEDITATION)->amount - 2);
    scene_move(VICTIM, "4");
    assert_int_equal(scene_skill(ACTOR, SKILL_MEDITATION), REFUSED_WATCHED);
}
