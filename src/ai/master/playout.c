#include "ai/master/playout.h"

#include "ai/ai.h"

enum {
    /* A great battle is judged as it stands after this much. */
    EFFORT_MAX = 80000,
    /* The lead is taken at the end of this many rounds of fighting, after the present one. */
    MARKS = 2,
};

static uint64_t hash_of_view(const Battle *battle, uint64_t salt)
{
    uint64_t hash =
        hash_number(hash_number(salt, (uint64_t)battle->round), (uint64_t)battle->active);
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        hash = hash_number(hash, (uint64_t)map_index(&battle->setup->map, creature->body.at));
        hash = hash_number(hash, (uint64_t)creature->hp);
    }
    return hash;
}

void playouts_begin(Playouts *playouts, const Battle *battle, Side side, uint64_t salt,
                    Progress leave)
{
    playouts->battle = battle;
    playouts->leave = leave;
    playouts->seed = hash_of_view(battle, salt);
    scales_set(&playouts->scales, battle, side);
}

static int win_of(const Playouts *playouts, const Battle *battle)
{
    if (!battle_is_over(battle)) {
        return scales_guess(&playouts->scales, battle);
    }
    return battle->winner == NONE ? CERTAINTY / 2
                                  : CERTAINTY * (battle->winner == (int)playouts->scales.side);
}

static int effort_of(const Battle *battle)
{
    const Creature *actor = &battle->creatures[int_max(battle->active, 0)];
    return 8 + battle->standing[SIDE_FIRST] + battle->standing[SIDE_SECOND] +
           4 * actor->profile->ability_count;
}

static bool is_test_of_strength(const Setup *setup)
{
    return setup->terms.goal == GOAL_DEFEAT && setup->terms.rounds == 0 &&
           setup->trigger_count == 0;
}

Playout playout_run(const Playouts *playouts, const Course *course, int number,
                    PlayoutLength length)
{
    static const AiKind PLAYERS[SIDE_COUNT] = {AI_TACTICAL, AI_TACTICAL};
    Referee fork;
    const Battle *battle = &fork.battle;
    Random dice = random_stream(playouts->seed, PURPOSE_PLAYOUT, (uint64_t)number);
    referee_fork(&fork, playouts->battle, random_bits(&dice));
    Luck luck = luck_new(&playouts->scales);
    fork.listener = (Listener){luck_hear, &luck};
    if (course != NULL) {
        Course rest = *course;
        for (Command command; course_take(&rest, battle, &command);) {
            referee_submit(&fork, &command);
        }
    }
    const bool is_short = length == PLAYOUT_SHORT && is_test_of_strength(battle->setup);
    Playout playout = {.effort = 8};
    int marks = 0;
    int lucks = 0;
    int round = playouts->battle->round + 1;
    while (!battle_is_over(battle) && playout.effort < EFFORT_MAX &&
           !(is_short && marks == MARKS) && playouts_may_go_on(playouts)) {
        playout.effort += effort_of(battle);
        ai_play_command(&fork, PLAYERS);
        if (battle->round > round && marks < MARKS) {
            round = battle->round;
            if (battle->clash_round > 0) {
                playout.lead += scales_lead(&playouts->scales, battle);
                lucks += luck_total(&luck);
                marks++;
            }
        }
    }
    playout.win = win_of(playouts, battle);
    playout.luck = luck_total(&luck);
    playout.lead =
        (playout.lead + (MARKS - marks) * scales_lead(&playouts->scales, battle)) / MARKS;
    playout.earned_lead = playout.lead - (lucks + (MARKS - marks) * playout.luck) / MARKS;
    playout.score = playout.earned_lead + (is_short ? 0 : playout.win);
    return playout;
}
