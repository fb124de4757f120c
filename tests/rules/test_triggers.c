/* Each `when` and each `do`, and what they mean for rounds, goals and the draw rule. */
#include "battle/setup_triggers.h"
#include "rules/exposure.h"
#include "rules/foretelling.h"
#include "rules/use.h"
#include "support/script.h"
#include "support/test.h"

enum {
    HERO,
    FOE,
    THIRD,
    FOURTH,
};

#define HALL ".......... .......... .......... .......... .........!"

static void put_pair(const char *rows)
{
    scene_rows(rows);
    scene_put(scene_dummy(), SIDE_FIRST, 0, 2);
    scene_put_monster("ogre", SIDE_SECOND, 8, 0);
}

/* At the start of round 1, with both waiting. */
static void stage(const char *script)
{
    put_pair(HALL);
    scene_script(script);
    scene_narrate();
    scene_start(1);
}

static bool has_fired(int trigger)
{
    return trigger_has_fired(scene_battle(), trigger);
}

static void befall(CreatureId who, Status status)
{
    scene_apply((Event){EVENT_STATUS, who, .status = {status, 0}});
    assert_int_equal(scene_move(HERO, "2"), ALLOWED);
    scene_apply((Event){EVENT_TELEPORTED, HERO, .teleported = {{0, 2}}});
}

static Refusal use_lever(CreatureId who)
{
    scene_apply((Event){EVENT_TELEPORTED, who,
                        .teleported = {{(int16_t)(8 + who), (int16_t)(4 - 2 * who)}}});
    scene_turn(who);
    return scene_submit(use_command(square_at(9, 4)));
}

static const char *ground_at(int x, int y)
{
    return ground_terrain(battle_ground(scene_battle()), square_at(x, y))->id;
}

static void assert_at(CreatureId who, int x, int y)
{
    assert_int_equal(scene_creature(who)->body.at.x, x);
    assert_int_equal(scene_creature(who)->body.at.y, y);
}

TEST(start_comes_before_the_first_round_and_its_words_are_told)
{
    put_pair(HALL);
    scene_script("start|||ogre|Who goes there?\nstart||||The wind drops.\nstart|||Maud|Run.");
    scene_narrate();
    scene_open(1);
    assert_int_equal(scene_log(&(int){0})->kind, EVENT_FIRED);
    assert_contains(scene_story(), "Ogre: “Who goes there?”");
    assert_contains(scene_story(), "The wind drops.");
    assert_contains(scene_story(), "Maud: “Run.”");
}

TEST(a_round_brings_foes_once_who_act_in_it_where_it_was_foretold)
{
    stage("round 3|arrive 2 thief at 5 4, troll at 5 4");
    assert_int_equal(triggers_foretold(scene_battle()), 0);
    scene_pass_rounds(1);
    assert_int_equal(triggers_foretold(scene_battle()), 1);
    assert_true(creature_is_absent(scene_creature(THIRD)));
    Foretelling foretelling;
    foretell(scene_battle(), 0, &foretelling);
    assert_int_equal(foretelling.arrival_count, 3);
    scene_pass_rounds(1);
    assert_at(THIRD, 5, 4);
    for (int i = 0; i < foretelling.arrival_count; i++) {
        const ForetoldArrival *arrival = &foretelling.arrivals[i];
        assert_at(arrival->who, arrival->body.at.x, arrival->body.at.y);
        assert_int_equal(scene_count(EVENT_INITIATIVE, arrival->who), 1);
        assert_int_equal(scene_creature(arrival->who)->side, SIDE_SECOND);
    }
    assert_int_equal(triggers_foretold(scene_battle()), 0);
    scene_pass_rounds(2);
    assert_int_equal(scene_count(EVENT_ARRIVED, ANYONE), 3);
}

TEST(a_guest_joins_the_party_and_the_computer_plays_it)
{
    stage("round 2|join knight at 1 1");
    scene_pass_rounds(1);
    assert_int_equal(scene_creature(THIRD)->side, SIDE_FIRST);
    scene_turn(THIRD);
    assert_true(battle_needs_computer(scene_battle()));
}

TEST(an_ambush_halts_a_walk_with_the_rest_in_hand_and_waits_for_the_next_round)
{
    stage("enter 2 0 3 4|arrive thief at 6 4");
    assert_int_equal(triggers_foretold(scene_battle()), 1);
    assert_int_equal(scene_move(HERO, "66666"), ALLOWED);
    assert_at(HERO, 2, 2);
    assert_int_equal(scene_battle()->active, HERO);
    assert_int_equal(scene_creature(HERO)->move_left, 2 * 12 - 2 * STRAIGHT_COST);
    assert_true(creature_stands(scene_creature(THIRD)));
    assert_int_equal(scene_creature(THIRD)->initiative, 0);
}

TEST(a_zone_that_only_sets_a_fact_halts_nobody_and_no_foe_fires_it)
{
    stage("enter 2 0 2 4|set crossed\nenter 7 0|set trodden");
    assert_int_equal(scene_move(FOE, "44"), ALLOWED);
    assert_int_equal(scene_move(HERO, "6666"), ALLOWED);
    assert_at(HERO, 4, 2);
    assert_true(battle_fact_holds(scene_battle(), "crossed"));
    assert_false(battle_fact_holds(scene_battle(), "trodden"));
}

TEST(a_hero_who_steps_through_space_enters_too)
{
    scene_rows(HALL);
    Profile mage = scene_dummy();
    give_spell(&mage, "dimension-door", 9);
    scene_put(mage, SIDE_FIRST, 0, 2);
    scene_put_monster("ogre", SIDE_SECOND, 8, 0);
    scene_script("enter 4 4|set there");
    scene_start(1);
    assert_int_equal(scene_cast_aimed(HERO, "dimension-door", (Aim){.at = {4, 4}}), ALLOWED);
    assert_true(has_fired(0));
}

TEST(a_lever_is_the_partys_and_keeps_until_it_can_work)
{
    stage("use 9 4|ground chasm at 4 0 5 1|oiled\nenter 0 3|set oiled");
    assert_int_equal(use_lever(HERO), REFUSED_STUCK);
    scene_apply((Event){EVENT_TELEPORTED, HERO, .teleported = {{0, 2}}});
    assert_int_equal(scene_move(HERO, "2"), ALLOWED);
    assert_int_equal(use_lever(FOE), REFUSED_STUCK);
    assert_false(has_fired(0));
    assert_int_equal(use_lever(HERO), ALLOWED);
    assert_string_equal(ground_at(4, 0), "chasm");
    assert_string_equal(ground_at(5, 1), "chasm");
    assert_string_equal(ground_at(5, 2), ground_at(0, 0));
}

TEST(fall_waits_for_the_last_and_counts_those_who_flee_or_yield)
{
    for (Status status = STATUS_UNCONSCIOUS; status < STATUS_COUNT; status++) {
        put_pair(HALL);
        scene_put_monster("thief", SIDE_SECOND, 5, 0);
        scene_put_monster("thief", SIDE_SECOND, 5, 4);
        scene_script("fall thief|arrive thief at 3 0");
        scene_start(1);
        befall(THIRD, STATUS_DEAD);
        assert_false(has_fired(0));
        befall(FOURTH, status);
        assert_true(has_fired(0));
    }
}

TEST(what_the_last_fall_brings_on_must_be_beaten_too)
{
    stage("fall ogre|arrive troll at 5 2");
    befall(FOE, STATUS_DEAD);
    scene_pass_rounds(2);
    assert_false(battle_is_over(scene_battle()));
}

TEST(below_is_less_than_the_share_and_a_felling_blow_is_below_any)
{
    stage("below 50 ogre|set hurt\nbelow 1 ogre|set down");
    scene_set_hp(FOE, (scene_creature(FOE)->profile->max_hp + 1) / 2);
    assert_int_equal(scene_move(HERO, "6"), ALLOWED);
    assert_false(has_fired(0));
    scene_set_hp(FOE, scene_creature(FOE)->hp - 1);
    assert_int_equal(scene_move(HERO, "4"), ALLOWED);
    assert_int_equal(scene_battle()->fired, 1);
    scene_start(1);
    befall(FOE, STATUS_STONE);
    assert_int_equal(scene_battle()->fired, 3);
    scene_start(1);
    befall(FOE, STATUS_FLED);
    assert_int_equal(scene_battle()->fired, 0);
}

TEST(needs_are_met_by_facts_from_before_and_by_any_row_of_the_same_moment)
{
    put_pair(HALL);
    scene_script("round 2|set last|first, brought\nround 2|set first\nround 2|lose|not brought\n"
                 "round 2|lose|late\nround 3|set late\nround 2|lose|a\nround 2|set a|b\n"
                 "round 2|set b|a");
    Facts facts = {0};
    facts_add(&facts, "brought");
    setup_take_facts(scene_setup(), &facts);
    scene_start(1);
    scene_pass_rounds(4);
    assert_int_equal(scene_battle()->fired, 0x13);
    assert_false(battle_has_set_fact(scene_battle(), "brought"));
}

TEST(ground_throws_the_standing_and_the_fallen_clear)
{
    put_pair(HALL);
    scene_put_monster("thief", SIDE_SECOND, 1, 1);
    scene_script("round 2|ground chasm at 0 1 2 3");
    scene_start(1);
    scene_apply((Event){EVENT_STATUS, THIRD, .status = {STATUS_DEAD, 0}});
    scene_pass_rounds(1);
    assert_int_equal(scene_count(EVENT_GROUND_CHANGED, ANYONE), 9);
    assert_at(THIRD, 1, 0);
    assert_at(HERO, 0, 0);
}

TEST(one_with_nowhere_to_go_keeps_its_ground_and_one_with_no_room_stays_away)
{
    put_pair("##......... ##......... .#......... ##......... .#.........");
    scene_script("round 2|ground chasm at 0 2; arrive 3 thief at 0 4");
    scene_start(1);
    scene_pass_rounds(1);
    assert_int_equal(scene_count(EVENT_GROUND_CHANGED, ANYONE), 0);
    assert_int_equal(scene_count(EVENT_ARRIVED, ANYONE), 1);
    scene_apply((Event){EVENT_STATUS, FOE, .status = {STATUS_DEAD, 0}});
    scene_apply((Event){EVENT_STATUS, THIRD, .status = {STATUS_DEAD, 0}});
    scene_pass_rounds(1);
    assert_int_equal(scene_battle()->ending, ENDING_VICTORY);
    assert_int_equal(battle_score(scene_battle(), SIDE_FIRST),
                     scene_creature(FOE)->profile->score + scene_creature(THIRD)->profile->score);
}

TEST(a_spell_comes_from_nobody_and_strikes_both_sides_where_it_was_foretold)
{
    put_pair(HALL);
    scene_put(scene_dummy(), SIDE_SECOND, 2, 2);
    scene_script("round 2|cast fireball at 1 2");
    scene_start(1);
    Foretelling foretelling;
    foretell(scene_battle(), 0, &foretelling);
    scene_pass_rounds(1);
    assert_int_equal(scene_count(EVENT_SPELL_CAST, NONE), 1);
    assert_int_equal(scene_count(EVENT_COVERED, ANYONE), foretelling.struck_count);
    assert_int_equal(scene_event(EVENT_HURT, HERO, 0)->hurt.source, NONE);
    assert_int_equal(scene_event(EVENT_HURT, THIRD, 0)->hurt.dice.count, 6);
    assert_int_equal(scene_lost(FOE), 0);
}

TEST(every_spell_that_needs_no_caster_can_fall_on_a_creature_or_on_a_corner)
{
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->book.spell_count; i++) {
        if (!trigger_can_cast(&catalogue->book.spells[i], NULL)) {
            continue;
        }
        put_pair(HALL);
        Trigger row = {.when = {.kind = WHEN_ROUND, .number = 2}, .deeds.count = 2};
        for (int deed = 0; deed < row.deeds.count; deed++) {
            row.deeds.list[deed] =
                (TriggerDeed){DO_CAST, .row = reference_to(catalogue->book.spells[i].id),
                              .zone = {square_at(9 * deed, 2 - 2 * deed), 1, 1}};
        }
        assert_true(setup_add_trigger(scene_setup(), catalogue, &row, DIFFICULTY_NORMAL, 6, NULL));
        scene_narrate();
        scene_start((uint64_t)i);
        scene_pass_rounds(3);
        assert_int_equal(scene_count(EVENT_SPELL_CAST, NONE), 2);
    }
}

TEST(win_and_lose_end_it_at_once_and_losing_outweighs_winning)
{
    stage("enter 1 2|win\nenter 0 3|win\nenter 0 3|lose\nround 9|arrive thief");
    assert_int_equal(scene_move(HERO, "666"), ALLOWED);
    assert_int_equal(scene_battle()->ending, ENDING_ACCOMPLISHED);
    assert_int_equal(scene_battle()->winner, SIDE_FIRST);
    scene_start(1);
    assert_int_equal(scene_move(HERO, "2"), ALLOWED);
    assert_int_equal(scene_battle()->ending, ENDING_FAILED);
    assert_int_equal(scene_battle()->winner, SIDE_SECOND);
}

TEST(foes_who_are_due_come_a_wave_at_a_time_to_a_clear_field)
{
    stage("round 9|arrive thief at 5 0\nround 5|arrive thief at 5 4\nround 5|lose\n"
          "round 3|arrive troll|never");
    befall(FOE, STATUS_DEAD);
    assert_int_equal(scene_battle()->fired, 2);
    befall(FOURTH, STATUS_DEAD);
    assert_int_equal(scene_battle()->fired, 3);
    scene_pass_rounds(1);
    assert_false(battle_is_over(scene_battle()));
    befall(THIRD, STATUS_DEAD);
    scene_pass_rounds(1);
    assert_int_equal(scene_battle()->ending, ENDING_VICTORY);
}

TEST(a_leaders_fall_or_a_goals_last_round_waits_for_nobody)
{
    for (GoalKind goal = GOAL_LEADER; goal <= GOAL_SURVIVE; goal++) {
        put_pair(HALL);
        scene_setup()->entrants[FOE].is_leader = true;
        scene_setup()->terms.goal = goal;
        scene_setup()->terms.rounds = goal == GOAL_SURVIVE ? 4 : 0;
        scene_script("round 5|arrive thief at 5 4");
        scene_start(1);
        befall(FOE, STATUS_DEAD);
        scene_pass_rounds(1);
        assert_int_equal(scene_battle()->winner, SIDE_FIRST);
        assert_false(has_fired(0));
    }
}

TEST(no_draw_comes_while_something_is_due_and_its_count_then_starts_afresh)
{
    stage("round 30|ground chasm at 4 0");
    scene_pass_rounds(99);
    assert_int_equal(scene_battle()->ending, ENDING_STALEMATE);
    assert_int_equal(scene_battle()->round, 45);
}

TEST(a_sides_heart_counts_those_who_come_this_round_and_no_others)
{
    stage("round 3|arrive 9 ogre at 5 2");
    scene_set_hp(FOE, 1);
    scene_pass_rounds(1);
    assert_between(scene_battle()->health[SIDE_SECOND], 0, 5);
    scene_pass_rounds(1);
    assert_int_equal(scene_battle()->health[SIDE_SECOND], 90);
}

TEST(a_file_cannot_fire_a_trigger_out_of_turn_or_bring_anyone_unbidden)
{
    stage("round 2|set a\nenter 4 4|arrive thief at 5 4|a\nfall ogre|win\nstart|win");
    const Event refused[] = {
        {EVENT_FIRED, NONE, .fired = {0}},
        {EVENT_FIRED, NONE, .fired = {1}},
        {EVENT_FIRED, NONE, .fired = {2}},
        {EVENT_FIRED, NONE, .fired = {3}},
        {EVENT_FIRED, NONE, .fired = {4}},
        {EVENT_ARRIVED, THIRD, .arrived = {{5, 4}, WEST}},
        {EVENT_DISLODGED, THIRD, .dislodged = {{5, 4}}},
        {EVENT_DISLODGED, HERO, .dislodged = {{9, 4}}},
        {EVENT_BATTLE_ENDED, NONE, .battle_ended = {ENDING_ACCOMPLISHED, SIDE_FIRST}},
        {EVENT_BATTLE_ENDED, NONE, .battle_ended = {ENDING_FAILED, SIDE_SECOND}},
    };
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(event_check(scene_battle(), &refused[i], NULL));
    }
    scene_pass_rounds(1);
    assert_false(event_check(scene_battle(), &refused[0], NULL));
}

/* How many could get at the hero in the next round, with the ogre behind a wall. */
static int threats_next_round(const char *script)
{
    put_pair("......#... ......#... ......#... ......#... ......#...");
    scene_script(script);
    scene_start(1);
    scene_turn(HERO);
    static Exposure exposure;
    exposure_of(&exposure, scene_battle(), (Stance){HERO, {0, 2}, 0, false});
    assert_int_equal(exposure.this_round.count, 0);
    return exposure.next_round.count;
}

TEST(the_danger_of_the_next_round_counts_what_is_due_in_it)
{
    assert_int_equal(threats_next_round("round 2|arrive 2 bugbear at 3 2"), 2);
    assert_int_equal(threats_next_round("round 3|arrive 2 bugbear at 3 2"), 0);
    assert_int_equal(threats_next_round("round 2|ground flagstone at 6 0 6 4"), 1);
}
