/* Runs a battle: commands in, events out. A command runs until somebody must next decide, so
 * afterwards either `battle.active` is that creature or the battle is over. */
#ifndef RULES_REFEREE_H
#define RULES_REFEREE_H

#include "rules/blame.h"
#include "rules/command.h"

/* Raise it whenever the same Setup, seed and commands would give other events. */
enum {
    RULES_VERSION = 2
};

/* Hears each event just before it is applied. `hear` may be NULL. */
typedef struct {
    void (*hear)(void *context, const Battle *before, const Event *event);
    void *context;
} Listener;

/* To carry on a saved battle, or to undo, set `battle` and `command_count` to what they were. */
typedef struct {
    uint64_t seed;
    uint32_t command_count;
    Listener listener;
    Witness witness; /* none until it is set, after the start */
    Random dice;     /* the running command's */
    int depth;       /* of effects set off by effects */
    TriggerSet met;  /* those whose moment has come in the running command */
    bool is_fork;
    uint32_t
        draws[CREATURES_MAX]; /* in a fork: the streams that each creature has used this round */
    Battle battle;
} Referee;

/* Sets out the opening state. The first command must be COMMAND_OPEN. */
void referee_start(Referee *referee, const Setup *setup, uint64_t seed, Listener listener);

/* Sets out a battle to be played on in thought. A plain copy of a referee would give away the dice
 * to come and the unfound traps, and tell its listener; this has none of them.
 *
 * In forks with one seed, each round has the same initiative and each creature's attack or
 * spell in it the same dice, whatever came before. So they differ by their choices more than by
 * luck. */
void referee_fork(Referee *fork, const Battle *battle, uint64_t seed);

/* A refused command changes nothing. */
Refusal referee_submit(Referee *referee, const Command *command);

/* Whether the active creature is out of its player's hands, and the computer must play it: it is
 * a guest, charmed, berserk or running away. */
bool battle_needs_computer(const Battle *battle);

/* Those who have yet to act this round, the next first. Returns how many. */
int battle_turn_order(const Battle *battle, CreatureId order[static CREATURES_MAX]);

#endif
