/* Hit points, mana, grace and food between battles, and what restores them: rest and the temple.
 * Both are given on credit, so that a poor party is never stuck. */
#ifndef CAMPAIGN_VIGOUR_H
#define CAMPAIGN_VIGOUR_H

#include "campaign/campaign.h"

/* `now` is negative when overdrawn. */
typedef struct {
    int now;
    int most;
} Reserve;

/* Mana and grace are 0 of 0 for a hero with nothing to spend them on. */
typedef struct {
    Reserve hp;
    Reserve mana;
    Reserve grace;
} Reserves;

typedef struct {
    int hours; /* of the slowest; 0 if nobody needs any */
    int gold;
    int rations; /* that the party would eat, if it had them */
} RestPlan;

Reserves vigour_reserves(const Campaign *campaign, int hero);

/* Makes a newcomer whole and fed, and from now on it knows only the spells that it has learnt. */
void vigour_join(Campaign *campaign, int hero);

/* Uses up food, and eats rations when it runs out. */
void vigour_use_food(Campaign *campaign, int hero, int food);

RestPlan vigour_plan_rest(const Campaign *campaign);

/* A hero whose food runs out regains mana and grace, but no hit points. */
bool vigour_rest(Campaign *campaign, Error *error);

int vigour_temple_fee(const Campaign *campaign, int hero);

/* Undoes death, poison, stone or worse, and heals every wound. */
bool vigour_restore(Campaign *campaign, int hero, Error *error);

#endif
