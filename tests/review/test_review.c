#include "review/review.h"
#include "support/console.h"
#include "support/recording.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

static const AiKind TACTICAL[SIDE_COUNT] = {AI_TACTICAL, AI_TACTICAL};

static Review *reviewed(const Recorder *recorder, int thoroughness, int threads)
{
    Review *review = review_new(recorder_replay(recorder), thoroughness, 0);
    assert_non_null(review);
    review_run(review, threads, (Progress){0});
    return review;
}

static void play_one(Recorder *recorder)
{
    const Command command = ai_decide(AI_TACTICAL, recorder_referee(recorder));
    assert_int_equal(recorder_submit(recorder, &command), ALLOWED);
}

TEST(the_swings_add_up_and_any_number_of_threads_finds_the_same)
{
    Recorder *recorder = test_recorder("3 3:20", "3 3:20", 2);
    assert_true(recorder_play_out(recorder, (AiKind[]){AI_CLASSIC, AI_TACTICAL}));
    Review *one = reviewed(recorder, 1, 1);
    Review *three = reviewed(recorder, 1, 3);
    const Findings *findings = review_findings(one);
    const Findings *other = review_findings(three);
    const Swing *last = &findings->swings[findings->swing_count - 1];
    assert_true(findings->is_whole);
    assert_int_equal(findings->swings[0].command, 0);
    assert_int_equal(last->command, recorder_replay(recorder)->command_count);
    assert_float_equal(last->chance, recorder_replay(recorder)->last.winner == SIDE_FIRST, 0);
    assert_float_equal(last->chance - findings->swings[0].chance,
                       findings->luck + findings->play[0] - findings->play[1], 1e-6);
    assert_float_equal(findings->play[SIDE_SECOND], 0, 0);
    assert_int_equal(findings->mistake_count, other->mistake_count);
    for (int i = 0; i < findings->swing_count; i++) {
        assert_float_equal(findings->swings[i].chance, other->swings[i].chance, 0);
        assert_float_equal(findings->swings[i].choice, other->swings[i].choice, 0);
    }
    review_free(one);
    review_free(three);
    recorder_free(recorder);
}

/* The first side's first Fireball is aimed at its own caster. Returns the command, or NONE. */
static int play_with_a_fireball_on_friends(Recorder *recorder)
{
    const Battle *battle = &recorder_referee(recorder)->battle;
    int blunder = NONE;
    while (!battle_is_over(battle)) {
        Command command = ai_decide(AI_TACTICAL, recorder_referee(recorder));
        if (blunder == NONE && command.kind == COMMAND_CAST &&
            battle->creatures[battle->active].side == SIDE_FIRST &&
            strcmp(battle->creatures[battle->active].profile->abilities[command.index].spell.id,
                   "fireball") == 0) {
            command.aim.at = battle->creatures[battle->active].body.at;
            blunder = recorder_replay(recorder)->command_count;
        }
        assert_int_equal(recorder_submit(recorder, &command), ALLOWED);
    }
    return blunder;
}

TEST(a_fireball_on_friends_heads_the_list)
{
    Recorder *recorder = test_recorder("party", "12 troll", 3);
    const int blunder = play_with_a_fireball_on_friends(recorder);
    assert_int_not_equal(blunder, NONE);
    Review *review = reviewed(recorder, 8, 1);
    const Findings *findings = review_findings(review);
    assert_true(findings->mistake_count > 0);
    const Mistake *worst = &findings->mistakes[0];
    assert_int_equal(findings->swings[worst->swing].command, blunder);
    assert_non_null(strstr(worst->played_words.text, "cast Fireball over"));
    assert_non_null(strstr(worst->played_words.text, "friend"));
    assert_non_null(strstr(worst->better_words.text, "foe"));
    assert_true(findings->play[SIDE_FIRST] < -0.1);
    review_free(review);
    recorder_free(recorder);
}

TEST(a_turn_thrown_away_beside_a_helpless_foe_heads_the_list)
{
    int found = 0;
    for (uint64_t seed = 0; seed < 200 && found < 2; seed++) {
        Recorder *recorder = test_recorder("3:21, 1:16", "ettin", seed);
        const Battle *battle = &recorder_referee(recorder)->battle;
        const Creature *foe = &battle->creatures[2];
        int first = NONE;
        while (!battle_is_over(battle)) {
            const bool is_wasted = creature_is(foe, STATE_HELPLESS) && battle->active != 2;
            first = is_wasted && first == NONE ? recorder_replay(recorder)->command_count : first;
            if (is_wasted) {
                recorder_submit(recorder, &(Command){.kind = COMMAND_END_TURN});
            } else {
                play_one(recorder);
            }
        }
        if (first != NONE) {
            found++;
            Review *review = reviewed(recorder, 3, 1);
            const Findings *findings = review_findings(review);
            assert_true(findings->mistake_count > 0);
            assert_true(findings->swings[findings->mistakes[0].swing].command >= first);
            assert_string_equal(findings->mistakes[0].played_words.text, "end the turn");
            assert_non_null(strstr(findings->mistakes[0].better_words.text, "attack Ettin"));
            review_free(review);
        }
        recorder_free(recorder);
    }
    assert_int_equal(found, 2);
}

TEST(it_blames_the_classic_player)
{
    double play[SIDE_COUNT] = {0};
    for (uint64_t seed = 0; seed < 4; seed++) {
        Recorder *recorder = test_recorder("3 3:20", "3 3:20", seed);
        assert_true(recorder_play_out(recorder, (AiKind[]){AI_TACTICAL, AI_CLASSIC}));
        Review *review = reviewed(recorder, 1, 1);
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            play[side] += review_findings(review)->play[side];
        }
        review_free(review);
        recorder_free(recorder);
    }
    assert_true(play[SIDE_SECOND] < play[SIDE_FIRST] - 0.2);
}

static bool stop_at_the_first_word(void *context, int done, int total)
{
    assert_true(done < total);
    (*(int *)context)++;
    return false;
}

TEST(it_can_be_stopped_and_keeps_what_it_found)
{
    Recorder *recorder = test_recorder("3 3:20", "3 3:20", 2);
    assert_true(recorder_play_out(recorder, TACTICAL));
    Review *review = review_new(recorder_replay(recorder), REVIEW_THOROUGHNESS, 0);
    int told = 0;
    review_run(review, 1, (Progress){stop_at_the_first_word, &told});
    const Findings *findings = review_findings(review);
    assert_int_equal(told, 1);
    assert_false(findings->is_whole);
    assert_true(findings->swings[0].is_known);
    assert_false(findings->swings[1].is_known);
    review_free(review);
    recorder_free(recorder);
}

TEST(a_battle_cut_short_anywhere_is_reviewed)
{
    for (int count = 0; count < 4; count++) {
        Recorder *recorder = test_recorder("2 bugbear", "ogre", 2);
        test_play(recorder, count);
        Review *review = reviewed(recorder, 1, 1);
        const Findings *findings = review_findings(review);
        assert_true(findings->swings[findings->swing_count - 1].is_known);
        assert_int_equal(findings->swings[findings->swing_count - 1].command, count);
        review_free(review);
        recorder_free(recorder);
    }
}

TEST(the_verdict_is_in_points)
{
    const Findings findings = {.luck = 0.3, .play = {-0.12, 0.01}};
    assert_string_equal(findings_verdict(&findings, SIDE_FIRST, true).text,
                        "Your choices cost 12 points; the dice gave you 30.");
    assert_string_equal(findings_verdict(&findings, SIDE_SECOND, false).text,
                        "Its choices gained 1 point; the dice cost it 30.");
}

TEST(the_command_reviews_a_replay_of_other_rules_and_says_so)
{
    const TestPath own = test_replay_file("own.azr", "2 bugbear", "ogre", TO_THE_END);
    const json_t *json = run_json("review", own.text, "--effort", "1");
    assert_member(json, "difference", "null");
    assert_member(json_array_get(json_object_get(json, "chances"), 0), "command", "0");
    assert_int_equal(json_array_size(json_object_get(json, "play")), 2);
    const char *old = AZUREFIRE_CHECKOUT "/tests/store/fixtures/replay-1-huge-bonus.azr";
    const Printed *printed = run_cli("review", old, "--effort", "1");
    assert_non_null(strstr(printed->out, "from its own rows"));
    assert_non_null(strstr(printed->out, "version 1 of the rules"));
}
