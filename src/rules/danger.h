/* The squares that creatures menace on their next turns. Lines of sight from every stand take time,
 * so they are charted a little at a go. */
#ifndef RULES_DANGER_H
#define RULES_DANGER_H

#include "rules/menace.h"

/* The bits of a square: what could be done to somebody who stood there. */
enum {
    DANGER_STRIKE = 1 << PERIL_STRIKE,
    DANGER_SHOT = 1 << PERIL_SHOT,
    DANGER_MAGIC = 1 << PERIL_MAGIC,
    DANGER_MOVE = DANGER_MAGIC << 1, /* the creature itself could come there */
};

/* A plain value. Only `squares` is for others to read. */
typedef struct {
    uint8_t squares[MAP_SQUARES_MAX]; /* by map index */
    Referee foresight;
    Menace menace;
    int means; /* the next to be charted */
    int stand;
    bool is_aimed_at[MAP_SQUARES_MAX]; /* with that means */
} Danger;

void danger_clear(Danger *danger);

/* Begins to add a creature's squares to those that are marked. */
void danger_add(Danger *danger, const Battle *battle, CreatureId who);

/* Goes on with it until `*effort` is spent: a unit is about one line of sight. Returns whether the
 * creature is done. */
bool danger_chart(Danger *danger, int *effort);

#endif
