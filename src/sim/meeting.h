/* Whether those who stand on a map can walk to each other, and to its exit. Doors are taken to be
 * open. sim/unfolding.h opens what triggers can. */
#ifndef SIM_MEETING_H
#define SIM_MEETING_H

#include "battle/setup.h"

/* The anchors from which a body of one size can walk up to some squares, if nobody is in its way.
 */
typedef struct {
    const Map *map;
    uint8_t tiles[MAP_SQUARES_MAX];
    bool has[MAP_SQUARES_MAX];
} Approaches;

/* Those that lead to one square, for a body of one square. */
void approaches_to_square(Approaches *approaches, const Map *map, Square square);

/* Those that lead next to where any of the first side's own creatures starts. */
void approaches_to_party(Approaches *approaches, const Setup *setup, Footprint footprint);

static inline bool approaches_have(const Approaches *approaches, Square square)
{
    return approaches->has[map_index(approaches->map, square)];
}

/* Whether the square can be seen from any of them: across a chasm, or through bars. */
bool approaches_overlook(const Approaches *approaches, Square square);

bool approaches_touch(const Approaches *approaches, Zone zone);

#endif
