/* The table that a round robin makes: each monster's record, score and Bradley-Terry rating. */
#ifndef SIM_RANKING_H
#define SIM_RANKING_H

#include "sim/round_robin.h"

typedef struct {
    const Monster *monster;
    int64_t wins;
    int64_t losses;
    int64_t draws;
    double score; /* (wins + draws / 2) / fights */
    /* On the scale of chess: the mean is 1500, and 400 points are odds of ten to one. */
    double rating;
    double margin; /* half of the rating's 95% interval, taking the others' ratings as known */
} Standing;

/* One for each of the catalogue's monsters, by score, best first, from the pairs done so far. The
 * caller frees them. NULL when out of memory. */
Standing *ranking_make(const RoundRobin *robin);

double ranking_score(const Standing *standing);

/* The standings as CSV, for the caller to free; NULL when out of memory. It names monsters by id,
 * since a spreadsheet turns a key such as 1:8 into a time, and no cell can be read as a formula. */
char *ranking_csv(const Standing *standings, int count);

#endif
