#include "content/trigger_cells.h"

#include <stdlib.h>
#include <string.h>

enum {
    PER_CENT = 100,
    SQUARE_NUMBERS = 2,
    ZONE_NUMBERS = 4,
};

static const char *const whens[] = {
    [WHEN_START] = "start", [WHEN_ROUND] = "round", [WHEN_ENTER] = "enter",
    [WHEN_USE] = "use",     [WHEN_FALL] = "fall",   [WHEN_BELOW] = "below"};
static const Vocabulary when_words = VOCABULARY(whens);

static const char *const verbs[] = {
    [DO_ARRIVE] = "arrive", [DO_JOIN] = "join", [DO_GROUND] = "ground", [DO_CAST] = "cast",
    [DO_SET] = "set",       [DO_WIN] = "win",   [DO_LOSE] = "lose"};
static const Vocabulary do_words = VOCABULARY(verbs);

/* Cuts off the first word, and leaves `*rest` at what follows it, which may be empty. */
static const char *take_word(char **rest, const char *separators)
{
    char *word = *rest;
    char *end = word + strcspn(word, separators);
    *rest = end + strspn(end, separators);
    *end = '\0';
    return word;
}

static bool take_number(char **rest, int min, int max, int16_t *number)
{
    int64_t read = 0;
    const bool sound = text_to_int(take_word(rest, " ,%"), &read) && read >= min && read <= max;
    *number = (int16_t)(sound ? read : 0);
    return sound;
}

/* One square or, if `most` allows, two opposite corners. */
static bool read_zone(char *text, int most, Zone *zone)
{
    int16_t numbers[ZONE_NUMBERS];
    int count = 0;
    while (text[0] != '\0') {
        if (count == most || !take_number(&text, 0, MAP_SIDE_MAX - 1, &numbers[count++])) {
            return false;
        }
    }
    if (count != SQUARE_NUMBERS && count != ZONE_NUMBERS) {
        return false;
    }
    const int16_t *last = &numbers[count - SQUARE_NUMBERS];
    *zone = (Zone){{(int16_t)int_min(numbers[0], last[0]), (int16_t)int_min(numbers[1], last[1])},
                   (int16_t)(abs(last[0] - numbers[0]) + 1),
                   (int16_t)(abs(last[1] - numbers[1]) + 1)};
    return true;
}

static void append_zone(Zone zone, char *buffer, size_t size)
{
    text_append(buffer, size, " %d %d", zone.at.x, zone.at.y);
    if (zone.width * zone.height > 1) {
        text_append(buffer, size, " %d %d", zone.at.x + zone.width - 1,
                    zone.at.y + zone.height - 1);
    }
}

static bool read_name(char *text, Reference *row)
{
    const char *name = text_trim(text);
    *row = reference_to_name(name);
    return name[0] != '\0' && strchr(name, ';') == NULL;
}

static bool read_when(char *rest, When *when)
{
    switch (when->kind) {
    case WHEN_ROUND:
        return take_number(&rest, 1, TRIGGER_ROUND_MAX, &when->number) && rest[0] == '\0';
    case WHEN_ENTER:
        return read_zone(rest, ZONE_NUMBERS, &when->zone);
    case WHEN_USE:
        return read_zone(rest, SQUARE_NUMBERS, &when->zone);
    case WHEN_BELOW:
        return take_number(&rest, 1, PER_CENT, &when->number) && read_name(rest, &when->monster);
    case WHEN_FALL:
        return read_name(rest, &when->monster);
    case WHEN_START:
        break;
    }
    return rest[0] == '\0';
}

static bool parse_when(const Column *column, const char *text, void *value, Error *error)
{
    static const char *const forms[] = {
        [WHEN_START] = "nothing after it",
        [WHEN_ROUND] = "a round from 1 to 99, like \"round 3\"",
        [WHEN_ENTER] = "two corners of a zone, like \"enter 10 2 14 6\"",
        [WHEN_USE] = "a column and a row, like \"use 12 5\"",
        [WHEN_FALL] = "a monster, like \"fall ogre\"",
        [WHEN_BELOW] = "a per cent from 1 to 100 and a monster, like \"below 50 ogre\"",
    };
    (void)column;
    When *when = memset(value, 0, sizeof *when);
    CellList list;
    if (!cell_list_open(&list, text, ";", error)) {
        return false;
    }
    char *rest = cell_list_next(&list);
    const int kind = rest == NULL ? NONE : vocabulary_find(&when_words, take_word(&rest, " :"));
    if (kind == NONE) {
        return error_set(error,
                         "\"%.60s\" is not a moment; begin with start, round, enter, use, fall or "
                         "below",
                         text);
    }
    if (cell_list_next(&list) != NULL) {
        return error_set(error, "a trigger has only one moment; give each a row of its own");
    }
    When read = {.kind = (WhenKind)kind};
    if (!read_when(rest, &read)) {
        return error_set(error, "in \"%.60s\", %s takes %s", text, whens[kind], forms[kind]);
    }
    *when = read;
    return true;
}

static void format_when(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const When *when = value;
    text_copy(buffer, size, whens[when->kind]);
    if (when->number > 0) {
        text_append(buffer, size, " %d", when->number);
    }
    if (when->zone.width > 0) {
        append_zone(when->zone, buffer, size);
    }
    if (when->monster.id[0] != '\0') {
        text_append(buffer, size, " %s", when->monster.id);
    }
}

static bool add_deed(TriggerDeeds *deeds, const TriggerDeed *deed, Error *error)
{
    if (deeds->count == TRIGGER_DEEDS_MAX) {
        return error_set(error, "the list is past the limit of %d deeds and squads",
                         TRIGGER_DEEDS_MAX);
    }
    deeds->list[deeds->count++] = *deed;
    return true;
}

static bool add_squads(TriggerDeeds *deeds, DoKind kind, const char *text, Error *error)
{
    Squads squads;
    bool sound =
        squads_read(text, &squads, error) &&
        (squads.count > 0 || error_set(error, "%s takes monsters, like \"%s 2 ogre at 12 5\"",
                                       verbs[kind], verbs[kind]));
    for (int i = 0; sound && i < squads.count; i++) {
        sound = add_deed(deeds, &(TriggerDeed){.kind = kind, .squad = squads.list[i]}, error);
    }
    return sound;
}

static bool read_placed_row(char *text, TriggerDeed *deed, Error *error)
{
    const bool is_ground = deed->kind == DO_GROUND;
    char *square = entry_cut_square(text);
    return (square != NULL && read_name(text, &deed->row) &&
            read_zone(square, is_ground ? ZONE_NUMBERS : SQUARE_NUMBERS, &deed->zone)) ||
           error_set(error, "%s",
                     is_ground ? "ground takes a terrain and a square or two corners, like "
                                 "\"ground chasm at 12 5\" or \"ground chasm at 12 5 14 6\""
                               : "cast takes a spell and a square, like \"cast fireball at 12 5\"");
}

static bool parse_deed(TriggerDeeds *deeds, char *entry, Error *error)
{
    /* `foes` may part its squads with ";" as well. */
    const TriggerDeed *last = deeds->count > 0 ? &deeds->list[deeds->count - 1] : NULL;
    if (last != NULL && deed_brings_squad(last) && entry[0] >= '0' && entry[0] <= '9') {
        return add_squads(deeds, last->kind, entry, error);
    }
    const char *verb = take_word(&entry, " :");
    const int kind = vocabulary_find(&do_words, verb);
    if (kind == NONE) {
        return error_set(error,
                         "\"%.60s\" is not a deed; begin each with arrive, join, ground, cast, "
                         "set, win or lose, and put \";\" between them",
                         verb);
    }
    TriggerDeed deed = {.kind = (DoKind)kind};
    switch (deed.kind) {
    case DO_ARRIVE:
    case DO_JOIN:
        return add_squads(deeds, deed.kind, entry, error);
    case DO_GROUND:
    case DO_CAST:
        return read_placed_row(entry, &deed, error) && add_deed(deeds, &deed, error);
    case DO_SET:
        return fact_read(entry, deed.row.id, error) && add_deed(deeds, &deed, error);
    case DO_WIN:
    case DO_LOSE:
        break;
    }
    return entry[0] == '\0' ? add_deed(deeds, &deed, error)
                            : error_set(error, "%s takes nothing after it", verbs[kind]);
}

static bool parse_deeds(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    TriggerDeeds *deeds = memset(value, 0, sizeof *deeds);
    CellList list;
    bool sound = cell_list_open(&list, text, ";", error);
    for (char *entry; sound && (entry = cell_list_next(&list)) != NULL;) {
        sound = parse_deed(deeds, entry, error);
    }
    return sound;
}

static void format_deeds(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const TriggerDeeds *deeds = value;
    buffer[0] = '\0';
    for (int i = 0; i < deeds->count; i++) {
        const TriggerDeed *deed = &deeds->list[i];
        text_join(buffer, size, "; ", verbs[deed->kind]);
        if (deed_brings_squad(deed)) {
            text_append(buffer, size, " ");
            squad_append(&deed->squad, buffer, size);
        } else if (deed->row.id[0] != '\0') {
            text_append(buffer, size, " %s", deed->row.id);
        }
        if (deed->zone.width > 0) {
            text_append(buffer, size, " at");
            append_zone(deed->zone, buffer, size);
        }
    }
}

const ColumnType column_when = {parse_when, format_when};
const ColumnType column_deeds = {parse_deeds, format_deeds};
