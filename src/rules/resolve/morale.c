#include "rules/resolve/morale.h"

#include "battle/triggers.h"
#include "rules/resolve/harm.h"

enum {
    HEALTH_STEP = 5,
    SURRENDER_INTELLIGENCE = 6
};

static bool is_brought_by(const Setup *setup, CreatureId who, TriggerSet triggers)
{
    const int trigger = trigger_that_brings(setup, who);
    return trigger != NONE && (triggers & trigger_bit(trigger)) != 0;
}

/* Those who come as the round begins already give their side heart. */
void morale_measure_sides(const Battle *battle, int16_t health[static SIDE_COUNT])
{
    int left[SIDE_COUNT] = {0};
    int full[SIDE_COUNT] = {0};
    const TriggerSet coming = triggers_of_round(battle, battle->round + 1);
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        const bool is_due = coming != 0 && is_brought_by(battle->setup, (CreatureId)who, coming);
        if (is_due ||
            (!creature_is_absent(creature) && !battle_is_summoned(battle, (CreatureId)who))) {
            full[creature->side] += creature->profile->max_hp;
            left[creature->side] += is_due || creature_stands(creature) ? creature->hp : 0;
        }
    }
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        const int percent = int_clamp(100 * left[side] / int_max(full[side], 1), 0, 100);
        health[side] = (int16_t)(percent - percent % HEALTH_STEP);
    }
}

static int speed_of(const Creature *creature)
{
    return creature->profile->move * creature->pace;
}

/* The fastest standing foe's speed, or NONE. With `in_sight`, NONE too if none has a line to it. */
static int pursuit_speed(const Battle *battle, const Creature *creature, bool in_sight)
{
    int fastest = NONE;
    bool is_seen = !in_sight;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *foe = &battle->creatures[who];
        if (foe->side != creature->side && creature_stands(foe)) {
            fastest = int_max(fastest, speed_of(foe));
            is_seen = is_seen || battle_range(battle, foe->body, creature->body) != NONE;
        }
    }
    return is_seen ? fastest : NONE;
}

static bool stands_firm(const Battle *battle, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    const Profile *profile = creature->profile;
    const Entrant *entrant = &battle->setup->entrants[who];
    if (profile->is_hero || entrant->is_leader || entrant->is_guest ||
        (profile->flags.own & FLAG_STEADFAST) || creature_is(creature, STATE_CHARMED)) {
        return true;
    }
    const int bonus = modifiers_sum(battle, who, EFFECT_MORALE, 0, NULL);
    const int own = profile->morale + bonus;
    const int lost = 100 - 100 * creature->hp / profile->max_hp;
    const int side = battle->health[creature->side] + bonus;
    return (own > 0 && own >= lost) ||
           (side > 0 && side >= FULL_MORALE - battle->setup->terms.morale);
}

void morale_test(Referee *referee, CreatureId who)
{
    const Battle *battle = &referee->battle;
    const Creature *creature = creature_at(referee, who);
    if (!battle->setup->terms.has_morale ||
        creature_is(creature, STATE_HELPLESS | STATE_PACIFIED)) {
        return;
    }
    const bool breaks = !stands_firm(battle, who);
    const bool flees = breaks && speed_of(creature) >= pursuit_speed(battle, creature, false);
    if (flees != creature->is_broken) {
        emit(referee, &(Event){EVENT_MORALE, who, .morale = {flees}});
    }
    if (breaks && !flees && creature->profile->intelligence >= SURRENDER_INTELLIGENCE &&
        !creature_is(creature, STATE_WITLESS)) {
        harm_fell(referee, who, STATUS_SURRENDERED, 0);
    }
}

void morale_escape(Referee *referee, CreatureId who)
{
    const Creature *runner = creature_at(referee, who);
    const int lead = speed_of(runner) - pursuit_speed(&referee->battle, runner, true);
    if (lead > 0 || (lead == 0 && random_percent(&referee->dice, 50))) {
        harm_fell(referee, who, STATUS_FLED, 0);
    } else {
        emit_turn_end(referee, who, TURN_CUT_OFF);
    }
}
