/* Carries out what a creature's affects do at a named moment: venom on a hit, a gaze as its turn
 * opens, a troll's healing as the round ends. */
#ifndef RULES_RESOLVE_MOMENTS_H
#define RULES_RESOLVE_MOMENTS_H

#include "rules/attack.h"
#include "rules/resolve/emit.h"

/* What brought the moment about. Only `other` must be set, to NONE if there is nobody. */
typedef struct {
    CreatureId other;
    Tags tags;
    const Strike *strike; /* at a moment of an attack */
    int damage;
    int routine; /* 1 or 2 */
    int roll;
    int hits;   /* of that routine, in this flurry */
    int *shove; /* if set, where a push of `other` is kept until the flurry is over */
} Cause;

/* A copy of those of a creature's conditions that answer a moment: its own list changes as effects
 * are carried out. */
typedef struct {
    CreatureId who;
    Moment moment;
    int count;
    Condition list[CONDITIONS_MAX];
} Borne;

void moment_gather(Borne *borne, const Referee *referee, CreatureId who, Moment moment);

/* For those that the creature still has; for a blow that has felled it, those that it had. */
void moment_run_borne(Referee *referee, const Borne *borne, Cause cause);

/* For every condition that the creature has. */
static inline void moment_run(Referee *referee, CreatureId who, Moment moment, Cause cause)
{
    if (creature_at(referee, who)->mask & mask_of_moment(moment)) {
        Borne borne;
        moment_gather(&borne, referee, who, moment);
        moment_run_borne(referee, &borne, cause);
    }
}

/* For one, which the creature need not have: it may just have expired, or be its sword's. */
void moment_run_condition(Referee *referee, CreatureId who, Condition condition, Moment moment,
                          Cause cause);

/* One effect being carried out, with what the effects of its affect share at this moment. */
typedef struct {
    CreatureId who;
    Condition condition;
    const Effect *effect;
    Cause cause;
    int roll; /* the d100, or 0 until one is needed */
    int band_end;
    CreatureId mark; /* the foe that its rays keep to */
    int rays;
} Deed;

bool moment_passes_chance(Referee *referee, Deed *deed);

#endif
