/* A round robin fought in the background, for a screen that shows it filling in. */
#ifndef SIM_TOURNEY_H
#define SIM_TOURNEY_H

#include "sim/ranking.h"

typedef struct Tourney Tourney;

/* The catalogue must outlive it. NULL on failure. */
Tourney *tourney_start(const Catalogue *catalogue, RoundRobinRules rules, int threads,
                       Error *error);

/* Stops it first if it is still running. */
void tourney_free(Tourney *tourney);

/* It keeps what it has fought so far, and can be resumed. */
void tourney_stop(Tourney *tourney);
bool tourney_resume(Tourney *tourney, Error *error);

/* Takes in what has been fought since the last call, and returns whether more is to come. */
bool tourney_poll(Tourney *tourney);

/* As of the last poll, and good until the next. The standings are NULL before the first results. */
const RoundRobin *tourney_results(const Tourney *tourney);
const Standing *tourney_standings(const Tourney *tourney);

/* Why it stopped short of its own accord, or NULL. */
const char *tourney_trouble(const Tourney *tourney);

#endif
