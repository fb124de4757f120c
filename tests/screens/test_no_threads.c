/* The battle screen on a system that has no thread to spare. */
#include "support/battle_driver.h"
#include "support/recording.h"
#include "support/test.h"

#include <errno.h>

/* It takes the place of that in support/one_thread.c, and so of pthread_create. */
int refuse_thread(void)
{
    return EAGAIN;
}

TEST(the_master_still_plays_and_advises)
{
    Game *game = driver_start("alone");
    const Matchup matchup = test_matchup("ogre", "bugbear", "open");
    preferences_set_tempo(game, TEMPO_INSTANT);
    battle_screen_open(game, &matchup, 3,
                       (ReplayFacts){.sides[SIDE_SECOND].player = PLAYER_MASTER});
    driver_await(game);
    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    const Square start = battle->creatures[1].body.at;
    driver_key(game, 't');
    driver_await(game);
    assert_true(driver_sees(game, "The master would"));
    driver_key(game, 't');
    driver_await(game);
    assert_true(battle->round > 1 || !square_equal(battle->creatures[1].body.at, start));
    driver_stop(game);
}
