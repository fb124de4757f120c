/* The terms of a campaign's battle: its goal, deployment, and what heroes bring to it. */
#include "battle/goal.h"
#include "rules/deployment.h"
#include "support/autoplay.h"
#include "support/heroes.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    COMRADE = VICTIM + 1,
    THIRD,
    GUEST,
};

static void assert_ended(Ending ending, int winner, int round)
{
    assert_int_equal(scene_battle()->ending, ending);
    assert_int_equal(scene_battle()->winner, winner);
    assert_int_equal(scene_battle()->round, round);
}

static void set_goal(GoalKind goal, int rounds)
{
    scene_setup()->terms.goal = goal;
    scene_setup()->terms.rounds = (int16_t)rounds;
    scene_narrate();
    scene_start(0);
}

static void fell(CreatureId attacker, CreatureId target)
{
    scene_afflict(target, "held");
    assert_int_equal(scene_attack(attacker, target), ALLOWED);
}

TEST(holding_out_wins_and_is_never_a_stalemate)
{
    trial_stage(scene_dummy(), scene_dummy(), 1);
    set_goal(GOAL_SURVIVE, 20);
    assert_string_equal(goal_text(scene_battle()).text, "Hold 20 rounds: 1 in sight, 1 needed");
    scene_pass_rounds(30);
    assert_ended(ENDING_SURVIVED, SIDE_FIRST, 20);
    scene_start(0);
    fell(VICTIM, ACTOR);
    assert_ended(ENDING_VICTORY, SIDE_SECOND, 1);
    scene_start(0);
    fell(ACTOR, VICTIM);
    assert_ended(ENDING_VICTORY, SIDE_FIRST, 1);
}

TEST(felling_every_leader_wins_while_their_followers_stand)
{
    trial_stage(scene_dummy(), scene_dummy(), 1);
    const CreatureId captain = scene_put_monster("knight", SIDE_SECOND, TRIAL_X - 1, TRIAL_Y);
    scene_put(scene_dummy(), SIDE_SECOND, 0, 0);
    scene_setup()->entrants[VICTIM].is_leader = scene_setup()->entrants[captain].is_leader = true;
    set_goal(GOAL_LEADER, 0);
    fell(ACTOR, VICTIM);
    assert_false(battle_is_over(scene_battle()));
    assert_string_equal(goal_text(scene_battle()).text, "Fell or rout Knight");
    fell(ACTOR, captain);
    assert_ended(ENDING_LEADER_FELL, SIDE_FIRST, 1);
}

TEST(a_time_limit_that_runs_out_is_a_defeat)
{
    trial_stage(scene_dummy(), scene_dummy(), 1);
    set_goal(GOAL_DEFEAT, 3);
    assert_string_equal(goal_text(scene_battle()).text, "Defeat every foe by round 3");
    scene_pass_rounds(5);
    assert_ended(ENDING_OUT_OF_TIME, SIDE_SECOND, 3);
}

/* Three of the party and a guest stand a step west of the exit, and a foe a step east of it. */
static void stage_escape(void)
{
    trial_stage(scene_dummy(), scene_dummy(), 2);
    for (int i = 1; i <= 3; i++) {
        scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X, TRIAL_Y + i);
    }
    scene_setup()->entrants[GUEST].is_guest = true;
    scene_setup()->map.exit = (Zone){square_at(TRIAL_X + 1, TRIAL_Y), 1, 4};
    set_goal(GOAL_ESCAPE, 4);
}

TEST(the_party_escapes_by_the_exit_and_need_not_wait_for_a_guest)
{
    stage_escape();
    scene_move(VICTIM, "46");
    assert_true(creature_stands(scene_creature(VICTIM)));
    assert_int_equal(scene_do(ACTOR, COMMAND_ESCAPE, 0), REFUSED_NOT_AN_EXIT);
    scene_move(ACTOR, "6");
    scene_move(COMRADE, "6");
    assert_true(goal_has_escaped(scene_battle(), COMRADE));
    assert_string_equal(goal_text(scene_battle()).text, "Escape by round 4: 2 out, 2 needed");
    assert_false(battle_is_over(scene_battle()));
    scene_move(THIRD, "6");
    assert_ended(ENDING_ESCAPED, SIDE_FIRST, 1);
}

TEST(half_of_the_party_must_be_out_when_time_is_up)
{
    stage_escape();
    scene_move(ACTOR, "6");
    scene_move(GUEST, "6");
    scene_pass_rounds(9);
    assert_ended(ENDING_OUT_OF_TIME, SIDE_SECOND, 4);
    scene_start(0);
    scene_move(ACTOR, "6");
    scene_move(COMRADE, "6");
    scene_pass_rounds(9);
    assert_ended(ENDING_ESCAPED, SIDE_FIRST, 4);
}

TEST(heroes_bring_their_wounds_and_spent_points)
{
    const Profile priest = test_profile("priest", 5);
    trial_stage(priest, scene_dummy(), 5);
    Entrant *entrant = &scene_setup()->entrants[ACTOR];
    entrant->wounds = 3;
    entrant->mana_spent = 4;
    entrant->grace_spent = 5;
    scene_start(0);
    assert_int_equal(scene_lost(ACTOR), 3);
    assert_int_equal(scene_creature(ACTOR)->mana, priest.max_mana - 4);
    assert_int_equal(scene_creature(ACTOR)->grace, priest.max_grace - 5);
    entrant->wounds = DUMMY_HP;
    scene_start(0);
    assert_int_equal(scene_creature(ACTOR)->hp, 1);
}

TEST(hunger_takes_hit_points_each_round_but_does_not_kill)
{
    trial_stage(test_profile("warrior", 5), scene_dummy(), 5);
    scene_narrate();
    scene_setup()->entrants[ACTOR].hunger = 2;
    scene_pass_rounds(3);
    assert_int_equal(scene_lost(ACTOR), 6);
    assert_int_equal(scene_lost(VICTIM), 0);
    assert_int_equal(scene_count(EVENT_STARVED, ACTOR), 3);
    scene_set_hp(ACTOR, 1);
    scene_pass_rounds(1);
    assert_int_equal(scene_creature(ACTOR)->status, STATUS_UNCONSCIOUS);
    assert_int_equal(scene_creature(ACTOR)->hp, 0);
}

/* A mage, a ninja and a guest, in a zone of 3 by 3. */
static void stage_deployment(Surprise surprise, Profile foe)
{
    trial_stage(test_profile("mage", 5), foe, 5);
    scene_put(test_profile("ninja", 5), SIDE_FIRST, TRIAL_X, TRIAL_Y + 1);
    scene_put(test_profile("warrior", 5), SIDE_FIRST, TRIAL_X, TRIAL_Y + 2);
    Setup *setup = scene_setup();
    setup->entrants[THIRD].is_guest = true;
    setup->map.start_zones[SIDE_FIRST] = (Zone){square_at(TRIAL_X, TRIAL_Y), 3, 3};
    setup->terms.has_deployment = true;
    setup->terms.surprise = surprise;
    scene_open(0);
}

static Refusal place(int east, int south)
{
    return scene_submit(
        (Command){.kind = COMMAND_PLACE, .aim.at = square_at(TRIAL_X + east, TRIAL_Y + south)});
}

static Refusal choose(int who)
{
    return scene_submit((Command){.kind = COMMAND_CHOOSE, .index = who});
}

TEST(heroes_are_placed_within_their_zone_and_can_change_places)
{
    stage_deployment(SURPRISE_NONE, scene_dummy());
    assert_true(battle_is_deploying(scene_battle()));
    assert_int_equal(place(3, 0), REFUSED_OUTSIDE_ZONE);
    assert_int_equal(place(0, 2), REFUSED_BLOCKED);
    assert_int_equal(place(2, 2), ALLOWED);
    assert_int_equal(choose(VICTIM), REFUSED_NOT_A_HERO);
    assert_int_equal(choose(THIRD), REFUSED_NOT_A_HERO);
    assert_int_equal(choose(99), REFUSED_MALFORMED);
    assert_int_equal(choose(COMRADE), ALLOWED);
    assert_int_equal(place(2, 2), ALLOWED);
    assert_int_equal(battle_occupant(scene_battle(), square_at(TRIAL_X + 2, TRIAL_Y + 2)), COMRADE);
    assert_int_equal(battle_occupant(scene_battle(), square_at(TRIAL_X, TRIAL_Y + 1)), ACTOR);
    assert_int_equal(scene_move(COMRADE, "6"), REFUSED_NOT_NOW);
    assert_int_equal(scene_do(COMRADE, COMMAND_READY, 0), ALLOWED);
    assert_int_equal(scene_battle()->round, 1);
    assert_int_equal(place(1, 1), REFUSED_NOT_NOW);
}

TEST(each_hero_makes_one_harmless_preparation)
{
    stage_deployment(SURPRISE_NONE, scene_dummy());
    assert_int_equal(scene_cast(ACTOR, "magic-missile", VICTIM), REFUSED_NOT_A_PREPARATION);
    assert_int_equal(scene_cast(ACTOR, "bless", COMRADE), ALLOWED);
    assert_int_equal(creature_condition(scene_creature(COMRADE), scene_affect("blessed"))->ends, 6);
    assert_true(scene_creature(ACTOR)->grace < scene_creature(ACTOR)->profile->max_grace);
    assert_int_equal(scene_cast(ACTOR, "bless", COMRADE), REFUSED_PREPARED);
    assert_int_equal(scene_skill(ACTOR, SKILL_PRAYING), REFUSED_PREPARED);
    choose(COMRADE);
    assert_int_equal(scene_skill(COMRADE, SKILL_JUMPING), REFUSED_NOT_A_PREPARATION);
    assert_int_equal(scene_skill(COMRADE, SKILL_HIDE), ALLOWED);
    assert_true(battle_is_deploying(scene_battle()));
}

TEST(the_ambushed_get_no_deployment_and_two_parties_get_one_each)
{
    stage_deployment(SURPRISE_FIRST, scene_dummy());
    assert_false(battle_is_deploying(scene_battle()));
    stage_deployment(SURPRISE_NONE, test_profile("thief", 5));
    scene_do(ACTOR, COMMAND_READY, 0);
    assert_true(battle_is_deploying(scene_battle()));
    assert_int_equal(scene_battle()->active, VICTIM);
}

TEST(a_map_with_no_zone_has_one_behind_its_start)
{
    scene_rows("........ .#...... ........");
    Map *map = &scene_setup()->map;
    map->starts[SIDE_FIRST] = (Start){square_at(4, 1), EAST};
    assert_true(deployment_zone_has(map, SIDE_FIRST, square_at(4, 0)));
    assert_true(deployment_zone_has(map, SIDE_FIRST, square_at(2, 1)));
    assert_false(deployment_zone_has(map, SIDE_FIRST, square_at(5, 1)));
    assert_false(deployment_zone_has(map, SIDE_FIRST, square_at(1, 1)));
    assert_false(deployment_zone_has(map, SIDE_FIRST, square_at(0, 0)));
}

/* Five of the party, of whom three must hold out, and a guest who does not count. */
static Ending ending_of_siege(int fallen, int concealed, const char *concealment)
{
    trial_stage(scene_dummy(), scene_dummy(), 5);
    for (int i = 0; i < 5; i++) {
        scene_put(scene_dummy(), SIDE_FIRST, i, 0);
    }
    scene_setup()->entrants[COMRADE + 4].is_guest = true;
    set_goal(GOAL_SURVIVE, 2);
    for (int i = 0; i < fallen; i++) {
        scene_apply((Event){EVENT_STATUS, (CreatureId)(COMRADE + i), .status = {STATUS_DEAD, 0}});
    }
    for (int i = 0; i < concealed; i++) {
        scene_afflict((CreatureId)(COMRADE + fallen + i), concealment);
    }
    scene_pass_rounds(2);
    assert_int_equal(scene_battle()->winner,
                     scene_battle()->ending == ENDING_SURVIVED ? SIDE_FIRST : SIDE_SECOND);
    return scene_battle()->ending;
}

TEST(holding_out_takes_half_the_party_standing_and_in_sight)
{
    assert_int_equal(ending_of_siege(2, 0, NULL), ENDING_SURVIVED);
    assert_int_equal(ending_of_siege(1, 1, "hidden"), ENDING_SURVIVED);
    assert_int_equal(ending_of_siege(3, 0, NULL), ENDING_OVERRUN);
    assert_int_equal(ending_of_siege(2, 1, "hidden"), ENDING_OVERRUN);
    assert_int_equal(ending_of_siege(2, 1, "charmed"), ENDING_OVERRUN);
    assert_int_equal(ending_of_siege(0, 3, "invisible"), ENDING_OVERRUN);
    assert_non_null(strstr(scene_story(), "has too few left to hold the field"));
}

TEST(a_replay_in_which_one_hero_held_out_is_still_possible)
{
    trial_stage(scene_dummy(), scene_dummy(), 5);
    set_goal(GOAL_SURVIVE, 1);
    scene_afflict(ACTOR, "hidden");
    const Event won = {EVENT_BATTLE_ENDED, NONE, .battle_ended = {ENDING_SURVIVED, SIDE_FIRST}};
    assert_true(event_check(scene_battle(), &won, NULL));
}

TEST(a_leader_who_leaves_the_field_is_as_good_as_fallen)
{
    trial_stage(scene_dummy(), scene_dummy(), 5);
    Profile runner = scene_dummy();
    runner.move = 24;
    const CreatureId chief = scene_put(runner, SIDE_SECOND, 0, 0);
    scene_setup()->entrants[chief].is_leader = true;
    set_goal(GOAL_LEADER, 0);
    scene_afflict(chief, "frightened");
    assert_int_equal(scene_do(chief, COMMAND_ESCAPE, 0), ALLOWED);
    assert_ended(ENDING_LEADER_FELL, SIDE_FIRST, 1);
}

/* A friend has the hero's near side. Its far side is free, at the end of a long way round. */
TEST(a_foe_with_the_clock_against_it_goes_round_and_does_not_queue)
{
    scene_rows("............... .#############. ...............");
    Profile slow = scene_dummy();
    slow.move = 6;
    scene_put(scene_dummy(), SIDE_FIRST, 7, 2);
    scene_put(scene_dummy(), SIDE_SECOND, 6, 2);
    const CreatureId third = scene_put(slow, SIDE_SECOND, 5, 2);
    set_goal(GOAL_SURVIVE, 10);
    for (int turn = 0; turn < 6; turn++) {
        autoplay_turn(AI_TACTICAL, third);
    }
    assert_true(scene_count(EVENT_ATTACKED, third) > 0);
}

static int times_hidden(GoalKind goal)
{
    trial_stage(test_profile("ninja", 9), scene_dummy(), 25);
    set_goal(goal, 10);
    int times = 0;
    FOR_SEEDS (10) {
        scene_afflict(ACTOR, "snared");
        autoplay_turn(AI_TACTICAL, ACTOR);
        times += scene_has(ACTOR, "hidden");
    }
    return times;
}

TEST(a_thief_who_must_hold_out_stays_in_sight)
{
    assert_true(times_hidden(GOAL_DEFEAT) > 0);
    assert_int_equal(times_hidden(GOAL_SURVIVE), 0);
}
