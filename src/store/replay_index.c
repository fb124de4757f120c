#include "base/held_file.h"
#include "store/replay_lines.h"

#include <errno.h>
#include <string.h>

/* More than the longest header, and than the longest closing line. */
enum {
    HEAD_SIZE = 8192,
    TAIL_SIZE = 256,
};

enum {
    STEM_SIZE = 160, /* leaves room for the rest within the 255 bytes of a file's name */
    DAY_LENGTH = sizeof "2026-01-31" - 1,
};

void replay_folder(const char *player_folder, char path[static PATH_SIZE])
{
    text_format(path, PATH_SIZE, "%s/replays", player_folder);
}

bool replay_locate(const char *player_folder, const char *name, char path[static PATH_SIZE])
{
    replay_folder(player_folder, path);
    text_append(path, PATH_SIZE, "/%s", name);
    return platform_is_file(path);
}

/* A file that does not end with an outcome is of an unfinished battle. */
static ReplayOutcome read_outcome(FILE *stream)
{
    char tail[TAIL_SIZE + 1];
    const bool has_tail = fseek(stream, -TAIL_SIZE, SEEK_END) == 0;
    tail[has_tail ? fread(tail, 1, TAIL_SIZE, stream) : 0] = '\0';
    const char *last_line = strrchr(text_trim(tail), '\n');
    json_t *object = last_line == NULL ? NULL : json_loads(last_line, 0, NULL);
    ReplayOutcome outcome;
    if (!replay_outcome_from_json(object, &outcome, NULL)) {
        outcome = (ReplayOutcome){.ending = ENDING_NONE, .winner = NONE};
    }
    json_decref(object);
    return outcome;
}

static bool read_entry(const char *path, ReplayEntry *entry, Error *error)
{
    /* Opening a pipe would wait for ever. */
    if (!platform_is_file(path)) {
        return error_set(error, "it is not an ordinary file");
    }
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return error_set(error, "it cannot be read: %s", strerror(errno));
    }
    char head[HEAD_SIZE];
    const size_t size = fread(head, 1, sizeof head, stream);
    const bool sound = replay_header_read(head, size, entry, error) > 0;
    entry->outcome = read_outcome(stream);
    fclose(stream);
    return sound;
}

static int compare_entries(const void *first, const void *second)
{
    const ReplayEntry *a = first;
    const ReplayEntry *b = second;
    if (a->is_readable != b->is_readable) {
        return a->is_readable ? -1 : 1;
    }
    /* Files made in the same second have ever longer names. */
    const int by_date = strcmp(b->facts.date, a->facts.date);
    const int by_length = (int)strlen(b->name) - (int)strlen(a->name);
    if (by_date != 0) {
        return by_date;
    }
    return by_length != 0 ? by_length : strcmp(b->name, a->name);
}

bool replay_index_read(const char *folder, ReplayIndex *replays, Error *error)
{
    *replays = (ReplayIndex){0};
    NameList names;
    if (!platform_list(folder, REPLAY_SUFFIX, &names, error)) {
        return false;
    }
    replays->entries = calloc((size_t)names.count + 1, sizeof *replays->entries);
    if (replays->entries == NULL) {
        name_list_free(&names);
        return error_set(error, "cannot list %s: out of memory", folder);
    }
    for (int i = 0; i < names.count; i++) {
        char path[PATH_SIZE];
        Error fault;
        ReplayEntry *entry = &replays->entries[replays->count++];
        text_format(path, sizeof path, "%s/%s", folder, names.names[i]);
        entry->is_readable = read_entry(path, entry, &fault);
        if (!entry->is_readable) {
            *entry = (ReplayEntry){.fault = fault};
        }
        text_copy(entry->name, sizeof entry->name, names.names[i]);
    }
    name_list_free(&names);
    qsort(replays->entries, (size_t)replays->count, sizeof *replays->entries, compare_entries);
    return true;
}

void replay_index_free(ReplayIndex *replays)
{
    free(replays->entries);
    *replays = (ReplayIndex){0};
}

bool replay_entry_can_continue(const ReplayEntry *entry)
{
    const ReplaySide *sides = entry->facts.sides;
    return entry->is_readable && entry->outcome.ending == ENDING_NONE &&
           (sides[SIDE_FIRST].player == PLAYER_PERSON ||
            sides[SIDE_SECOND].player == PLAYER_PERSON);
}

bool replay_may_replace(const char *path, Error *error)
{
    if (!platform_exists(path)) {
        char folder[PATH_SIZE];
        text_format(folder, sizeof folder, "%.*s.", (int)(file_name(path) - path), path);
        return (path[0] != '\0' && platform_is_folder(folder)) ||
               error_set(error, "cannot write %s: there is no such folder", path);
    }
    if (!platform_is_file(path)) {
        return error_set(error, "cannot write %s: it is not an ordinary file", path);
    }
    HeldFile file;
    if (held_file_open(&file, path, HOLD_TO_REPLACE, error) != HOLD_GAINED) {
        return false;
    }
    held_file_release(&file);
    ReplayEntry entry = {0};
    entry.is_readable = read_entry(path, &entry, error);
    if (!entry.is_readable) {
        char *nothing = file_read(path, 0, NULL, NULL);
        const bool is_empty = nothing != NULL;
        free(nothing);
        return is_empty || error_prefix(error, "%s is there already, and is left as it is", path);
    }
    return !replay_entry_can_continue(&entry) ||
           error_set(
               error,
               "%s is there already, and is left as it is: it is a player's unfinished battle",
               path);
}

/* As a game leaves it when killed while making the file. */
static bool stops_before_battle(const char *path)
{
    ReplayReading reading;
    if (!replay_lines_read(path, &reading, NULL)) {
        return false;
    }
    const bool is_empty = reading.replay == NULL;
    replay_free(reading.replay);
    free(reading.ends);
    return is_empty;
}

bool replay_find_unfinished(const char *folder, char path[static PATH_SIZE])
{
    ReplayIndex replays;
    int64_t latest = INT64_MIN;
    replay_index_read(folder, &replays, NULL);
    for (int i = 0; i < replays.count; i++) {
        char candidate[PATH_SIZE];
        if (replay_entry_can_continue(&replays.entries[i]) &&
            text_format(candidate, sizeof candidate, "%s/%s", folder, replays.entries[i].name) &&
            platform_written_at(candidate) > latest && !stops_before_battle(candidate)) {
            latest = platform_written_at(candidate);
            text_copy(path, PATH_SIZE, candidate);
        }
    }
    replay_index_free(&replays);
    return latest > INT64_MIN;
}

static bool replace_header(const char *path, const ReplayEntry *entry, const char *rest,
                           size_t rest_size, Error *error)
{
    char *header = replay_header_write(entry, error);
    if (header == NULL) {
        return false;
    }
    const size_t header_size = strlen(header);
    char *text = realloc(header, header_size + rest_size + 1);
    if (text == NULL) {
        free(header);
        return error_set(error, "cannot write %s: out of memory", path);
    }
    memcpy(text + header_size, rest, rest_size);
    const bool replaced = file_replace(path, text, header_size + rest_size, error);
    free(text);
    return replaced;
}

/* What is to change in a header. */
typedef struct {
    const char *title; /* NULL keeps the title and the mark of a favourite */
    bool is_favourite;
    int least_version;
} Label;

static bool relabel(const char *path, const char *target, Label label, Error *error)
{
    size_t size = 0;
    char *text = file_read(path, REPLAY_BYTES_MAX, &size, error);
    if (text == NULL) {
        return false;
    }
    ReplayEntry entry = {0};
    const size_t header_size = replay_header_read(text, size, &entry, error);
    entry.version = int_max(entry.version, label.least_version);
    if (label.title != NULL) {
        text_copy(entry.facts.title, sizeof entry.facts.title, label.title);
        entry.facts.is_favourite = label.is_favourite;
    }
    const bool done = header_size > 0 ? replace_header(target, &entry, text + header_size,
                                                       size - header_size, error)
                                      : error_prefix(error, "%s", path);
    free(text);
    return done;
}

static bool relabel_in_place(const char *path, Label label, Error *error)
{
    HeldFile file;
    if (held_file_open(&file, path, HOLD_TO_REPLACE, error) != HOLD_GAINED) {
        return false;
    }
    const bool done = relabel(path, path, label, error);
    held_file_release(&file);
    return done;
}

bool replay_relabel(const char *path, const char *title, bool is_favourite, Error *error)
{
    return relabel_in_place(path, (Label){.title = title, .is_favourite = is_favourite}, error);
}

bool replay_raise_version(const char *path, Error *error)
{
    return relabel_in_place(path, (Label){.least_version = REPLAY_VERSION}, error);
}

/* Leaves out whatever any common system would refuse in a file's name, or take for a path. */
static void readable_stem(const ReplayFacts *facts, char stem[static STEM_SIZE])
{
    char title[STEM_SIZE - DAY_LENGTH - 1];
    char day[DAY_LENGTH + 1];
    char wanted[STEM_SIZE];
    text_printable(title, sizeof title, replay_title(facts).text);
    text_printable(day, sizeof day, facts->date);
    text_format(wanted, sizeof wanted, "%s %s", title, day);
    stem[0] = '\0';
    char *rest = wanted;
    for (const char *word; (word = text_split(&rest, " ./\\:*?\"<>|\n")) != NULL;) {
        if (word[0] != '\0') {
            text_join(stem, STEM_SIZE, " ", word);
        }
    }
    if (stem[0] == '\0') {
        text_copy(stem, STEM_SIZE, "Battle");
    }
}

bool replay_export(const char *path, const char *folder, char copy[static PATH_SIZE], Error *error)
{
    ReplayEntry entry = {0};
    if (!read_entry(path, &entry, error)) {
        return error_prefix(error, "%s", path);
    }
    char stem[STEM_SIZE];
    readable_stem(&entry.facts, stem);
    return file_unused_path(folder, stem, REPLAY_SUFFIX, copy, error) &&
           platform_make_folder(folder, error) &&
           relabel(path, copy, (Label){.title = entry.facts.title}, error);
}

/* A file that cannot even be opened can still be deleted. */
bool replay_delete(const char *path, Error *error)
{
    HeldFile file;
    const HoldResult hold = held_file_open(&file, path, HOLD_TO_REPLACE, error);
    const bool done =
        hold != HOLD_TAKEN &&
        (remove(path) == 0 || error_set(error, "cannot delete %s: %s", path, strerror(errno)));
    if (hold == HOLD_GAINED) {
        held_file_release(&file);
    }
    return done;
}
