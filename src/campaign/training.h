/* Perks on the road: a waiting pick is made for nothing, and in camp one perk can be changed for
 * another, for gold. party/perks.h says what a hero may take. */
#ifndef CAMPAIGN_TRAINING_H
#define CAMPAIGN_TRAINING_H

#include "campaign/campaign.h"

bool training_take(Campaign *campaign, int hero, const Perk *perk, Error *error);

/* For changing one perk. */
int training_fee(const Campaign *campaign, int hero);

/* Fails, with the reason, unless the hero could give `old` up now, and the purse could pay. */
bool training_can_give_up(const Campaign *campaign, int hero, const Perk *old, Error *error);

/* The same, and it must then be able to take `perk`. */
bool training_can_change(const Campaign *campaign, int hero, const Perk *old, const Perk *perk,
                         Error *error);

bool training_change(Campaign *campaign, int hero, const Perk *old, const Perk *perk, Error *error);

#endif
