/* Before round 1: which heroes may be placed, and where. Nothing here changes a battle. */
#ifndef RULES_DEPLOYMENT_H
#define RULES_DEPLOYMENT_H

#include "rules/command.h"

/* The hero with whom that side's deployment starts, or NONE if the side gets none. */
CreatureId deployment_first_hero(const Battle *battle, Side side);

/* Whether the deploying side may take that creature in hand. Any number may be asked about. */
Refusal deployment_check_hero(const Battle *battle, int who);

/* Whether the hero in hand may go there, changing places with any hero who is. */
Refusal deployment_check_place(const Battle *battle, Square at);

#endif
