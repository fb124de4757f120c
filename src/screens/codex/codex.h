/* The Codex: everything in the data, to search, sort and browse. */
#ifndef SCREENS_CODEX_CODEX_H
#define SCREENS_CODEX_CODEX_H

#include "game/game.h"

void codex_open(Game *game);

/* At that row of the catalogue's monsters. */
void codex_open_monster(Game *game, int monster);

/* At that row of its perks. */
void codex_open_perk(Game *game, int perk);

#endif
