#include "store/replay_recorder.h"

#include "base/held_file.h"
#include "store/replay_lines.h"

#include <errno.h>
#include <string.h>

enum {
    FILE_NAME_TRIES = 10000
};

struct Recorder {
    Replay *replay;
    bool is_replay_lost; /* memory ran out, so the replay stops short of the battle */

    bool has_file;
    HeldFile file;
    LineEnd *ends; /* of the lines that are safely in the file */
    int end_count;
    bool has_trouble;
    Error trouble;

    Referee referee;
};

static void hear(void *context, const Battle *before, const Event *event)
{
    (void)before;
    Recorder *recorder = context;
    recorder->is_replay_lost =
        recorder->is_replay_lost || !replay_add_event(recorder->replay, event);
}

static void follow_replay(Recorder *recorder)
{
    battle_copy(&recorder->referee.battle, &recorder->replay->last);
    recorder->referee.command_count = (uint32_t)recorder->replay->command_count;
}

/* Takes the replay, which is NULL if memory ran out. */
static Recorder *recorder_of(Replay *replay, Error *error)
{
    Recorder *recorder = replay == NULL ? NULL : calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        replay_free(replay);
        error_set(error, "out of memory");
        return NULL;
    }
    recorder->replay = replay;
    referee_start(&recorder->referee, replay->setup, replay->seed, (Listener){hear, recorder});
    follow_replay(recorder);
    return recorder;
}

Recorder *recorder_start(Setup *setup, uint64_t seed, const ReplayFacts *facts, Error *error)
{
    return recorder_of(replay_new(setup, seed, facts), error);
}

Recorder *recorder_take_over(const Replay *replay, int command_count, uint64_t seed,
                             const ReplayFacts *facts, Error *error)
{
    Replay *copy = replay_copy(replay, command_count);
    if (copy != NULL) {
        copy->facts = *facts;
        copy->seed = seed;
    }
    return recorder_of(copy, error);
}

static LineEnd file_end(const Recorder *recorder)
{
    return recorder->end_count > 0 ? recorder->ends[recorder->end_count - 1] : REPLAY_FILE_START;
}

static bool write_next_line(Recorder *recorder, Error *error)
{
    const LineEnd start = file_end(recorder);
    LineEnd end = start;
    char *line = replay_line_write(recorder->replay, recorder->end_count, &end, error);
    const bool written = line != NULL && held_file_write_at(&recorder->file, start.size, line,
                                                            end.size - start.size, error);
    free(line);
    if (written) {
        recorder->ends[recorder->end_count++] = end;
    }
    return written;
}

/* Makes the file say what the replay does, whether that is more than it holds or less. */
static bool update_file(Recorder *recorder, Error *error)
{
    const int line_count = replay_line_count(recorder->replay);
    if (recorder->end_count >= line_count) {
        recorder->end_count = line_count;
        return held_file_write_at(&recorder->file, file_end(recorder).size, "", 0, error);
    }
    LineEnd *ends = realloc(recorder->ends, (size_t)line_count * sizeof *ends);
    if (ends == NULL) {
        return error_set(error, "out of memory");
    }
    recorder->ends = ends;
    while (recorder->end_count < line_count) {
        if (!write_next_line(recorder, error)) {
            return false;
        }
    }
    return !battle_is_over(&recorder->replay->last) || held_file_sync(&recorder->file, error);
}

/* Whether the file is a copy of this battle, as a backup or a synchronised folder puts back. */
static bool is_own_copy(const Recorder *recorder, const char *path)
{
    ReplayReading reading;
    if (recorder->end_count <= REPLAY_SETUP_LINE || !platform_is_file(path) ||
        !replay_lines_read_battle(path, &reading, NULL)) {
        return false;
    }
    const int last = reading.end_count - 1;
    const bool is_copy = last >= REPLAY_SETUP_LINE && last < recorder->end_count &&
                         reading.ends[last].hash == recorder->ends[last].hash;
    replay_free(reading.replay);
    free(reading.ends);
    return is_copy;
}

/* Whatever has taken the battle's name is kept under another. */
static bool set_aside(const char *folder, const char *path, Error *error)
{
    HeldFile stranger;
    if (held_file_open(&stranger, path, HOLD_TO_REPLACE, error) == HOLD_TAKEN) {
        return false;
    }
    char aside[PATH_SIZE];
    const bool is_moved =
        file_unused_path(folder, "Set aside", REPLAY_SUFFIX, aside, error) &&
        (rename(path, aside) == 0 || error_set(error, "cannot move %s: %s", path, strerror(errno)));
    held_file_release(&stranger);
    return is_moved;
}

/* A campaign knows its battle by the file's name, so the file starts again under the same one. */
static bool regain_file(Recorder *recorder, Error *error)
{
    char path[PATH_SIZE];
    char folder[PATH_SIZE];
    text_copy(path, sizeof path, recorder->file.path);
    text_format(folder, sizeof folder, "%.*s.", (int)(file_name(path) - path), path);
    held_file_release(&recorder->file);
    const bool is_copy = is_own_copy(recorder, path);
    const bool is_regained =
        platform_make_folder(folder, error) &&
        (is_copy || !platform_exists(path) || set_aside(folder, path, error)) &&
        held_file_open(&recorder->file, path, is_copy ? HOLD_TO_WRITE : HOLD_NEW, error) ==
            HOLD_GAINED;
    recorder->end_count = is_regained ? 0 : recorder->end_count;
    return is_regained;
}

static void save(Recorder *recorder)
{
    Error *trouble = &recorder->trouble;
    recorder->has_trouble =
        recorder->has_file &&
        !((held_file_is_intact(&recorder->file) || regain_file(recorder, trouble)) &&
          update_file(recorder, trouble));
}

static Recorder *take_up(const char *path, int *version, Error *error)
{
    HeldFile file;
    ReplayReading reading;
    if (held_file_open(&file, path, HOLD_TO_WRITE, error) != HOLD_GAINED) {
        return NULL;
    }
    if (!replay_lines_read_battle(path, &reading, error)) {
        held_file_release(&file);
        return NULL;
    }
    Recorder *recorder = recorder_of(reading.replay, error);
    if (recorder == NULL) {
        free(reading.ends);
        held_file_release(&file);
        return NULL;
    }
    recorder->has_file = true;
    recorder->file = file;
    recorder->ends = reading.ends;
    recorder->end_count = reading.end_count;
    *version = reading.version;
    save(recorder);
    return recorder;
}

/* If the version cannot be raised the battle goes on all the same, as this game reads either. */
Recorder *recorder_resume(const char *path, Error *error)
{
    int version = 0;
    Recorder *recorder = take_up(path, &version, error);
    if (recorder == NULL || version == REPLAY_VERSION || battle_is_over(&recorder->replay->last)) {
        return recorder;
    }
    recorder_free(recorder);
    replay_raise_version(path, NULL);
    return take_up(path, &version, error);
}

void recorder_free(Recorder *recorder)
{
    if (recorder == NULL) {
        return;
    }
    if (recorder->has_file) {
        save(recorder);
        held_file_sync(&recorder->file, NULL);
        if (recorder->has_trouble && recorder->end_count <= REPLAY_SETUP_LINE &&
            held_file_is_intact(&recorder->file)) {
            remove(recorder->file.path);
        }
        held_file_release(&recorder->file);
    }
    free(recorder->ends);
    replay_free(recorder->replay);
    free(recorder);
}

/* Files are named by their date, with a number after it if the name is taken. */
static bool make_file(HeldFile *file, const char *folder, const char *date, Error *error)
{
    char stem[ID_SIZE];
    text_to_id(stem, sizeof stem, date[0] == '\0' ? "battle" : date);
    HoldResult hold = HOLD_TAKEN;
    for (int number = 1; hold == HOLD_TAKEN && number <= FILE_NAME_TRIES; number++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, stem);
        if (number > 1) {
            text_append(path, sizeof path, "-%d", number);
        }
        if (!text_append(path, sizeof path, REPLAY_SUFFIX)) {
            return error_set(error, "the path of the replay folder is too long");
        }
        hold = held_file_open(file, path, HOLD_NEW, error);
    }
    return hold == HOLD_GAINED;
}

bool recorder_keep_in(Recorder *recorder, const char *folder, Error *error)
{
    if (recorder->has_file) {
        return error_set(error, "the battle is already kept in %s", recorder->file.path);
    }
    if (!platform_make_folder(folder, error) ||
        !make_file(&recorder->file, folder, recorder->replay->facts.date, error)) {
        return false;
    }
    recorder->has_file = true;
    save(recorder);
    return !recorder->has_trouble || error_set(error, "%s", recorder->trouble.message);
}

Refusal recorder_submit(Recorder *recorder, const Command *command)
{
    const Refusal refusal = referee_submit(&recorder->referee, command);
    if (refusal != ALLOWED) {
        return refusal;
    }
    if (recorder->is_replay_lost || !replay_add_command(recorder->replay, command)) {
        recorder->is_replay_lost = true;
        replay_rewind(recorder->replay, recorder->replay->command_count);
    }
    save(recorder);
    return ALLOWED;
}

void recorder_call_witness(Recorder *recorder, Witness witness)
{
    recorder->referee.witness = witness;
}

/* In per cent. */
static int greatest_loss(const Battle *battle)
{
    int64_t whole[SIDE_COUNT] = {1, 1};
    int64_t lost[SIDE_COUNT] = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        const int full = creature_is_absent(creature) ? 0 : creature->profile->max_hp;
        whole[creature->side] += full;
        lost[creature->side] += creature_stands(creature) ? full - creature->hp : full;
    }
    return int_max((int)(100 * lost[SIDE_FIRST] / whole[SIDE_FIRST]),
                   (int)(100 * lost[SIDE_SECOND] / whole[SIDE_SECOND]));
}

bool recorder_play_on(Recorder *recorder, const AiKind players[static SIDE_COUNT],
                      Progress progress)
{
    const Referee *referee = &recorder->referee;
    Course course = {0};
    while (!battle_is_over(&referee->battle)) {
        if (progress.tell != NULL &&
            !progress_tell(progress, greatest_loss(&referee->battle), 100)) {
            return false;
        }
        const Command command =
            ai_decide_checked(ai_next_player(&referee->battle, players), referee, &course);
        if (recorder_submit(recorder, &command) != ALLOWED) {
            return false;
        }
    }
    return true;
}

bool recorder_can_undo(const Recorder *recorder)
{
    const Replay *replay = recorder->replay;
    const int last = replay->command_count - 1;
    bool can = last > 0 && replay->commands[last].command.kind == COMMAND_MOVE &&
               !recorder->is_replay_lost;
    for (int at = replay_position_after(replay, last); can && at < replay->event_count; at++) {
        can = replay->events[at].kind == EVENT_STEPPED;
    }
    return can;
}

void recorder_undo(Recorder *recorder)
{
    if (recorder->replay->command_count > 1 && !recorder->is_replay_lost) {
        replay_rewind(recorder->replay, recorder->replay->command_count - 1);
        follow_replay(recorder);
        save(recorder);
    }
}

const char *recorder_trouble(const Recorder *recorder)
{
    if (recorder->is_replay_lost) {
        return "memory ran out, so the rest of the battle is not being recorded";
    }
    return recorder->has_trouble ? recorder->trouble.message : NULL;
}

const Referee *recorder_referee(const Recorder *recorder)
{
    return &recorder->referee;
}

const Replay *recorder_replay(const Recorder *recorder)
{
    return recorder->replay;
}

const char *recorder_path(const Recorder *recorder)
{
    return recorder->has_file ? recorder->file.path : "";
}
