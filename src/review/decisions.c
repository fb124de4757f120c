#include "review/decisions.h"

#include <string.h>

static bool ends_decision(const Replay *replay, int command)
{
    bool is_uneventful = true;
    for (int at = replay_position_after(replay, command); at < replay->commands[command].end;
         at++) {
        is_uneventful &= event_is_foregone(replay->events[at].kind);
    }
    return !is_uneventful || command == replay->command_count - 1;
}

int decisions_list(const Replay *replay, Decision *decisions)
{
    const ReplayMarks *rounds = &replay->marks[MARK_ROUND];
    const int fighting = rounds->count > 0 ? rounds->at[0] : replay->event_count;
    int count = 0;
    int first = 0;
    for (int command = 0; command < replay->command_count; command++) {
        const ReplayCommand *given = &replay->commands[command];
        const bool is_deploying =
            command > 0 && given->end < fighting && given->command.kind != COMMAND_READY;
        if (!is_deploying && (command == 0 || ends_decision(replay, command))) {
            decisions[count++] = (Decision){first, command};
            first = command + 1;
        }
    }
    return count;
}

void replay_seek_command(const Replay *replay, int command, Battle *battle)
{
    replay_seek(replay, replay_position_after(replay, command), battle);
}

static bool is_same(const Command *a, const Command *b)
{
    return commands_match(a, b) &&
           (a->kind != COMMAND_MOVE || (a->step_count == b->step_count &&
                                        memcmp(a->steps, b->steps, (size_t)a->step_count) == 0));
}

DecisionKind decision_kind(const Replay *replay, Decision decision)
{
    DecisionKind kind = DECISION_USUAL;
    Battle battle;
    Referee fork;
    for (int i = decision.first; i <= decision.last; i++) {
        const Command *command = &replay->commands[i].command;
        replay_seek_command(replay, i, &battle);
        if (command_check(&battle, command) != ALLOWED) {
            return DECISION_REFUSED;
        }
        referee_fork(&fork, &battle, 0);
        const Command usual = ai_decide_checked(AI_TACTICAL, &fork, NULL);
        kind = is_same(&usual, command) ? kind : DECISION_OTHER;
    }
    return kind;
}

Course decision_course(const Replay *replay, Decision decision, const Battle *before)
{
    Course course = course_new(before);
    for (int i = decision.first; i <= decision.last; i++) {
        const Command *command = &replay->commands[i].command;
        Command *walk = course.count > 0 ? &course.commands[course.count - 1] : NULL;
        if (walk != NULL && walk->kind == COMMAND_MOVE && command->kind == COMMAND_MOVE &&
            walk->step_count + command->step_count <= STEPS_MAX) {
            memcpy(walk->steps + walk->step_count, command->steps, (size_t)command->step_count);
            walk->step_count += command->step_count;
        } else if (i == decision.last || course.count < COURSE_STEPS_MAX - 1) {
            course_add(&course, before, command);
        }
    }
    return course;
}
