/* The longest replay that the benches use. */
#ifndef BENCHES_LONG_FIGHT_H
#define BENCHES_LONG_FIGHT_H

#include "sim/army.h"
#include "store/replay_recorder.h"

enum {
    LONG_FIGHT_EVENTS = 100000,
    TOUGH_HP = 400,
};

/* Trolls, too tough to end the battle before it has that many events. */
static inline Recorder *fight_of_trolls(const Catalogue *catalogue, int trolls_a_side, int events,
                                        Error *error)
{
    Monster troll = *catalogue_monster(catalogue, "troll", NULL);
    troll.hp = TOUGH_HP;
    const Army army = {.troop_count = 1, .troops = {{&troll, trolls_a_side}}};
    const Matchup matchup = {
        {army, army}, catalogue_map(catalogue, "open", NULL), .terms = USUAL_TERMS};
    Setup *setup = matchup_setup(&matchup, catalogue, false, error);
    Recorder *recorder = setup == NULL ? NULL : recorder_start(setup, 1, &(ReplayFacts){0}, error);
    while (recorder != NULL && recorder_replay(recorder)->event_count < events &&
           !battle_is_over(&recorder_replay(recorder)->last)) {
        const Command command = ai_decide(AI_CLASSIC, recorder_referee(recorder));
        recorder_submit(recorder, &command);
    }
    return recorder;
}

#endif
