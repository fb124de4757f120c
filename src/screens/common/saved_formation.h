/* Keeps where a saved party was placed, for its next battle. */
#ifndef SCREENS_COMMON_SAVED_FORMATION_H
#define SCREENS_COMMON_SAVED_FORMATION_H

#include "game/screen.h"
#include "store/party_file.h"

/* Notes the side's formation in the entry and in its file, if it has one. A failure is a notice. */
void saved_party_keep_formation(SavedParty *saved, Game *game, const Battle *battle, Side side);

#endif
