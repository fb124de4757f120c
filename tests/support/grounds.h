/* Scenes with doors, chasms and fire in them, for bodies of every footprint. */
#ifndef SUPPORT_GROUNDS_H
#define SUPPORT_GROUNDS_H

#include "support/scene.h"

enum {
    DIVIDE_X = 8, /* the first column of what divides the hall */
    GATE_Y = 2,   /* and of its two middle rows, the upper */
};

#define FOR_FOOTPRINTS(footprint)                                                                  \
    for (Footprint footprint = FOOTPRINT_1X1; (footprint) <= FOOTPRINT_2X2; (footprint)++)

/* A hall of six rows, with DIVIDE_X open columns on each side of a divide: the glyphs of `middle`
 * in its two middle rows, and those of `sides` in the rest. */
void grounds_hall(const char *middle, const char *sides);

Profile grounds_dummy(Footprint footprint);

/* Puts it on the first side, in the gate's rows, that many open columns west of the divide. */
CreatureId grounds_put_west(Profile profile, int gap);

/* The id of the terrain that is there now. */
const char *grounds_at(int x, int y);

Refusal grounds_use(CreatureId who, int x, int y);

/* A map with every kind of ground that acts. */
#define GROUNDS_KEEP_FILE "maps/keep.txt", grounds_keep
extern const char grounds_keep[];

#endif
