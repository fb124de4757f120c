#include "rules/resolve/triggers.h"

#include "battle/arrival.h"
#include "battle/goal.h"
#include "rules/foretelling.h"
#include "rules/resolve/magic.h"
#include "rules/resolve/moments.h"
#include "rules/resolve/pushes.h"
#include "rules/resolve/summoning.h"
#include "rules/resolve/walk.h"

void triggers_note_moment(Referee *referee, WhenKind kind)
{
    const Battle *battle = &referee->battle;
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        const When *when = &battle_trigger(battle, i)->when;
        if (when->kind == kind && when->number == battle->round) {
            referee->met |= trigger_bit(i);
        }
    }
}

void triggers_note_use(Referee *referee, CreatureId who, Square square)
{
    const Setup *setup = referee->battle.setup;
    if (entrant_is_of_party(&setup->entrants[who])) {
        referee->met |= triggers_used_at(setup, square);
    }
}

static void place_squad(Referee *referee, const TriggerDeed *deed)
{
    for (CreatureId who = deed->first; who < deed->first + deed->squad.count; who++) {
        Event arrival;
        if (arrival_event(&referee->battle, who, &arrival)) {
            emit(referee, &arrival);
        }
    }
}

/* All take their places before anything befalls one of them. */
static void bring_squad(Referee *referee, const TriggerDeed *deed)
{
    const int end = deed->first + deed->squad.count;
    place_squad(referee, deed);
    for (CreatureId who = deed->first; who < end; who++) {
        if (creature_stands(creature_at(referee, who))) {
            moment_run(referee, who, MOMENT_START, (Cause){.other = NONE});
        }
        if (creature_stands(creature_at(referee, who))) {
            walk_arrive(referee, who);
        }
    }
}

typedef struct {
    Referee *referee;
    int count;
    CreatureId dislodged[CREATURES_MAX];
} Upheaval;

static void emit_upheaval(void *context, const Event *event)
{
    Upheaval *upheaval = context;
    if (event->kind == EVENT_DISLODGED) {
        upheaval->dislodged[upheaval->count++] = event->who;
    }
    emit(upheaval->referee, event);
}

static void change_ground(Referee *referee, const TriggerDeed *deed)
{
    Upheaval upheaval = {.referee = referee};
    zone_lay_ground(&referee->battle, deed->zone, deed->row.index, emit_upheaval, &upheaval);
    for (int i = 0; i < upheaval.count; i++) {
        if (creature_stands(creature_at(referee, upheaval.dislodged[i]))) {
            pushes_land(referee, upheaval.dislodged[i]);
        }
    }
}

static void cast(Referee *referee, const Trigger *trigger, const TriggerDeed *deed)
{
    const Casting casting = trigger_casting(&referee->battle, trigger, deed);
    emit(referee, &(Event){EVENT_SPELL_CAST, NONE,
                           .spell_cast = {(int16_t)casting.spell, NONE, casting.aim.at, false}});
    magic_take_effect(referee, &casting, true);
}

static void fire(Referee *referee, int index)
{
    const Trigger *trigger = battle_trigger(&referee->battle, index);
    emit(referee, &(Event){EVENT_FIRED, NONE, .fired = {(int16_t)index}});
    for (int i = 0; i < trigger->deeds.count; i++) {
        const TriggerDeed *deed = &trigger->deeds.list[i];
        if (deed_brings_squad(deed)) {
            bring_squad(referee, deed);
        } else if (deed->kind == DO_GROUND) {
            change_ground(referee, deed);
        } else if (deed->kind == DO_CAST) {
            cast(referee, trigger, deed);
        }
    }
}

static int next_to_fire(Referee *referee)
{
    const Battle *battle = &referee->battle;
    TriggerSet met = referee->met;
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        met |= !trigger_has_fired(battle, i) && trigger_is_met(battle, i) ? trigger_bit(i) : 0;
    }
    const int next = triggers_first_ready(battle, met);
    if (next != NONE || side_fights(battle, SIDE_SECOND) ||
        goal_judge(battle).ending != ENDING_NONE) {
        return next;
    }
    referee->met |= triggers_with_foes_due(battle);
    return triggers_first_ready(battle, referee->met);
}

/* Each fires once, so triggers that set one another off come to an end. */
bool triggers_fire_all(Referee *referee)
{
    bool has_acted = false;
    summoning_settle(referee);
    for (int next; (next = next_to_fire(referee)) != NONE;) {
        has_acted |= trigger_acts(battle_trigger(&referee->battle, next));
        fire(referee, next);
        summoning_settle(referee);
    }
    referee->met = 0;
    return has_acted;
}

void triggers_foresee(Referee *referee)
{
    const Battle *battle = &referee->battle;
    triggers_note_moment(referee, WHEN_ROUND);
    for (int next; (next = triggers_first_ready(battle, referee->met)) != NONE;) {
        const Trigger *trigger = battle_trigger(battle, next);
        emit(referee, &(Event){EVENT_FIRED, NONE, .fired = {(int16_t)next}});
        for (int i = 0; i < trigger->deeds.count; i++) {
            const TriggerDeed *deed = &trigger->deeds.list[i];
            if (deed_brings_squad(deed)) {
                place_squad(referee, deed);
            } else if (deed->kind == DO_GROUND) {
                zone_lay_ground(battle, deed->zone, deed->row.index, emit_upheaval,
                                &(Upheaval){.referee = referee});
            }
        }
    }
    referee->met = 0;
}

bool triggers_judge(Referee *referee)
{
    const Judgement judgement = goal_judge(&referee->battle);
    const bool ends = judgement.ending == ENDING_ACCOMPLISHED || judgement.ending == ENDING_FAILED;
    if (ends) {
        emit(referee, &(Event){EVENT_BATTLE_ENDED, NONE,
                               .battle_ended = {judgement.ending, (int16_t)judgement.winner}});
    }
    return ends;
}
