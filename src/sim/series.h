/* Many fights of one matchup between computer players, on many threads. The armies change ends for
 * every other fight, except in an encounter. Each fight's dice depend only on the seed and its
 * number, so the result is the same however many threads there are. */
#ifndef SIM_SERIES_H
#define SIM_SERIES_H

#include "ai/ai.h"
#include "sim/army.h"
#include "sim/crew.h"
#include "sim/scorecard.h"

enum {
    SERIES_FIGHTS_MAX = 1000000000
};

typedef struct {
    const Matchup *matchup;
    AiKind players[SIDE_COUNT]; /* by army */
    uint64_t seed;
    int fights;
    int threads;
    Progress progress;
    Scorecard *card; /* NULL, or one for series_run to fill in and the caller to free */
    /* May be NULL. Any thread asks it between the master's turns, since its fights are long. */
    bool (*must_stop)(void);
} Series;

typedef struct {
    int fights;
    int wins[SIDE_COUNT]; /* by army */
    int draws;
    int bonuses;    /* the fights in which the bonus goal was met */
    int64_t rounds; /* of all the fights together */
} SeriesResult;

/* Fails only if the battle cannot be set up. If it is stopped, fewer fights are counted. */
bool series_run(const Series *series, const Catalogue *catalogue, SeriesResult *result,
                Error *error);

/* All that is needed to fight one of a series again. The caller frees the Setup. */
typedef struct {
    Setup *setup;
    uint64_t seed;
} CountedFight;

/* The first fight of the series that one of the armies wins. Fails if there is none. */
bool series_find_win(const Series *series, const Catalogue *catalogue, Side army,
                     CountedFight *found, Error *error);

/* The seed of one of its fights, counted from 0. The odd ones are swapped. */
uint64_t series_fight_seed(uint64_t seed, int fight);

/* Whether the master plays in it. */
bool series_is_slow(const Series *series);

/* Counts in a battle that is over. */
void series_count(SeriesResult *result, const Battle *battle, bool is_swapped);

/* Wilson's 95% interval for the share of fights that would end so, as fractions. */
typedef struct {
    double low;
    double high;
} Interval;

Interval series_interval(int count, int fights);

#endif
