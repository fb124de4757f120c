#include "rules/resolve/conditions.h"

#include "rules/attack.h"
#include "rules/resolve/moments.h"

Grant conditions_roll_grant(Referee *referee, const Effect *effect, CreatureId source,
                            Potency potency)
{
    Grant grant = {.affect = effect->affect.index, .source = source, .level = potency.level};
    grant.rounds = int_max(formula_roll(effect->amount, potency, &referee->dice),
                           formula_is_set(effect->amount));
    grant.charges = formula_roll(effect->charges, potency, &referee->dice);
    return grant;
}

void conditions_lose_spell(Referee *referee, CreatureId who, SpellLoss why)
{
    const Creature *caster = creature_at(referee, who);
    if (caster->casting != NONE) {
        const int16_t spell = caster->profile->abilities[caster->casting].spell.index;
        emit(referee, &(Event){EVENT_SPELL_LOST, who, .spell_lost = {spell, why, 0, 0}});
    }
}

static void take_up(Referee *referee, CreatureId who, int set)
{
    if (set != creature_at(referee, who)->set) {
        emit(referee, &(Event){EVENT_SWITCHED, who, .switched = {(int16_t)set, true}});
    }
}

void conditions_rearm(Referee *referee, CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    for (int set = 0;
         set < creature->profile->set_count && !weapon_set_is_at_hand(creature, creature->set);
         set++) {
        if (creature->profile->sets[set].is_melee && weapon_set_is_at_hand(creature, set)) {
            take_up(referee, who, set);
        }
    }
}

/* Haste and Slow only cancel each other, and a second charm only turns the creature back. */
static bool cancels_opposite(Referee *referee, CreatureId who, States states)
{
    const States opposite = (states & STATE_HASTED ? STATE_SLOWED : 0U) |
                            (states & STATE_SLOWED ? STATE_HASTED : 0U) | (states & STATE_CHARMED);
    const Condition *condition = battle_condition_with(&referee->battle, who, opposite);
    if (condition == NULL || condition->is_innate) {
        return false;
    }
    conditions_end(referee, who, condition->affect);
    return true;
}

/* After `who` has changed sides, it neither holds nor is held by one of its new friends. */
static void release_friends(Referee *referee, CreatureId who)
{
    for (int other = 0; other < referee->battle.creature_count; other++) {
        const CreatureId bearer = (CreatureId)other;
        const Creature *creature = creature_at(referee, bearer);
        for (int i = creature->condition_count - 1; i >= 0;
             i = int_min(i, creature->condition_count) - 1) {
            const Condition *hold = &creature->conditions[i];
            if ((battle_affect(&referee->battle, hold->affect)->states & STATE_BOUND) &&
                (bearer == who) != (hold->source == who) && hold->source != NONE &&
                creature_at(referee, hold->source)->side == creature->side) {
                conditions_end(referee, bearer, hold->affect);
            }
        }
    }
}

/* Over the same condition, `old`, the later end stands, with the strength of the spell that set
 * it. So do the more charges. */
static Event beginning(const Battle *battle, CreatureId who, Grant grant, const Condition *old)
{
    const int first_round = int_max(battle->round, 1);
    int ends = grant.rounds == 0 ? 0 : int_min(first_round + grant.rounds - 1, INT16_MAX);
    if (old != NULL && ends != 0 && (old->ends == 0 || old->ends > ends)) {
        ends = old->ends;
        grant.level = old->level;
        grant.is_magical = old->is_magical;
    }
    const int charges = int_clamp(grant.charges, old == NULL ? 0 : old->charges, INT8_MAX);
    return (Event){EVENT_CONDITION_BEGAN, who,
                   .condition_began = {(int16_t)grant.affect, grant.source, (int16_t)grant.level,
                                       (int16_t)ends, (int16_t)charges, grant.is_magical}};
}

void conditions_grant(Referee *referee, CreatureId who, Grant grant)
{
    const Creature *creature = creature_at(referee, who);
    const States states = battle_affect(&referee->battle, grant.affect)->states;
    const Condition *old = creature_condition(creature, grant.affect);
    if (cancels_opposite(referee, who, states) || (old != NULL && old->is_innate)) {
        return;
    }
    if (old == NULL && creature->condition_count == CONDITIONS_MAX) {
        emit(referee, &(Event){EVENT_WARDED, who,
                               .warded = {.why = WARD_FULL, .affect = (int16_t)grant.affect}});
        return;
    }
    const Event began = beginning(&referee->battle, who, grant, old);
    emit(referee, &began);
    if (states & STATE_CHARMED) {
        release_friends(referee, who);
    }
    if (states & SPELL_BREAKING) {
        conditions_lose_spell(referee, who, LOSS_PREVENTED);
    }
    for (int set = 0; set < creature->profile->set_count; set++) {
        const WeaponSet *weapon = &creature->profile->sets[set];
        if (weapon->is_conjured && weapon->affect.index == grant.affect) {
            take_up(referee, who, set);
        }
    }
    const Condition *gained = creature_condition(creature, grant.affect);
    if (gained != NULL) {
        moment_run_condition(referee, who, *gained, MOMENT_GAINED, (Cause){.other = grant.source});
    }
}

void conditions_end(Referee *referee, CreatureId who, int affect)
{
    const Condition *condition = creature_condition(creature_at(referee, who), affect);
    if (condition == NULL) {
        return;
    }
    const CreatureId source = condition->source;
    emit(referee, &(Event){EVENT_CONDITION_ENDED, who, .condition_ended = {(int16_t)affect}});
    const States states = battle_affect(&referee->battle, affect)->states;
    if (states & STATE_BOUND) {
        conditions_end_with(referee, source, STATE_BOUND);
    }
    if (states & STATE_CHARMED) {
        release_friends(referee, who);
    }
    conditions_rearm(referee, who);
}

void conditions_expire(Referee *referee, CreatureId who, int affect)
{
    const Condition *found = creature_condition(creature_at(referee, who), affect);
    if (found != NULL) {
        const Condition condition = *found;
        conditions_end(referee, who, affect);
        moment_run_condition(referee, who, condition, MOMENT_EXPIRY, (Cause){.other = NONE});
    }
}

void conditions_spend(Referee *referee, CreatureId who, int affect, int charges)
{
    const Condition *condition = creature_condition(creature_at(referee, who), affect);
    if (condition == NULL || condition->charges <= charges) {
        conditions_expire(referee, who, affect);
    } else if (charges > 0) {
        emit(referee,
             &(Event){EVENT_CHARGES, who,
                      .charges = {(int16_t)affect, (int16_t)(condition->charges - charges)}});
    }
}

void conditions_end_with(Referee *referee, CreatureId who, States any)
{
    while (creature_is(creature_at(referee, who), any)) {
        conditions_end(referee, who, battle_condition_with(&referee->battle, who, any)->affect);
    }
}

void conditions_shed(Referee *referee, CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    /* The inborn come first in the list, so the rest are at its end. */
    while (creature->condition_count > 0 &&
           !creature->conditions[creature->condition_count - 1].is_innate) {
        conditions_end(referee, who, creature->conditions[creature->condition_count - 1].affect);
    }
}
