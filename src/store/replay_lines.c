#include "store/replay_lines.h"

#include <string.h>

/* A line's seal takes the place of its closing brace. */
#define SEAL_OPENING ",\"hash\":\""
#define SEAL_CLOSING "\"}"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    SEAL_DIGITS = 16,
    SEAL_LENGTH = sizeof SEAL_OPENING - 1 + SEAL_DIGITS + sizeof SEAL_CLOSING - 1,
};

/* Some of a file's text, without its line break. */
typedef struct {
    const char *text;
    size_t length;
    size_t size; /* with the line break, if it has one */
    bool has_break;
} FileLine;

static uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        hash = hash_number(hash, (unsigned char)bytes[i]);
    }
    return hash;
}

static void write_seal(char seal[static SEAL_LENGTH + 1], uint64_t hash)
{
    char *digits = stpcpy(seal, SEAL_OPENING);
    for (int i = SEAL_DIGITS - 1; i >= 0; i--, hash >>= 4U) {
        digits[i] = "0123456789abcdef"[hash & 0xFU];
    }
    memcpy(digits + SEAL_DIGITS, SEAL_CLOSING, sizeof SEAL_CLOSING);
}

static bool check_length(size_t length, Error *error)
{
    return length <= REPLAY_LINE_MAX ||
           error_set(error, "the line is past the limit of %d MiB", REPLAY_LINE_MAX / MEBIBYTE);
}

/* Takes the object. */
static char *seal(json_t *object, LineEnd *end, Error *error)
{
    char *body = object == NULL ? NULL : json_dumps(object, JSON_COMPACT);
    json_decref(object);
    const size_t length = body == NULL ? 0 : strlen(body) - 1;
    char *line = body == NULL ? NULL : realloc(body, length + SEAL_LENGTH + sizeof "\n");
    if (line == NULL) {
        free(body);
        error_set(error, "out of memory");
        return NULL;
    }
    end->hash = hash_bytes(end->hash, line, length);
    end->size += length + SEAL_LENGTH + 1;
    write_seal(line + length, end->hash);
    memcpy(line + length + SEAL_LENGTH, "\n", sizeof "\n");
    if (!check_length(length + SEAL_LENGTH, error) ||
        (end->size > REPLAY_BYTES_MAX && !error_set(error, "the replay is past the limit of %d MiB",
                                                    REPLAY_BYTES_MAX / MEBIBYTE))) {
        free(line);
        return NULL;
    }
    return line;
}

int replay_line_count(const Replay *replay)
{
    return REPLAY_FIRST_COMMAND_LINE + replay->command_count + battle_is_over(&replay->last);
}

static json_t *header_to_json(const Replay *replay)
{
    const Setup *setup = replay->setup;
    ReplayEntry entry = {.version = REPLAY_VERSION, .facts = replay->facts};
    for (int who = setup->entrant_count - 1; who >= 0; who--) {
        const Entrant *entrant = &setup->entrants[who];
        entry.leaders[entrant->side] = profile_figure(&setup->profiles[entrant->profile], 0);
    }
    return replay_header_to_json(&entry);
}

char *replay_line_write(const Replay *replay, int line, LineEnd *end, Error *error)
{
    const int command = line - REPLAY_FIRST_COMMAND_LINE;
    if (line == REPLAY_HEADER_LINE) {
        char *header = seal(header_to_json(replay), end, error);
        end->hash = HASH_START;
        return header;
    }
    if (line == REPLAY_SETUP_LINE) {
        return seal(replay_opening_to_json(replay), end, error);
    }
    return seal(command < replay->command_count ? replay_command_to_json(replay, command)
                                                : replay_outcome_to_json(&replay->last),
                end, error);
}

char *replay_header_write(const ReplayEntry *entry, Error *error)
{
    return seal(replay_header_to_json(entry), &REPLAY_FILE_START, error);
}

/* A carriage return is passed over, as some ways of sending a file add them. */
static FileLine first_line(const char *text, size_t size)
{
    const char *line_break = memchr(text, '\n', size);
    FileLine line = {text, size, size, line_break != NULL};
    if (line.has_break) {
        line.length = (size_t)(line_break - text);
        line.size = line.length + 1;
    }
    line.length -= line.length > 0 && text[line.length - 1] == '\r';
    return line;
}

static bool has_seal(FileLine line)
{
    return line.length > SEAL_LENGTH &&
           memcmp(line.text + line.length - SEAL_LENGTH, SEAL_OPENING, strlen(SEAL_OPENING)) == 0 &&
           line.text[line.length - 1] == '}';
}

static bool check_seal(FileLine line, uint64_t *hash, Error *error)
{
    if (!has_seal(line)) {
        return error_set(error, "the line does not end with its hash: the file is damaged");
    }
    const size_t length = line.length - SEAL_LENGTH;
    char expected[SEAL_LENGTH + 1];
    *hash = hash_bytes(*hash, line.text, length);
    write_seal(expected, *hash);
    return memcmp(line.text + length, expected, SEAL_LENGTH) == 0 ||
           error_set(error, "the hash is wrong: the file is damaged or was changed");
}

size_t replay_header_read(const char *text, size_t size, ReplayEntry *entry, Error *error)
{
    const size_t mark = strlen(BYTE_ORDER_MARK);
    const size_t skipped = size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    const FileLine line = first_line(text + skipped, size - skipped);
    if (!check_length(line.length, error)) {
        return 0;
    }
    /* The version comes before the hash, which a newer one may work out differently. */
    uint64_t hash = HASH_START;
    json_t *object = json_loadb(line.text, line.length, 0, NULL);
    const bool sound = replay_header_check_format(object, error) &&
                       check_seal(line, &hash, error) &&
                       replay_header_from_json(object, entry, error);
    json_decref(object);
    return sound ? skipped + line.size : 0;
}

static bool check_outcome(const json_t *object, const Battle *battle, Error *error)
{
    ReplayOutcome outcome;
    return replay_outcome_from_json(object, &outcome, error) &&
           ((outcome.ending == battle->ending && outcome.winner == battle->winner &&
             outcome.rounds == battle->round) ||
            error_set(error, "the outcome is not what the events lead to"));
}

/* The seal has been checked, and is an eighth of a usual file, so it is not parsed: the closing
 * brace is put back in its place. A fault is described from the line as it stands in the file. */
static json_t *parse_sealed(char *text, size_t length, json_error_t *fault)
{
    const size_t body = length - SEAL_LENGTH;
    text[body] = '}';
    json_t *object = json_loadb(text, body + 1, 0, fault);
    text[body] = SEAL_OPENING[0];
    if (json_object_size(object) > 0) {
        return object;
    }
    json_decref(object);
    return json_loadb(text, length, 0, fault);
}

static bool read_line(char *text, size_t length, const ReplayFacts *facts, ReplayReading *reading,
                      Error *error)
{
    json_error_t fault;
    json_t *object = parse_sealed(text, length, &fault);
    bool sound = false;
    if (object == NULL) {
        error_set(error, "it is not JSON: %s", fault.text);
    } else if (reading->replay == NULL) {
        reading->replay = replay_opening_from_json(object, facts, error);
        sound = reading->replay != NULL;
    } else if (replay_json_is_outcome(object)) {
        sound = reading->is_complete = check_outcome(object, &reading->replay->last, error);
    } else {
        sound = replay_command_from_json(object, reading->replay, error);
    }
    json_decref(object);
    return sound;
}

/* The most lines that the text can hold, given that each has a seal. */
static size_t most_lines(size_t size)
{
    return size / SEAL_LENGTH + 1;
}

/* `number` follows the line being read. */
static bool read_text(char *text, size_t size, ReplayReading *reading, int *number, Error *error)
{
    ReplayEntry entry;
    LineEnd end = {replay_header_read(text, size, &entry, error), HASH_START};
    if (end.size == 0) {
        return false;
    }
    reading->version = entry.version;
    reading->ends[reading->end_count++] = end;
    while (end.size < size && !reading->is_complete) {
        const FileLine line = first_line(text + end.size, size - end.size);
        ++*number;
        if (!check_length(line.length, error)) {
            return false;
        }
        if (!line.has_break && !has_seal(line)) {
            return true;
        }
        if (!check_seal(line, &end.hash, error) ||
            !read_line(text + end.size, line.length, &entry.facts, reading, error)) {
            return false;
        }
        end.size += line.size;
        if (line.has_break) {
            reading->ends[reading->end_count++] = end;
        }
    }
    ++*number;
    return end.size + strspn(text + end.size, " \t\r\n") == size ||
           error_set(error, "there is more after the closing line");
}

bool replay_lines_read(const char *path, ReplayReading *reading, Error *error)
{
    size_t size = 0;
    char *text = file_read(path, REPLAY_BYTES_MAX, &size, error);
    if (text == NULL) {
        return false;
    }
    int number = 1;
    *reading = (ReplayReading){.ends = malloc(most_lines(size) * sizeof(LineEnd))};
    const bool sound = reading->ends != NULL ? read_text(text, size, reading, &number, error)
                                             : error_set(error, "out of memory");
    free(text);
    if (!sound) {
        replay_free(reading->replay);
        free(reading->ends);
        error_prefix(error, "%s, line %d", path, number);
    }
    return sound;
}

bool replay_lines_read_battle(const char *path, ReplayReading *reading, Error *error)
{
    if (!replay_lines_read(path, reading, error)) {
        return false;
    }
    if (reading->replay == NULL) {
        free(reading->ends);
        error_set(error, "%s, line %d: the file was cut short before the battle began", path,
                  REPLAY_SETUP_LINE + 1);
    }
    return reading->replay != NULL;
}
