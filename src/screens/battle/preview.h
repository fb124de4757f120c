/* What a click would do. The Previewer turns the cursor and what the person has chosen into
 * commands, with the rules' own forecast of them. It works on a copy, and so changes no battle. */
#ifndef SCREENS_BATTLE_PREVIEW_H
#define SCREENS_BATTLE_PREVIEW_H

#include "ai/aims.h"
#include "rules/feat.h"
#include "rules/movement.h"
#include "rules/reach.h"
#include "rules/spell_forecast.h"
#include "rules/summons.h"
#include "rules/use.h"
#include "view/view.h"

enum {
    SIDES_MAX = 16, /* the places next to a 2x2 body for another */
    USABLES_MAX = 16,
    PREVIEW_HAZARDS_MAX = 32
};

/* Chosen, but not yet done. A creature may switch weapons only once a turn, so the switch waits
 * until it acts. */
typedef struct {
    int set;
    bool throws;    /* a weapon that could also be swung */
    int side_turns; /* how often the keyboard has asked for the next square to strike from */
    int ability;    /* being aimed, or NONE */
    int skill;      /* likewise */
    bool is_using;  /* a door, a lever or a chest is being picked */
    Aim picked;     /* the targets so far of a spell that takes several */
    bool is_ranked; /* the aim is the ranked one at `aim_place`, not the cursor's */
    int aim_place;
    bool is_browsing; /* the ability or skill has the spell bar's focus, and is not yet chosen */
} Intent;

typedef enum {
    PREVIEW_NOTHING,
    PREVIEW_MOVE,
    PREVIEW_ATTACK,
    PREVIEW_CAST,
    PREVIEW_USE,   /* the move, and then the order */
    PREVIEW_ORDER, /* one command: a skill, or a choice in deployment */
} PreviewKind;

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
    PreviewKind kind;
    Refusal refusal;

    Command move;  /* may have no steps */
    int run_steps; /* at its end, which a charge itself takes */
    Square destination;
    int cost;
    int risk_count;
    Risk risks[PREVIEW_HAZARDS_MAX];

    Command order;
    UseForecast use;
    bool is_in_reach; /* of the use; otherwise the move only closes in */

    CreatureId target;
    AttackOption options[WEAPON_SETS_MAX];

    Casting casting;
    Area area;
    int victim_count;
    VictimForecast victims[CREATURES_MAX];
    SummonsForecast summons;
} Preview;

/* The squares from which a set could be swung at a target, the best first. */
typedef struct {
    CreatureId target;
    int set;
    int count;
    Square stands[SIDES_MAX];
} Sides;

/* A square of each door, lever and chest that is within reach this turn, the nearest first. */
typedef struct {
    int count;
    Square squares[USABLES_MAX];
} Usables;

typedef struct {
    const Catalogue *catalogue; /* borrowed */
    Battle battle;
    CreatureId who;
    Reach reach;
    Flood far; /* everywhere that it could get to in time */
    Usables usables;
    Intent intent;
    Aims aims;   /* on the ability being aimed */
    Sides sides; /* the last that were weighed for the chosen set, which takes time */
    Preview preview;
} Previewer;

/* Takes up the battle's active creature. What was chosen is kept if it is still the same turn. */
void previewer_begin(Previewer *previewer, const Battle *battle);

/* Makes the preview for what the cursor points at. */
void previewer_aim(Previewer *previewer, const Cursor *cursor);

/* Draws the creature's reach and its preview. */
void previewer_mark(const Previewer *previewer, Overlay *overlay);

static inline const Creature *previewer_creature(const Previewer *previewer)
{
    return &previewer->battle.creatures[previewer->who];
}

/* Whether the creature holds that set or could switch to it. */
Refusal previewer_check_set(const Previewer *previewer, int set);

/* Whether the command would be allowed, once the chosen set is in hand. */
Refusal previewer_check(const Previewer *previewer, const Command *command);

/* Whether the spell being aimed is a slow one not yet begun, so that the aim is only a trial. */
bool previewer_must_begin(const Previewer *previewer);

/* Whether what is being aimed is a move, and so may begin with a walk. */
bool previewer_aims_move(const Previewer *previewer);

/* Fills the aims for that move: each creature that it can get to, the best first. */
void previewer_rank_move(Previewer *previewer);

/* Whether the preview has the creature trade places with its target. */
bool preview_swaps(const Previewer *previewer);

/* Whether the creature is one to aim at, with the weapon or the spell that is chosen. */
bool previewer_can_target(const Previewer *previewer, CreatureId target);

/* The next such creature after `after`, from the nearest to the farthest and round again; NONE if
 * there is none. `after` may be NONE. For a weapon, those that it can strike this turn come first.
 */
CreatureId previewer_next_target(const Previewer *previewer, CreatureId after, int direction);

/* The first use of one of its skills that would be allowed, or else the best reason why none is. */
Refusal previewer_find_feat(const Previewer *previewer, Skill skill, Feat *feat);

/* The skill that is being aimed, at that square. */
Feat previewer_feat(const Previewer *previewer, Square at);

/* The usable thing after the one on that square, or else the nearest. There must be one. */
Square previewer_next_usable(const Previewer *previewer, Square after, int direction);

/* For the previewer's own files. */
void preview_walk(Previewer *previewer, Square to);
void preview_risks(Previewer *previewer);
Refusal preview_stand_for_move(Previewer *previewer, const Cursor *cursor);
bool previewer_can_move_on(const Previewer *previewer, CreatureId target);
void preview_attack(Previewer *previewer, CreatureId target, const Cursor *cursor);
bool previewer_can_strike_now(const Previewer *previewer, CreatureId target);

/* Puts an anchor within reach into a list that has the best way first. Returns the new count. */
int previewer_rank_stand(const Previewer *previewer, Square at, Square stands[static SIDES_MAX],
                         int count);
Square previewer_pointed_stand(const Previewer *previewer, Body target, const Cursor *cursor,
                               const Square *stands, int count);

/* As far along the way to a square as this turn allows. */
Square previewer_farthest_towards(const Previewer *previewer, Square goal);

void preview_use(Previewer *previewer, const Cursor *cursor);
void previewer_list_usables(Previewer *previewer);
void preview_mark_usables(const Previewer *previewer, Overlay *overlay);
void preview_cast(Previewer *previewer, const Cursor *cursor);
Casting previewer_casting(const Previewer *previewer);
void preview_skill(Previewer *previewer, Square at);
void preview_mark_skill(const Previewer *previewer, Overlay *overlay);
void preview_deployment(Previewer *previewer, Square at);
void preview_mark_deployment(const Previewer *previewer, Overlay *overlay);

#endif
