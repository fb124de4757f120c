#include "ai/errand.h"
#include "ai/master/search.h"
#include "ai/tactical/doom.h"

static const char *const kinds[AI_KIND_COUNT] = {"tactical", "classic", "idle", "master"};
const Vocabulary ai_words = VOCABULARY(kinds);

static Command choose_freely(AiKind kind, Mind *mind)
{
    return kind == AI_CLASSIC ? classic_decide(mind) : tactical_decide(mind);
}

static Command choose(AiKind kind, Mind *mind)
{
    if (creature_is_fleeing(mind->self)) {
        return kind == AI_CLASSIC ? classic_flight(mind) : compelled_flight(mind);
    }
    if (creature_is(mind->self, STATE_BERSERK) && mind->self->casting == NONE) {
        return compelled_frenzy(mind);
    }
    if (mind->battle->setup->trigger_count == 0) {
        return choose_freely(kind, mind);
    }
    Command command;
    if (!errand_pick(mind, &command)) {
        command = choose_freely(kind, mind);
    }
    return kind == AI_CLASSIC ? command : doom_heed(mind, command);
}

/* Where the master has no plan left, it plays as the tactical player does. */
static Command decide_at_once(AiKind kind, const Referee *referee)
{
    const Battle *battle = &referee->battle;
    if (battle->active == NONE) {
        return command_of(COMMAND_OPEN, 0);
    }
    if (battle_is_deploying(battle)) {
        return command_of(COMMAND_READY, 0);
    }
    if (kind == AI_IDLE && !battle_needs_computer(battle)) {
        return command_of(COMMAND_END_TURN, 0);
    }
    Mind mind = mind_of(battle, referee->seed, referee->command_count);
    /* The rules break such a spell at once, but an edited replay can be taken over with one. */
    if (mind.self->casting != NONE &&
        ability_check(battle, mind.who, mind.self->casting) != ALLOWED) {
        return command_of(COMMAND_END_TURN, 0);
    }
    return battle->setup->losing == 0 ? choose(kind, &mind)
                                      : errand_keep_safe(&mind, choose(kind, &mind));
}

bool ai_must_think(AiKind kind, const Battle *battle, const Course *course)
{
    return kind == AI_MASTER && battle->active != NONE && !battle_is_deploying(battle) &&
           !course_is_current(course, battle);
}

Command ai_decide(AiKind kind, const Referee *referee)
{
    return kind == AI_MASTER ? ai_decide_checked(kind, referee, &(Course){0})
                             : decide_at_once(kind, referee);
}

Command ai_decide_checked(AiKind kind, const Referee *referee, Course *course)
{
    if (ai_must_think(kind, &referee->battle, course)) {
        *course = master_choose(&referee->battle, (Progress){0}).course;
    }
    Command command;
    if (kind == AI_MASTER && course_take(course, &referee->battle, &command)) {
        return command;
    }
    command = decide_at_once(kind, referee);
    return command_check(&referee->battle, &command) == ALLOWED ? command
                                                                : command_of(COMMAND_END_TURN, 0);
}

AiKind ai_next_player(const Battle *battle, const AiKind players[static SIDE_COUNT])
{
    return players[battle->active == NONE ? SIDE_FIRST : battle->creatures[battle->active].side];
}

static void play_masters_turn(Referee *referee)
{
    Course course = {0};
    do {
        const Command command = ai_decide_checked(AI_MASTER, referee, &course);
        referee_submit(referee, &command);
    } while (course_is_current(&course, &referee->battle));
}

void ai_play_command(Referee *referee, const AiKind players[static SIDE_COUNT])
{
    const AiKind kind = ai_next_player(&referee->battle, players);
    if (kind == AI_MASTER) {
        play_masters_turn(referee);
        return;
    }
    const Command command = decide_at_once(kind, referee);
    /* As ai_decide_checked, without checking each command twice. */
    if (referee_submit(referee, &command) != ALLOWED) {
        referee_submit(referee, &(Command){.kind = COMMAND_END_TURN});
    }
}

void ai_play_out(Referee *referee, const AiKind players[static SIDE_COUNT])
{
    while (!battle_is_over(&referee->battle)) {
        ai_play_command(referee, players);
    }
}
