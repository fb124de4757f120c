/* Who could get at a creature before it acts again, and what that would likely cost it. Each foe is
 * taken alone, as if nobody else moved, and does its worst. Nothing here changes a battle. */
#ifndef RULES_EXPOSURE_H
#define RULES_EXPOSURE_H

#include "rules/menace.h"

/* A foe, and the worst of its means. */
typedef struct {
    CreatureId who;
    Peril peril;
    int set;          /* of a strike or a shot */
    int spell;        /* of magic or a move; else NONE */
    double chance;    /* that a blow hits, or that the magic takes its whole effect */
    double weight;    /* in hit points: to be slain, helpless or charmed is to lose them all */
    bool is_wounding; /* it does its harm by damage */
    bool can_break_spell;
    double mean;           /* the damage of the foe's whole turn, if it chose to do the most */
    double lead;           /* the chance that its turn comes first: 1 in this round */
    bool needs_both_turns; /* it must close in this round, to attack in the next */
} Threat;

/* The worst first. */
typedef struct {
    int count;
    double mean; /* if all of them pick it, and no more strike than fit round it; `lead` counts */
    Threat list[CREATURES_MAX];
} Threats;

/* What the round's end does to it there: the ground that it is on, and any bursts. */
typedef struct {
    int terrain; /* of the map's, the worst; NONE if there is no harm */
    double mean;
} GroundThreat;

typedef struct {
    Threats this_round;
    Threats next_round; /* those who may win the initiative */
    GroundThreat ground;
} Exposure;

/* How a creature's turn, or its deployment, might end. */
typedef struct {
    CreatureId who;
    Square at; /* there must be room for it */
    int set;
    bool has_attacked;
} Stance;

void exposure_of(Exposure *exposure, const Battle *battle, Stance stance);

/* One figure to compare squares by: the damage to be expected. */
static inline double exposure_mean(const Exposure *exposure)
{
    return exposure->this_round.mean + exposure->next_round.mean + exposure->ground.mean;
}

/* The wait between beginning a slow spell and casting it. */
typedef struct {
    int count;
    CreatureId order[CREATURES_MAX]; /* those of either side who act in it, the next first */
    Threats breakers;
} Interlude;

void interlude_of(Interlude *interlude, const Battle *battle, CreatureId caster, int ability);

#endif
