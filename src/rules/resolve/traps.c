#include "rules/resolve/traps.h"

#include "rules/resolve/magic.h"

/* A trap has no caster, so its victim stands in as one. */
static void spring(Referee *referee, CreatureId who, int trap)
{
    const Map *map = &referee->battle.setup->map;
    const TrapKind *kind = map_trap_kind(map, trap);
    const Casting casting = {
        .caster = who,
        .from = creature_at(referee, who)->body.at,
        .spell = kind->spell.index,
        .ability = NONE,
        .potency = {.level = kind->level},
        .aim = {map->traps.list[trap].at, 1, {who}},
    };
    emit(referee, (Event){EVENT_TRAP, who, .trap = {(int16_t)trap, TRAP_SPRUNG, 0, 0}});
    magic_take_effect(referee, &casting, true);
}

bool traps_tread(Referee *referee, CreatureId who)
{
    const Battle *battle = &referee->battle;
    const Traps *traps = &battle->setup->map.traps;
    const Creature *creature = creature_at(referee, who);
    for (int trap = 0; trap < traps->count && creature->profile->is_hero; trap++) {
        if (battle->traps[trap] < TRAP_SPRUNG && creature_stands(creature) &&
            body_contains(creature->body, traps->list[trap].at)) {
            spring(referee, who, trap);
            return true;
        }
    }
    return false;
}
