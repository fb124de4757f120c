#include "battle/event_form.h"
#include "battle/goal.h"
#include "battle/triggers.h"

/* One past the largest value that the part may have in this battle. `who` comes first in every
 * form, so it has been checked before a set or an ability is. */
static int64_t part_limit(const Battle *battle, const Event *event, const EventPart *part)
{
    const Setup *setup = battle->setup;
    switch (part->domain) {
    case DOMAIN_CREATURE:
        return battle->creature_count;
    case DOMAIN_COLUMN:
        return setup->map.width;
    case DOMAIN_ROW:
        return setup->map.height;
    case DOMAIN_SPELL:
        return setup->book.spell_count;
    case DOMAIN_AFFECT:
        return setup->book.affect_count;
    case DOMAIN_CLOUD:
        return battle->cloud_count;
    case DOMAIN_TRAP:
        return setup->map.traps.count;
    case DOMAIN_TERRAIN:
        return setup->map.terrain_count;
    case DOMAIN_TRIGGER:
        return setup->trigger_count;
    case DOMAIN_SET:
        return battle->creatures[event->who].profile->set_count;
    case DOMAIN_ABILITY:
        return event->who == NONE ? 0 : battle->creatures[event->who].profile->ability_count;
    case DOMAIN_TALENT:
        return battle->creatures[event->who].profile->talent_count;
    case DOMAIN_NUMBER:
    case DOMAIN_WORD:
    case DOMAIN_WORDS:
        break;
    }
    return (int64_t)part->max + 1;
}

static const char *unless(bool holds, const char *contradiction)
{
    return holds ? NULL : contradiction;
}

static const char *move_contradiction(const Battle *battle, const Event *event)
{
    const Creature *mover = &battle->creatures[event->who];
    const bool is_step = event->kind == EVENT_STEPPED;
    const Square far = event->kind == EVENT_JUMPED ? event->jumped.to : event->teleported.to;
    const Square to = is_step ? event->stepped.to : far;
    if (is_step && !square_equal(square_step(mover->body.at, event->stepped.facing), to)) {
        return "the square is not one step ahead";
    }
    return unless(creature_stands(mover) && battle_has_room(battle, event->who, to),
                  "the creature is down, or the square is blocked");
}

static const char *push_contradiction(const Battle *battle, const Event *event)
{
    const Creature *victim = &battle->creatures[event->who];
    const Square at = victim->body.at;
    const Square to = event->pushed.to;
    if (!square_equal(to, event->pushed.is_blocked ? at : square_step(at, event->pushed.way))) {
        return "the square is not where the push leads";
    }
    return unless(creature_stands(victim) && battle_has_room(battle, event->who, to),
                  "the creature is down, or the square is blocked");
}

static const char *swap_contradiction(const Battle *battle, const Event *event)
{
    const Creature *other = &battle->creatures[event->swapped.target];
    return unless(event->swapped.target != event->who && creature_stands(other) &&
                      creature_stands(&battle->creatures[event->who]) &&
                      battle_can_swap(battle, event->who, other->body.at),
                  "they are not two of one shape who stand");
}

static const char *deployment_contradiction(const Battle *battle, const Event *event)
{
    if (battle->round > 0 || !creature_stands(&battle->creatures[event->who])) {
        return "the fighting has started, or the creature is down";
    }
    return unless(event->kind != EVENT_PLACED ||
                      battle_can_swap(battle, event->who, event->placed.to),
                  "the square is blocked");
}

static bool may_arrive(const Battle *battle, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    const int trigger = trigger_that_brings(battle->setup, who);
    if (trigger != NONE) {
        return creature_is_absent(creature) && trigger_has_fired(battle, trigger);
    }
    return battle->setup->entrants[who].is_absent && !creature_stands(creature);
}

/* Foes who are due may come early, and whoever entered a zone may have gone on. */
static bool may_fire(const Battle *battle, int index)
{
    const When *when = &battle_trigger(battle, index)->when;
    const bool is_timely = when->kind == WHEN_START ? battle->round == 0
                           : when->kind == WHEN_ROUND
                               ? battle->round == when->number ||
                                     trigger_does(battle_trigger(battle, index), DO_ARRIVE)
                               : when->kind != WHEN_FALL || trigger_is_met(battle, index);
    return is_timely && trigger_is_ready(battle->setup, battle->fired, index);
}

static const char *creature_contradiction(const Battle *battle, const Event *event)
{
    const Creature *creature = &battle->creatures[event->who];
    if (creature_is_absent(creature) && event->kind != EVENT_ARRIVED) {
        return "the creature has not arrived";
    }
    switch (event->kind) {
    case EVENT_ARRIVED:
        return unless(may_arrive(battle, event->who) &&
                          battle_has_room(battle, event->who, event->arrived.at),
                      "the creature is not due, or the square is blocked");
    case EVENT_SUMMONED:
    case EVENT_DEPARTED:
        return unless(battle_is_summoned(battle, event->who), "the creature is not a summoned one");
    case EVENT_STEPPED:
    case EVENT_TELEPORTED:
    case EVENT_JUMPED:
        return move_contradiction(battle, event);
    case EVENT_PUSHED:
        return push_contradiction(battle, event);
    case EVENT_SWAPPED:
        return swap_contradiction(battle, event);
    case EVENT_INTERCEPTED:
    case EVENT_INITIATIVE:
    case EVENT_TURN_BEGAN:
    case EVENT_ENGAGED:
    case EVENT_ATTACKED:
    case EVENT_SPELL_BEGAN:
    case EVENT_SKILL_USED:
        return unless(creature_stands(creature), "the creature is down");
    case EVENT_USED:
        return unless(creature_stands(creature) &&
                          terrain_is_usable(ground_terrain(battle_ground(battle), event->used.at)),
                      "the creature is down, or there is nothing to use");
    case EVENT_GROUND_STRUCK:
        return unless(terrain_has_spell(&battle->setup->map.terrains[event->ground_struck.terrain]),
                      "that ground has no spell");
    case EVENT_HURT:
        return unless(event->hurt.hp == creature->hp - event->hurt.amount,
                      "the hit points do not add up");
    case EVENT_HEALED:
        return unless(event->healed.hp == creature->hp + event->healed.amount,
                      "the hit points do not add up");
    case EVENT_STATUS:
        return unless(event->status.status != STATUS_STANDING ||
                          battle_has_room(battle, event->who, creature->body.at),
                      "there is no room to stand up");
    case EVENT_CONDITION_BEGAN:
        return unless(creature->condition_count < CONDITIONS_MAX ||
                          creature_condition(creature, event->condition_began.affect) != NULL,
                      "the creature has too many conditions");
    case EVENT_CHARGES:
        return unless(creature_condition(creature, event->charges.affect) != NULL,
                      "the creature has no such condition");
    case EVENT_CONDITION_ENDED:
        return unless(creature_condition(creature, event->condition_ended.affect) != NULL,
                      "the creature has no such condition");
    case EVENT_CHOSEN:
    case EVENT_PLACED:
    case EVENT_READIED:
        return deployment_contradiction(battle, event);
    case EVENT_TRAP:
        return unless(battle->traps[event->trap.trap] <
                          int_min((int)event->trap.state, TRAP_SPRUNG),
                      "the trap is past that");
    case EVENT_DISLODGED:
        return unless(creature->status < STATUS_FLED &&
                          battle_has_room(battle, event->who, event->dislodged.to),
                      "the creature has left, or the square is blocked");
    default:
        return NULL;
    }
}

static bool ending_fits(const Battle *battle, Ending ending, int winner)
{
    if (ending == ENDING_RETREAT || ending == ENDING_STALEMATE) {
        return (winner != NONE) == (ending == ENDING_RETREAT);
    }
    const Judgement judgement = goal_judge_round(battle);
    /* Under the first version of the rules, one hero was enough to hold out. */
    if (judgement.ending == ENDING_OVERRUN && ending == ENDING_SURVIVED) {
        return winner == SIDE_FIRST;
    }
    return judgement.ending == ending && judgement.winner == winner;
}

static const char *contradiction(const Battle *battle, const Event *event)
{
    if (battle_is_over(battle)) {
        return "the battle is already over";
    }
    if (event->kind == EVENT_CLOUD_BEGAN && battle->cloud_count == CLOUDS_MAX) {
        return "there are too many clouds";
    }
    if ((event->kind == EVENT_SPELL_CAST || event->kind == EVENT_CLOUD_BEGAN) &&
        event->who == NONE) {
        return unless(battle->fired != 0, "nobody casts it, and no trigger has fired");
    }
    switch (event->kind) {
    case EVENT_ROUND_BEGAN:
        return unless(event->round_began.round == battle->round + 1, "the round is out of order");
    case EVENT_GROUND_CHANGED:
        return unless(battle->setup->map.terrains[event->ground_changed.terrain].cost > 0 ||
                          battle_occupant(battle, event->ground_changed.at) == NONE,
                      "somebody stands there");
    case EVENT_FIRED:
        return unless(may_fire(battle, event->fired.trigger),
                      "the trigger has fired, or its moment or its facts are wanting");
    case EVENT_BATTLE_ENDED:
        return unless(ending_fits(battle, event->battle_ended.ending, event->battle_ended.winner),
                      "the winner does not fit the ending");
    default:
        return event->who == NONE ? NULL : creature_contradiction(battle, event);
    }
}

bool event_check_parts(const Battle *battle, const Event *event, Error *error)
{
    const EventForm *form = event_form(event->kind);
    for (const EventPart *part = form->parts; part->name != NULL; part++) {
        const int32_t value = event_get(event, part);
        if (value < part->min || value >= part_limit(battle, event, part)) {
            return error_set(error, "impossible %s event: %s cannot be %d", form->name, part->name,
                             value);
        }
    }
    return true;
}

bool event_check(const Battle *battle, const Event *event, Error *error)
{
    if (!event_check_parts(battle, event, error)) {
        return false;
    }
    const char *reason = contradiction(battle, event);
    return reason == NULL ||
           error_set(error, "impossible %s event: %s", event_form(event->kind)->name, reason);
}
