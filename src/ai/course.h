/* What a player means to do with a turn: a walk, a change of weapon and a deed, say. */
#ifndef AI_COURSE_H
#define AI_COURSE_H

#include "rules/command.h"

enum {
    COURSE_STEPS_MAX = 4
};

/* Tells one turn of a battle from any other. To aim a slow spell, or to act after a delay, is a
 * turn of its own. */
typedef struct {
    int32_t order;
    int16_t round;
    int16_t initiative;
    int16_t casting;
    CreatureId who;
} TurnMark;

/* A zeroed one is for no turn. */
typedef struct {
    TurnMark turn;
    int count;
    int given;
    Square from[COURSE_STEPS_MAX]; /* where each command is to be given */
    Command commands[COURSE_STEPS_MAX];
} Course;

/* An empty one for the active creature's turn. */
Course course_new(const Battle *battle);

/* Adds a command, to be given where those before it lead. False if there is no room. */
bool course_add(Course *course, const Battle *battle, const Command *command);

/* Where the creature will be when it is all done. */
Square course_place(const Course *course, const Battle *battle);

/* Its last command, which is what the others are for. It must have one. */
static inline const Command *course_deed(const Course *course)
{
    return &course->commands[course->count - 1];
}

/* Whether the turn that it was made for is still under way. */
bool course_is_current(const Course *course, const Battle *battle);

/* Its next command. False once there is none, or something has come between. */
bool course_take(Course *course, const Battle *battle, Command *command);

/* Carries out a walk or a change of weapon as if nothing came of it. False for any other command.
 */
bool command_suppose(Battle *battle, const Command *command);

/* Whether two commands do the same, but for the steps of a walk. */
bool commands_match(const Command *a, const Command *b);

/* Whether they do the same deed from the same place, with the same weapon. */
bool courses_match(const Course *a, const Course *b, const Battle *battle);

#endif
