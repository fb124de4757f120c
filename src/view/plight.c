#include "view/plight.h"

/* Why it loses its turns. */
static Plight stupor(const Affect *affect)
{
    if (affect->tags & TAG_PARALYSIS) {
        return PLIGHT_HELD;
    }
    if (affect->tags & TAG_SLEEP) {
        return PLIGHT_ASLEEP;
    }
    if (affect->states & STATE_PACIFIED) {
        return PLIGHT_PACIFIED;
    }
    if (affect->tags & (TAG_POISON | TAG_DISEASE)) {
        return PLIGHT_SICK;
    }
    return affect->states & STATE_HELPLESS ? PLIGHT_HELD : PLIGHT_DAZED;
}

Plights affect_plights(const Affect *affect)
{
    static const States CAUSES[PLIGHT_COUNT] = {
        [PLIGHT_AFRAID] = STATE_AFRAID,
        [PLIGHT_CHARMED] = STATE_CHARMED,
        [PLIGHT_BERSERK] = STATE_BERSERK,
        [PLIGHT_ROOTED] = STATE_ROOTED,
    };
    const bool is_inert = (affect->states & (STATE_HELPLESS | STATE_IDLE | STATE_PACIFIED)) != 0;
    unsigned plights = is_inert ? 1U << stupor(affect) : 0;
    for (int plight = 0; plight < PLIGHT_COUNT; plight++) {
        plights |= affect->states & CAUSES[plight] ? 1U << plight : 0;
    }
    return (Plights)plights;
}

Plights creature_plights(const Battle *battle, const Creature *creature)
{
    if (!creature_stands(creature)) {
        return 0;
    }
    unsigned plights = creature->is_broken ? 1U << PLIGHT_AFRAID : 0;
    for (int i = 0; i < creature->condition_count; i++) {
        plights |= affect_plights(battle_affect(battle, creature->conditions[i].affect));
    }
    return (Plights)plights;
}
