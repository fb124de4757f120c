/* The hero sheet: a screen of its own, and the last step of making a hero. */
#ifndef GAME_PARTIES_SHEET_VIEW_H
#define GAME_PARTIES_SHEET_VIEW_H

#include "game/game.h"
#include "game/parties/panels.h"

void sheet_view_describe(Ui *ui, Box box, HeroView view);

/* The part on parchment: weapons, gear, skills, traits and spells. */
void sheet_view_describe_lists(Ui *ui, Box box, HeroView view, const Sheet *sheet);

/* Copies the party, and what each hero has left unless that is NULL. */
void sheet_view_open(Game *game, const Party *party, int hero, const Remainder *remainders);

#endif
