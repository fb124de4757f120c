/* The tactical player weighs every blow, shot and spell within reach of a move, and takes the first
 * step of the best. It weighs again after each step, so it has nothing to remember. */
#include "ai/tactical/plan.h"

static void plan_bandage(Planner *planner)
{
    const Mind *mind = planner->survey->mind;
    const Command bandage = command_of(COMMAND_BANDAGE, 0);
    if (!mind->self->profile->is_hero || !mind_allows(mind, bandage)) {
        return;
    }
    /* A bandage goes to the first of the dying, so the most urgent need speaks for them all. */
    Worth worth = 0;
    for (int who = 0; who < mind->battle->creature_count; who++) {
        const Creature *creature = &mind->battle->creatures[who];
        if (creature->status == STATUS_DYING && creature->side == mind->self->side) {
            worth += survey_rescue(planner->survey, (CreatureId)who);
        }
    }
    planner_offer(planner, (Plan){worth, mind->self->body.at, mind->self->set, bandage});
}

static Command first_step(Planner *planner)
{
    const Creature *self = planner->survey->mind->self;
    const Plan *plan = &planner->best;
    Command path;
    if (!square_equal(plan->from, self->body.at) && planner_path(planner, plan->from, &path)) {
        return path;
    }
    return plan->set != self->set ? command_of(COMMAND_SWITCH, plan->set) : plan->deed;
}

Command tactical_decide(Mind *mind)
{
    Survey survey;
    survey_take(&survey, mind);
    Planner planner;
    planner_start(&planner, &survey);
    if (mind->self->casting != NONE) {
        plan_ability(&planner, mind->self->casting);
        return planner.best.worth > 0 ? planner.best.deed : command_of(COMMAND_END_TURN, 0);
    }
    plan_attacks(&planner);
    for (int ability = 0; ability < mind->self->profile->ability_count; ability++) {
        if (ability_check(mind->battle, mind->who, ability) == ALLOWED) {
            plan_ability(&planner, ability);
        }
    }
    plan_bandage(&planner);
    return planner.best.worth > 0 ? first_step(&planner) : plan_approach(&planner);
}
