#include "ai/master/shortlist.h"

#include "ai/tactical/plan.h"

enum {
    PLANS_KEPT = 10,
    PLANS_OF_A_KIND = 2, /* on one foe, or with one spell */
    DEEDS_SHELTERED = 2,
    /* A friend within this gap shares a fireball. */
    CROWD_GAP = 3,
};

typedef struct {
    Shortlist *shortlist;
    const Battle *battle;
    Mind mind;
    Survey survey;
    Planner planner;
    int plan_count;
    Plan plans[PLANS_KEPT]; /* the best first */
} Lister;

static void add(Shortlist *shortlist, const Battle *battle, CandidateKind kind,
                const Course *course)
{
    bool is_new = shortlist->count < CANDIDATES_MAX;
    for (int i = 0; is_new && i < shortlist->count; i++) {
        is_new = !courses_match(&shortlist->list[i].course, course, battle);
    }
    if (is_new) {
        shortlist->list[shortlist->count++] = (Candidate){kind, *course};
    }
}

static void add_usual(Shortlist *shortlist, const Battle *battle)
{
    Referee fork;
    referee_fork(&fork, battle, 0);
    Course course = course_new(battle);
    Command command;
    do {
        command = ai_decide_checked(AI_TACTICAL, &fork, NULL);
    } while (course_add(&course, battle, &command) && command_suppose(&fork.battle, &command));
    add(shortlist, battle, CANDIDATE_USUAL, &course);
}

/* Leaves out a plan that the rules would refuse, even if the walk went well. */
static bool add_plan(Lister *lister, CandidateKind kind, const Plan *plan)
{
    const Creature *self = lister->mind.self;
    Course course = course_new(lister->battle);
    if (!square_equal(plan->from, self->body.at)) {
        Command walk;
        if (!planner_path(&lister->planner, plan->from, &walk)) {
            return false;
        }
        course_add(&course, lister->battle, &walk);
    }
    if (plan->set != self->set) {
        course_add(&course, lister->battle, &(Command){.kind = COMMAND_SWITCH, .index = plan->set});
    }
    course_add(&course, lister->battle, &plan->deed);
    Battle supposed;
    battle_copy(&supposed, lister->battle);
    for (int i = 0; i < course.count; i++) {
        if (command_check(&supposed, &course.commands[i]) != ALLOWED) {
            return false;
        }
        command_suppose(&supposed, &course.commands[i]);
    }
    add(lister->shortlist, lister->battle, kind, &course);
    return true;
}

static bool is_of_a_kind(const Plan *a, const Plan *b)
{
    return a->deed.kind == b->deed.kind && a->deed.index == b->deed.index;
}

/* Keeps the best plans, but only a few of each kind, so that the list has variety. */
static void hear_plan(void *context, const Plan *plan)
{
    Lister *lister = context;
    int dropped = lister->plan_count;
    int kin = 0;
    for (int i = 0; i < lister->plan_count; i++) {
        if (is_of_a_kind(plan, &lister->plans[i]) && ++kin == PLANS_OF_A_KIND) {
            dropped = i;
        }
    }
    dropped = int_min(dropped, PLANS_KEPT - 1);
    if (plan->worth <= 0 ||
        (dropped < lister->plan_count && plan->worth <= lister->plans[dropped].worth)) {
        return;
    }
    lister->plan_count = int_max(lister->plan_count, dropped + 1);
    for (; dropped > 0 && plan->worth > lister->plans[dropped - 1].worth; dropped--) {
        lister->plans[dropped] = lister->plans[dropped - 1];
    }
    lister->plans[dropped] = *plan;
}

/* How a place lies among the others on the field. */
typedef struct {
    int foes_in_reach; /* who could walk up and strike */
    int nearest_foe;   /* the gap */
    int friends_beside;
    int friends_near;
    int open_sides; /* squares round it on which a foe could stand */
} Lie;

static Lie lie_of(const Lister *lister, Square at)
{
    const Battle *battle = lister->battle;
    const Body body = body_moved(lister->mind.self->body, at);
    Lie lie = {.nearest_foe = MAP_SIDE_MAX};
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *other = &battle->creatures[who];
        const int gap = body_gap(body, other->body);
        if (mind_is_foe(&lister->mind, other)) {
            lie.foes_in_reach += gap <= creature_reach(other);
            lie.nearest_foe = int_min(lie.nearest_foe, gap);
        } else if (creature_stands(other) && who != lister->mind.who) {
            lie.friends_beside += gap <= 1;
            lie.friends_near += gap <= CROWD_GAP;
        }
    }
    FOR_EACH_SQUARE (square, body_grown(body, 1)) {
        const CreatureId other = battle_occupant(battle, square);
        lie.open_sides += !body_contains(body, square) &&
                          ground_is_passable(battle_ground(battle), square) &&
                          (other == NONE || other == lister->mind.who ||
                           battle->creatures[other].side != lister->mind.self->side);
    }
    return lie;
}

/* Ways to choose a place: the higher, the better. */
typedef int Taste(Lie lie);

static int taste_for_safety(Lie lie)
{
    return -8 * lie.foes_in_reach + int_min(lie.nearest_foe, 16) - lie.open_sides;
}

static int taste_for_room(Lie lie)
{
    return -8 * lie.friends_near - 2 * lie.foes_in_reach + int_min(lie.nearest_foe, 8);
}

/* As near as can be, while no foe can get there and strike. */
static int taste_for_brink(Lie lie)
{
    return -64 * lie.foes_in_reach - 4 * lie.nearest_foe + lie.friends_beside;
}

static int taste_for_line(Lie lie)
{
    return -4 * lie.open_sides - lie.nearest_foe;
}

enum {
    PLACES_MAX = 512,
    PLACES_TRIED = 24,
};

typedef struct {
    int count;
    Square at[PLACES_MAX];
    Lie lies[PLACES_MAX];
} Places;

static void list_places(Lister *lister, Places *places)
{
    places->count = 0;
    while (places->count < PLACES_MAX &&
           planner_safe_anchor(&lister->planner, places->count, &places->at[places->count])) {
        places->lies[places->count] = lie_of(lister, places->at[places->count]);
        places->count++;
    }
}

/* The deed, from the place most to that taste from which it can be done. */
static void add_placed(Lister *lister, const Places *places, Taste *taste, CandidateKind kind,
                       Plan plan)
{
    bool is_tried[PLACES_MAX] = {false};
    const int least = taste(lie_of(lister, plan.from));
    for (int tries = 0; tries < PLACES_TRIED; tries++) {
        int best = NONE;
        int highest = least;
        for (int i = 0; i < places->count; i++) {
            if (!is_tried[i] && taste(places->lies[i]) > highest) {
                best = i;
                highest = taste(places->lies[i]);
            }
        }
        if (best == NONE) {
            return;
        }
        is_tried[best] = true;
        plan.from = places->at[best];
        if (add_plan(lister, kind, &plan)) {
            return;
        }
    }
}

static bool is_from_afar(const Lister *lister, const Plan *plan)
{
    return plan->deed.kind != COMMAND_ATTACK ||
           lister->mind.self->profile->sets[plan->set].range > 1;
}

static void add_deeds(Lister *lister, const Places *places)
{
    lister->planner.listener = (PlanListener){hear_plan, lister};
    plan_deeds(&lister->planner);
    int sheltered = 0;
    for (int i = 0; i < lister->plan_count; i++) {
        const Plan *plan = &lister->plans[i];
        add_plan(lister, CANDIDATE_DEED, plan);
        if (sheltered < DEEDS_SHELTERED && is_from_afar(lister, plan) &&
            (i == 0 || !is_of_a_kind(plan, plan - 1))) {
            sheltered++;
            add_placed(lister, places, taste_for_safety, CANDIDATE_SHELTER, *plan);
            add_placed(lister, places, taste_for_room, CANDIDATE_SHELTER, *plan);
        }
    }
}

static void add_stands(Lister *lister, const Places *places)
{
    const Creature *self = lister->mind.self;
    const Plan stand = {0, self->body.at, self->set, mind_stand_fast(&lister->mind)};
    add_plan(lister, CANDIDATE_STAND, &stand);
    add_placed(lister, places, taste_for_brink, CANDIDATE_GROUND, stand);
    add_placed(lister, places, taste_for_line, CANDIDATE_GROUND, stand);
    add_placed(lister, places, taste_for_safety, CANDIDATE_RETIRE, stand);
    if (self->initiative > 1) {
        add_plan(lister, CANDIDATE_WAIT,
                 &(Plan){0, self->body.at, self->set, command_of(COMMAND_DELAY, 0)});
    }
}

void shortlist_draw_up(Shortlist *shortlist, const Battle *battle)
{
    shortlist->count = 0;
    add_usual(shortlist, battle);
    Lister lister;
    lister.shortlist = shortlist;
    lister.battle = battle;
    lister.plan_count = 0;
    lister.mind = mind_of(battle, 0, 0);
    const Creature *self = lister.mind.self;
    tactical_survey(&lister.survey, &lister.mind);
    if (creature_is_compelled(self) || battle->round - battle->stirred_round > PATIENCE_ROUNDS) {
        return;
    }
    planner_start(&lister.planner, &lister.survey, creature_move_left(self));
    Places places;
    list_places(&lister, &places);
    if (self->casting == NONE) {
        add_stands(&lister, &places);
    }
    add_deeds(&lister, &places);
}
