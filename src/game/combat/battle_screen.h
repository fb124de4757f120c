/* The screen on which a battle is fought. It is saved, command by command, as its replay. */
#ifndef GAME_COMBAT_BATTLE_SCREEN_H
#define GAME_COMBAT_BATTLE_SCREEN_H

#include "arena/army.h"
#include "game/game.h"
#include "store/replay.h"

/* Fills in the date and the sides' names. A failure is a dialog. */
void battle_screen_open(Game *game, const Matchup *matchup, uint64_t seed, ReplayFacts facts);

/* Carries on the unfinished battle in a replay file. */
void battle_screen_resume(Game *game, const char *path);

/* The title's Continue: the newest unfinished battle. */
bool battle_screen_can_continue(const Game *game);
void battle_screen_continue(Game *game);

#endif
