#include "battle/goal.h"

#include "battle/triggers.h"

static const Judgement UNDECIDED = {ENDING_NONE, NONE};

/* The first side without its guests. */
typedef struct {
    int needed; /* to get out, or to hold out */
    int escaped;
    int remaining; /* still on the field and on its feet */
    int holding;   /* those of them who are not hiding */
} Headcount;

bool goal_is_exit(const Battle *battle, CreatureId who, Square at)
{
    const Setup *setup = battle->setup;
    return setup->terms.goal == GOAL_ESCAPE && zone_contains(setup->map.exit, at) &&
           battle_home_side(battle, who) == SIDE_FIRST && battle->creatures[who].side == SIDE_FIRST;
}

bool goal_has_escaped(const Battle *battle, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    return creature->status == STATUS_FLED && goal_is_exit(battle, who, creature->body.at);
}

/* One whom the foes could not target at any time this round is hiding as surely as a thief. */
static bool is_hiding(const Battle *battle, CreatureId who)
{
    const Condition *unseen = battle_condition_with(battle, who, STATE_INVISIBLE);
    return creature_is(&battle->creatures[who], STATE_HIDDEN) ||
           (unseen != NULL && !unseen->is_innate && unseen->began < battle->round);
}

static Headcount count_heads(const Battle *battle)
{
    Headcount heads = {0};
    int party = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        const Entrant *entrant = &battle->setup->entrants[who];
        const Creature *creature = &battle->creatures[who];
        if (entrant->side == SIDE_FIRST && !entrant->is_guest) {
            party++;
            heads.escaped += goal_has_escaped(battle, (CreatureId)who);
            const bool remains = creature_stands(creature) && creature->side == SIDE_FIRST;
            heads.remaining += remains;
            heads.holding += remains && !is_hiding(battle, (CreatureId)who);
        }
    }
    heads.needed = int_max((party + 1) / 2, 1);
    return heads;
}

/* The first leader who has neither fallen nor left the field, or NONE. */
static CreatureId next_quarry(const Battle *battle)
{
    for (int who = 0; who < battle->creature_count; who++) {
        if (goal_is_quarry(battle->setup, (CreatureId)who) && !battle->creatures[who].has_fallen) {
            return (CreatureId)who;
        }
    }
    return NONE;
}

static Judgement judge_by_numbers(const Battle *battle)
{
    const bool first_fights = side_fights(battle, SIDE_FIRST);
    const bool second_fights = side_fights(battle, SIDE_SECOND);
    if (first_fights == second_fights) {
        return first_fights ? UNDECIDED : (Judgement){ENDING_NOBODY_STANDS, NONE};
    }
    if (first_fights && triggers_with_foes_due(battle) != 0) {
        return UNDECIDED;
    }
    const Side winner = first_fights ? SIDE_FIRST : SIDE_SECOND;
    return (Judgement){battle->pacified[side_other(winner)] > 0 ? ENDING_PACIFIED : ENDING_VICTORY,
                       (int)winner};
}

Judgement goal_judge(const Battle *battle)
{
    if (battle->fired & battle->setup->losing) {
        return (Judgement){ENDING_FAILED, SIDE_SECOND};
    }
    if ((battle->fired & battle->setup->winning) &&
        battle->standing[SIDE_FIRST] + count_heads(battle).escaped > 0) {
        return (Judgement){ENDING_ACCOMPLISHED, SIDE_FIRST};
    }
    const GoalKind goal = battle->setup->terms.goal;
    if (goal == GOAL_ESCAPE) {
        const Headcount heads = count_heads(battle);
        if (heads.remaining == 0 && heads.escaped >= heads.needed) {
            return (Judgement){ENDING_ESCAPED, SIDE_FIRST};
        }
    }
    if (goal == GOAL_LEADER && battle->standing[SIDE_FIRST] > 0 && next_quarry(battle) == NONE) {
        return (Judgement){ENDING_LEADER_FELL, SIDE_FIRST};
    }
    return judge_by_numbers(battle);
}

Judgement goal_judge_round(const Battle *battle)
{
    const Terms *terms = &battle->setup->terms;
    const Judgement judgement = goal_judge(battle);
    if (judgement.ending != ENDING_NONE || terms->rounds == 0 || battle->round < terms->rounds) {
        return judgement;
    }
    const Headcount heads = count_heads(battle);
    if (terms->goal == GOAL_SURVIVE) {
        return heads.holding >= heads.needed ? (Judgement){ENDING_SURVIVED, SIDE_FIRST}
                                             : (Judgement){ENDING_OVERRUN, SIDE_SECOND};
    }
    return heads.escaped >= heads.needed ? (Judgement){ENDING_ESCAPED, SIDE_FIRST}
                                         : (Judgement){ENDING_OUT_OF_TIME, SIDE_SECOND};
}

GoalText goal_text(const Battle *battle)
{
    const Terms *terms = &battle->setup->terms;
    const CreatureId quarry = next_quarry(battle);
    const Headcount heads = count_heads(battle);
    GoalText goal;
    if (terms->goal == GOAL_SURVIVE) {
        text_format(goal.text, sizeof goal.text, "Hold %d rounds: %d in sight, %d needed",
                    terms->rounds, heads.holding, heads.needed);
    } else if (terms->goal == GOAL_ESCAPE) {
        text_format(goal.text, sizeof goal.text, "Escape by round %d: %d out, %d needed",
                    terms->rounds, heads.escaped, heads.needed);
    } else {
        if (terms->goal == GOAL_LEADER) {
            text_format(goal.text, sizeof goal.text, "Fell or rout %s",
                        quarry == NONE ? "the leader" : setup_name(battle->setup, quarry).text);
        } else {
            text_copy(goal.text, sizeof goal.text, "Defeat every foe");
        }
        if (terms->rounds > 0) {
            text_append(goal.text, sizeof goal.text, " by round %d", terms->rounds);
        }
    }
    return goal;
}
