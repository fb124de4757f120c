/* The exact odds of one spell on one creature, through every way that the dice can fall. It serves
 * rules/spell_forecast.c. */
#ifndef RULES_VICTIM_FORECAST_H
#define RULES_VICTIM_FORECAST_H

#include "rules/manoeuvre.h"
#include "rules/spell_forecast.h"

/* A spell and one creature that it catches. */
typedef struct {
    const Battle *battle;
    const Casting *casting;
    const Spell *spell;
    const Area *area;
    const Creature *victim;
    VictimForecast *forecast;
    Histogram *histogram; /* of the damage to it, or NULL */
    const Strike *blows;  /* of a `strike`; NULL if it is left out */
    Defences defences;
    double passes;      /* the chance that a strike gets as far as the save */
    double outcomes[2]; /* and that it is then not, or is, saved against */

    /* How the spell's limits can fall, as QuotaVisitor tells it: by whether the creature is struck
     * with a damage roll of its own, and then by its strikes with the roll that all share. */
    int courses[2][AREA_SQUARES_MAX + 1];
    int all_courses;

    int totals[EFFECTS_MAX]; /* of each effect's damage dice; 0 for any other effect */
    double odds[EFFECTS_MAX][DICE_TOTALS_MAX];
} Meeting;

/* Fills the meeting's `forecast`, which names the victim, and its `histogram`. It needs the battle,
 * the casting, the spell, the area, `blows`, `totals` and `odds`, and works out the rest. */
void forecast_victim(Meeting *meeting);

#endif
