#include "rules/foretelling.h"

#include "battle/arrival.h"
#include "battle/bonus_goal.h"

bool trigger_is_foretold(const Setup *setup, int trigger)
{
    const Trigger *row = &setup->triggers[trigger];
    return row->when.kind != WHEN_START &&
           (row->warning[0] != '\0' || trigger_acts(row) || bonus_is_set_by(setup, trigger));
}

TriggerSet triggers_foretold(const Battle *battle)
{
    if (battle->setup->trigger_count == 0 || battle_is_over(battle)) {
        return 0;
    }
    const TriggerSet next = triggers_of_round(battle, battle->round + 1);
    TriggerSet shown = 0;
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        const Trigger *trigger = battle_trigger(battle, i);
        if (trigger_is_foretold(battle->setup, i) &&
            (trigger->when.kind == WHEN_ROUND ? (next & trigger_bit(i)) != 0
                                              : trigger_is_armed(battle, i))) {
            shown |= trigger_bit(i);
        }
    }
    return shown;
}

Casting trigger_casting(const Battle *battle, const Trigger *trigger, const TriggerDeed *deed)
{
    const Start start = battle->setup->map.starts[SIDE_FIRST];
    const Square at = deed->zone.at;
    const Direction heading =
        square_equal(at, start.at) ? start.facing : direction_between(at, start.at);
    const CreatureId target = battle_occupant(battle, at);
    const int least_level = 2 * battle_spell(battle, deed->row.index)->level - 1;
    return (Casting){.caster = NONE,
                     .from = square_step(at, direction_turn(heading, DIRECTION_COUNT / 2)),
                     .spell = deed->row.index,
                     .ability = NONE,
                     .potency = {.level = int_max(int_max(trigger->level, least_level), 1)},
                     .aim = {at, target != NONE, {target}},
                     .origin = ORIGIN_FIELD};
}

static void note_struck(Foretelling *foretelling, Square square)
{
    for (int i = 0; i < foretelling->struck_count; i++) {
        if (square_equal(foretelling->struck[i], square)) {
            return;
        }
    }
    if (foretelling->struck_count < FORETOLD_SQUARES_MAX) {
        foretelling->struck[foretelling->struck_count++] = square;
    }
}

static void try_spell(const Battle *trial, const Casting *casting, Foretelling *foretelling)
{
    Area area;
    area_of(trial, casting, &area);
    note_struck(foretelling, casting->aim.at);
    for (int i = 0; i < area.square_count; i++) {
        note_struck(foretelling, area.squares[i]);
    }
}

static void try_squad(Battle *trial, const TriggerDeed *deed, Foretelling *foretelling)
{
    for (CreatureId who = deed->first; who < deed->first + deed->squad.count; who++) {
        Event event;
        if (arrival_event(trial, who, &event)) {
            battle_apply(trial, &event);
            foretelling->arrivals[foretelling->arrival_count++] =
                (ForetoldArrival){who, trial->creatures[who].body};
        }
    }
}

static void apply_to_trial(void *trial, const Event *event)
{
    battle_apply(trial, event);
}

static void try_trigger(Battle *trial, int index, Foretelling *foretelling)
{
    const Trigger *trigger = battle_trigger(trial, index);
    foretelling->arrival_count = foretelling->struck_count = 0;
    battle_apply(trial, &(Event){EVENT_FIRED, NONE, .fired = {(int16_t)index}});
    for (int i = 0; i < trigger->deeds.count; i++) {
        const TriggerDeed *deed = &trigger->deeds.list[i];
        if (deed_brings_squad(deed)) {
            try_squad(trial, deed, foretelling);
        } else if (deed->kind == DO_GROUND) {
            zone_lay_ground(trial, deed->zone, deed->row.index, apply_to_trial, trial);
        } else if (deed->kind == DO_CAST) {
            const Casting casting = trigger_casting(trial, trigger, deed);
            try_spell(trial, &casting, foretelling);
        }
    }
}

void foretell(const Battle *battle, int trigger, Foretelling *foretelling)
{
    const When *when = &battle_trigger(battle, trigger)->when;
    const TriggerSet fellows =
        when->kind == WHEN_ROUND ? triggers_of_round(battle, when->number) : 0;
    Battle trial;
    battle_copy(&trial, battle);
    for (int next; (next = triggers_first_ready(&trial, fellows)) != NONE && next != trigger;) {
        try_trigger(&trial, next, foretelling);
    }
    try_trigger(&trial, trigger, foretelling);
}
