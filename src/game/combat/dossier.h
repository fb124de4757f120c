/* The inspector's text: a creature's conditions, weapons, traits and spells, each described. */
#ifndef GAME_COMBAT_DOSSIER_H
#define GAME_COMBAT_DOSSIER_H

#include "battle/battle.h"

/* Writes lines with spans in them. */
void dossier_write(const Battle *battle, CreatureId who, char *text, size_t size);

#endif
