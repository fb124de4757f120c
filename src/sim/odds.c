#include "sim/odds.h"

#include <stdatomic.h>

struct Odds {
    Setup *setup;
    Series series;
    Errand *errand;
    atomic_int outcomes[SIDE_COUNT + 1]; /* each side's wins, and then the draws */
};

static void fight(void *context, Progress leave)
{
    Odds *odds = context;
    Referee referee;
    const Battle *battle = &referee.battle;
    for (int number = 0; number < ODDS_FIGHTS; number++) {
        referee_start(&referee, odds->setup, series_fight_seed(odds->series.seed, number),
                      (Listener){0});
        /* Asked at every command, since a great battle takes longer than a player will wait. */
        while (!battle_is_over(battle)) {
            if (!leave.tell(leave.context, number, ODDS_FIGHTS)) {
                return;
            }
            ai_play_command(&referee, odds->series.players);
        }
        odds->outcomes[battle->winner == NONE ? SIDE_COUNT : battle->winner]++;
    }
}

Odds *odds_start(Setup *setup, const AiKind players[static SIDE_COUNT], uint64_t seed, Error *error)
{
    Odds *odds = calloc(1, sizeof *odds);
    if (odds == NULL) {
        setup_free(setup);
        error_set(error, "out of memory");
        return NULL;
    }
    odds->setup = setup;
    odds->series = (Series){.players = {players[SIDE_FIRST], players[SIDE_SECOND]}, .seed = seed};
    odds->errand = errand_start(fight, odds, error);
    if (odds->errand == NULL) {
        odds_free(odds);
        return NULL;
    }
    return odds;
}

void odds_free(Odds *odds)
{
    if (odds != NULL) {
        errand_end(odds->errand);
        setup_free(odds->setup);
        free(odds);
    }
}

SeriesResult odds_so_far(const Odds *odds)
{
    SeriesResult result = {.wins = {odds->outcomes[SIDE_FIRST], odds->outcomes[SIDE_SECOND]},
                           .draws = odds->outcomes[SIDE_COUNT]};
    result.fights = result.wins[SIDE_FIRST] + result.wins[SIDE_SECOND] + result.draws;
    return result;
}
