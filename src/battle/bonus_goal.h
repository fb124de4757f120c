/* How a battle's bonus goal stands, and that in words. Nothing here changes a battle. */
#ifndef BATTLE_BONUS_GOAL_H
#define BATTLE_BONUS_GOAL_H

#include "battle/battle.h"

typedef enum {
    BONUS_OPEN,
    BONUS_MET, /* but it is lost after all if the battle is not won */
    BONUS_LOST,
} BonusState;

typedef enum {
    BONUS_LOSS_NONE,
    BONUS_LOSS_FELLED,     /* `who` was */
    BONUS_LOSS_NEVER_CAME, /* `who`, who was to be protected, did not */
    BONUS_LOSS_TOO_LATE,
    BONUS_LOSS_UNDONE, /* the fact can no longer be set */
    BONUS_LOSS_NOT_WON,
} BonusLoss;

typedef struct {
    BonusState state;
    BonusLoss loss;
    CreatureId who; /* or NONE */
} BonusStanding;

static inline bool setup_has_bonus(const Setup *setup)
{
    return setup->terms.bonus.kind != BONUS_NONE;
}

/* The battle must have one. It is never open once the battle is over. */
BonusStanding bonus_judge(const Battle *battle);

/* Whether the battle is over, and had a bonus goal that was met. */
bool bonus_is_earned(const Battle *battle);

/* Whether that trigger sets the fact that is the goal. */
bool bonus_is_set_by(const Setup *setup, int trigger);

/* Returned by value, so that `bonus_rule(...).text` can be an argument. */
typedef struct {
    char text[BONUS_TEXT_SIZE + 2 * NAME_SIZE];
} BonusText;

/* "Win by round 6". `monster` is the name of the one to protect. */
BonusText bonus_rule(const Bonus *bonus, const char *monster);
BonusText bonus_rule_of(const Setup *setup);

/* "2 more rounds", "Brannoc fell"; empty if there is nothing to add to its state. */
BonusText bonus_reason(const Battle *battle);

#endif
