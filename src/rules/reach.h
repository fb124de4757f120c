/* Where a creature can go this turn, and by which path. */
#ifndef RULES_REACH_H
#define RULES_REACH_H

#include "rules/flood.h"

/* A safe path is chosen wherever there is one. */
typedef struct {
    Flood shortest; /* holds every anchor within reach */
    Flood safe;
} Reach;

void reach_compute(Reach *reach, const Battle *battle, CreatureId who);

/* The flood to take cost and path from for that anchor; NULL if it is out of reach. */
const Flood *reach_route(const Reach *reach, Square to);

#endif
