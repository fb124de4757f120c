/* The spells that a caster has on keys of their own, and the one that it cast last. */
#ifndef SCREENS_BATTLE_QUICK_SLOTS_H
#define SCREENS_BATTLE_QUICK_SLOTS_H

#include "game/game.h"
#include "screens/battle/preview.h"
#include "store/favourites_file.h"

/* Starts zeroed. What the player chooses lasts for the battle even if it cannot be saved. */
typedef struct {
    /* The active creature's. Each is an ability, or NONE. */
    int slots[QUICK_SLOTS];
    int last;

    bool is_read[CREATURES_MAX]; /* these two are by profile */
    Favourites favourites[CREATURES_MAX];
    bool has_told_trouble;
} QuickSlots;

/* Takes up the previewer's creature. A slot that the player has not set, or whose spell the
 * creature does not know, gets a suggestion. */
void quick_slots_begin(QuickSlots *quick, Game *game, const Previewer *previewer);

/* A spell that is in another slot changes places with the one in this. */
void quick_slots_set(QuickSlots *quick, Game *game, const Previewer *previewer, int slot,
                     int ability);

void quick_slots_note_cast(QuickSlots *quick, Game *game, const Previewer *previewer, int ability);

#endif
