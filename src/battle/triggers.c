#include "battle/triggers.h"

#include "battle/goal.h"

#include <string.h>

static bool is_set_by(const Setup *setup, TriggerSet fired, const char *fact)
{
    for (int i = 0; i < setup->trigger_count; i++) {
        if ((fired & trigger_bit(i)) && trigger_sets(&setup->triggers[i], fact)) {
            return true;
        }
    }
    return false;
}

static bool holds_after(const Setup *setup, TriggerSet fired, const char *fact)
{
    return facts_have(&setup->facts, fact) || is_set_by(setup, fired, fact);
}

bool battle_has_set_fact(const Battle *battle, const char *fact)
{
    return is_set_by(battle->setup, battle->fired, fact);
}

bool battle_fact_holds(const Battle *battle, const char *fact)
{
    return holds_after(battle->setup, battle->fired, fact);
}

void battle_gather_facts(const Battle *battle, Facts *facts)
{
    for (int trigger = 0; trigger < battle->setup->trigger_count; trigger++) {
        if (trigger_has_fired(battle, trigger)) {
            trigger_add_facts(battle_trigger(battle, trigger), facts);
        }
    }
}

bool trigger_is_ready(const Setup *setup, TriggerSet fired, int trigger)
{
    const FactList *needs = &setup->triggers[trigger].needs;
    bool is_ready = (fired & trigger_bit(trigger)) == 0;
    for (int i = 0; is_ready && i < needs->count; i++) {
        is_ready = holds_after(setup, fired, needs->list[i].word) != needs->list[i].is_denied;
    }
    return is_ready;
}

int triggers_first_ready(const Battle *battle, TriggerSet among)
{
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        if ((among & trigger_bit(i)) && trigger_is_ready(battle->setup, battle->fired, i)) {
            return i;
        }
    }
    return NONE;
}

static bool is_round_to_come(const Battle *battle, int round)
{
    const int last = battle->setup->terms.rounds;
    return round > battle->round && (last == 0 || round <= last);
}

bool trigger_is_armed(const Battle *battle, int trigger)
{
    const When *when = &battle_trigger(battle, trigger)->when;
    return when->kind != WHEN_START &&
           (when->kind != WHEN_ROUND || is_round_to_come(battle, when->number)) &&
           trigger_is_ready(battle->setup, battle->fired, trigger);
}

TriggerSet triggers_of_round(const Battle *battle, int round)
{
    const Setup *setup = battle->setup;
    TriggerSet fired = battle->fired;
    for (int i = 0; i < setup->trigger_count && is_round_to_come(battle, round); i++) {
        const When *when = &setup->triggers[i].when;
        if (when->kind == WHEN_ROUND && when->number == round &&
            trigger_is_ready(setup, fired, i)) {
            fired |= trigger_bit(i);
            i = NONE; /* an earlier one may have been waiting for its facts */
        }
    }
    return fired & ~battle->fired;
}

static bool is_awaited(const Battle *battle, int trigger)
{
    return battle_trigger(battle, trigger)->when.kind == WHEN_ROUND &&
           trigger_is_armed(battle, trigger);
}

TriggerSet triggers_with_foes_due(const Battle *battle)
{
    TriggerSet due = 0;
    int soonest = TRIGGER_ROUND_MAX;
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        const Trigger *trigger = battle_trigger(battle, i);
        if (is_awaited(battle, i) && trigger->when.number <= soonest &&
            trigger_does(trigger, DO_ARRIVE)) {
            due = (trigger->when.number == soonest ? due : 0) | trigger_bit(i);
            soonest = trigger->when.number;
        }
    }
    return due;
}

bool triggers_are_pending(const Battle *battle)
{
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        if (is_awaited(battle, i) && battle_trigger(battle, i)->deeds.count > 0) {
            return true;
        }
    }
    return false;
}

static bool has_entered(const Battle *battle, CreatureId who, Zone zone)
{
    const Creature *creature = &battle->creatures[who];
    return battle->round > 0 && entrant_is_of_party(&battle->setup->entrants[who]) &&
           creature_stands(creature) && body_is_in_zone(creature->body, zone);
}

TriggerSet triggers_entered_by(const Battle *battle, CreatureId who)
{
    TriggerSet entered = 0;
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        const When *when = &battle_trigger(battle, i)->when;
        if (when->kind == WHEN_ENTER && has_entered(battle, who, when->zone)) {
            entered |= trigger_bit(i);
        }
    }
    return entered;
}

TriggerSet triggers_used_at(const Setup *setup, Square square)
{
    TriggerSet used = 0;
    for (int i = 0; i < setup->trigger_count; i++) {
        const When *when = &setup->triggers[i].when;
        if (when->kind == WHEN_USE && square_equal(when->zone.at, square)) {
            used |= trigger_bit(i);
        }
    }
    return used;
}

/* Whether the facts that it lacks can all still be set in this battle. */
static bool may_become_ready(const Battle *battle, int trigger)
{
    const FactList *needs = &battle_trigger(battle, trigger)->needs;
    bool may = !trigger_has_fired(battle, trigger);
    for (const FactClause *need = needs->list; may && need < needs->list + needs->count; need++) {
        may = need->is_denied ? !battle_fact_holds(battle, need->word)
                              : holds_after(battle->setup, ~trigger_bit(trigger), need->word);
    }
    return may;
}

bool use_would_waste_trigger(const Battle *battle, CreatureId who, Square square)
{
    const TriggerSet own = triggers_used_at(battle->setup, square);
    if (entrant_is_of_party(&battle->setup->entrants[who]) &&
        triggers_first_ready(battle, own) != NONE) {
        return false;
    }
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        if ((own & trigger_bit(i)) && may_become_ready(battle, i)) {
            return true;
        }
    }
    return false;
}

int trigger_that_brings(const Setup *setup, CreatureId who)
{
    for (int trigger = 0; trigger < setup->trigger_count; trigger++) {
        const TriggerDeeds *deeds = &setup->triggers[trigger].deeds;
        for (int i = 0; i < deeds->count; i++) {
            const TriggerDeed *deed = &deeds->list[i];
            if (deed_brings_squad(deed) && who >= deed->first &&
                who < deed->first + deed->squad.count) {
                return trigger;
            }
        }
    }
    return NONE;
}

/* A hero's class may have a monster's id, and what is summoned is no part of the story. */
static bool is_monster(const Battle *battle, CreatureId who, const char *id)
{
    const Entrant *entrant = &battle->setup->entrants[who];
    return !entrant_is_of_party(entrant) && !entrant->is_summoned &&
           strcmp(battle->creatures[who].profile->id, id) == 0;
}

TriggerSet triggers_watching(const Battle *battle, CreatureId who)
{
    TriggerSet watching = 0;
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        const When *when = &battle_trigger(battle, i)->when;
        if (when->kind >= WHEN_FALL && is_monster(battle, who, when->monster.id)) {
            watching |= trigger_bit(i);
        }
    }
    return watching;
}

/* A foe who is charmed or pacified has fallen only once no other is left to fight. */
static bool has_fallen(const Battle *battle, CreatureId who)
{
    if (creature_stands(&battle->creatures[who])) {
        return battle_home_side(battle, who) == SIDE_SECOND && !side_fights(battle, SIDE_SECOND);
    }
    return !goal_has_escaped(battle, who);
}

static bool have_all_fallen(const Battle *battle, const char *id)
{
    bool has_any = false;
    for (CreatureId who = 0; who < battle->creature_count; who++) {
        if (!is_monster(battle, who, id)) {
            continue;
        }
        if (creature_is_absent(&battle->creatures[who])) {
            const int trigger = trigger_that_brings(battle->setup, who);
            if (trigger != NONE && is_awaited(battle, trigger)) {
                return false;
            }
        } else if (!has_fallen(battle, who)) {
            return false;
        } else {
            has_any = true;
        }
    }
    return has_any;
}

static bool is_below(const Creature *creature, int per_cent)
{
    const bool is_felled = !creature_stands(creature) && creature->status < STATUS_FLED;
    return is_felled ||
           (creature_stands(creature) && 100 * creature->hp < per_cent * creature->profile->max_hp);
}

bool trigger_is_met(const Battle *battle, int trigger)
{
    const When *when = &battle_trigger(battle, trigger)->when;
    if (when->kind != WHEN_ENTER && when->kind != WHEN_BELOW) {
        return when->kind == WHEN_FALL && have_all_fallen(battle, when->monster.id);
    }
    for (CreatureId who = 0; who < battle->creature_count; who++) {
        if (when->kind == WHEN_ENTER ? has_entered(battle, who, when->zone)
                                     : is_below(&battle->creatures[who], when->number) &&
                                           is_monster(battle, who, when->monster.id)) {
            return true;
        }
    }
    return false;
}

/* How well the creature suits as the speaker; 0 if not at all. */
static int fitness_to_speak(const Battle *battle, int trigger, CreatureId who)
{
    enum {
        IS_THERE = 1,
        IS_OF_THE_CLASS = 1,
        STANDS = 3,
        IS_COMING = 4
    };
    const TriggerSpeaker *speaker = &battle_trigger(battle, trigger)->speaker;
    const Creature *creature = &battle->creatures[who];
    const int fitness = creature_stands(creature) ? STANDS : IS_THERE;
    if (speaker->kind == SPEAKER_HERO && entrant_is_of_party(&battle->setup->entrants[who])) {
        return fitness + (strcmp(creature->profile->id, speaker->id) == 0 ? IS_OF_THE_CLASS : 0);
    }
    if (speaker->kind != SPEAKER_MONSTER || !is_monster(battle, who, speaker->id)) {
        return 0;
    }
    if (trigger_that_brings(battle->setup, who) == trigger) {
        return IS_COMING;
    }
    return creature_is_absent(creature) ? 0 : fitness;
}

CreatureId trigger_speaker(const Battle *battle, int trigger)
{
    CreatureId speaker = NONE;
    int best = 0;
    for (CreatureId who = 0; who < battle->creature_count; who++) {
        const int fitness = fitness_to_speak(battle, trigger, who);
        if (fitness > best) {
            best = fitness;
            speaker = who;
        }
    }
    return speaker;
}

CreatureName trigger_speaker_name(const Battle *battle, int trigger)
{
    const CreatureId who = trigger_speaker(battle, trigger);
    if (who != NONE) {
        return setup_name(battle->setup, who);
    }
    CreatureName name;
    text_copy(name.text, sizeof name.text, battle_trigger(battle, trigger)->speaker.name);
    return name;
}
