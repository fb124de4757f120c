#include "rules/referee.h"

#include "rules/resolve/conditions.h"
#include "rules/resolve/feats.h"
#include "rules/resolve/ground.h"
#include "rules/resolve/magic.h"
#include "rules/resolve/melee.h"
#include "rules/resolve/morale.h"
#include "rules/resolve/triggers.h"
#include "rules/resolve/turns.h"
#include "rules/resolve/walk.h"

#include <string.h>

void referee_start(Referee *referee, const Setup *setup, uint64_t seed, Listener listener)
{
    referee->seed = seed;
    referee->command_count = 0;
    referee->listener = listener;
    referee->witness = (Witness){0};
    referee->met = 0;
    referee->is_fork = false;
    battle_open(&referee->battle, setup);
}

void referee_fork(Referee *fork, const Battle *battle, uint64_t seed)
{
    fork->seed = seed;
    fork->command_count = 0;
    fork->listener = (Listener){0};
    fork->witness = (Witness){0};
    fork->dice = random_stream(seed, PURPOSE_PLAYOUT, 0);
    fork->depth = 0;
    fork->met = 0;
    fork->is_fork = true;
    memset(fork->draws, 0, (size_t)battle->creature_count * sizeof *fork->draws);
    battle_copy(&fork->battle, battle);
    for (int trap = 0; trap < battle->setup->map.traps.count; trap++) {
        if (battle->traps[trap] == TRAP_HIDDEN) {
            fork->battle.traps[trap] = TRAP_REMOVED;
        }
    }
}

/* The turn goes on only if the target fell with attacks to spare, and was not helpless. */
static void attack(Referee *referee, CreatureId who, CreatureId target)
{
    const Battle *battle = &referee->battle;
    const Creature *attacker = creature_at(referee, who);
    const Attack attack = attack_now(battle, who, target);
    const bool is_melee = battle_adjacent(battle, attacker->body, battle->creatures[target].body);
    const bool is_finishing = creature_is(&battle->creatures[target], STATE_HELPLESS);
    melee_flurry(referee, attack);
    const int left = attacks_left(battle, who, attack.set, 0) +
                     (is_melee ? attacks_left(battle, who, attack.set, 1) : 0);
    if (battle->active == who &&
        (left == 0 || is_finishing || creature_stands(&battle->creatures[target]))) {
        emit_turn_end(referee, who, TURN_DONE);
    }
}

/* It goes after everyone else, those who have already delayed included. */
static void delay(Referee *referee, CreatureId who)
{
    int32_t last = 0;
    for (int other = 0; other < referee->battle.creature_count; other++) {
        last = int_min(last, referee->battle.creatures[other].order);
    }
    emit(referee, &(Event){EVENT_DELAYED, who, .delayed = {1, last - 1}});
}

static void bandage(Referee *referee, CreatureId who)
{
    const CreatureId dying = battle_first_dying(&referee->battle, creature_at(referee, who)->side);
    emit(referee, &(Event){EVENT_BANDAGED, who, .bandaged = {dying}});
    emit(referee, &(Event){EVENT_STATUS, dying, .status = {STATUS_UNCONSCIOUS, 0}});
    emit_turn_end(referee, who, TURN_DONE);
}

static void pay(Referee *referee, CreatureId who, int ability)
{
    const Creature *caster = creature_at(referee, who);
    const Ability *row = &caster->profile->abilities[ability];
    const int cost = (int)battle_spell(&referee->battle, row->spell.index)->cost;
    const int uses = ability_uses(caster, ability);
    emit(referee,
         &(Event){EVENT_SPENT, who,
                  .spent = {(int16_t)ability, (int16_t)(uses - (uses != UNLIMITED)),
                            (int16_t)(caster->mana - cost * (row->kind == ABILITY_MANA)),
                            (int16_t)(caster->grace - cost * (row->kind == ABILITY_GRACE))}});
}

static void cast(Referee *referee, CreatureId who, const Command *command)
{
    Casting casting = casting_of(&referee->battle, who, command->index);
    casting.aim = command->aim;
    const int failure = ability_failure(&referee->battle, who, command->index);
    if (creature_at(referee, who)->casting == NONE) {
        pay(referee, who, command->index);
    }
    take_dice_of(referee, who);
    const int roll = failure > 0 ? roll_die(referee, 100) : 100;
    if (roll <= failure) {
        emit(referee, &(Event){EVENT_SPELL_LOST, who,
                               .spell_lost = {(int16_t)casting.spell, LOSS_FAILED, (int16_t)roll,
                                              (int16_t)failure}});
    } else {
        magic_cast(referee, &casting, false);
    }
    emit_deed_end(referee, who);
}

static void end_turn(Referee *referee, CreatureId who)
{
    conditions_lose_spell(referee, who, LOSS_CANCELLED);
    emit_turn_end(referee, who, TURN_DONE);
}

static void retreat(Referee *referee, CreatureId who)
{
    const Side winner = side_other(creature_at(referee, who)->side);
    emit(referee,
         &(Event){EVENT_BATTLE_ENDED, NONE, .battle_ended = {ENDING_RETREAT, (int16_t)winner}});
}

static void carry_out(Referee *referee, const Command *command)
{
    const CreatureId who = referee->battle.active;
    switch (command->kind) {
    case COMMAND_OPEN:
        turns_open_battle(referee);
        break;
    case COMMAND_MOVE:
        walk_steps(referee, who, command);
        break;
    case COMMAND_ATTACK:
        attack(referee, who, (CreatureId)command->index);
        break;
    case COMMAND_SWITCH:
        emit(referee, &(Event){EVENT_SWITCHED, who, .switched = {(int16_t)command->index, false}});
        break;
    case COMMAND_GUARD:
        emit_turn_end(referee, who, TURN_GUARDING);
        break;
    case COMMAND_DELAY:
        delay(referee, who);
        break;
    case COMMAND_BANDAGE:
        bandage(referee, who);
        break;
    case COMMAND_BEGIN_SPELL:
        pay(referee, who, command->index);
        turns_begin_spell(referee, who, command->index);
        break;
    case COMMAND_CAST:
        cast(referee, who, command);
        break;
    case COMMAND_ESCAPE:
        morale_escape(referee, who);
        break;
    case COMMAND_SKILL:
        feats_perform(referee,
                      feat_of(&referee->battle, who, (Skill)command->index, command->aim.at));
        break;
    case COMMAND_USE:
        ground_use(referee, who, command->aim.at);
        break;
    case COMMAND_CHOOSE:
        emit(referee, &(Event){.kind = EVENT_CHOSEN, .who = (CreatureId)command->index});
        break;
    case COMMAND_PLACE:
        emit(referee, &(Event){EVENT_PLACED, who, .placed = {command->aim.at}});
        break;
    case COMMAND_READY:
        turns_end_deployment(referee);
        break;
    case COMMAND_RETREAT:
        retreat(referee, who);
        break;
    default:
        end_turn(referee, who);
    }
}

Refusal referee_submit(Referee *referee, const Command *command)
{
    const Refusal refusal = command_check(&referee->battle, command);
    if (refusal == ALLOWED) {
        referee->dice = random_stream(referee->seed, PURPOSE_RULES, referee->command_count++);
        referee->depth = 0;
        referee->met = 0;
        carry_out(referee, command);
        turns_advance(referee);
    }
    return refusal;
}

bool battle_needs_computer(const Battle *battle)
{
    if (battle->active == NONE) {
        return false;
    }
    const Creature *creature = &battle->creatures[battle->active];
    return creature_is_fleeing(creature) || battle->setup->entrants[battle->active].is_guest ||
           creature_is(creature, STATE_CHARMED | STATE_BERSERK);
}

int battle_turn_order(const Battle *battle, CreatureId order[static CREATURES_MAX])
{
    int count = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature->initiative == 0) {
            continue;
        }
        int place = count++;
        for (; place > 0 && creature_precedence(creature) >
                                creature_precedence(&battle->creatures[order[place - 1]]);
             place--) {
            order[place] = order[place - 1];
        }
        order[place] = (CreatureId)who;
    }
    return count;
}
