/* What every computer player starts a decision from, and the small deeds that they share. */
#ifndef AI_MIND_H
#define AI_MIND_H

#include "ai/ai.h"
#include "rules/ability.h"
#include "rules/attack.h"
#include "rules/movement.h"

typedef struct {
    const Battle *battle;
    CreatureId who;
    const Creature *self;
    uint64_t seed;
    Random random; /* its own stream: the rules' dice are never seen */
} Mind;

/* The active creature's, for that command of a battle with that seed. */
static inline Mind mind_of(const Battle *battle, uint64_t seed, uint32_t command)
{
    return (Mind){battle, battle->active, &battle->creatures[battle->active], seed,
                  random_stream(seed, PURPOSE_AI, command)};
}

static inline Command command_of(CommandKind kind, int index)
{
    return (Command){.kind = kind, .index = index};
}

static inline bool mind_allows(const Mind *mind, Command command)
{
    return command_check(mind->battle, &command) == ALLOWED;
}

static inline bool mind_is_foe(const Mind *mind, const Creature *other)
{
    return other->side != mind->self->side && creature_stands(other);
}

/* Guards if it can, and otherwise just ends the turn. */
Command mind_stand_fast(const Mind *mind);

/* Casts it, or begins it if it is slow and not yet begun. */
Command mind_cast(const Mind *mind, const Casting *casting);

Command classic_decide(Mind *mind);
Command tactical_decide(Mind *mind);

/* For those who have no choice. The classic runaway keeps to one direction, walls or no. */
Command compelled_flight(const Mind *mind);
Command compelled_frenzy(const Mind *mind);
Command classic_flight(Mind *mind);

#endif
