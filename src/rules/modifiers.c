#include "rules/modifiers.h"

/* The affects that auras lend a creature. Two auras of one kind lend it once. */
typedef struct {
    int count;
    Condition list[AURAS_MAX];
} Lent;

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

static void gather_auras(Lent *lent, const Battle *battle, const Creature *creature)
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

bool aura_is_lent(const Battle *battle, CreatureId who, int affect)
{
    Lent lent;
    gather_auras(&lent, battle, &battle->creatures[who]);
    bool is_lent = false;
    for (int i = 0; i < lent.count; i++) {
        is_lent |= lent.list[i].affect == affect;
    }
    return is_lent;
}

void modifiers_add(Modifiers *modifiers, const Battle *battle, int affect, int level,
                   EffectMask kinds)
{
    if (affect == NONE || !(battle_affect(battle, affect)->effects.mask & kinds)) {
        return;
    }
    const Effects *effects = &battle_affect(battle, affect)->effects;
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->list[i];
        if (mask_of_kind(effect->kind) & kinds) {
            modifiers->list[modifiers->count++] =
                (Modifier){effect, (int16_t)affect, (int16_t)formula_value(effect->amount, level)};
        }
    }
}

void modifiers_gather(Modifiers *modifiers, const Battle *battle, CreatureId who, EffectMask kinds)
{
    const Creature *creature = &battle->creatures[who];
    modifiers->count = 0;
    for (int i = 0; i < creature->condition_count && (creature->mask & kinds); i++) {
        const Condition *condition = &creature->conditions[i];
        modifiers_add(modifiers, battle, condition->affect, condition->level, kinds);
    }
    if (battle->aura_count > 0 && (battle->setup->lent_kinds & kinds)) {
        Lent lent;
        gather_auras(&lent, battle, creature);
        for (int i = 0; i < lent.count; i++) {
            modifiers_add(modifiers, battle, lent.list[i].affect, lent.list[i].level, kinds);
        }
    }
}

int modifiers_sum(const Battle *battle, CreatureId who, EffectKind kind, Tags tags, Flags other)
{
    if (!modifiers_possible(battle, who, mask_of_kind(kind))) {
        return 0;
    }
    Modifiers modifiers;
    modifiers_gather(&modifiers, battle, who, mask_of_kind(kind));
    int sum = 0;
    for (int i = 0; i < modifiers.count; i++) {
        const Effect *effect = modifiers.list[i].effect;
        if (effect_matches(effect, tags) && effect_applies_to(effect, other)) {
            sum += modifiers.list[i].amount;
        }
    }
    return int_clamp(sum, -DICE_BONUS_MAX, DICE_BONUS_MAX);
}

States modifiers_states(const Battle *battle, CreatureId who)
{
    States states = battle->creatures[who].states;
    if (battle->aura_count > 0) {
        Lent lent;
        gather_auras(&lent, battle, &battle->creatures[who]);
        for (int i = 0; i < lent.count; i++) {
            states |= battle_affect(battle, lent.list[i].affect)->states;
        }
    }
    return states;
}
