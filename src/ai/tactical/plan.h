/* A turn that the tactical player is weighing: where to go, and what to do there. */
#ifndef AI_TACTICAL_PLAN_H
#define AI_TACTICAL_PLAN_H

#include "ai/tactical/survey.h"
#include "rules/reach.h"

enum {
    VANTAGES_MAX = 1 + 2 * DIRECTION_COUNT
};

typedef struct {
    Worth worth; /* 0 for no plan */
    Square from;
    int set;
    Command deed;
} Plan;

/* The search for the best plan. The floods are filled only when something asks for them. */
typedef struct {
    const Survey *survey;
    Plan best;
    int move; /* the points that its plans may spend on steps */
    Worth exposure_here;
    int watcher_count; /* the foes who would strike if it left their reach */
    CreatureId watchers[NEIGHBOURS_MAX];
    Worth watcher_risks[NEIGHBOURS_MAX];
    bool has_safe;
    bool has_shortest;
    int vantage_count; /* 0 until asked for */
    Square vantages[VANTAGES_MAX];
    Reach reach;
} Planner;

void planner_start(Planner *planner, const Survey *survey, int move);

/* The anchors that it can reach this turn without risk, cheapest first. */
const Flood *planner_safe_flood(Planner *planner);

/* A spread of those to shoot or cast from, its own first. Returns how many. */
int planner_vantages(Planner *planner);

/* The path to an anchor, safe if it can be. False if the anchor is out of reach. */
bool planner_path(Planner *planner, Square to, Command *path);

/* Whether a deed worth that much from somewhere could still be the best. */
bool planner_has_room(const Planner *planner, Worth worth);

/* The least that it costs to get there: the free attacks of those whom it leaves behind. */
Worth planner_leaving_risk(const Planner *planner, Square to);

/* Keeps the plan if, less the cost of getting there and being there, it is the best so far. */
void planner_offer(Planner *planner, Plan plan);

void plan_attacks(Planner *planner);
void plan_ability(Planner *planner, int ability);

/* What to do with nothing in reach: close in, or hold a good place. */
Command plan_approach(Planner *planner);

#endif
