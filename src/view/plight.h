/* What shows in the way a creature stands. It goes by the states and tags of its conditions, never
 * by their names, so a mod's conditions show too. */
#ifndef VIEW_PLIGHT_H
#define VIEW_PLIGHT_H

#include "battle/battle.h"

/* The first that a creature has gives its pose and its colour. */
typedef enum {
    PLIGHT_HELD,
    PLIGHT_ASLEEP,
    PLIGHT_SICK,
    PLIGHT_PACIFIED,
    PLIGHT_DAZED, /* it loses its turns for any other reason */
    PLIGHT_AFRAID,
    PLIGHT_CHARMED,
    PLIGHT_BERSERK,
    PLIGHT_ROOTED,
    PLIGHT_COUNT,
} Plight;

typedef uint16_t Plights; /* a bit for each */

static inline bool plights_have(Plights plights, Plight plight)
{
    return (plights >> plight & 1) != 0;
}

/* One that is down has none. */
Plights creature_plights(const Battle *battle, const Creature *creature);

/* Of one affect. */
Plights affect_plights(const Affect *affect);

#endif
