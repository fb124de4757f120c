/* Who is in the party, and in what order: recruiting, dismissing and changing places. */
#ifndef CAMPAIGN_COMPANY_H
#define CAMPAIGN_COMPANY_H

#include "campaign/campaign.h"

/* Who of that class would join: at the party's lowest score but no higher a level than the next
 * battle is made for, with the class's kit and an empty pack. It is the same hero until it is hired
 * or a battle is won. */
bool company_candidate(const Campaign *campaign, const HeroClass *hero_class, Hero *candidate,
                       Error *error);

/* What the shop would ask for its kit, so that no gold is made by hiring and dismissing. */
int company_fee(const Campaign *campaign, const Hero *candidate);

bool company_recruit(Campaign *campaign, const HeroClass *hero_class, Error *error);

/* Its gear goes to the stash. The last hero cannot be dismissed. */
bool company_dismiss(Campaign *campaign, int hero, Error *error);

/* Their order settles close calls in the formation: see battle/formation.h. */
bool company_swap(Campaign *campaign, int hero, int other, Error *error);

#endif
