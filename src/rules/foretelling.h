/* What a battle's triggers are going to do, and where: the one answer for the rules, the screen and
 * the computer. Nothing here changes a battle. */
#ifndef RULES_FORETELLING_H
#define RULES_FORETELLING_H

#include "battle/triggers.h"
#include "rules/area.h"

enum {
    FORETOLD_SQUARES_MAX = 4 * AREA_SQUARES_MAX
};

/* Whether it is ever shown beforehand. One that only speaks or sets facts is not, unless it has a
 * `warning` or meets the bonus goal. */
bool trigger_is_foretold(const Setup *setup, int trigger);

/* Those to show now: a `round N` trigger through round N-1, and any other for as long as it could
 * fire. */
TriggerSet triggers_foretold(const Battle *battle);

typedef struct {
    CreatureId who;
    Body body;
} ForetoldArrival;

/* The row has the rest: its `warning`, the round, zone or lever in `when`, and the zones of its
 * DO_GROUND deeds. */
typedef struct {
    int arrival_count;
    int struck_count;
    ForetoldArrival arrivals[CREATURES_MAX]; /* but for any who would find no room */
    Square struck[FORETOLD_SQUARES_MAX];     /* by its spells; each once */
} Foretelling;

/* What the trigger would do if nobody moved before it fired. It copies the battle to find out. */
void foretell(const Battle *battle, int trigger, Foretelling *foretelling);

/* A DO_CAST deed as a casting, whose caster is NONE. One that runs in a line begins on its square,
 * and heads for the party's start. */
Casting trigger_casting(const Battle *battle, const Trigger *trigger, const TriggerDeed *deed);

#endif
