#include "ai/course.h"

#include "rules/movement.h"

#include <string.h>

static TurnMark mark_of(const Battle *battle)
{
    const Creature *creature = &battle->creatures[battle->active];
    return (TurnMark){creature->order, (int16_t)battle->round, creature->initiative,
                      (int16_t)creature->casting, battle->active};
}

Course course_new(const Battle *battle)
{
    return (Course){.turn = mark_of(battle)};
}

Square course_place(const Course *course, const Battle *battle)
{
    if (course->count == 0) {
        return battle->creatures[course->turn.who].body.at;
    }
    const Command *last = course_deed(course);
    Square at = course->from[course->count - 1];
    for (int i = 0; last->kind == COMMAND_MOVE && i < last->step_count; i++) {
        at = square_step(at, last->steps[i]);
    }
    return last->kind == COMMAND_SKILL && last->index == SKILL_JUMPING ? last->aim.at : at;
}

bool course_add(Course *course, const Battle *battle, const Command *command)
{
    if (course->count == COURSE_STEPS_MAX) {
        return false;
    }
    course->from[course->count] = course_place(course, battle);
    course->commands[course->count++] = *command;
    return true;
}

bool course_is_current(const Course *course, const Battle *battle)
{
    if (battle->active == NONE || battle->round == 0) {
        return false;
    }
    const TurnMark now = mark_of(battle);
    return memcmp(&now, &course->turn, sizeof now) == 0;
}

bool course_take(Course *course, const Battle *battle, Command *command)
{
    const int next = course->given;
    const bool holds =
        next < course->count && course_is_current(course, battle) &&
        square_equal(course->from[next], battle->creatures[battle->active].body.at) &&
        command_check(battle, &course->commands[next]) == ALLOWED;
    course->given = holds ? next + 1 : course->count;
    if (holds) {
        *command = course->commands[next];
    }
    return holds;
}

bool command_suppose(Battle *battle, const Command *command)
{
    const CreatureId who = battle->active;
    const Creature *self = &battle->creatures[who];
    if (command->kind == COMMAND_SWITCH) {
        battle_apply(battle,
                     &(Event){EVENT_SWITCHED, who, .switched = {(int16_t)command->index, false}});
    }
    for (int i = 0; command->kind == COMMAND_MOVE && i < command->step_count; i++) {
        const Direction way = command->steps[i];
        const int left = self->move_left - step_cost(battle, who, self->body.at, way);
        battle_apply(battle,
                     &(Event){EVENT_STEPPED, who,
                              .stepped = {square_step(self->body.at, way), way, (int16_t)left}});
    }
    return command->kind == COMMAND_SWITCH || command->kind == COMMAND_MOVE;
}

static bool aims_match(const Aim *a, const Aim *b)
{
    return a->target_count == b->target_count &&
           (a->target_count > 0
                ? memcmp(a->targets, b->targets, (size_t)a->target_count * sizeof *a->targets) == 0
                : square_equal(a->at, b->at));
}

/* The set that it changes to, or NONE. */
static int set_of(const Course *course)
{
    int set = NONE;
    for (int i = 0; i < course->count; i++) {
        set = course->commands[i].kind == COMMAND_SWITCH ? course->commands[i].index : set;
    }
    return set;
}

bool commands_match(const Command *a, const Command *b)
{
    return a->kind == b->kind && a->index == b->index &&
           (!command_has_aim(a->kind) || aims_match(&a->aim, &b->aim));
}

bool courses_match(const Course *a, const Course *b, const Battle *battle)
{
    return commands_match(course_deed(a), course_deed(b)) && set_of(a) == set_of(b) &&
           square_equal(course_place(a, battle), course_place(b, battle));
}
