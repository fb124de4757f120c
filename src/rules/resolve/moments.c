#include "rules/resolve/moments.h"

#include "rules/circumstances.h"
#include "rules/resolve/conditions.h"
#include "rules/resolve/harm.h"
#include "rules/resolve/melee.h"
#include "rules/resolve/powers.h"
#include "rules/resolve/pushes.h"
#include "rules/resolve/summoning.h"

/* Effects can set off effects. The game's own go four deep; this stops a mod's going for ever. */
enum {
    DEPTH_MAX = 5
};

static bool answers_cause(const Referee *referee, CreatureId who, const Effect *effect, Cause cause)
{
    const FlagSet *other =
        cause.other == NONE ? NULL : &creature_at(referee, cause.other)->profile->flags;
    return effect_matches(effect, cause.tags) && effect_applies_to(effect, other) &&
           effect_suits_bearer(effect, &referee->battle, who) &&
           (cause.strike == NULL ||
            effect_suits_blow(effect, &referee->battle, cause.strike, who)) &&
           (effect->moment != MOMENT_HIT ||
            ((effect->routine == 0 || effect->routine == cause.routine) &&
             cause.roll >= effect->roll && cause.hits >= effect->count));
}

/* One d100 serves all the effects of an affect at a moment, and their chances are bands of it. */
bool moment_passes_chance(Referee *referee, Deed *deed)
{
    if (deed->effect->chance == 0) {
        return true;
    }
    deed->roll = deed->roll == 0 ? roll_die(referee, 100) : deed->roll;
    const int band_start = deed->band_end;
    deed->band_end += deed->effect->chance;
    return deed->roll > band_start && deed->roll <= deed->band_end;
}

static Potency moment_potency(const Referee *referee, const Deed *deed)
{
    return (Potency){deed->condition.level, creature_at(referee, deed->who)->profile->max_hp, 0};
}

static int rounds_borne(const Referee *referee, const Deed *deed)
{
    return referee->battle.round - deed->condition.began;
}

/* Unlike a spell, a trait never restarts what it has already granted. */
static void grant(Referee *referee, const Deed *deed)
{
    if (rounds_borne(referee, deed) >= deed->effect->rounds &&
        creature_condition(creature_at(referee, deed->who), deed->effect->affect.index) == NULL) {
        conditions_grant(
            referee, deed->who,
            conditions_roll_grant(referee, deed->effect, deed->who, moment_potency(referee, deed)));
    }
}

static void heal(Referee *referee, const Deed *deed)
{
    const Formula amount = deed->effect->amount;
    const Potency potency = moment_potency(referee, deed);
    if (rounds_borne(referee, deed) + 1 >= deed->effect->rounds) {
        harm_heal(referee, deed->who, deed->who, formula_dice(amount, potency),
                  formula_roll(amount, potency, &referee->dice), potency.max_hp);
    }
}

static void damage(Referee *referee, const Deed *deed, CreatureId victim, Wound wound)
{
    Defences defences;
    defences_of(&defences, &referee->battle, victim);
    if (!harm_is_stopped(referee, victim, &defences, wound.tags) &&
        !harm_is_turned_aside(referee, victim, &defences, wound.tags, deed->condition.level)) {
        wound.rolled = wound.dealt = int_clamp(wound.rolled, 0, DAMAGE_MAX);
        wound.amount = defences_reduce(&defences, wound.tags, wound.dealt, wound.dice.count);
        harm_wound(referee, victim, wound);
    }
}

/* What a creature brought on itself, or caught from the field, is nobody's doing. */
static Blame blame_for(const Deed *deed)
{
    const CreatureId source = deed->condition.source;
    return (Blame){AGENCY_AFFECT, (CreatureId)(source == deed->who ? NONE : source),
                   deed->condition.affect};
}

static void suffer(Referee *referee, const Deed *deed)
{
    const Potency potency = moment_potency(referee, deed);
    damage(referee, deed, deed->who,
           (Wound){.source = deed->condition.source,
                   .dice = formula_dice(deed->effect->amount, potency),
                   .rolled = formula_roll(deed->effect->amount, potency, &referee->dice),
                   .tags = battle_affect(&referee->battle, deed->condition.affect)->tags,
                   .blame = blame_for(deed)});
}

static void backlash(Referee *referee, const Deed *deed)
{
    const CreatureId attacker = deed->cause.other;
    if (attacker != NONE && creature_stands(creature_at(referee, attacker)) &&
        deed->cause.damage > 0) {
        const int times = formula_value(deed->effect->amount, deed->condition.level);
        damage(referee, deed, attacker,
               (Wound){.source = deed->who,
                       .rolled = times * deed->cause.damage,
                       .tags = TAG_MAGIC,
                       .blame = {AGENCY_AFFECT, deed->who, deed->condition.affect}});
    }
}

static void waste(Referee *referee, const Deed *deed)
{
    const Creature *creature = creature_at(referee, deed->who);
    const int rounds = rounds_borne(referee, deed);
    if (rounds == 0 || rounds % int_max(deed->effect->rounds, 1) != 0) {
        return;
    }
    const int loss =
        int_min(formula_value(deed->effect->amount, deed->condition.level), creature->hp - 1);
    if (loss > 0) {
        harm_wound(referee, deed->who,
                   (Wound){.source = NONE,
                           .dealt = loss,
                           .amount = loss,
                           .tags = TAG_DISEASE,
                           .blame = blame_for(deed)});
    }
    if (creature->hp == 1) {
        conditions_grant(referee, deed->who,
                         (Grant){.affect = deed->effect->affect.index, .source = deed->who});
    }
}

/* If its place is taken, it tries again a round later. */
static void rise(Referee *referee, const Deed *deed)
{
    const Creature *creature = creature_at(referee, deed->who);
    if (creature_stands(creature)) {
        return;
    }
    if (battle_has_room(&referee->battle, deed->who, creature->body.at)) {
        emit(referee, &(Event){EVENT_STATUS, deed->who,
                               .status = {STATUS_STANDING, creature->profile->max_hp}});
    } else {
        conditions_grant(
            referee, deed->who,
            (Grant){.affect = deed->condition.affect, .source = deed->who, .rounds = 2});
    }
}

/* Each charge buys one more time: it expires when there is none left to spend. */
static void count_down(Referee *referee, const Deed *deed)
{
    const Condition *condition = &deed->condition;
    if (creature_condition(creature_at(referee, deed->who), condition->affect) == NULL) {
        return;
    }
    if (condition->charges == 0) {
        conditions_expire(referee, deed->who, condition->affect);
    } else {
        emit(referee, &(Event){EVENT_CHARGES, deed->who,
                               .charges = {condition->affect, (int16_t)(condition->charges - 1)}});
    }
}

static void fight_off(Referee *referee, const Deed *deed)
{
    const Creature *creature = creature_at(referee, deed->who);
    const bool has_turn = creature->initiative > 0 && !creature_is(creature, STATE_HELPLESS);
    const int attacks = attacks_left(&referee->battle, deed->who, creature->set, 0) +
                        attacks_left(&referee->battle, deed->who, creature->set, 1);
    if (has_turn) {
        conditions_spend(referee, deed->who, deed->condition.affect, attacks);
        conditions_lose_spell(referee, deed->who, LOSS_PREVENTED);
    }
    if (creature->initiative > 0) {
        emit_turn_end(referee, deed->who, TURN_LOST);
    }
}

static void shake_off(Referee *referee, const Deed *deed)
{
    SavingThrow save = save_plan(&referee->battle, deed->who, SAVE_SPELL, TAG_MAGIC, NULL);
    save.bonus += formula_value(deed->effect->amount, deed->condition.level);
    if (harm_roll_save(referee, deed->who, save)) {
        conditions_end(referee, deed->who, deed->condition.affect);
    }
}

/* At a moment that concerns nobody else, it is every adjacent foe who is pushed. */
static void push(Referee *referee, const Deed *deed)
{
    const int amount =
        push_amount(deed->effect, formula_roll(deed->effect->amount, moment_potency(referee, deed),
                                               &referee->dice));
    if (deed->cause.shove != NULL) {
        *deed->cause.shove = abs(amount) > abs(*deed->cause.shove) ? amount : *deed->cause.shove;
        return;
    }
    CreatureId others[NEIGHBOURS_MAX] = {deed->cause.other};
    const int count = deed->cause.other != NONE && deed->cause.other != deed->who
                          ? 1
                          : battle_adjacent_foes(&referee->battle, deed->who,
                                                 creature_at(referee, deed->who)->body.at, others);
    for (int i = 0; i < count; i++) {
        pushes_shove(referee, deed->who, others[i], amount);
    }
}

static void carry_out_standing(Referee *referee, const Deed *deed)
{
    switch (deed->effect->kind) {
    case EFFECT_HEAL:
        heal(referee, deed);
        break;
    case EFFECT_DAMAGE:
        suffer(referee, deed);
        break;
    case EFFECT_KILL:
        harm_slay(referee, deed->who, deed->effect->status, 0, blame_for(deed));
        break;
    case EFFECT_WASTE:
        waste(referee, deed);
        break;
    case EFFECT_COUNT_DOWN:
        count_down(referee, deed);
        break;
    case EFFECT_FIGHT_OFF:
        fight_off(referee, deed);
        break;
    case EFFECT_SHAKE_OFF:
        shake_off(referee, deed);
        break;
    default:
        break;
    }
}

static void carry_out(Referee *referee, Deed *deed)
{
    const EffectKind kind = deed->effect->kind;
    if (kind == EFFECT_CAST || kind == EFFECT_RAY || kind == EFFECT_CRUSH) {
        powers_use(referee, deed);
    } else if (!moment_passes_chance(referee, deed)) {
        return;
    } else if (kind == EFFECT_GRANT) {
        grant(referee, deed);
    } else if (kind == EFFECT_LOSE) {
        conditions_end(referee, deed->who, deed->effect->affect.index);
    } else if (kind == EFFECT_BACKLASH) {
        backlash(referee, deed);
    } else if (kind == EFFECT_PUSH) {
        push(referee, deed);
    } else if (kind == EFFECT_SUMMON) {
        summoning_by_affect(referee, deed);
    } else if (kind == EFFECT_RISE) {
        rise(referee, deed);
    } else if (creature_stands(creature_at(referee, deed->who))) {
        carry_out_standing(referee, deed);
    }
}

void moment_run_condition(Referee *referee, CreatureId who, Condition condition, Moment moment,
                          Cause cause)
{
    const Effects *effects = &battle_affect(&referee->battle, condition.affect)->effects;
    if (!(effects->mask & mask_of_moment(moment)) || referee->depth == DEPTH_MAX) {
        return;
    }
    const Creature *creature = creature_at(referee, who);
    const bool is_borne = creature_condition(creature, condition.affect) != NULL;
    Deed deed = {.who = who, .condition = condition, .cause = cause, .mark = NONE};
    referee->depth++;
    for (int i = 0; i < effects->count; i++) {
        deed.effect = &effects->list[i];
        const bool is_over = is_borne && creature_condition(creature, condition.affect) == NULL;
        if (!is_over && deed.effect->moment == moment &&
            answers_cause(referee, who, deed.effect, cause)) {
            carry_out(referee, &deed);
        }
    }
    referee->depth--;
}

void moment_gather(Borne *borne, const Referee *referee, CreatureId who, Moment moment)
{
    const Creature *creature = creature_at(referee, who);
    borne->who = who;
    borne->moment = moment;
    borne->count = 0;
    const EffectMask wanted = creature->mask & mask_of_moment(moment);
    for (int i = 0; wanted != 0 && i < creature->condition_count; i++) {
        const Condition *condition = &creature->conditions[i];
        if (battle_affect(&referee->battle, condition->affect)->effects.mask & wanted) {
            borne->list[borne->count++] = *condition;
        }
    }
}

void moment_run_borne(Referee *referee, const Borne *borne, Cause cause)
{
    const Creature *creature = creature_at(referee, borne->who);
    const bool is_last_answer = borne->moment == MOMENT_STRUCK && !creature_stands(creature);
    /* The newest first, so that one who is dazed or suffocates does not gaze beforehand. */
    for (int i = borne->count - 1; i >= 0; i--) {
        const Condition *condition =
            is_last_answer ? &borne->list[i] : creature_condition(creature, borne->list[i].affect);
        if (condition != NULL) {
            moment_run_condition(referee, borne->who, *condition, borne->moment, cause);
        }
    }
}
