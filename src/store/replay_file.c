#include "store/replay_lines.h"

Replay *replay_load(const char *path, bool *is_complete, Error *error)
{
    ReplayReading reading;
    if (!replay_lines_read_battle(path, &reading, error)) {
        return NULL;
    }
    if (is_complete != NULL) {
        *is_complete = reading.is_complete;
    }
    free(reading.ends);
    return reading.replay;
}

static bool write_lines(const Replay *replay, FILE *memory, Error *error)
{
    LineEnd end = REPLAY_FILE_START;
    bool sound = true;
    for (int i = 0; sound && i < replay_line_count(replay); i++) {
        char *line = replay_line_write(replay, i, &end, error);
        sound = line != NULL && (fputs(line, memory) >= 0 || error_set(error, "out of memory"));
        free(line);
    }
    return sound && (fflush(memory) == 0 || error_set(error, "out of memory"));
}

bool replay_save(const Replay *replay, const char *path, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (memory == NULL) {
        return error_set(error, "cannot write %s: out of memory", path);
    }
    const bool saved = write_lines(replay, memory, error)
                           ? file_replace(path, text, size, error)
                           : error_prefix(error, "cannot write %s", path);
    fclose(memory);
    free(text);
    return saved;
}
