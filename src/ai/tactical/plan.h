/* A turn that the tactical player is weighing: where to go, and what to do there. */
#ifndef AI_TACTICAL_PLAN_H
#define AI_TACTICAL_PLAN_H

#include "ai/tactical/doom.h"
#include "ai/tactical/precedents.h"
#include "rules/flood.h"

enum {
    VANTAGES_MAX = 1 + 2 * DIRECTION_COUNT
};

typedef struct {
    Worth worth; /* 0 for no plan */
    Square from;
    int set;
    Command deed;
} Plan;

/* A flood that begins when first asked for, and spreads no further than it must. */
typedef struct {
    int quests;     /* the anchors that it has sought out one by one */
    bool has_begun; /* to spread all round */
    Flood flood;
    FloodSearch search;
} LazyFlood;

/* A path, and what it risks as far as the creature cares. */
typedef struct {
    Command path;
    Worth risk;
    bool is_safest; /* no other meets fewer hazards */
} Passage;

/* Hears every plan that is worth anything. `hear` may be NULL. */
typedef struct {
    void (*hear)(void *context, const Plan *plan);
    void *context;
} PlanListener;

/* The search for the best plan. With a listener it keeps no best, and so passes none over. */
typedef struct {
    const Survey *survey;
    Plan best;
    Passage passage; /* to the best plan, if that needs a walk */
    PlanListener listener;
    int move; /* the points that its plans may spend on steps */
    Worth exposure_here;
    int watcher_count; /* the foes who would strike if it left their reach */
    CreatureId watchers[NEIGHBOURS_MAX];
    Worth watcher_risks[NEIGHBOURS_MAX]; /* NONE until asked for */
    bool is_wary;      /* it has met a guard, and looks for a safe way before a straight one */
    int vantage_count; /* 0 until asked for */
    Square vantages[VANTAGES_MAX];
    Precedents precedents;
    Doom doom;
    LazyFlood safe;
    LazyFlood shortest;
} Planner;

void planner_start(Planner *planner, const Survey *survey, int move);

/* The anchors that it can reach this turn without risk, cheapest first: number 0 is its own. False
 * past the last. */
bool planner_safe_anchor(Planner *planner, int number, Square *at);

/* A spread of those to shoot or cast from, its own first. Returns how many. */
int planner_vantages(Planner *planner);

/* The path to an anchor that meets the fewest hazards. False if the anchor is out of reach. */
bool planner_path(Planner *planner, Square to, Command *path);

/* Whether a deed worth that much from somewhere could still be the best. */
bool planner_has_room(const Planner *planner, Worth worth);

/* The most that a deed of that worth could come to from one of those anchors, which are beside that
 * foe. These three cost little, and spare most of the searches for a path. */
Worth planner_most_beside(Planner *planner, Worth worth, Body anchors, CreatureId foe);

/* The same for one anchor other than its own, and closer. */
Worth planner_most_from(Planner *planner, Worth worth, Square from);

/* Whether it could be the best from any anchor that planner_safe_anchor gives after the first. */
bool planner_has_room_afield(const Planner *planner, Worth worth);

/* Whether the anchor is known to be out of reach, without a search. */
bool planner_is_too_far(const Planner *planner, Square to);

/* Keeps the plan if, less the cost of getting there and being there, it is the best so far. */
void planner_offer(Planner *planner, Plan plan);

/* Reads the field for the tactical player, with its goal and its thrift counted in. */
void tactical_survey(Survey *survey, Mind *mind);

/* Offers a started planner every deed there is. */
void plan_deeds(Planner *planner);

/* Whether the set is bare hands that do no more than the weapon in them, and need not be weighed.
 */
bool attacks_pass_over(const Creature *self, int index);

void plan_attacks(Planner *planner);
void plan_ability(Planner *planner, int ability);

/* Its next step in shutting and holding a door against its foes. False if there is none to. */
bool plan_barring(const Survey *survey, Command *command);

/* What to do with nothing in reach: close in, or hold a good place. */
Command plan_approach(Planner *planner);

#endif
