/* Taking up where the player left off: an unfinished battle, within its campaign if it has one. */
#ifndef SCREENS_CAMPAIGN_CARRY_ON_H
#define SCREENS_CAMPAIGN_CARRY_ON_H

#include "game/game.h"

/* The title's Continue: the newest unfinished battle, or else the campaign last played. */
bool carry_on_is_possible(const Game *game);
void carry_on(Game *game);

/* The unfinished battle in a replay file. */
void carry_on_battle(Game *game, const char *path);

#endif
