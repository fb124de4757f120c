#include "ai/tactical/leverage.h"

#include "ai/tactical/influence.h"
#include "battle/goal.h"

enum {
    /* Of a creature's threat. */
    HELD_PERCENT = 60,
    STRANDED_PERCENT = 15,
    CROWDED_PERCENT = 15,
    /* Of a turn's blows: what the rear AC adds. */
    REAR_PERCENT = 20,
};

static const Creature *creature_of(const Survey *survey, CreatureId who)
{
    return &survey->mind->battle->creatures[who];
}

/* What a whole turn of blows would be worth to the attacker. */
static Worth blows_worth(const Survey *survey, CreatureId attacker, CreatureId target)
{
    const Creature *creature = creature_of(survey, attacker);
    if (creature_is(creature, STATE_HELPLESS | STATE_IDLE) || creature_is_fleeing(creature)) {
        return 0;
    }
    return survey_attack(
        survey, (Attack){attacker, target, creature->body.at, creature->set, OCCASION_GUARD});
}

static bool can_get_at(const Survey *survey, CreatureId attacker, Body body)
{
    const Creature *creature = creature_of(survey, attacker);
    const int steps = creature_is(creature, STATE_ROOTED) ? 1 : creature_reach(creature);
    return body_gap(creature->body, body) < steps + creature_weapon(creature)->range;
}

/* A foe at its elbow stops its shots and breaks its spells. */
static Worth crowding(const Survey *survey, CreatureId who)
{
    const Threat *threat = &survey->threats[who];
    return percent_of(int_max(threat->total - threat->melee, 0), CROWDED_PERCENT);
}

static Worth pitfalls_worth(const Survey *survey, CreatureId who, const PushCourse *course)
{
    const Battle *battle = survey->mind->battle;
    const int side = creature_of(survey, who)->side == survey->mind->self->side ? 1 : -1;
    Pitfall pitfalls[PITFALLS_MAX];
    const int count = push_pitfalls(battle, who, course, pitfalls);
    Worth worth = 0;
    for (int i = 0; i < count; i++) {
        worth += side * influence_of_spell(survey, &pitfalls[i].casting, who);
    }
    const Worth whole = survey->threats[who].total;
    const bool escapes = course->count > 0 && goal_is_exit(battle, who, course->end);
    return (worth < -whole ? -whole : worth) + (escapes ? whole : 0);
}

Worth leverage_of_push(const Survey *survey, CreatureId who, const PushCourse *course)
{
    const Battle *battle = survey->mind->battle;
    const Creature *creature = creature_of(survey, who);
    const Body landed = body_moved(creature->body, course->end);
    Worth worth = pitfalls_worth(survey, who, course);
    const Condition *hold = battle_condition_with(battle, who, STATE_BOUND);
    if (hold != NULL && hold->source != NONE &&
        !body_is_near(landed, creature_of(survey, hold->source)->body)) {
        const bool is_captive = creature_is(creature, STATE_ROOTED);
        worth += is_captive ? percent_of(survey->threats[who].total, HELD_PERCENT)
                            : -percent_of(survey->threats[hold->source].total, HELD_PERCENT);
    }
    /* One who has had its turn cannot close again before these have theirs. */
    CreatureId foes[NEIGHBOURS_MAX];
    const int count =
        creature->initiative == 0 ? battle_adjacent_foes(battle, who, creature->body.at, foes) : 0;
    for (int i = 0; i < count; i++) {
        const Creature *foe = creature_of(survey, foes[i]);
        CreatureId others[NEIGHBOURS_MAX];
        if (foes[i] != survey->mind->who && foe->initiative > 0 &&
            !body_is_near(landed, foe->body) &&
            battle_adjacent_foes(battle, foes[i], foe->body.at, others) == 1) {
            worth -= crowding(survey, foes[i]);
        }
    }
    return worth;
}

/* What it costs the creature to have its anchor there for a round. */
static Worth cost_of_place(const Survey *survey, CreatureId who, Square at)
{
    CreatureId foes[NEIGHBOURS_MAX];
    const int count = battle_adjacent_foes(survey->mind->battle, who, at, foes);
    Worth cost = count > 0 ? crowding(survey, who) : 0;
    for (int i = 0; i < count; i++) {
        cost += blows_worth(survey, foes[i], who) / 2;
    }
    return cost;
}

static Worth gain_of_place(const Survey *survey, CreatureId who, Square from, Square to)
{
    const PushCourse course = {1, {to}, to, false};
    return cost_of_place(survey, who, from) - cost_of_place(survey, who, to) +
           pitfalls_worth(survey, who, &course);
}

Worth leverage_of_swap(const Survey *survey, Square from, CreatureId other)
{
    const Square there = creature_of(survey, other)->body.at;
    const Worth own = gain_of_place(survey, survey->mind->who, from, there);
    const bool is_friend = creature_of(survey, other)->side == survey->mind->self->side;
    return gain_of_place(survey, other, there, from) + (is_friend ? own : -own);
}

/* What the foe gives up by turning from the best of its marks to the deciding creature. */
static Worth taunt_worth(const Survey *survey, Square from, CreatureId foe)
{
    const Mind *mind = survey->mind;
    Worth best = 0;
    for (int other = 0; other < mind->battle->creature_count; other++) {
        const Creature *mark = &mind->battle->creatures[other];
        if (attack_check_target(mind->battle, foe, (CreatureId)other) == ALLOWED &&
            can_get_at(survey, foe, mark->body)) {
            const Worth worth = blows_worth(survey, foe, (CreatureId)other);
            best = worth > best ? worth : best;
        }
    }
    const Worth left = can_get_at(survey, foe, body_moved(mind->self->body, from))
                           ? blows_worth(survey, foe, mind->who)
                           : 0;
    return best > left ? (left - best) / 2 : 0;
}

/* A foe who is not yet at the friend's side may well pick another. */
static Worth cover_worth(const Survey *survey, CreatureId friend)
{
    const Body body = creature_of(survey, friend)->body;
    Worth worth = 0;
    for (int i = 0; i < survey->foe_count; i++) {
        const CreatureId foe = survey->foes[i];
        if (can_get_at(survey, foe, body)) {
            const Worth spared =
                blows_worth(survey, foe, friend) - blows_worth(survey, foe, survey->mind->who);
            worth += spared / (body_is_near(creature_of(survey, foe)->body, body) ? 3 : 24);
        }
    }
    return worth;
}

/* To the attackers who are at its side. */
static Worth opening_worth(const Survey *survey, Square from, CreatureId foe)
{
    const Mind *mind = survey->mind;
    const Body body = creature_of(survey, foe)->body;
    Worth worth = 0;
    for (int other = 0; other < mind->battle->creature_count; other++) {
        const Creature *friend = &mind->battle->creatures[other];
        const Body there = other == mind->who ? body_moved(friend->body, from) : friend->body;
        if (friend->side == mind->self->side && creature_stands(friend) &&
            body_is_near(there, body)) {
            const bool backstabs = friend->profile->backstab > 0 && body.width * body.height == 1 &&
                                   creature_weapon(friend)->can_backstab;
            worth += percent_of(blows_worth(survey, (CreatureId)other, foe),
                                backstabs ? friend->profile->backstab * HUNDRED / 2 : REAR_PERCENT);
        }
    }
    return worth;
}

/* One who fights only by hand, and has nobody to hand. */
static Worth stranding_worth(const Survey *survey, CreatureId foe)
{
    const Creature *creature = creature_of(survey, foe);
    const Threat *threat = &survey->threats[foe];
    const bool is_stranded = threat->melee == threat->total &&
                             creature_weapon(creature)->range <= 1 &&
                             !creature_is_engaged(survey->mind->battle, foe, creature->body.at);
    return is_stranded ? percent_of(threat->total, STRANDED_PERCENT) : 0;
}

Worth leverage_of_states(const Survey *survey, Square from, CreatureId bearer, States states)
{
    if (creature_of(survey, bearer)->side == survey->mind->self->side) {
        return (states & STATE_COVERED) && bearer != survey->mind->who ? cover_worth(survey, bearer)
                                                                       : 0;
    }
    return (states & STATE_TAUNTED ? taunt_worth(survey, from, bearer) : 0) -
           (states & STATE_UNWARY ? opening_worth(survey, from, bearer) : 0) -
           (states & STATE_ROOTED ? stranding_worth(survey, bearer) : 0);
}
