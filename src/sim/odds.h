/* The odds of a battle, found in the background by fighting it many times with other dice. */
#ifndef SIM_ODDS_H
#define SIM_ODDS_H

#include "sim/series.h"

enum {
    ODDS_FIGHTS = 400
};

typedef struct Odds Odds;

/* Takes the finished Setup, even when it fails and returns NULL. The sides keep their ends, as they
 * will in the real battle. */
Odds *odds_start(Setup *setup, const AiKind players[static SIDE_COUNT], uint64_t seed,
                 Error *error);

/* Stops it first if it is still running. */
void odds_free(Odds *odds);

/* The fights so far; `rounds` is not counted. It is done at ODDS_FIGHTS. */
SeriesResult odds_so_far(const Odds *odds);

#endif
