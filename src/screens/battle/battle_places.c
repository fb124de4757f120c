#include "screens/battle/battle_places.h"

#include "rules/deployment.h"

bool places_were_changed(const Replay *replay)
{
    for (int i = replay->command_count - 1; i >= 0; i--) {
        const CommandKind kind = replay->commands[i].command.kind;
        if (kind == COMMAND_PLACE || kind == COMMAND_READY) {
            return kind == COMMAND_PLACE;
        }
    }
    return false;
}

static bool choose(Recorder *recorder, int who)
{
    return recorder_referee(recorder)->battle.active == who ||
           recorder_submit(recorder, &(Command){.kind = COMMAND_CHOOSE, .index = (int16_t)who}) ==
               ALLOWED;
}

static void take(Recorder *recorder, const Square *squares)
{
    const Battle *battle = &recorder_referee(recorder)->battle;
    const CreatureId in_hand = battle->active;
    for (int who = 0; who < battle->creature_count; who++) {
        if (deployment_check_hero(battle, who) == ALLOWED &&
            !square_equal(battle->creatures[who].body.at, squares[who]) && choose(recorder, who)) {
            recorder_submit(recorder, &(Command){.kind = COMMAND_PLACE, .aim.at = squares[who]});
        }
    }
    choose(recorder, in_hand);
}

void places_take_usual(Recorder *recorder)
{
    const Battle *battle = &recorder_referee(recorder)->battle;
    Square squares[CREATURES_MAX];
    if (battle_is_deploying(battle) &&
        setup_usual_squares(battle->setup, battle->creatures[battle->active].side, squares)) {
        take(recorder, squares);
    }
}

void places_take_as_in(Recorder *recorder, const Replay *earlier)
{
    if (!battle_is_deploying(&recorder_referee(recorder)->battle)) {
        return;
    }
    Battle deployed;
    replay_seek(earlier, replay_next(earlier, MARK_ROUND, 0), &deployed);
    Square squares[CREATURES_MAX] = {{0}};
    for (int who = 0; who < deployed.creature_count; who++) {
        squares[who] = deployed.creatures[who].body.at;
    }
    take(recorder, squares);
}
