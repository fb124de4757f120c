/* Who has won, by the battle's goal, and the goal in words. Nothing here changes a battle. */
#ifndef BATTLE_GOAL_H
#define BATTLE_GOAL_H

#include "battle/battle.h"

typedef struct {
    Ending ending; /* ENDING_NONE while the battle is still open */
    int winner;    /* a Side, or NONE */
} Judgement;

/* As things stand, and as they stand if the round is over. Neither knows of retreat or stalemate.
 */
Judgement goal_judge(const Battle *battle);
Judgement goal_judge_round(const Battle *battle);

/* Whether the creature would leave the field by the exit with its anchor there. */
bool goal_is_exit(const Battle *battle, CreatureId who, Square at);

/* Whether it has left by the exit. Its status is then STATUS_FLED. */
bool goal_has_escaped(const Battle *battle, CreatureId who);

/* Whether felling it brings the first side nearer to its goal than felling any other. */
static inline bool goal_is_quarry(const Setup *setup, CreatureId who)
{
    const Entrant *entrant = &setup->entrants[who];
    return setup->terms.goal == GOAL_LEADER && entrant->is_leader && entrant->side == SIDE_SECOND;
}

/* Returned by value, so that `goal_text(battle).text` can be an argument. */
typedef struct {
    char text[2 * NAME_SIZE];
} GoalText;

/* For the first side: "Fell or rout Mogion", "Escape by round 9: 1 out, 3 needed". */
GoalText goal_text(const Battle *battle);

/* A quick test: when true, goal_judge finds no ending. */
static inline bool goal_is_plainly_open(const Battle *battle)
{
    return battle->setup->terms.goal == GOAL_DEFEAT && battle->fired == 0 &&
           side_fights(battle, SIDE_FIRST) && side_fights(battle, SIDE_SECOND);
}

#endif
