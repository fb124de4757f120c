#include "battle/setback.h"

static const Setback NO_SETBACK = {SETBACK_NONE, NONE, NONE, NONE, 0};

static Setback of_kind(SetbackKind kind)
{
    Setback setback = NO_SETBACK;
    setback.kind = (int16_t)kind;
    return setback;
}

static Setback by_affect(SetbackKind kind, int affect)
{
    Setback setback = of_kind(kind);
    setback.affect = (int16_t)affect;
    return setback;
}

static bool keeps_busy(const Affect *affect, EffectKind kind)
{
    const Effect *effect = effects_find(&affect->effects, kind);
    return effect != NULL && (kind == EFFECT_FIGHT_OFF || effect->ends_turn);
}

/* The affect that takes up its turn with such an effect, or NONE. The last snake and the captive
 * may die of that turn, and the affect end with them. */
static int busying_affect(const Battle *battle, const Creature *creature, EffectKind kind)
{
    for (int i = creature->condition_count - 1; i >= 0; i--) {
        if (keeps_busy(battle_affect(battle, creature->conditions[i].affect), kind)) {
            return creature->conditions[i].affect;
        }
    }
    const int shed = creature->last_shed;
    return shed != NONE && keeps_busy(battle_affect(battle, shed), kind) ? shed : NONE;
}

/* An affect with any of those states that an aura lends the creature, or NONE. */
static int lent_affect(const Battle *battle, CreatureId who, States any)
{
    Lent lent;
    battle_gather_auras(&lent, battle, &battle->creatures[who]);
    for (int i = 0; i < lent.count; i++) {
        if (battle_affect(battle, lent.list[i].affect)->states & any) {
            return lent.list[i].affect;
        }
    }
    return NONE;
}

static int stopping_affect(const Battle *battle, CreatureId who)
{
    const Condition *condition = battle_condition_with(battle, who, STATE_HELPLESS | STATE_IDLE);
    return condition != NULL ? condition->affect
                             : busying_affect(battle, &battle->creatures[who], EFFECT_FIGHT_OFF);
}

/* The newest, since an older one would have kept the spell from being begun or broken it then. */
static int breaking_affect(const Battle *battle, CreatureId who)
{
    const Creature *caster = &battle->creatures[who];
    for (int i = caster->condition_count - 1; i >= 0; i--) {
        const Condition *condition = &caster->conditions[i];
        if (condition->began == battle->round &&
            (battle_affect(battle, condition->affect)->states & SPELL_BREAKING)) {
            return condition->affect;
        }
    }
    const int snakes = busying_affect(battle, caster, EFFECT_FIGHT_OFF);
    return snakes != NONE ? snakes : lent_affect(battle, who, STATE_SILENCED | STATE_WITLESS);
}

static Setback of_turn_end(const Battle *before, CreatureId who, TurnEnd why)
{
    const Creature *creature = &before->creatures[who];
    switch (why) {
    case TURN_LOST:
        return by_affect(SETBACK_STOPPED, stopping_affect(before, who));
    case TURN_REACTED:
        return of_kind(creature->last_occasion == OCCASION_GUARD ? SETBACK_GUARD_BLOW
                                                                 : SETBACK_FREE_ATTACK);
    case TURN_CUT_OFF:
        return of_kind(SETBACK_CUT_OFF);
    default: {
        const int hold = creature->last_occasion == OCCASION_CRUSH
                             ? busying_affect(before, creature, EFFECT_CRUSH)
                             : NONE;
        return hold != NONE ? by_affect(SETBACK_HOLDING, hold) : NO_SETBACK;
    }
    }
}

static Setback of_lost_spell(const Battle *before, const Event *event)
{
    static const SetbackKind KINDS[] = {[LOSS_HURT] = SETBACK_WOUNDED,
                                        [LOSS_PREVENTED] = SETBACK_PREVENTED,
                                        [LOSS_CANCELLED] = SETBACK_GIVEN_UP,
                                        [LOSS_FAILED] = SETBACK_FAILED};
    Setback setback = of_kind(KINDS[event->spell_lost.why]);
    setback.spell = event->spell_lost.spell;
    setback.chance = event->spell_lost.chance;
    if (setback.kind == SETBACK_WOUNDED) {
        setback.culprit = before->creatures[event->who].hurt_by;
    } else if (setback.kind == SETBACK_PREVENTED) {
        setback.affect = (int16_t)breaking_affect(before, event->who);
    }
    return setback;
}

/* Whether it has a turn to come in which it might begin a spell, unless it is hurt. */
static bool means_to_cast(const Creature *creature)
{
    const Profile *profile = creature->profile;
    if (creature->initiative == 0 || creature->casting != NONE ||
        creature_is(creature,
                    STATE_HELPLESS | STATE_IDLE | STATE_SILENCED | STATE_WITLESS | STATE_STEADY)) {
        return false;
    }
    for (int i = 0; i < profile->ability_count; i++) {
        const Ability *ability = &profile->abilities[i];
        if (ability->kind <= ABILITY_GRACE && creature->uses[ability->pool] != 0) {
            return true;
        }
    }
    return false;
}

static Setback barred_by(CreatureId culprit)
{
    Setback setback = of_kind(SETBACK_BARRED);
    setback.culprit = culprit;
    return setback;
}

Setback setback_of_event(const Battle *before, const Event *event)
{
    switch (event->kind) {
    case EVENT_INITIATIVE:
        return event->initiative.initiative == 0 ? of_kind(SETBACK_SURPRISED) : NO_SETBACK;
    case EVENT_TURN_ENDED:
        return of_turn_end(before, event->who, event->turn_ended.why);
    case EVENT_SPELL_LOST:
        return of_lost_spell(before, event);
    case EVENT_HURT: {
        const Creature *victim = &before->creatures[event->who];
        const bool is_first = event->hurt.amount > 0 && event->hurt.hp > 0 && !victim->was_hurt;
        return is_first && means_to_cast(victim) ? barred_by(event->hurt.source) : NO_SETBACK;
    }
    default:
        return NO_SETBACK;
    }
}

/* The condition that will take its next turn, or NULL: that turn may be in the next round. */
static const Condition *coming_stop(const Battle *battle, const Creature *creature)
{
    for (int i = 0; i < creature->condition_count; i++) {
        const Condition *condition = &creature->conditions[i];
        const Affect *affect = battle_affect(battle, condition->affect);
        const bool lasts =
            creature->initiative > 0 || condition->ends == 0 || condition->ends > battle->round;
        if (lasts && ((affect->states & (STATE_HELPLESS | STATE_IDLE)) ||
                      keeps_busy(affect, EFFECT_FIGHT_OFF) || keeps_busy(affect, EFFECT_CRUSH))) {
            return condition;
        }
    }
    return NULL;
}

Setback setback_of_creature(const Battle *battle, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    if (!creature_stands(creature)) {
        return NO_SETBACK;
    }
    const Condition *stop = coming_stop(battle, creature);
    if (stop != NULL) {
        return by_affect(SETBACK_FORESEEN, stop->affect);
    }
    if (creature->setback.kind != SETBACK_NONE) {
        return creature->setback;
    }
    return creature->was_hurt && means_to_cast(creature) ? barred_by(creature->hurt_by)
                                                         : NO_SETBACK;
}
