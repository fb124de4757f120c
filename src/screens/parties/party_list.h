/* The Parties screen: the ready-made party and the saved ones, to fight with, edit or delete. */
#ifndef SCREENS_PARTIES_PARTY_LIST_H
#define SCREENS_PARTIES_PARTY_LIST_H

#include "game/game.h"

void party_list_open(Game *game);

#endif
