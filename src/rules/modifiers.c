#include "rules/modifiers.h"

bool aura_is_lent(const Battle *battle, CreatureId who, int affect)
{
    Lent lent;
    battle_gather_auras(&lent, battle, &battle->creatures[who]);
    bool is_lent = false;
    for (int i = 0; i < lent.count; i++) {
        is_lent |= lent.list[i].affect == affect;
    }
    return is_lent;
}

void modifiers_add(Modifiers *modifiers, const Battle *battle, CreatureId who, int affect,
                   int level, EffectMask kinds)
{
    if (affect == NONE || !(battle_affect(battle, affect)->effects.mask & kinds)) {
        return;
    }
    const Effects *effects = &battle_affect(battle, affect)->effects;
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->list[i];
        if ((mask_of_kind(effect->kind) & kinds) && effect_suits_bearer(effect, battle, who)) {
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
        modifiers_add(modifiers, battle, who, condition->affect, condition->level, kinds);
    }
    if (battle->aura_count > 0 && (battle->setup->lent_kinds & kinds)) {
        Lent lent;
        battle_gather_auras(&lent, battle, creature);
        for (int i = 0; i < lent.count; i++) {
            modifiers_add(modifiers, battle, who, lent.list[i].affect, lent.list[i].level, kinds);
        }
    }
}

int modifiers_total(const Modifiers *modifiers, Tags tags, const FlagSet *other)
{
    int sum = 0;
    for (int i = 0; i < modifiers->count; i++) {
        const Effect *effect = modifiers->list[i].effect;
        if (effect_matches(effect, tags) && effect_applies_to(effect, other)) {
            sum += modifiers->list[i].amount;
        }
    }
    return int_clamp(sum, -DICE_BONUS_MAX, DICE_BONUS_MAX);
}

int modifiers_sum(const Battle *battle, CreatureId who, EffectKind kind, Tags tags,
                  const FlagSet *other)
{
    if (!modifiers_possible(battle, who, mask_of_kind(kind))) {
        return 0;
    }
    Modifiers modifiers;
    modifiers_gather(&modifiers, battle, who, mask_of_kind(kind));
    return modifiers_total(&modifiers, tags, other);
}

States modifiers_states(const Battle *battle, CreatureId who)
{
    States states = battle->creatures[who].states;
    if (battle->aura_count > 0) {
        Lent lent;
        battle_gather_auras(&lent, battle, &battle->creatures[who]);
        for (int i = 0; i < lent.count; i++) {
            states |= battle_affect(battle, lent.list[i].affect)->states;
        }
    }
    return states;
}
