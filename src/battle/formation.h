/* The shape that a side would take on open ground, judged from its profiles and with no dice. */
#ifndef BATTLE_FORMATION_H
#define BATTLE_FORMATION_H

#include "battle/setup.h"

typedef enum {
    ECHELON_VAN,  /* those who fight by hand */
    ECHELON_REAR, /* leaders, casters, shooters and the frailer heroes */
    ECHELON_COUNT,
} EchelonKind;

/* Its stations are counted back from its own front rank, and its members are in order of choosing.
 */
typedef struct {
    int count;
    CreatureId members[CREATURES_MAX];
    Station stations[CREATURES_MAX];
} Echelon;

/* For those of the side who have no post. */
void formation_plan(const Setup *setup, Side side, Echelon echelons[ECHELON_COUNT]);

#endif
