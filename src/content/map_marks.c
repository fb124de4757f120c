#include "content/map_marks.h"

#include "base/dice.h"
#include "content/ground.h"
#include "content/rows.h"

static const Column trap_kind_columns[] = {
    {COLUMN("id", TrapKind, id, column_id)},
    {COLUMN("name", TrapKind, name, column_text), .is_required = true},
    {COLUMN("spell", TrapKind, spell.id, column_id), .is_required = true},
    {COLUMN_INT("level", TrapKind, level, 1, DICE_COUNT_MAX), .is_required = true},
    {COLUMN_INT("concealment", TrapKind, concealment, -100, 100)},
};

const Schema trap_kind_schema = {SCHEMA("trap", TrapKind, trap_kind_columns)};

static bool take_coordinate(char **rest, int16_t *coordinate)
{
    const char *text = text_split(rest, ",");
    int64_t number = 0;
    if (text == NULL || !text_to_int(text, &number) || number < 0 || number >= MAP_SIDE_MAX) {
        return false;
    }
    *coordinate = (int16_t)number;
    return true;
}

static bool take_square(char **rest, Square *square)
{
    return take_coordinate(rest, &square->x) && take_coordinate(rest, &square->y);
}

static bool parse_zone(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    char copy[CELL_TEXT_SIZE];
    text_copy(copy, sizeof copy, text);
    char *rest = copy;
    Square first;
    Square last;
    if (!take_square(&rest, &first) || !take_square(&rest, &last) || rest != NULL ||
        last.x < first.x || last.y < first.y) {
        return error_set(error,
                         "\"%s\" is not a zone; give its top left and bottom right squares, like "
                         "\"2, 6, 5, 10\"",
                         text);
    }
    *(Zone *)value =
        (Zone){first, (int16_t)(last.x - first.x + 1), (int16_t)(last.y - first.y + 1)};
    return true;
}

static Square last_square(Zone zone)
{
    return (Square){(int16_t)(zone.at.x + zone.width - 1), (int16_t)(zone.at.y + zone.height - 1)};
}

static void format_zone(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Zone *zone = value;
    const Square last = last_square(*zone);
    buffer[0] = '\0';
    if (zone->width > 0) {
        text_format(buffer, size, "%d, %d, %d, %d", zone->at.x, zone->at.y, last.x, last.y);
    }
}

static bool parse_traps(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    Traps *traps = value;
    CellList list;
    if (!cell_list_open(&list, text, ";", error)) {
        return false;
    }
    for (char *rest; (rest = cell_list_next(&list)) != NULL;) {
        Trap trap = {.kind.index = NONE};
        if (take_square(&rest, &trap.at) && rest != NULL) {
            text_to_id(trap.kind.id, sizeof trap.kind.id, rest);
        }
        if (trap.kind.id[0] == '\0') {
            return error_set(error, "\"%s\" is not a list of traps; write one like \"%s\"", text,
                             "12, 4, pit; 9, 7, darts");
        }
        if (traps->count == MAP_TRAPS_MAX) {
            return error_set(error, "the map is past the limit of %d traps", MAP_TRAPS_MAX);
        }
        traps->list[traps->count++] = trap;
    }
    return true;
}

static void format_traps(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Traps *traps = value;
    buffer[0] = '\0';
    for (int i = 0; i < traps->count; i++) {
        const Trap *trap = &traps->list[i];
        text_append(buffer, size, "%s%d, %d, %s", i > 0 ? "; " : "", trap->at.x, trap->at.y,
                    trap->kind.id);
    }
}

const ColumnType column_zone = {parse_zone, format_zone};
const ColumnType column_traps = {parse_traps, format_traps};

static bool check_zone(const Map *map, Zone zone, const char *name, Error *error)
{
    if (zone.width == 0) {
        return true;
    }
    if (!map_contains(map, last_square(zone))) {
        return error_set(error, "the %s runs off the map", name);
    }
    for (Square square = zone.at; zone_contains(zone, square); square.x = zone.at.x, square.y++) {
        for (; zone_contains(zone, square); square.x++) {
            if (ground_is_passable(map_ground(map), square)) {
                return true;
            }
        }
    }
    return error_set(error, "the %s has no square to stand on", name);
}

static bool check_trap(const Map *map, int trap, Error *error)
{
    const Square at = map->traps.list[trap].at;
    if (!ground_is_passable(map_ground(map), at)) {
        return error_set(error, "the trap at %d, %d is in a wall or off the map", at.x, at.y);
    }
    for (int i = 0; i < trap; i++) {
        if (map_index(map, map->traps.list[i].at) == map_index(map, at)) {
            return error_set(error, "there are two traps at %d, %d", at.x, at.y);
        }
    }
    return true;
}

bool map_check_marks(const Map *map, Error *error)
{
    bool sound = check_zone(map, map->start_zones[0], "first side's zone", error) &&
                 check_zone(map, map->start_zones[1], "second side's zone", error) &&
                 check_zone(map, map->exit, "exit", error);
    for (int i = 0; sound && i < map->traps.count; i++) {
        sound = check_trap(map, i, error);
    }
    return sound;
}

bool map_link_traps(Map *map, const TrapKind *kinds, int kind_count, Error *error)
{
    for (int i = 0; i < map->traps.count; i++) {
        Trap *trap = &map->traps.list[i];
        int own =
            rows_index(&trap_kind_schema, map->trap_kinds, map->trap_kind_count, trap->kind.id);
        if (own == NONE) {
            const int known = rows_find(&trap_kind_schema, kinds, kind_count, trap->kind.id, error);
            if (known == NONE) {
                return error_prefix(error, "the trap at %d, %d", trap->at.x, trap->at.y);
            }
            own = map->trap_kind_count++;
            map->trap_kinds[own] = kinds[known];
            trap->kind = reference_to(kinds[known].id);
        }
        trap->kind.index = (int16_t)own;
    }
    return true;
}
