/* From whose point of view a battle is told. */
#ifndef SCREENS_COMMON_OWN_SIDE_H
#define SCREENS_COMMON_OWN_SIDE_H

#include "store/replay.h"

/* Whether one person played the computer. */
static inline bool is_personal(const ReplayFacts *facts)
{
    return (facts->sides[SIDE_FIRST].player == PLAYER_PERSON) !=
           (facts->sides[SIDE_SECOND].player == PLAYER_PERSON);
}

/* That person's side, or else the first. */
static inline Side own_side(const ReplayFacts *facts)
{
    return is_personal(facts) && facts->sides[SIDE_SECOND].player == PLAYER_PERSON ? SIDE_SECOND
                                                                                   : SIDE_FIRST;
}

#endif
