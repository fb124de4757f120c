#include "battle/battle.h"

bool aura_reaches(const Effect *aura, const Creature *bearer, const Creature *creature)
{
    const Whom excluded = bearer->side == creature->side ? WHOM_ENEMIES : WHOM_ALLIES;
    return aura->whom != excluded && body_gap(bearer->body, creature->body) <= aura->range;
}

static void lend(Lent *lent, const Creature *creature, int16_t affect, int8_t level)
{
    for (int i = 0; i < lent->count; i++) {
        if (lent->list[i].affect == affect) {
            return;
        }
    }
    if (lent->count < AURAS_MAX && creature_condition(creature, affect) == NULL) {
        lent->list[lent->count++] = (Condition){.affect = affect, .level = level};
    }
}

void battle_gather_auras(Lent *lent, const Battle *battle, const Creature *creature)
{
    lent->count = 0;
    int unseen = battle->aura_count;
    for (const Creature *bearer = battle->creatures; unseen > 0; bearer++) {
        if (!(bearer->mask & mask_of_kind(EFFECT_AURA)) || !creature_stands(bearer)) {
            continue;
        }
        unseen--;
        for (int i = 0; i < bearer->condition_count; i++) {
            const Effects *effects = &battle_affect(battle, bearer->conditions[i].affect)->effects;
            for (int j = 0; j < effects->count; j++) {
                const Effect *effect = &effects->list[j];
                if (effect->kind == EFFECT_AURA && aura_reaches(effect, bearer, creature)) {
                    lend(lent, creature, effect->affect.index, bearer->conditions[i].level);
                }
            }
        }
    }
}
