/* What the computer does about triggers when it plays the party: it sends a hero to the lever,
 * chest or zone that wins the battle or opens the way, and sets no foot where that would lose it.
 */
#ifndef AI_ERRAND_H
#define AI_ERRAND_H

#include "ai/mind.h"
#include "battle/triggers.h"

/* The unfired triggers that win the battle or keep it from being lost, with those whose facts they
 * need. */
TriggerSet errand_aims(const Battle *battle);

/* Its next step on such an errand. False if it has none, or can get no further this turn. */
bool errand_pick(const Mind *mind, Command *command);

/* The command, or another in its place if it would lose the battle. */
Command errand_keep_safe(const Mind *mind, Command command);

#endif
