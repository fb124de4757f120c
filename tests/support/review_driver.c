#include "support/review_driver.h"

#include "game/stack.h"

#include <time.h>

void driver_set_thoroughness(Game *game, int thoroughness)
{
    game->host.thoroughness = thoroughness;
}

const Theatre *driver_theatre(const Game *game)
{
    assert_screen(game, "theatre");
    return screen_top_state(game);
}

static void await_until(Game *game, bool needs_only_chart)
{
    const Theatre *theatre = driver_theatre(game);
    const Commentary *commentary = &theatre->commentary;
    while (theatre->is_reviewing && commentary->state == COMMENTARY_WORKING &&
           !(needs_only_chart && commentary->chart.known > 0)) {
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
        driver_ticks(game, 1);
    }
}

void driver_await_review(Game *game)
{
    await_until(game, false);
}

void driver_await_chart(Game *game)
{
    await_until(game, true);
}
