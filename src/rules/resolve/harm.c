#include "rules/resolve/harm.h"

#include "rules/resolve/conditions.h"
#include "rules/resolve/moments.h"

enum {
    BLED_TO_DEATH = -10
};

static Status status_at(DeathRule rule, int hp)
{
    if (rule == DEATH_AT_ZERO) {
        return STATUS_DEAD;
    }
    if (hp == 0) {
        return STATUS_UNCONSCIOUS;
    }
    return rule == DEATH_BLEEDING && hp > BLED_TO_DEATH ? STATUS_DYING : STATUS_DEAD;
}

static ALWAYS_INLINE void emit_harm(Referee *referee, const Event *event, Blame blame)
{
    if (referee->witness.see != NULL) {
        /* Of a copy, so that the compiler still knows the event's kind. */
        const Event seen = *event;
        referee->witness.see(referee->witness.context, &referee->battle, &seen, blame);
    }
    emit(referee, event);
}

void harm_fell(Referee *referee, CreatureId who, Status status, Tags tags)
{
    harm_slay(referee, who, status, tags, (Blame){.culprit = NONE});
}

void harm_slay(Referee *referee, CreatureId who, Status status, Tags tags, Blame blame)
{
    const Creature *creature = creature_at(referee, who);
    const bool is_whole = status == STATUS_FLED || status == STATUS_SURRENDERED;
    const int16_t hp = (int16_t)(is_whole ? creature->hp : int_min(creature->hp, 0));
    emit_harm(referee, &(Event){EVENT_STATUS, who, .status = {status, hp}}, blame);
    conditions_shed(referee, who);
    if (status <= STATUS_POISONED) {
        moment_run(referee, who, MOMENT_FELLED, (Cause){.other = NONE, .tags = tags});
    }
    if (blame.culprit != NONE && !is_whole &&
        creature_stands(creature_at(referee, blame.culprit)) &&
        creature_at(referee, blame.culprit)->side != creature->side) {
        moment_run(referee, blame.culprit, MOMENT_SLEW, (Cause){.other = who, .tags = tags});
    }
}

void harm_wound(Referee *referee, CreatureId who, Wound wound)
{
    const Creature *victim = creature_at(referee, who);
    if (wound.blame.means == AGENCY_UNKNOWN) {
        wound.blame.culprit = wound.source;
    }
    emit_harm(
        referee,
        &(Event){EVENT_HURT, who,
                 .hurt = {wound.source, wound.dice, (int16_t)wound.rolled, (int16_t)wound.dealt,
                          (int16_t)wound.amount, (int16_t)(victim->hp - wound.amount), wound.tags,
                          wound.is_large_set}},
        wound.blame);
    if (wound.amount == 0) {
        return;
    }
    if (victim->hp <= 0) {
        harm_slay(referee, who, status_at(victim->profile->death_rule, victim->hp), wound.tags,
                  wound.blame);
        return;
    }
    if (!creature_is(victim, STATE_STEADY)) {
        conditions_lose_spell(referee, who, LOSS_HURT);
    }
    moment_run(referee, who, MOMENT_HURT, (Cause){.other = wound.source, .tags = wound.tags});
}

void harm_bleed(Referee *referee, CreatureId who)
{
    const int16_t hp = (int16_t)(creature_at(referee, who)->hp - 1);
    emit_harm(
        referee,
        &(Event){EVENT_HURT, who, .hurt = {.source = NONE, .dealt = 1, .amount = 1, .hp = hp}},
        (Blame){AGENCY_BLEEDING, NONE, 0});
    if (hp <= BLED_TO_DEATH) {
        emit(referee, &(Event){EVENT_STATUS, who, .status = {STATUS_DEAD, hp}});
    }
}

void harm_heal(Referee *referee, CreatureId who, CreatureId source, Dice dice, int amount,
               int limit)
{
    const Creature *creature = creature_at(referee, who);
    if (creature->status == STATUS_DYING) {
        emit(referee, &(Event){EVENT_STATUS, who, .status = {STATUS_UNCONSCIOUS, 0}});
    }
    const int gain = int_min(amount, limit - creature->hp);
    if (gain > 0 && creature->status <= STATUS_UNCONSCIOUS) {
        emit(referee,
             &(Event){EVENT_HEALED, who,
                      .healed = {source, dice, (int16_t)gain, (int16_t)(creature->hp + gain)}});
    }
}

bool harm_roll_save(Referee *referee, CreatureId who, SavingThrow save)
{
    const int roll = roll_die(referee, D20);
    const bool saved = save_succeeds(save, roll);
    emit(referee, &(Event){EVENT_SAVE_ROLLED, who,
                           .save_rolled = {save.kind, (int16_t)roll, (int16_t)save.bonus,
                                           (int16_t)save.needed, saved}});
    return saved;
}

bool harm_is_stopped(Referee *referee, CreatureId who, const Defences *defences, Tags tags)
{
    int affect = NONE;
    if (!defences_stop(defences, tags, &affect)) {
        return false;
    }
    emit(referee, &(Event){EVENT_WARDED, who, .warded = {WARD_IMMUNE, (int16_t)affect, 0, 0}});
    const Modifier *feeds = defences_find(defences, EFFECT_ABSORB, tags);
    if (feeds != NULL) {
        const Potency potency = {.level = defences->profile->level};
        const int gain = formula_roll(feeds->effect->amount, potency, &referee->dice);
        harm_heal(referee, who, who, formula_dice(feeds->effect->amount, potency), gain,
                  DAMAGE_MAX);
    }
    return true;
}

static bool roll_ward(Referee *referee, CreatureId who, Ward why, int affect, int chance)
{
    const int roll = chance > 0 ? roll_die(referee, 100) : 100;
    if (roll > chance) {
        return false;
    }
    emit(referee, &(Event){EVENT_WARDED, who,
                           .warded = {why, (int16_t)affect, (int16_t)roll, (int16_t)chance}});
    return true;
}

bool harm_is_turned_aside(Referee *referee, CreatureId who, const Defences *defences, Tags tags,
                          int level)
{
    for (int i = 0; i < defences->modifiers.count; i++) {
        const Modifier *defence = &defences->modifiers.list[i];
        if (roll_ward(referee, who, WARD_CHANCE, defence->affect,
                      defence_chance(defence, tags, level))) {
            return true;
        }
    }
    return false;
}

bool harm_strikes_image(Referee *referee, CreatureId who)
{
    const Condition *images = battle_condition_with(&referee->battle, who, STATE_MIRRORED);
    if (images == NULL ||
        !roll_ward(referee, who, WARD_IMAGE, images->affect, image_chance(images->charges))) {
        return false;
    }
    conditions_spend(referee, who, images->affect, 1);
    return true;
}
