/* What the damage lab is asked, and every answer to it in order of damage. */
#ifndef SCREENS_ARENA_LAB_H
#define SCREENS_ARENA_LAB_H

#include "sim/damage_lab.h"
#include "sim/spell_lab.h"

typedef enum {
    LAB_WEAPONS, /* against the monster, as are spells */
    LAB_SPELLS,
    LAB_MONSTER, /* its own attacks, against heroes */
    LAB_MODE_COUNT,
} LabMode;

/* One way of doing harm. */
typedef struct {
    int hero; /* of the party; with none, a class for LAB_MONSTER and otherwise 0 */
    bool is_spell;
    int index; /* a set or an ability of whoever acts, or else a row of the catalogue */
    double mean;
    char name[2 * NAME_SIZE];
} LabChoice;

/* Owns `choices`. */
typedef struct {
    const Catalogue *catalogue;
    LabMode mode;
    int monster;
    Party party;      /* with no heroes, it is anyone */
    int strength_row; /* these two are anyone's */
    int level;
    char search[NAME_SIZE];

    LabChoice *choices; /* those that match the search, the most harmful first */
    int choice_count;

    /* Of the choice that was tried last. */
    Profile target;
    TrialResult blow;
    SpellResult spell;
    Error error;
} Lab;

/* Lists the choices afresh. */
void lab_list(Lab *lab);
bool lab_try(Lab *lab, const LabChoice *choice);
void lab_free(Lab *lab);

#endif
