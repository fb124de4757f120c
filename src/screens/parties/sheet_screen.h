/* A screen for reading the sheets of a party. */
#ifndef SCREENS_PARTIES_SHEET_SCREEN_H
#define SCREENS_PARTIES_SHEET_SCREEN_H

#include "game/game.h"
#include "party/sheet.h"

/* Copies the party, and what each hero has left unless that is NULL. */
void sheet_screen_open(Game *game, const Party *party, int hero, const Remainder *remainders);

#endif
