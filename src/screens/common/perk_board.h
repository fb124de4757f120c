/* A hero's perks laid out in rows of cards: those that it has, those open to it, and those to come.
 */
#ifndef SCREENS_COMMON_PERK_BOARD_H
#define SCREENS_COMMON_PERK_BOARD_H

#include "party/reckon.h"

typedef enum {
    GROUP_TAKEN,
    GROUP_OPEN_MOVES,
    GROUP_OPEN_LASTING,
    GROUP_TO_COME,
    GROUP_BARRED, /* other classes', which only a search turns up */
    GROUP_COUNT,
} PerkGroup;

typedef struct {
    const Perk *perk; /* NULL for a choice that is waiting */
    PerkGroup group;
    int rank; /* within the group */
    int row;
    int column;
} PerkPlace;

/* Owns `places`, which are in the order shown. */
typedef struct {
    PerkPlace *places;
    int count;
    int row_count;
} PerkBoard;

/* Of those that match the search, which may be empty. The board is bare when memory runs out. */
PerkBoard perk_board_make(Reckoning reckoning, const char *search, int columns);
void perk_board_free(PerkBoard *board);

/* NULL if the perk is not on it. */
const PerkPlace *perk_board_find(const PerkBoard *board, const Perk *perk);

/* Whether it is one class's alone. */
static inline bool perk_is_own(const Perk *perk)
{
    return perk->classes.count == 1 && perk->callings.count == 0;
}

/* The level from which a hero could have it, after those that it follows. */
int perk_board_level(const Catalogue *catalogue, const Perk *perk);

/* Whether the affect is one of those perks, which is then shown in its place. */
bool perks_give(const Perk *const *perks, int count, const Affect *affect);

#endif
