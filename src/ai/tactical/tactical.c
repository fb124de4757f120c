/* The tactical player weighs every blow, shot and spell within reach of a move, and takes the first
 * step of the best. It weighs again after each step, so it has nothing to remember. */
#include "ai/tactical/fixtures.h"
#include "ai/tactical/footing.h"
#include "ai/tactical/mission.h"
#include "ai/tactical/skills.h"
#include "ai/tactical/thrift.h"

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

void plan_deeds(Planner *planner)
{
    const Mind *mind = planner->survey->mind;
    if (mind->self->casting == NONE) {
        plan_attacks(planner);
        plan_bandage(planner);
        plan_skills(planner);
    }
    for (int ability = 0; ability < mind->self->profile->ability_count; ability++) {
        if (ability_check(mind->battle, mind->who, ability) == ALLOWED) {
            plan_ability(planner, ability);
        }
    }
}

/* Returns whether it found anything worth doing. */
static bool plan_turn(Planner *planner, const Survey *survey, int move)
{
    planner_start(planner, survey, move);
    plan_deeds(planner);
    return planner->best.worth > 0;
}

void tactical_survey(Survey *survey, Mind *mind)
{
    survey_take(survey, mind);
    thrift_weigh(survey);
    mission_weigh(survey);
    footing_weigh(survey);
}

Command tactical_decide(Mind *mind)
{
    const Creature *self = mind->self;
    Survey survey;
    tactical_survey(&survey, mind);
    Command command;
    if (skills_pick_theft(mind, &command) || mission_pick_run(&survey, &command) ||
        (fixtures_siege(&survey) == SIEGE_URGENT && plan_barring(&survey, &command))) {
        return command;
    }
    /* A runner gives back none of the ground that it has gained. */
    const int move = mission_is_flight(mind) && self->has_moved ? 0 : creature_move_left(self);
    Planner planner;
    /* Having just moved, it is where it meant to be, and looks no further if there is work there.
     */
    const bool has_arrived = self->has_moved && self->attacks_made[0] + self->attacks_made[1] == 0;
    if ((has_arrived && plan_turn(&planner, &survey, 0)) || plan_turn(&planner, &survey, move)) {
        /* One who has just waded in has counted the cost of staying. */
        const bool stays = !self->has_moved && square_equal(planner.best.from, self->body.at);
        return stays && footing_pick_escape(&survey, 2 * planner.best.worth, &command)
                   ? command
                   : first_step(&planner);
    }
    return self->casting != NONE ? command_of(COMMAND_END_TURN, 0) : plan_approach(&planner);
}
