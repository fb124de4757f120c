#include "screens/replays/replay_list.h"
#include "support/campaign_driver.h"
#include "support/mods.h"
#include "support/recording.h"
#include "support/review_driver.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

/* A person leads one of two equal sides, and ends its first turns in the melee without a blow. */
static Recorder *wasted_turns(Side side, int command_count)
{
    const Matchup matchup = test_matchup("2 troll", "2 troll", "open");
    ReplayFacts facts = {.sides = {{"Reds", PLAYER_TACTICAL}, {"Blues", PLAYER_TACTICAL}}};
    facts.sides[side].player = PLAYER_PERSON;
    Recorder *recorder =
        recorder_start(matchup_setup(&matchup, test_catalogue(), false, NULL), 1, &facts, NULL);
    const Battle *battle = &recorder_referee(recorder)->battle;
    int wasted = 0;
    while (!battle_is_over(battle) && recorder_replay(recorder)->command_count < command_count) {
        Command command = ai_decide(AI_TACTICAL, recorder_referee(recorder));
        if (command.kind == COMMAND_ATTACK && battle->creatures[battle->active].side == side &&
            wasted++ < 3) {
            command = (Command){.kind = COMMAND_END_TURN};
        }
        assert_int_equal(recorder_submit(recorder, &command), ALLOWED);
    }
    return recorder;
}

/* Frees the recorder. */
static Game *reviewing(const char *folder, Recorder *recorder, int thoroughness)
{
    Game *game = driver_start(folder);
    driver_set_thoroughness(game, thoroughness);
    theatre_review(game, recorder_replay(recorder));
    recorder_free(recorder);
    driver_ticks(game, 1);
    return game;
}

static Game *reviewed(const char *folder, Side side)
{
    Game *game = reviewing(folder, wasted_turns(side, TO_THE_END), 3);
    driver_await_review(game);
    assert_int_equal(driver_theatre(game)->commentary.state, COMMENTARY_WHOLE);
    return game;
}

static const Swing *swing_of(const Theatre *theatre, int line)
{
    return &theatre->commentary.findings->swings[theatre->commentary.highlights[line].swing];
}

static void assert_draws_line(Game *game, int line)
{
    const Theatre *theatre = driver_theatre(game);
    const Sketch *sketches = theatre->view.sketches;
    assert_int_equal(theatre->view.shown, swing_of(theatre, line)->position);
    assert_true(sketches[SKETCH_PLAYED].is_drawn);
    assert_int_equal(sketches[SKETCH_PLAYED].who, swing_of(theatre, line)->who);
    assert_int_equal(sketches[SKETCH_ADVISED].is_drawn, line < theatre->commentary.mistake_count);
    for (SketchKind kind = 0; kind < SKETCH_KIND_COUNT; kind++) {
        assert_true(!sketches[kind].is_drawn ||
                    camera_sees(&theatre->view.camera, sketches[kind].bounds));
    }
}

TEST(a_wasted_turn_is_listed_drawn_and_tried_again_on_either_side)
{
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        Game *game = reviewed(side == SIDE_FIRST ? "first" : "second", side);
        const Theatre *theatre = driver_theatre(game);
        const Commentary *commentary = &theatre->commentary;
        assert_true(commentary->mistake_count > 0);
        const Swing *worst = swing_of(theatre, 0);
        assert_int_equal(worst->side, side);
        assert_true(driver_sees(game, findings_verdict(commentary->findings, side, true).text));
        assert_true(driver_sees(game, "Your choices cost"));
        assert_int_equal(commentary->chart.known, CHANCE_POINTS);
        assert_float_equal(commentary->chart.chances[CHANCE_POINTS - 1],
                           theatre->replay->last.winner == (int)side, 1e-4);
        assert_screen_sound(game);

        driver_click(game, "Choice 1");
        assert_draws_line(game, 0);
        assert_true(driver_sees(game, "end the turn"));
        assert_true(driver_sees(game, "attack Troll"));
        assert_screen_sound(game);

        driver_click(game, "Try again from here");
        driver_await(game);
        const BattleScreen *battle = driver_battle_screen(game);
        const Replay *again = battle->view.replay;
        assert_true(battle->is_waiting);
        assert_int_equal(again->command_count, worst->command);
        assert_int_equal(again->last.active, worst->who);
        assert_int_equal(again->facts.sides[side].player, PLAYER_PERSON);
        assert_int_equal(again->facts.sides[side_other(side)].player, PLAYER_TACTICAL);
        assert_true(again->seed != theatre->replay->seed);

        preferences_set_tempo(game, TEMPO_INSTANT);
        driver_key(game, 'a');
        driver_await(game);
        driver_click(game, "Done");
        assert_ptr_equal(driver_theatre(game), theatre);
        assert_draws_line(game, 0);
        driver_stop(game);
    }
}

TEST(the_keys_go_round_the_list_and_playing_rubs_the_drawing_out)
{
    Game *game = reviewed("keys", SIDE_FIRST);
    const Theatre *theatre = driver_theatre(game);
    const int count = theatre->commentary.highlight_count;
    assert_true(count > theatre->commentary.mistake_count);
    for (int line = 0; line <= count; line++) {
        driver_key(game, 'n');
        assert_draws_line(game, line % count);
        assert_screen_sound(game);
    }
    driver_key(game, 'b');
    assert_draws_line(game, count - 1);
    driver_key(game, KEY_SPACE);
    assert_false(theatre->view.sketches[SKETCH_PLAYED].is_drawn);
    driver_key(game, KEY_HOME);
    driver_key(game, 'w');
    assert_draws_line(game, 0);

    driver_key(game, KEY_F1);
    assert_true(driver_sees(game, "Try again from here"));
    driver_key(game, KEY_ESCAPE);

    driver_key(game, 'v');
    assert_false(theatre->view.sketches[SKETCH_ADVISED].is_drawn);
    assert_int_equal(theatre->view.camera.outdent, 0);
    driver_click(game, "Review the battle");
    assert_int_equal(theatre->commentary.state, COMMENTARY_WHOLE);
    assert_draws_line(game, 0);
    driver_ticks(game, 60 * TICKS_PER_SECOND);
    assert_false(game_is_moving(game));
    driver_stop(game);
}

TEST(the_chart_tells_of_the_point_under_the_pointer_and_seeks)
{
    Game *game = reviewed("chart", SIDE_SECOND);
    const Theatre *theatre = driver_theatre(game);
    const Commentary *commentary = &theatre->commentary;
    const Swing *swings = commentary->findings->swings;
    const Box chart = driver_find(game, "Chart of chances")->box;
    assert_false(box_overlaps(chart, theatre->view.camera.clear));
    assert_false(box_overlaps(driver_find(game, "Choice 1")->box, theatre->view.camera.clear));

    const Swing *worst = swing_of(theatre, 0);
    const Point mark = {chart.x + chart.w * worst->position / theatre->replay->event_count,
                        chart.y + (int)(chart.h * worst->chance)};
    driver_hover_at(game, (Point){mark.x, int_clamp(mark.y, chart.y, chart.y + chart.h - 1)});
    char text[ERROR_SIZE];
    text_format(text, sizeof text, "%ld%% to %ld%%", lround(100 * (1 - worst->chance)),
                lround(100 * (1 - worst[1].chance)));
    assert_true(driver_sees(game, text));
    text_format(text, sizeof text, " chose to %s",
                commentary->highlights[0].mistake->played_words.text);
    assert_true(driver_sees(game, text));
    text_format(text, sizeof text, "The choice −%ld, the dice", lround(100 * worst->choice));
    assert_true(driver_sees(game, text));
    assert_int_equal(theatre->view.shown, 0);

    driver_click_at(game, box_centre(chart), MOUSE_LEFT);
    const int here = commentary->here.swing;
    assert_int_equal(theatre->view.shown, swings[here].position);
    assert_in_range(theatre->view.shown, theatre->replay->event_count / 3,
                    theatre->replay->event_count * 2 / 3);
    driver_focus(game, "Chart of chances");
    driver_key(game, KEY_RIGHT);
    assert_int_equal(theatre->view.shown, swings[here + 1].position);
    driver_key(game, KEY_LEFT);
    driver_key(game, KEY_LEFT);
    assert_int_equal(theatre->view.shown, swings[here - 1].position);
    driver_key(game, '6');
    assert_int_equal(swings[commentary->here.swing].round, theatre->view.battle.round);
    driver_key(game, KEY_END);
    driver_key(game, KEY_RIGHT);
    assert_true(driver_sees(game, "The end"));
    driver_stop(game);
}

TEST(stopping_keeps_the_chart_and_it_can_be_begun_again)
{
    Game *game = reviewing("stop", wasted_turns(SIDE_FIRST, TO_THE_END), REVIEW_THOROUGHNESS);
    const Commentary *commentary = &driver_theatre(game)->commentary;
    assert_true(driver_sees(game, "Reviewing"));
    driver_await_chart(game);
    driver_click(game, "Stop");
    assert_int_equal(commentary->state, COMMENTARY_STOPPED);
    assert_true(commentary->chart.known > 0);
    assert_false(driver_sees(game, "Your choices"));
    assert_screen_sound(game);
    driver_ticks(game, 60 * TICKS_PER_SECOND);
    assert_false(game_is_moving(game));

    driver_set_thoroughness(game, 1);
    driver_click(game, "Begin again");
    driver_await_review(game);
    assert_true(driver_sees(game, "Your choices"));
    driver_stop(game);
}

TEST(it_can_be_closed_and_left_while_it_works)
{
    Game *game = reviewing("leave", wasted_turns(SIDE_FIRST, TO_THE_END), REVIEW_THOROUGHNESS_MAX);
    const Commentary *commentary = &driver_theatre(game)->commentary;
    driver_key(game, 'v');
    assert_int_equal(commentary->state, COMMENTARY_STOPPED);
    driver_key(game, 'v');
    assert_int_equal(commentary->state, COMMENTARY_WORKING);
    driver_key(game, KEY_ESCAPE);
    assert_screen(game, "title");
    driver_stop(game);
}

TEST(an_unfinished_battle_is_reviewed_however_short)
{
    for (int commands = 0; commands <= 6; commands += 1 + commands) {
        Game *game = reviewing("short", wasted_turns(SIDE_FIRST, commands), 1);
        driver_await_review(game);
        assert_int_equal(driver_theatre(game)->commentary.state, COMMENTARY_WHOLE);
        assert_true(driver_sees(game, "It is unfinished"));
        assert_false(driver_sees(game, "other rules"));
        driver_click(game, "Chart of chances");
        driver_key(game, KEY_END);
        assert_screen_sound(game);
        driver_stop(game);
    }
}

TEST(a_battle_with_no_mistake_says_so)
{
    Recorder *recorder = test_recorder("troll", "1:16", 1);
    assert_true(recorder_play_out(recorder, (AiKind[]){AI_TACTICAL, AI_TACTICAL}));
    Game *game = reviewing("clean", recorder, 1);
    driver_await_review(game);
    assert_true(driver_sees(game, "None of yours."));
    assert_true(driver_sees(game, "never in doubt"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_replay_of_older_rules_is_reviewed_and_says_so)
{
    Game *game = driver_start("old");
    theatre_review_file(game, AZUREFIRE_CHECKOUT "/tests/store/fixtures/replay-1.azr");
    driver_await_review(game);
    const Theatre *theatre = driver_theatre(game);
    assert_true(driver_sees(game, "reviewed from its own rows"));
    assert_int_equal(theatre->commentary.state, COMMENTARY_WHOLE);
    assert_screen_sound(game);
    driver_focus(game, "Chart of chances");
    for (int i = 1; i < theatre->commentary.findings->swing_count; i++) {
        driver_key(game, KEY_RIGHT);
        assert_int_equal(theatre->commentary.here.swing, i);
    }
    driver_stop(game);
}

TEST(it_opens_from_the_results_and_the_list_and_goes_back_to_them)
{
    Game *game = driver_battle("ways", "troll", "ogre");
    driver_key(game, 'a');
    driver_await(game);
    driver_click(game, "Review");
    assert_true(driver_theatre(game)->is_reviewing);
    assert_false(driver_theatre(game)->is_playing);
    driver_key(game, KEY_ESCAPE);
    assert_screen(game, "results");
    driver_click(game, "Done");

    replay_list_open(game);
    driver_key(game, 'v');
    driver_await_review(game);
    assert_true(driver_sees(game, "Its choices"));
    driver_key(game, KEY_ESCAPE);
    assert_screen(game, "replays");
    driver_stop(game);
}

TEST(a_replay_whose_mod_is_gone_is_reviewed_and_says_so)
{
    Catalogue *catalogue =
        test_mod("gone", "monsters.tsv", "id\tlike\tname\nbog-troll\ttroll\tBog Troll\n", NULL);
    Matchup matchup = test_matchup("troll", "troll", "open");
    assert_true(army_parse(&matchup.armies[SIDE_SECOND], catalogue, "bog-troll", NULL, NULL));
    Recorder *recorder =
        recorder_start(matchup_setup(&matchup, catalogue, false, NULL), 1, &(ReplayFacts){0}, NULL);
    test_play(recorder, TO_THE_END);
    Game *game = reviewing("no mod", recorder, 1);
    catalogue_free(catalogue);
    driver_await_review(game);
    assert_int_equal(driver_theatre(game)->commentary.state, COMMENTARY_WHOLE);
    assert_non_null(strstr(driver_find(game, "Other rules")->tooltip, "bog-troll"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_campaign_loses_nothing_by_a_review_or_by_trying_again)
{
    const Campaign campaign = test_ready_campaign();
    Game *game = driver_campaign("campaign", &campaign);
    driver_click(game, "To battle");
    driver_click(game, "Fight");
    driver_await(game);
    driver_key(game, KEY_SPACE);
    driver_await(game);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Retreat");
    driver_key(game, KEY_ENTER);
    driver_await(game);
    assert_screen(game, "spoils");
    assert_screen_sound(game);
    const void *spoils = screen_top_state(game);
    const Campaign before = driver_saved_campaign("campaign");

    driver_click(game, "Review");
    driver_await_review(game);
    driver_key(game, 'w');
    assert_true(driver_sees(game, "retreat"));
    driver_key(game, 't');
    driver_await(game);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Back to the review");
    driver_ticks(game, 1);
    assert_draws_line(game, 0);
    driver_key(game, KEY_ESCAPE);
    assert_ptr_equal(screen_top_state(game), spoils);
    const Campaign after = driver_saved_campaign("campaign");
    assert_campaigns_equal(&after, &before);
    driver_stop(game);
}
