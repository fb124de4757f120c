/* Lets a computer player take a turn in the scene. */
#ifndef SUPPORT_AUTOPLAY_H
#define SUPPORT_AUTOPLAY_H

#include "ai/ai.h"
#include "support/scene.h"

/* Gives the creature a fresh turn and plays it out, through the aiming of a slow spell. Fails the
 * test if a command is refused. */
void autoplay_turn(AiKind kind, CreatureId who);

/* Whom it attacked first, or NONE. */
CreatureId autoplay_target(CreatureId who);

#endif
