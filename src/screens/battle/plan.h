/* What a click would do. The Planner turns the cursor and what the person has chosen into commands,
 * with the rules' own forecast of them. It works on a copy, and so changes no battle. */
#ifndef SCREENS_BATTLE_PLAN_H
#define SCREENS_BATTLE_PLAN_H

#include "rules/feat.h"
#include "rules/movement.h"
#include "rules/reach.h"
#include "rules/spell_forecast.h"
#include "view/view.h"

enum {
    PLAN_HAZARDS_MAX = 12
};

/* Chosen, but not yet done. A creature may switch weapons only once a turn, so the switch waits
 * until it acts. */
typedef struct {
    int set;
    bool throws;    /* a weapon that could also be swung */
    int side_turns; /* how often the keyboard has asked for the next square to strike from */
    int ability;    /* being aimed, or NONE */
    int skill;      /* likewise */
    Aim picked;     /* the targets so far of a spell that takes several */
} Intent;

typedef enum {
    PLAN_NOTHING,
    PLAN_MOVE,
    PLAN_ATTACK,
    PLAN_CAST,
    PLAN_ORDER, /* one command: a skill, or a choice in deployment */
} PlanKind;

/* The attack that one weapon set could make on the target. */
typedef struct {
    Refusal refusal;
    bool is_in_reach; /* this turn; otherwise the forecast is for when it gets there */
    AttackForecast forecast;
} AttackOption;

typedef struct {
    Hazard hazard;
    AttackForecast forecast; /* unless it is a cloud */
} Risk;

typedef struct {
    PlanKind kind;
    Refusal refusal;

    Command move; /* may have no steps */
    Square destination;
    int cost;
    int risk_count;
    Risk risks[PLAN_HAZARDS_MAX];

    Command order;

    CreatureId target;
    AttackOption options[WEAPON_SETS_MAX];

    Casting casting;
    Area area;
    int victim_count;
    VictimForecast victims[CREATURES_MAX];
} Plan;

typedef struct {
    const Catalogue *catalogue; /* borrowed */
    Battle battle;
    CreatureId who;
    Reach reach;
    Flood far; /* everywhere that it could get to in time */
    Intent intent;
    Plan plan;
} Planner;

/* Takes up the battle's active creature. What was chosen is kept if it is still the same turn. */
void planner_begin(Planner *planner, const Battle *battle);

/* Makes the plan for what the cursor points at. */
void planner_aim(Planner *planner, const Cursor *cursor);

/* Draws the creature's reach and its plan. */
void planner_mark(const Planner *planner, Overlay *overlay);

static inline const Creature *planner_creature(const Planner *planner)
{
    return &planner->battle.creatures[planner->who];
}

/* Whether the creature holds that set or could switch to it. */
Refusal planner_check_set(const Planner *planner, int set);

/* Whether the command would be allowed, once the chosen set is in hand. */
Refusal planner_check(const Planner *planner, const Command *command);

/* Whether the spell being aimed is a slow one not yet begun, so that the aim is only a trial. */
bool planner_must_begin(const Planner *planner);

/* Whether the creature is one to aim at, with the weapon or the spell that is chosen. */
bool planner_can_target(const Planner *planner, CreatureId target);

/* The next such creature after `after`, from the nearest to the farthest and round again; NONE if
 * there is none. `after` may be NONE. For a weapon, those that it can strike this turn come first.
 */
CreatureId planner_next_target(const Planner *planner, CreatureId after, int direction);

/* The first use of one of its skills that would be allowed, or else the best reason why none is. */
Refusal planner_find_feat(const Planner *planner, Skill skill, Feat *feat);

/* The skill that is being aimed, at that square. */
Feat planner_feat(const Planner *planner, Square at);

/* For the planner's own files. */
void plan_walk(Planner *planner, Square to);
void plan_attack(Planner *planner, CreatureId target, const Cursor *cursor);
bool planner_can_strike_now(const Planner *planner, CreatureId target);
void plan_cast(Planner *planner, const Cursor *cursor);
Casting planner_casting(const Planner *planner);
void plan_skill(Planner *planner, Square at);
void plan_mark_skill(const Planner *planner, Overlay *overlay);
void plan_deployment(Planner *planner, Square at);
void plan_mark_deployment(const Planner *planner, Overlay *overlay);

#endif
