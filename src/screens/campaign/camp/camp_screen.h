/* The camp: rest, the temple, gear, the shop, spells and recruits. On a run with no camp it is a
 * halt, where only gear and spells can be seen to. */
#ifndef SCREENS_CAMPAIGN_CAMP_CAMP_SCREEN_H
#define SCREENS_CAMPAIGN_CAMP_CAMP_SCREEN_H

#include "screens/campaign/journey.h"

/* Borrows the journey, and saves it after every change. */
void camp_screen_open(Game *game, Journey *journey);

/* The same, at the perks of the first hero who has one to choose. Does nothing if none has. */
void camp_screen_offer_perks(Game *game, Journey *journey);

#endif
