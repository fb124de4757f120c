/* Closing many screens at once. Each is first asked to save what it holds, and if any cannot, the
 * player is told what would be lost and may stay. */
#ifndef GAME_LEAVING_H
#define GAME_LEAVING_H

#include "game/game.h"

void leaving_quit(Game *game);
void leaving_for_title(Game *game);

#endif
