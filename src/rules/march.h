/* How far the two sides have still to walk to meet, by which the draw rule knows an approach. */
#ifndef RULES_MARCH_H
#define RULES_MARCH_H

#include "battle/battle.h"

/* The points of movement that would bring each standing creature beside a foe, by the way that its
 * own body can take, all added up. One that has no way adds nothing. The party's walk to
 * the nearest lever or zone of a trigger counts too. */
int32_t march_left(const Battle *battle);

#endif
