/* Gaining and losing conditions, with all that follows from it. */
#ifndef RULES_RESOLVE_CONDITIONS_H
#define RULES_RESOLVE_CONDITIONS_H

#include "battle/setback.h"
#include "rules/resolve/emit.h"

typedef struct {
    int affect;
    CreatureId source;
    int level;
    int rounds; /* counting this one; 0 if it lasts */
    int charges;
    bool is_magical;
} Grant;

/* Rolls the duration and charges of a `grant` effect. */
Grant conditions_roll_grant(Referee *referee, const Effect *effect, CreatureId source,
                            Potency potency);

/* It renews the same affect from an earlier spell, and never cuts it short. An inborn one stays. */
void conditions_grant(Referee *referee, CreatureId who, Grant grant);

/* These do nothing if the creature does not have the affect. Only one that expires or whose charges
 * are all spent has its last effects. */
void conditions_end(Referee *referee, CreatureId who, int affect);
void conditions_expire(Referee *referee, CreatureId who, int affect);
void conditions_spend(Referee *referee, CreatureId who, int affect, int charges);

/* Ends every condition that gives one of these states. */
void conditions_end_with(Referee *referee, CreatureId who, States any);

/* Ends all that are not inborn, as their bearer falls. */
void conditions_shed(Referee *referee, CreatureId who);

/* Does nothing unless the creature is in the middle of a spell. What is left of its turn stays. */
void conditions_lose_spell(Referee *referee, CreatureId who, SpellLoss why);

/* Puts another weapon in its hand if the one that it held is gone. */
void conditions_rearm(Referee *referee, CreatureId who);

#endif
