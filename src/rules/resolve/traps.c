#include "rules/resolve/traps.h"

#include "rules/feat.h"
#include "rules/resolve/magic.h"

static void look(Referee *referee, CreatureId who, int divisor)
{
    const Battle *battle = &referee->battle;
    const Map *map = &battle->setup->map;
    const Creature *looker = creature_at(referee, who);
    const Talent *talent = profile_talent(looker->profile, SKILL_FIND_TRAPS);
    for (int trap = 0; talent != NULL && trap < map->traps.count; trap++) {
        const int range =
            battle_range(battle, looker->body, body_of_square(map->traps.list[trap].at));
        if (battle->traps[trap] != TRAP_HIDDEN || range == NONE ||
            range > talent->range / divisor) {
            continue;
        }
        const TrapKind *kind = map_trap_kind(map, trap);
        const int chance = talent_chance(talent, kind->level, kind->concealment) / divisor;
        const int roll = roll_die(referee, 100);
        if (roll <= chance) {
            emit(referee,
                 &(Event){EVENT_TRAP, who,
                          .trap = {(int16_t)trap, TRAP_FOUND, (int16_t)roll, (int16_t)chance}});
        }
    }
}

void traps_notice(Referee *referee, CreatureId who)
{
    if (!creature_is(creature_at(referee, who), STATE_HELPLESS | STATE_IDLE)) {
        look(referee, who, 2);
    }
}

void traps_search(Referee *referee, CreatureId who)
{
    look(referee, who, 1);
}

/* A trap has no caster, so its victim stands in as one. */
void traps_spring(Referee *referee, CreatureId who, int trap)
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
        .origin = ORIGIN_TRAP,
    };
    emit(referee, &(Event){EVENT_TRAP, who, .trap = {(int16_t)trap, TRAP_SPRUNG, 0, 0}});
    magic_take_effect(referee, &casting, true);
}

static bool spring_under(Referee *referee, CreatureId who)
{
    const Battle *battle = &referee->battle;
    const Traps *traps = &battle->setup->map.traps;
    const Creature *creature = creature_at(referee, who);
    for (int trap = 0; trap < traps->count; trap++) {
        if (battle->traps[trap] < TRAP_SPRUNG && creature_stands(creature) &&
            body_contains(creature->body, traps->list[trap].at)) {
            traps_spring(referee, who, trap);
            return true;
        }
    }
    return false;
}

bool traps_tread(Referee *referee, CreatureId who)
{
    return creature_at(referee, who)->profile->is_hero && spring_under(referee, who);
}

bool traps_stumble(Referee *referee, CreatureId who)
{
    return !creature_at(referee, who)->profile->is_hero && spring_under(referee, who);
}
