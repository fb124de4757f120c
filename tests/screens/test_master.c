/* The master in the window: where it is offered, and the life of its thread. */
#include "support/campaign_driver.h"
#include "support/process.h"
#include "support/recording.h"
#include "support/test.h"

static Game *open_against_master(Player first, Tempo tempo)
{
    Game *game = driver_start("master");
    const Matchup matchup = test_matchup("ogre", "bugbear", "open");
    preferences_set_tempo(game, tempo);
    battle_screen_open(game, &matchup, 3,
                       (ReplayFacts){.sides = {{.player = first}, {.player = PLAYER_MASTER}}});
    return game;
}

static void await_thinking(Game *game)
{
    const BattleScreen *screen = driver_battle_screen(game);
    for (int polls = 0; screen->pondering.topic != TOPIC_TURN; poll_rest(&polls)) {
        game_tick(game);
    }
}

TEST(the_window_gives_the_commands_that_a_fight_does)
{
    Game *game = open_against_master(PLAYER_PERSON, TEMPO_INSTANT);
    Settings settings = *game_settings(game);
    settings.master_auto_plays = true;
    preferences_change(game, &settings);
    const Replay *shown = driver_battle_screen(game)->view.replay;
    Recorder *twin = recorder_take_over(shown, 0, shown->seed, &shown->facts, NULL);
    driver_key(game, 'a');
    driver_await(game);
    assert_screen(game, "results");
    assert_true(recorder_play_out(twin, (AiKind[]){AI_MASTER, AI_MASTER}));
    assert_int_equal(replay_hash(shown), replay_hash(recorder_replay(twin)));
    recorder_free(twin);
    driver_stop(game);
}

TEST(it_thinks_while_the_last_turn_is_shown_and_lets_the_game_end)
{
    Game *game = open_against_master(PLAYER_TACTICAL, TEMPO_SLOW);
    await_thinking(game);
    const BattleScreen *screen = driver_battle_screen(game);
    assert_non_null(screen->pondering.errand);
    assert_false(view_has_reached(&screen->view, screen->view.replay->event_count));
    driver_stop(game);
}

TEST(taking_a_hero_back_drops_the_thought_and_gives_no_command)
{
    Game *game = driver_battle("back", "2 ogre", "2 bugbear");
    Settings settings = *game_settings(game);
    settings.master_auto_plays = true;
    preferences_change(game, &settings);
    const BattleScreen *screen = driver_battle_screen(game);
    const int before = screen->view.replay->command_count;
    driver_key(game, 'a');
    await_thinking(game);
    driver_key(game, 'k');
    assert_true(screen->is_waiting);
    assert_int_equal(screen->pondering.topic, TOPIC_NONE);
    driver_ticks(game, TICKS_PER_SECOND);
    assert_int_equal(screen->view.replay->command_count, before);
    driver_stop(game);
}

TEST(a_battle_that_is_left_in_thought_is_continued_against_the_master)
{
    Game *game = open_against_master(PLAYER_PERSON, TEMPO_INSTANT);
    driver_await(game);
    driver_key(game, KEY_SPACE);
    await_thinking(game);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Leave for the title");
    assert_screen(game, "title");
    driver_click(game, "Continue");
    assert_int_equal(driver_battle_screen(game)->view.replay->facts.sides[SIDE_SECOND].player,
                     PLAYER_MASTER);
    driver_await(game);
    assert_true(driver_battle_screen(game)->is_waiting);
    driver_stop(game);
}

TEST(skirmish_offers_it_and_says_that_the_odds_do_without)
{
    Game *game = driver_start("skirmish");
    driver_click(game, "Skirmish");
    assert_false(driver_sees(game, "with Tactical for Master"));
    driver_click(game, "second Master");
    assert_true(driver_sees(game, "with Tactical for Master"));
    assert_screen_sound(game);
    driver_click(game, "Fight");
    assert_int_equal(driver_battle_screen(game)->view.replay->facts.sides[SIDE_SECOND].player,
                     PLAYER_MASTER);
    driver_stop(game);
}

TEST(a_campaigns_foes_are_chosen_saved_and_changed)
{
    Game *game = driver_start("foes");
    driver_choose_campaign(game, game_catalogue(game)->campaigns);
    driver_click(game, "Who leads the foes");
    driver_click(game, "Set out");
    const Campaign campaign = driver_saved_campaign("foes");
    assert_true(campaign.has_master_foes);
    driver_stop(game);

    game = driver_campaign("changed", &campaign);
    driver_click(game, "To battle");
    assert_true(driver_sees(game, "with Tactical for Master"));
    assert_screen_sound(game);
    driver_key(game, 'm');
    assert_false(driver_saved_campaign("changed").has_master_foes);
    driver_key(game, 'm');
    driver_click(game, "Fight");
    assert_int_equal(driver_battle_screen(game)->view.replay->facts.sides[SIDE_SECOND].player,
                     PLAYER_MASTER);
    driver_stop(game);
}
