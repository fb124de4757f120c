/* A rough measure of how well a hero is armed, for choosing between pieces of gear. */
#ifndef CAMPAIGN_WORTH_H
#define CAMPAIGN_WORTH_H

#include "party/reckon.h"

/* The damage that it would deal to a middling foe in the time that the foe took to fell it, on no
 * particular scale. Only ratios for one hero mean anything. Always above 0. */
int64_t worth_of_hero(Reckoning reckoning);

/* The most Arm that is wise: a mage's spells fail with it, so no more than its class's kit has. */
int worth_arm_limit(Reckoning reckoning);

#endif
