#include "ai/ai.h"
#include "ai/master/search.h"
#include "support/recording.h"
#include "support/scene.h"
#include "support/test.h"

#include <math.h>

static void stage_trapped_duel(int trap_x, uint64_t seed)
{
    scene_field();
    if (trap_x != NONE) {
        scene_trap("blades", trap_x, 5);
    }
    Profile hero = scene_monster("royal-guard");
    hero.is_hero = true;
    scene_put(hero, SIDE_FIRST, 5, 5);
    scene_put_monster("royal-guard", SIDE_SECOND, 12, 5);
    scene_start(seed);
    scene_turn(0);
}

static int sum_of_playouts(const Battle *battle)
{
    Playouts playouts;
    playouts_begin(&playouts, battle, SIDE_FIRST, 0, (Progress){0});
    int sum = 0;
    for (int i = 0; i < 50; i++) {
        sum += playout_run(&playouts, NULL, i, PLAYOUT_WHOLE).score;
    }
    return sum;
}

TEST(it_sees_neither_the_dice_nor_a_hidden_trap)
{
    stage_trapped_duel(NONE, 1);
    const Course first = master_choose(scene_battle(), (Progress){0}).course;
    const int sum = sum_of_playouts(scene_battle());
    for (int x = 6; x < 12; x += 2) {
        stage_trapped_duel(x, (uint64_t)x);
        const Course other = master_choose(scene_battle(), (Progress){0}).course;
        assert_true(courses_match(&first, &other, scene_battle()));
        assert_int_equal(sum_of_playouts(scene_battle()), sum);
    }
}

TEST(thinking_tells_nobody_and_changes_nothing)
{
    stage_trapped_duel(8, 1);
    static Battle before;
    battle_copy(&before, scene_battle());
    scene_forget();
    ai_decide(AI_MASTER, scene_referee());
    int count = 0;
    scene_log(&count);
    assert_int_equal(count, 0);
    assert_true(battle_equal(&before, scene_battle()));
}

TEST(it_lists_ground_to_take_and_a_line_to_hold)
{
    scene_field();
    scene_put_monster("royal-guard", SIDE_FIRST, 2, 5);
    scene_put_monster("royal-guard", SIDE_FIRST, 4, 9);
    scene_put_monster("ogre", SIDE_SECOND, 17, 5);
    scene_start(1);
    scene_turn(0);
    Shortlist shortlist;
    shortlist_draw_up(&shortlist, scene_battle());
    unsigned kinds = 0;
    for (int i = 0; i < shortlist.count; i++) {
        kinds |= 1U << shortlist.list[i].kind;
    }
    assert_int_equal(shortlist.list[0].kind, CANDIDATE_USUAL);
    assert_true(kinds & 1U << CANDIDATE_STAND);
    assert_true(kinds & 1U << CANDIDATE_GROUND);
    assert_true(kinds & 1U << CANDIDATE_WAIT);
}

TEST(it_fells_a_helpless_foe_who_would_wake)
{
    scene_field();
    scene_put_monster("royal-guard", SIDE_FIRST, 5, 5);
    const CreatureId ettin = scene_put_monster("ettin", SIDE_SECOND, 6, 5);
    scene_put_monster("bugbear", SIDE_SECOND, 4, 5);
    scene_start(1);
    scene_afflict(ettin, "held");
    scene_apply((Event){EVENT_CONDITION_BEGAN, ettin,
                        .condition_began = {(int16_t)scene_affect("held"), 0, 1, .ends = 1}});
    scene_turn(0);
    while (scene_battle()->round == 1 && !battle_is_over(scene_battle())) {
        const AiKind player = scene_battle()->active == 0 ? AI_MASTER : AI_IDLE;
        assert_int_equal(scene_submit(ai_decide(player, scene_referee())), ALLOWED);
    }
    assert_false(creature_stands(scene_creature(ettin)));
}

TEST(every_course_that_it_lists_can_be_begun)
{
    static const AiKind players[SIDE_COUNT] = {AI_TACTICAL, AI_TACTICAL};
    const Matchup matchup = test_matchup("party", "2 troll, 2 3:21, 2 wyvern", "broken-court");
    Recorder *recorder = test_recorder_on(&matchup, 3);
    static Referee referee;
    referee = *recorder_referee(recorder);
    referee.listener = (Listener){0};
    int listed = 0;
    for (ai_play_command(&referee, players); !battle_is_over(&referee.battle);
         ai_play_command(&referee, players)) {
        Shortlist shortlist;
        shortlist_draw_up(&shortlist, &referee.battle);
        for (int i = 0; i < shortlist.count; i++, listed++) {
            Command first;
            assert_true(course_take(&shortlist.list[i].course, &referee.battle, &first));
        }
    }
    assert_true(listed > 200);
    recorder_free(recorder);
}

TEST(the_luck_of_playouts_averages_nothing_and_explains_much)
{
    enum {
        COUNT = 400
    };
    Recorder *recorder = test_recorder("2 3:20, 3:21, 3:19", "2 3:20, 3:21, 3:19", 1);
    Playouts playouts;
    playouts_begin(&playouts, &recorder_referee(recorder)->battle, SIDE_FIRST, 0, (Progress){0});
    double luck = 0;
    double squares = 0;
    int agreements = 0;
    for (int i = 0; i < COUNT; i++) {
        const Playout playout = playout_run(&playouts, NULL, i, PLAYOUT_WHOLE);
        luck += playout.luck;
        squares += (double)playout.luck * playout.luck;
        agreements += (playout.luck > 0) == (playout.win > 0);
    }
    assert_true(fabs(luck) < 3 * sqrt(squares));
    assert_true(agreements > COUNT * 2 / 3);
    recorder_free(recorder);
}

TEST(a_course_lapses_when_something_comes_between)
{
    stage_trapped_duel(7, 1);
    Course course = course_new(scene_battle());
    course_add(&course, scene_battle(),
               &(Command){COMMAND_MOVE, .step_count = 4, .steps = {EAST, EAST, EAST, EAST}});
    course_add(&course, scene_battle(), &(Command){.kind = COMMAND_GUARD});
    Command command;
    assert_true(course_take(&course, scene_battle(), &command));
    assert_int_equal(scene_submit(command), ALLOWED);
    assert_int_equal(scene_creature(0)->body.at.x, 7);
    assert_false(course_take(&course, scene_battle(), &command));
}

TEST(it_plays_a_battle_out_alike_with_a_recorder_and_without)
{
    static const AiKind players[SIDE_COUNT] = {AI_MASTER, AI_TACTICAL};
    Recorder *recorder = test_recorder("bugbear", "bugbear", 5);
    static Referee referee;
    referee_start(&referee, recorder_replay(recorder)->setup, 5, (Listener){0});
    ai_play_out(&referee, players);
    assert_true(recorder_play_out(recorder, players));
    assert_true(battle_equal(&referee.battle, &recorder_replay(recorder)->last));
    recorder_free(recorder);
}
