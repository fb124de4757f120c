/* What a step costs and what it risks. Nothing here changes a battle. */
#ifndef RULES_MOVEMENT_H
#define RULES_MOVEMENT_H

#include "battle/event.h"
#include "rules/command.h"

/* The points that it can still spend on steps: none while it is held fast or casting. */
static inline int creature_move_left(const Creature *creature)
{
    const bool is_fixed =
        creature_is(creature, STATE_ROOTED | STATE_BOUND) || creature->casting != NONE;
    return is_fixed ? 0 : creature->move_left;
}

/* The widest gap that it can close in a turn on open ground, and still strike. */
static inline int creature_reach(const Creature *creature)
{
    return creature->profile->move * creature->pace / USUAL_PACE + 1;
}

/* The points for a step on open ground. */
static inline int plain_step_cost(Direction direction)
{
    return direction_is_diagonal(direction) ? DIAGONAL_COST : STRAIGHT_COST;
}

/* The points for a walk on open ground, which no other ground betters. */
static inline int least_walk_cost(Square from, Square to)
{
    const int dx = abs(to.x - from.x);
    const int dy = abs(to.y - from.y);
    return STRAIGHT_COST * abs(dx - dy) + DIAGONAL_COST * int_min(dx, dy);
}

/* What the worst ground under the body multiplies a step by; NONE if the body does not fit. */
int ground_factor(const Battle *battle, CreatureId who, Square at);

/* The same on any ground. */
int ground_factor_on(Ground ground, const Creature *creature, Square at);

/* The points for a step from the anchor `from`, by the worst ground under the body; NONE if walls
 * forbid it. Other creatures are not considered. */
int step_cost(const Battle *battle, CreatureId who, Square from, Direction direction);

/* Whether the creature can walk the command's steps now. */
Refusal move_check(const Battle *battle, CreatureId who, const Command *move);

/* Whether `foe` would strike the mover for leaving its reach from the anchor `from`, or, being on
 * guard, for stepping into it. Neither asks whether they are adjacent. */
bool foe_punishes_leaving(const Battle *battle, CreatureId foe, CreatureId mover, Square from);
bool foe_guards_against(const Battle *battle, CreatureId foe, CreatureId mover);

/* Whether it has a blind side, from which it can be left in safety. */
static inline bool creature_is_distracted(const Creature *creature)
{
    return creature->initiative == 0 && creature->was_attacked;
}

/* The adjacent foes who would strike if the mover left their reach from that anchor. */
int square_watchers(const Battle *battle, CreatureId who, Square at,
                    CreatureId foes[static NEIGHBOURS_MAX]);

/* How many of those watchers a step to that anchor leaves behind. */
static inline int watchers_left(const Battle *battle, CreatureId who, Square to,
                                const CreatureId *watchers, int count)
{
    int left = 0;
    for (int i = 0; i < count; i++) {
        left += !battle_adjacent(battle, body_moved(battle->creatures[who].body, to),
                                 battle->creatures[watchers[i]].body);
    }
    return left;
}

/* The foes who would strike before a step, and those on guard who would strike after it. Each
 * returns how many. */
int step_punishers(const Battle *battle, CreatureId who, Square from, Square to,
                   CreatureId foes[static NEIGHBOURS_MAX]);
int step_guards(const Battle *battle, CreatureId who, Square to,
                CreatureId foes[static NEIGHBOURS_MAX]);

/* Whether the spell, or the cloud, could do anything to the creature. */
bool spell_can_touch(const Battle *battle, const Spell *spell, CreatureId who);
bool cloud_threatens(const Battle *battle, const Cloud *cloud, CreatureId who);

/* A trap under the body that has been found and is still set, or NONE. */
int found_trap_under(const Battle *battle, Body body);

/* The one that the creature would knowingly spring with its anchor there, or NONE. Monsters know
 * their own ground, and spring none. */
static inline int trap_in_the_way(const Battle *battle, CreatureId who, Square at)
{
    const Creature *creature = &battle->creatures[who];
    return battle->setup->map.traps.count > 0 && creature->profile->is_hero
               ? found_trap_under(battle, body_moved(creature->body, at))
               : NONE;
}

typedef struct {
    int step;            /* of the command's steps: a free attack comes before it, the rest after */
    CreatureId attacker; /* NONE for a cloud, a trap or harmful ground */
    Occasion occasion;
    int cloud;   /* or NONE */
    int trap;    /* or NONE */
    int terrain; /* of the map's, or NONE */
} Hazard;

/* What a move would bring on the mover, in order. Fills at most `capacity`, and returns how many.
 */
int move_hazards(const Battle *battle, CreatureId who, const Command *move, Hazard *hazards,
                 int capacity);

/* The same for coming down on an anchor from a leap. */
int landing_hazards(const Battle *battle, CreatureId who, Square at, Hazard *hazards, int capacity);

#endif
