/* The camp: rest, the temple, gear, the shop, spells and recruits. On a run with no camp it is a
 * halt, where only gear and spells can be seen to. */
#ifndef GAME_CAMP_CAMP_SCREEN_H
#define GAME_CAMP_CAMP_SCREEN_H

#include "game/campaign/journey.h"

/* Borrows the journey, and saves it after every change. */
void camp_screen_open(Game *game, Journey *journey);

#endif
