/* A battle being fought, with its replay kept up to date in memory and, if asked, in a file. A
 * battle in progress is saved as nothing but that file.
 *
 * To show the battle, keep a position and play `recorder_replay(recorder)->events` from it. */
#ifndef STORE_REPLAY_RECORDER_H
#define STORE_REPLAY_RECORDER_H

#include "base/progress.h"
#include "store/replay.h"

typedef struct Recorder Recorder;

/* A new battle, waiting for COMMAND_OPEN. It takes the finished Setup, even when it fails. */
Recorder *recorder_start(Setup *setup, uint64_t seed, const ReplayFacts *facts, Error *error);

/* A new battle that begins with the replay's first `command_count` commands, and goes on with new
 * dice. With 0 it is a retry. The replay is copied from, and left alone. */
Recorder *recorder_take_over(const Replay *replay, int command_count, uint64_t seed,
                             const ReplayFacts *facts, Error *error);

/* Carries on from the last whole command of a file, with its own dice, and goes on writing to it.
 * Fails if the file is damaged or another running game holds it. */
Recorder *recorder_resume(const char *path, Error *error);

void recorder_free(Recorder *recorder);

/* From now on the battle is also kept in a new file in that folder (see replay_folder), which is
 * made if need be. If this fails, the battle can still be fought; and if the file was made and
 * only could not be written, that is trouble like any later. */
bool recorder_keep_in(Recorder *recorder, const char *folder, Error *error);

/* Runs a command and writes it to the file before returning. A refused one changes nothing. A file
 * that has been deleted, moved or replaced from outside is written again whole, as it is by
 * recorder_undo and recorder_free. */
Refusal recorder_submit(Recorder *recorder, const Command *command);

/* The witness sees the commands from now on. */
void recorder_call_witness(Recorder *recorder, Witness witness);

/* Has the computer play to the end. Returns false if a command was refused before then, or
 * `progress` stopped it. That is told the share of its hit points that the worse-off side has lost.
 */
bool recorder_play_on(Recorder *recorder, const AiKind players[static SIDE_COUNT],
                      Progress progress);

static inline bool recorder_play_out(Recorder *recorder, const AiKind players[static SIDE_COUNT])
{
    return recorder_play_on(recorder, players, (Progress){0});
}

/* Whether the last command was a move that caused nothing but steps. */
bool recorder_can_undo(const Recorder *recorder);

/* Drops the last command, from the file too. The opening command stays. */
void recorder_undo(Recorder *recorder);

/* Why the file is behind the battle, or NULL if it is not. What it holds is still whole, and each
 * later command tries again to catch up. */
const char *recorder_trouble(const Recorder *recorder);

/* These last as long as the recorder. The path is empty when there is no file. */
const Referee *recorder_referee(const Recorder *recorder);
const Replay *recorder_replay(const Recorder *recorder);
const char *recorder_path(const Recorder *recorder);

#endif
