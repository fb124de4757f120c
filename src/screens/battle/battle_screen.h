/* The screen on which a battle is fought. It is saved, command by command, as its replay. */
#ifndef SCREENS_BATTLE_BATTLE_SCREEN_H
#define SCREENS_BATTLE_BATTLE_SCREEN_H

#include "game/game.h"
#include "sim/army.h"
#include "store/replay_recorder.h"

/* Fills in the date and the armies' names. A failure is a dialog. */
void battle_screen_open(Game *game, const Matchup *matchup, uint64_t seed, ReplayFacts facts);

/* Carries on the unfinished battle in a replay file. */
void battle_screen_resume(Game *game, const char *path);

/* A new battle that begins with the replay's first commands, and has new dice. Fills in the date.
 */
void battle_screen_take_over(Game *game, const Replay *replay, int command_count,
                             ReplayFacts facts);

/* The same over a review, to which its menu leads back. */
void battle_screen_try_again(Game *game, const Replay *replay, int command_count,
                             ReplayFacts facts);

/* Whoever a battle is fought for, when more hangs on it than its replay. Borrows its pointers. */
typedef struct {
    const Hints *hints; /* may be NULL */

    /* Called in place of the results, once the battle is over and its screen has closed. */
    void (*settle)(void *context, Game *game, const Recorder *recorder);
    void *context;

    /* Called when a side ends a deployment in which a hero was moved. Either call may be NULL. */
    void (*keep_formation)(void *context, Game *game, const Battle *battle, Side side);

    const char *stakes; /* a sentence for whoever would give the battle up; may be NULL */
} Patron;

/* As battle_screen_open, for a patron who settles nothing. */
void battle_screen_open_with(Game *game, const Matchup *matchup, uint64_t seed, ReplayFacts facts,
                             Patron patron);

/* Takes the recorder, whose battle may be new, under way or over. */
void battle_screen_open_for(Game *game, Recorder *recorder, Patron patron);

#endif
