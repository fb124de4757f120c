/* The screen on which a party is made or edited. It saves every change as it goes. */
#ifndef SCREENS_PARTIES_CREATION_H
#define SCREENS_PARTIES_CREATION_H

#include "game/game.h"
#include "party/party.h"

/* Copies the party. An empty one is given its first hero. With a NULL path it goes to a new file,
 * once it has been changed or taken a step further. */
void creation_open(Game *game, const Party *party, const char *path);

/* The same, at the perks of the first hero with a choice waiting. */
void creation_open_at_perks(Game *game, const Party *party, const char *path);

/* A new party whose last step goes back to the screen beneath, and not to a Quick Battle. */
void creation_open_for_campaign(Game *game, const Party *party);

#endif
