#include "rules/deployment.h"

static bool can_be_placed(const Battle *battle, CreatureId who, Side side)
{
    const Creature *creature = &battle->creatures[who];
    return creature->profile->is_hero && creature->side == side && creature_stands(creature) &&
           !battle->setup->entrants[who].is_guest;
}

CreatureId deployment_first_hero(const Battle *battle, Side side)
{
    const Terms *terms = &battle->setup->terms;
    const Surprise ambush = side == SIDE_FIRST ? SURPRISE_FIRST : SURPRISE_SECOND;
    if (!terms->has_deployment || terms->surprise == ambush) {
        return NONE;
    }
    for (int who = 0; who < battle->creature_count; who++) {
        if (can_be_placed(battle, (CreatureId)who, side)) {
            return (CreatureId)who;
        }
    }
    return NONE;
}

Refusal deployment_check_hero(const Battle *battle, int who)
{
    if (who < 0 || who >= battle->creature_count) {
        return REFUSED_MALFORMED;
    }
    const Side side = battle->creatures[battle->active].side;
    return can_be_placed(battle, (CreatureId)who, side) ? ALLOWED : REFUSED_NOT_A_HERO;
}

Refusal deployment_check_place(const Battle *battle, Square at)
{
    const Side side = battle->creatures[battle->active].side;
    const CreatureId other = battle_occupant(battle, at);
    if (!deployment_zone_has(&battle->setup->map, side, at)) {
        return REFUSED_OUTSIDE_ZONE;
    }
    if (other != NONE && !can_be_placed(battle, other, side)) {
        return REFUSED_BLOCKED;
    }
    return battle_can_swap(battle, battle->active, at) ? ALLOWED : REFUSED_BLOCKED;
}
