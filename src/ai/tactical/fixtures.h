/* The tactical player's use of doors to keep foes out, and of levers and chests. */
#ifndef AI_TACTICAL_FIXTURES_H
#define AI_TACTICAL_FIXTURES_H

#include "ai/tactical/survey.h"

typedef enum {
    SIEGE_NONE,
    SIEGE_IDLE,   /* it keeps a door shut when it has nobody to strike */
    SIEGE_URGENT, /* it would rather do that than strike */
} Siege;

/* Whether a shut door between the sides would serve its own. */
Siege fixtures_siege(const Survey *survey);

/* Its next step in shutting and holding the first door on `way`, which leads to its foes. A
 * COMMAND_GUARD may need a change of weapon first. False if that door would keep nobody out, or is
 * too far off. */
bool fixtures_pick_barring(const Survey *survey, const Command *way, Command *command);

/* For a hero who is stuck for a way, its next step towards using whatever might open one. What wins
 * the battle is in ai/errand.h. A bonus goal is left for the player to aim at. */
bool fixtures_pick_errand(const Survey *survey, Command *command);

#endif
