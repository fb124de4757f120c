#include "rules/resolve/summoning.h"

#include "rules/resolve/conditions.h"
#include "rules/resolve/walk.h"
#include "rules/summons.h"

typedef struct {
    CreatureId summoner;
    const Effect *effect;
    Square at;
    Potency potency;
    bool is_magical;
    bool makes_up; /* those who already serve count towards the number */
} Call;

static int number_called(Referee *referee, const Call *call)
{
    const Battle *battle = &referee->battle;
    const Dice dice = formula_dice(call->effect->amount, call->potency);
    int count = effect_summoned(call->effect, dice_roll(dice, &referee->dice));
    for (int who = 0; call->makes_up && who < battle->creature_count; who++) {
        count -= summons_serves(battle, (CreatureId)who, call->summoner, call->effect);
    }
    return count;
}

/* They have no turn in the round in which they come, so it does not count against their time. */
static void bind(Referee *referee, const Call *call, CreatureId who)
{
    const int rounds = (int)call->effect->rounds;
    conditions_grant(referee, who,
                     (Grant){.affect = call->effect->affect.index,
                             .source = call->summoner,
                             .level = call->potency.level,
                             .rounds = rounds + (rounds > 0 && referee->battle.round > 0),
                             .is_magical = call->is_magical});
}

/* All take their places before anything befalls one of them. */
static void call_up(Referee *referee, const Call *call)
{
    CreatureId comers[SUMMONED_MAX];
    int count = 0;
    for (const int called = number_called(referee, call); count < called;) {
        Event arrival;
        const Answer answer =
            summons_next(&referee->battle, call->summoner, call->effect, call->at, &arrival);
        if (answer != ANSWER_COMES) {
            emit(referee, &(Event){EVENT_UNANSWERED, call->summoner, .unanswered = {answer}});
            break;
        }
        emit(referee, &arrival);
        comers[count++] = arrival.who;
    }
    for (int i = 0; i < count; i++) {
        emit(referee, &(Event){EVENT_SUMMONED, comers[i], .summoned = {call->summoner}});
    }
    for (int i = 0; i < count; i++) {
        const Creature *comer = creature_at(referee, comers[i]);
        if (creature_stands(comer)) {
            bind(referee, call, comers[i]);
        }
        if (creature_stands(comer)) {
            moment_run(referee, comers[i], MOMENT_START, (Cause){.other = NONE});
        }
        if (creature_stands(comer)) {
            walk_arrive(referee, comers[i]);
        }
    }
}

static void send_away(Referee *referee, const Event *departure)
{
    conditions_end_with(referee, departure->who, STATE_BOUND);
    emit(referee, departure);
}

void summoning_clear(Referee *referee)
{
    for (Event departure; summons_next_departure(&referee->battle, &departure);) {
        send_away(referee, &departure);
    }
}

void summoning_by_spell(Referee *referee, const Casting *casting)
{
    const Battle *battle = &referee->battle;
    const Spell *spell = battle_spell(battle, casting->spell);
    /* A trap or the ground has only a stand-in for a caster. */
    if (casting->caster == NONE || casting->origin == ORIGIN_FIELD ||
        casting->origin == ORIGIN_TRAP || !creature_stands(creature_at(referee, casting->caster))) {
        return;
    }
    Call call = {.summoner = casting->caster,
                 .at = summons_site(battle, casting),
                 .potency = casting->potency,
                 .is_magical = (spell_tags(spell) & TAG_MAGIC) != 0,
                 .makes_up = casting->ability == NONE};
    if (!call.makes_up) {
        for (int who = 0; who < battle->creature_count; who++) {
            if (summons_replaces(battle, casting, (CreatureId)who)) {
                send_away(referee, &(Event){EVENT_DEPARTED, (CreatureId)who,
                                            .departed = {DEPARTURE_REPLACED}});
            }
        }
        summoning_clear(referee);
    }
    for (int i = 0; i < spell->effects.count; i++) {
        Deed deed = {.effect = call.effect = &spell->effects.list[i]};
        if (call.effect->kind == EFFECT_SUMMON &&
            creature_stands(creature_at(referee, call.summoner)) &&
            moment_passes_chance(referee, &deed)) {
            call_up(referee, &call);
        }
    }
}

void summoning_by_affect(Referee *referee, const Deed *deed)
{
    const Creature *summoner = creature_at(referee, deed->who);
    const Affect *affect = battle_affect(&referee->battle, deed->condition.affect);
    /* One that has left the field calls nobody. */
    if (summoner->status < STATUS_FLED) {
        call_up(referee,
                &(Call){.summoner = deed->who,
                        .effect = deed->effect,
                        .at = summoner->body.at,
                        .potency = {deed->condition.level, summoner->profile->max_hp, 0},
                        .is_magical = deed->condition.is_magical || (affect->tags & TAG_MAGIC),
                        .makes_up = creature_stands(summoner)});
    }
}
