#include "rules/resolve/turns.h"

#include "battle/goal.h"
#include "rules/ability.h"
#include "rules/deployment.h"
#include "rules/march.h"
#include "rules/resolve/conditions.h"
#include "rules/resolve/ground.h"
#include "rules/resolve/harm.h"
#include "rules/resolve/magic.h"
#include "rules/resolve/moments.h"
#include "rules/resolve/morale.h"
#include "rules/resolve/summoning.h"
#include "rules/resolve/traps.h"
#include "rules/resolve/triggers.h"

enum {
    INITIATIVE_DIE = 6,
    SURPRISE_PENALTY = 6,
    SURPRISE_DIE = 6,
    SURPRISE_ODDS = 2, /* of its faces */
    QUIET_ROUNDS_MAX = 15,
    ROUNDS_WITHOUT_A_FALL_MAX = 100,
    ROUNDS_MAX = 30000, /* an event counts no further than INT16_MAX */
    LULL_ROUNDS = 2,
};

static const Cause NO_CAUSE = {.other = NONE};

static int pace_of(const Creature *creature)
{
    return USUAL_PACE * (creature_is(creature, STATE_HASTED) ? 2 : 1) /
           (creature_is(creature, STATE_SLOWED) ? 2 : 1);
}

static int initiative_of(const Creature *creature, int roll, bool is_surprised)
{
    const int penalty = is_surprised ? SURPRISE_PENALTY : 0;
    return int_max(int_max(roll + creature->profile->initiative_bonus, 1) - penalty, 0);
}

static void roll_initiative(Referee *referee, CreatureId who, bool is_surprised)
{
    const Creature *creature = creature_at(referee, who);
    const int roll = roll_die(referee, INITIATIVE_DIE);
    const int order = random_below(&referee->dice, INT16_MAX);
    const int bonus = (int)creature->profile->initiative_bonus;
    const int penalty = is_surprised ? SURPRISE_PENALTY : 0;
    const int pace = pace_of(creature);
    emit(referee, &(Event){EVENT_INITIATIVE, who,
                           .initiative = {
                               .roll = (int16_t)roll,
                               .bonus = (int16_t)(bonus - penalty),
                               .initiative = (int16_t)initiative_of(creature, roll, is_surprised),
                               .move = (int16_t)(creature->profile->move * pace),
                               .pace = (int16_t)pace,
                               .order = order,
                           }});
}

static void announce_round(Referee *referee)
{
    const Battle *battle = &referee->battle;
    Event began = {EVENT_ROUND_BEGAN, NONE, .round_began.round = (int16_t)(battle->round + 1)};
    morale_measure_sides(battle, began.round_began.health);
    take_dice_of(referee, NONE);
    emit(referee, &began);
}

static void roll_initiatives(Referee *referee, const bool is_surprised[static SIDE_COUNT])
{
    const Battle *battle = &referee->battle;
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        if (is_surprised[side]) {
            emit(referee, &(Event){EVENT_SURPRISED, NONE, .surprised = {side}});
        }
    }
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature_stands(creature)) {
            roll_initiative(referee, (CreatureId)who, is_surprised[creature->side]);
        }
    }
}

/* Those who arrive as it begins roll with the rest. Any who come later wait for the next. */
static void begin_round(Referee *referee, const bool is_surprised[static SIDE_COUNT])
{
    announce_round(referee);
    if (has_triggers(referee)) {
        triggers_note_moment(referee, WHEN_ROUND);
        triggers_run(referee);
        if (triggers_end_battle(referee)) {
            return;
        }
    }
    roll_initiatives(referee, is_surprised);
}

static bool has_ranger(const Battle *battle, Side side)
{
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature->side == side && creature_stands(creature) &&
            (creature->profile->flags.own & FLAG_RANGER)) {
            return true;
        }
    }
    return false;
}

/* The faces of the die on which it is surprised, as the fighting begins. */
static int surprise_odds(const Battle *battle, Side side)
{
    const Surprise surprise = battle->setup->terms.surprise;
    if (surprise == SURPRISE_ROLLED) {
        return SURPRISE_ODDS - has_ranger(battle, side);
    }
    return surprise == (side == SIDE_FIRST ? SURPRISE_FIRST : SURPRISE_SECOND) ? SURPRISE_DIE : 0;
}

/* A tie is settled by lot. */
static double lead_chance(const Creature *one, bool is_surprised, const Creature *other,
                          bool is_other_surprised)
{
    int halves = 0;
    for (int roll = 1; roll <= INITIATIVE_DIE; roll++) {
        const int own = initiative_of(one, roll, is_surprised);
        for (int answer = 1; answer <= INITIATIVE_DIE && own > 0; answer++) {
            halves += 1 + int_sign(own - initiative_of(other, answer, is_other_surprised));
        }
    }
    return halves / (2.0 * INITIATIVE_DIE * INITIATIVE_DIE);
}

static double surprise_chance(const Battle *battle, Side side, bool is_surprised)
{
    const int odds = battle->round == 0 ? surprise_odds(battle, side) : 0;
    return (is_surprised ? odds : SURPRISE_DIE - odds) / (double)SURPRISE_DIE;
}

double turns_lead_chance(const Battle *battle, CreatureId who, CreatureId other)
{
    const Creature *one = &battle->creatures[who];
    const Creature *rival = &battle->creatures[other];
    double chance = 0;
    for (int own = false; own <= true; own++) {
        for (int others = false; others <= true; others++) {
            chance += surprise_chance(battle, one->side, own) *
                      surprise_chance(battle, rival->side, others) *
                      lead_chance(one, own, rival, others);
        }
    }
    return chance;
}

static void begin_fighting(Referee *referee)
{
    const Battle *battle = &referee->battle;
    const Surprise surprise = battle->setup->terms.surprise;
    bool is_surprised[SIDE_COUNT] = {surprise == SURPRISE_FIRST, surprise == SURPRISE_SECOND};
    for (Side side = SIDE_FIRST; side < SIDE_COUNT && surprise == SURPRISE_ROLLED; side++) {
        is_surprised[side] = roll_die(referee, SURPRISE_DIE) <= surprise_odds(battle, side);
    }
    begin_round(referee, is_surprised);
}

/* Starts the deployment of the first side from this one on that gets any, or else the fighting. */
static void deploy_from(Referee *referee, Side side)
{
    for (; side < SIDE_COUNT; side++) {
        const CreatureId hero = deployment_first_hero(&referee->battle, side);
        if (hero != NONE) {
            emit(referee, &(Event){.kind = EVENT_CHOSEN, .who = hero});
            return;
        }
    }
    begin_fighting(referee);
}

void turns_open_battle(Referee *referee)
{
    for (int who = 0; who < referee->battle.creature_count; who++) {
        if (!referee->battle.setup->entrants[who].is_absent) {
            moment_run(referee, (CreatureId)who, MOMENT_START, NO_CAUSE);
        }
    }
    triggers_note_moment(referee, WHEN_START);
    triggers_run(referee);
    if (!triggers_end_battle(referee)) {
        deploy_from(referee, SIDE_FIRST);
    }
}

void turns_end_deployment(Referee *referee)
{
    const CreatureId who = referee->battle.active;
    emit(referee, &(Event){.kind = EVENT_READIED, .who = who});
    deploy_from(referee, creature_at(referee, who)->side + 1);
}

static void run_down_durations(Referee *referee, CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    /* From the last, since one that expires may add another behind it. */
    for (int i = creature->condition_count - 1; i >= 0;
         i = int_min(i, creature->condition_count) - 1) {
        const Condition *condition = &creature->conditions[i];
        if (condition->ends != 0 && condition->ends <= referee->battle.round) {
            conditions_expire(referee, who, condition->affect);
        }
    }
}

void turns_skip_round(Referee *referee)
{
    for (int who = 0; who < referee->battle.creature_count; who++) {
        run_down_durations(referee, (CreatureId)who);
    }
    announce_round(referee);
    triggers_foresee(referee);
    roll_initiatives(referee, (const bool[SIDE_COUNT]){false});
}

void turns_begin_spell(Referee *referee, CreatureId who, int ability)
{
    const int initiative =
        creature_at(referee, who)->initiative - ability_delay(&referee->battle, who, ability);
    emit(referee, &(Event){EVENT_SPELL_BEGAN, who,
                           .spell_began = {(int16_t)ability, (int16_t)int_max(initiative, 1)}});
}

/* A goal with a limit of its own has no need of this one. */
static bool is_stalemate(const Battle *battle)
{
    return battle->setup->terms.rounds == 0 &&
           (battle->round - battle->stirred_round >= QUIET_ROUNDS_MAX ||
            battle->round - battle->fall_round >= ROUNDS_WITHOUT_A_FALL_MAX ||
            battle->round >= ROUNDS_MAX) &&
           !triggers_are_pending(battle);
}

static void judge_battle(Referee *referee)
{
    Judgement judgement = goal_judge_round(&referee->battle);
    if (judgement.ending == ENDING_NONE && is_stalemate(&referee->battle)) {
        judgement.ending = ENDING_STALEMATE;
    }
    if (judgement.ending != ENDING_NONE) {
        emit(referee, &(Event){EVENT_BATTLE_ENDED, NONE,
                               .battle_ended = {judgement.ending, (int16_t)judgement.winner}});
    }
}

static bool is_decided(const Battle *battle)
{
    return !goal_is_plainly_open(battle) && goal_judge(battle).ending != ENDING_NONE;
}

static void starve(Referee *referee, CreatureId who)
{
    const int hunger =
        int_min(referee->battle.setup->entrants[who].hunger, creature_at(referee, who)->hp);
    if (hunger > 0 && creature_stands(creature_at(referee, who))) {
        emit(referee, &(Event){.kind = EVENT_STARVED, .who = who});
        harm_wound(referee, who,
                   (Wound){.source = NONE,
                           .dealt = hunger,
                           .amount = hunger,
                           .blame = {AGENCY_HUNGER, NONE, 0}});
    }
}

/* It takes a flood for each creature, so it is measured only in a lull. */
static int32_t gap_between_sides(const Battle *battle)
{
    return battle->round - battle->clash_round < LULL_ROUNDS ? 0 : 1 + march_left(battle);
}

static void end_round(Referee *referee)
{
    const Battle *battle = &referee->battle;
    /* Once one side is down, nothing wears off in time to undo that: no troll rises, and no charm
     * fades. */
    const int count = is_decided(battle) ? 0 : battle->creature_count;
    for (int who = 0; who < count; who++) {
        run_down_durations(referee, (CreatureId)who);
    }
    for (int i = battle->cloud_count - 1; i >= 0; i--) {
        if (battle->clouds[i].ends <= battle->round) {
            emit(referee, &(Event){EVENT_CLOUD_ENDED, NONE, .cloud_ended = {(int16_t)i}});
        }
    }
    for (int who = 0; who < battle->creature_count; who++) {
        if (who < count && creature_stands(&battle->creatures[who])) {
            moment_run(referee, (CreatureId)who, MOMENT_ROUND_END, NO_CAUSE);
            magic_clouds_strike(referee, (CreatureId)who, true);
            ground_strike(referee, (CreatureId)who);
            starve(referee, (CreatureId)who);
        } else if (battle->creatures[who].status == STATUS_DYING) {
            harm_bleed(referee, (CreatureId)who);
        }
    }
    if (count > 0) {
        ground_end_round(referee);
    }
    summoning_settle(referee);
    triggers_run(referee);
    emit(referee, &(Event){EVENT_ROUND_ENDED, NONE, .round_ended = {gap_between_sides(battle)}});
    judge_battle(referee);
}

/* With the battle decided, the winners play out the round only if they have a friend to bandage. */
static bool has_work(const Battle *battle, const Creature *creature)
{
    return !is_decided(battle) || battle_first_dying(battle, creature->side) != NONE;
}

static CreatureId next_to_act(const Battle *battle)
{
    int next = NONE;
    int64_t highest = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        const int64_t precedence = creature_precedence(&battle->creatures[who]);
        next = precedence > highest ? who : next;
        highest = precedence > highest ? precedence : highest;
    }
    return (CreatureId)(next != NONE && has_work(battle, &battle->creatures[next]) ? next : NONE);
}

static void open_turn(Referee *referee, CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    const bool is_resumed = creature->turn_opened;
    emit(referee, &(Event){.kind = EVENT_TURN_BEGAN, .who = who});
    if (creature->casting != NONE &&
        ability_check(&referee->battle, who, creature->casting) != ALLOWED) {
        conditions_lose_spell(referee, who, LOSS_PREVENTED);
    }
    if (is_resumed) {
        return;
    }
    morale_test(referee, who);
    if (creature_is_fleeing(creature) && !creature_is(creature, STATE_ROOTED)) {
        conditions_end_with(referee, who, STATE_BOUND);
    }
    if (creature_stands(creature)) {
        traps_notice(referee, who);
        moment_run(referee, who, MOMENT_TURN, NO_CAUSE);
    }
}

void turns_advance(Referee *referee)
{
    const Battle *battle = &referee->battle;
    while (!battle_is_over(battle) && !battle_is_deploying(battle)) {
        summoning_settle(referee);
        triggers_run(referee);
        if (triggers_end_battle(referee)) {
            return;
        }
        if (battle->active != NONE) {
            const Creature *creature = creature_at(referee, battle->active);
            const bool is_lost = creature_is(creature, STATE_HELPLESS | STATE_IDLE);
            if (!is_lost && has_work(battle, creature)) {
                return;
            }
            emit_turn_end(referee, battle->active, is_lost ? TURN_LOST : TURN_DONE);
        }
        const CreatureId next = next_to_act(battle);
        if (next != NONE) {
            open_turn(referee, next);
            continue;
        }
        end_round(referee);
        if (!battle_is_over(battle)) {
            begin_round(referee, (const bool[SIDE_COUNT]){false});
        }
    }
}
