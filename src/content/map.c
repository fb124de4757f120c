#include "content/map.h"

#include "base/file.h"
#include "content/ground.h"
#include "content/map_marks.h"
#include "content/row_search.h"

#include <ctype.h>
#include <string.h>

static const char *const directions[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};
const Vocabulary direction_words = VOCABULARY(directions);

static bool parse_start(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    char copy[ID_SIZE];
    text_copy(copy, sizeof copy, text);
    char *rest = copy;
    const char *across = text_split(&rest, ",");
    const char *row = text_split(&rest, ",");
    const int facing = rest == NULL ? NONE : vocabulary_find(&direction_words, rest);
    int64_t x = 0;
    int64_t y = 0;
    if (facing == NONE || facing % 2 != 0 || !text_to_int(across, &x) || !text_to_int(row, &y) ||
        x < 0 || y < 0 || x >= MAP_SIDE_MAX || y >= MAP_SIDE_MAX) {
        return error_set(error, "\"%s\" is not a start; write one like \"4, 10, east\"", text);
    }
    *(Start *)value = (Start){{(int16_t)x, (int16_t)y}, (Direction)facing};
    return true;
}

static void format_start(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Start *start = value;
    text_format(buffer, size, "%d, %d, %s", start->at.x, start->at.y, directions[start->facing]);
}

static const ColumnType column_start = {parse_start, format_start};

static const Column map_columns[] = {
    {COLUMN("id", Map, id, column_id)},
    {COLUMN("name", Map, name, column_text)},
    {COLUMN("outdoors", Map, is_outdoors, column_bool)},
    {COLUMN("first", Map, starts[0], column_start)},
    {COLUMN("second", Map, starts[1], column_start)},
    {COLUMN("first_zone", Map, start_zones[0], column_zone)},
    {COLUMN("second_zone", Map, start_zones[1], column_zone)},
    {COLUMN("exit", Map, exit, column_zone)},
    {COLUMN("traps", Map, traps, column_traps)},
};

const Schema map_schema = {SCHEMA("map", Map, map_columns)};

/* The last match, so that a mod's terrain can take over a glyph. */
static int find_glyph(const Terrain *terrains, int count, char glyph)
{
    while (--count >= 0 && terrains[count].glyph[0] != glyph) {
    }
    return count;
}

static int find_in_legend(const Terrain *legend, int count, char glyph)
{
    do {
        count = find_glyph(legend, count, glyph);
    } while (count != NONE && legend[count].is_unlisted);
    return count;
}

static bool add_terrain(Map *map, const Terrain *terrain, Error *error)
{
    if (map->terrain_count == MAP_TERRAINS_MAX) {
        return error_set(error, "the map is past the limit of %d terrains", MAP_TERRAINS_MAX);
    }
    map->terrains[map->terrain_count++] = *terrain;
    return true;
}

int map_admit_terrain(Map *map, const Terrain *terrain, Error *error)
{
    for (int i = 0; i < map->terrain_count; i++) {
        if (strcmp(map->terrains[i].id, terrain->id) == 0) {
            return i;
        }
    }
    Terrain copy = *terrain;
    for (char spare = '0'; find_glyph(map->terrains, map->terrain_count, copy.glyph[0]) != NONE;
         spare++) {
        copy.glyph[0] = spare;
    }
    return add_terrain(map, &copy, error) ? map->terrain_count - 1 : NONE;
}

static bool link_sequel(Map *map, Reference *sequel, const Terrain *legend, int legend_count,
                        Error *error)
{
    int index = rows_index(&terrain_schema, map->terrains, map->terrain_count, sequel->id);
    if (index == NONE) {
        const int known = rows_index(&terrain_schema, legend, legend_count, sequel->id);
        if (known == NONE) {
            return error_set(error, "no terrain has the id \"%s\"", sequel->id);
        }
        index = map_admit_terrain(map, &legend[known], error);
    }
    sequel->index = (int16_t)index;
    return index != NONE;
}

bool map_link_terrains(Map *map, const Terrain *legend, int legend_count, Error *error)
{
    for (int i = 0; i < map->terrain_count; i++) {
        for (int which = 0; which < TERRAIN_SEQUELS; which++) {
            Reference *sequel = terrain_sequel(&map->terrains[i], which).reference;
            sequel->index = NONE;
            if (sequel->id[0] != '\0' && !link_sequel(map, sequel, legend, legend_count, error)) {
                return error_prefix(error, "what %s turns into", map->terrains[i].id);
            }
        }
    }
    return true;
}

static bool is_past_limit(const Map *map, const char *next_row)
{
    return strlen(next_row) > MAP_SIDE_MAX || map->height == MAP_SIDE_MAX;
}

bool map_add_row(Map *map, const char *glyphs, const Terrain *legend, int legend_count,
                 Error *error)
{
    const size_t width = strlen(glyphs);
    for (size_t x = 0; x < width; x++) {
        if ((unsigned char)glyphs[x] > '~') {
            const char *end = glyphs + x;
            utf8_next(&end);
            return error_set(error, "no terrain has the glyph \"%.*s\" (square %zu)",
                             (int)(end - glyphs - (ptrdiff_t)x), glyphs + x, x);
        }
    }
    if (is_past_limit(map, glyphs)) {
        return error_set(error, "the map is past the limit of %d x %d", MAP_SIDE_MAX, MAP_SIDE_MAX);
    }
    if (width == 0 || (map->height > 0 && (int)width != map->width)) {
        return error_set(error, "the row has %zu squares, but the first has %d", width, map->width);
    }
    map->width = (int16_t)width;
    for (int x = 0; x < map->width; x++) {
        int tile = find_glyph(map->terrains, map->terrain_count, glyphs[x]);
        if (tile == NONE) {
            const int known = find_in_legend(legend, legend_count, glyphs[x]);
            if (known == NONE) {
                return error_set(error, "no terrain has the glyph \"%c\" (square %d)", glyphs[x],
                                 x);
            }
            tile = map->terrain_count;
            if (!add_terrain(map, &legend[known], error)) {
                return false;
            }
        }
        map->tiles[map->height * map->width + x] = (uint8_t)tile;
    }
    map->height++;
    return true;
}

void map_row_text(const Map *map, int y, char text[static MAP_SIDE_MAX + 1])
{
    for (int x = 0; x < map->width; x++) {
        text[x] = map->terrains[map->tiles[y * map->width + x]].glyph[0];
    }
    text[map->width] = '\0';
}

bool map_check(const Map *map, Error *error)
{
    if (map->height == 0) {
        return error_set(error, "the map has no grid");
    }
    for (int side = 0; side < 2; side++) {
        const Square at = map->starts[side].at;
        if (!ground_is_passable(map_ground(map), at)) {
            return error_set(error, "the %s side's start, %d, %d, is blocked or off the map",
                             side == 0 ? "first" : "second", at.x, at.y);
        }
    }
    if (memcmp(&map->starts[0].at, &map->starts[1].at, sizeof(Square)) == 0) {
        return error_set(error, "\"first:\" and \"second:\" must give two different starts");
    }
    return map_check_marks(map, error);
}

/* A terrain that the map already has comes before the legend's owner of the same glyph. */
static bool parse_ground(char *list, Map *map, const Terrain *legend, int legend_count,
                         Error *error)
{
    for (char *name; (name = text_split(&list, ",")) != NULL;) {
        char id[ID_SIZE];
        text_to_id(id, sizeof id, name);
        int known = NONE;
        for (int i = 0; i < legend_count; i++) {
            if (text_matches_better(id, legend[i].id, known != NONE ? legend[known].id : NULL)) {
                known = i;
            }
        }
        if (known == NONE) {
            return error_set(error, "no terrain has the id \"%s\"", id);
        }
        const int rival = find_glyph(map->terrains, map->terrain_count, legend[known].glyph[0]);
        if (rival != NONE) {
            return error_set(error, "%s and %s both have the glyph \"%s\"", map->terrains[rival].id,
                             id, legend[known].glyph);
        }
        if (!add_terrain(map, &legend[known], error)) {
            return false;
        }
    }
    return true;
}

/* A map's file on its way into a Map. */
typedef struct {
    Map *map;
    const Terrain *legend;
    int legend_count;
    const char *heading_end; /* after its last "key: value" line */
    size_t width;            /* of the file's last line */
    bool has_key[COUNT_OF(map_columns)];
} MapReading;

/* A chasm is a colon too, so a row such as "tt::,,t" is told from a key by being all glyphs. */
static bool is_key_line(const MapReading *reading, const char *line)
{
    if (!isalpha((unsigned char)line[0]) || line[strcspn(line, ":\n")] != ':') {
        return false;
    }
    size_t glyphs = 0;
    while (line[glyphs] != '\0' &&
           find_glyph(reading->legend, reading->legend_count, line[glyphs]) != NONE) {
        glyphs++;
    }
    const char *rest = line + glyphs + strspn(line + glyphs, " \t");
    return glyphs != reading->width || (*rest != '\0' && *rest != '\n');
}

static const char *find_heading_end(const MapReading *reading, const char *text)
{
    const char *end = text;
    for (text += strspn(text, " \t\n"); *text == '#' || is_key_line(reading, text);
         text += strspn(text, " \t\n")) {
        const bool is_key = *text != '#';
        text += strcspn(text, "\n");
        end = is_key ? text : end;
    }
    return end;
}

static size_t last_line_width(char *text)
{
    const char *trimmed = text_trim(text);
    const char *before = strrchr(trimmed, '\n');
    const char *line = before != NULL ? before + 1 : trimmed;
    return strlen(line + strspn(line, " \t"));
}

/* Of ground that a first row is likely to hold, which doors, fire and what they leave are not. */
static bool is_usual_glyph(const MapReading *reading, char glyph)
{
    const int owner = find_in_legend(reading->legend, reading->legend_count, glyph);
    bool is_usual = owner != NONE && !terrain_acts(&reading->legend[owner]);
    for (int i = 0; i < reading->legend_count && is_usual; i++) {
        is_usual = strcmp(reading->legend[i].fades_to.id, reading->legend[owner].id) != 0;
    }
    return is_usual;
}

/* A wall is # too. So between the last key and the grid a line must differ from a row in two ways,
 * or a slip in the first row would take that row away. */
static bool is_comment(const MapReading *reading, const char *line)
{
    if (line[0] != '#' || reading->map->height > 0) {
        return false;
    }
    bool has_other_letter = false;
    for (const char *at = line; *at != '\0' && !has_other_letter; at++) {
        has_other_letter = *at != ' ' && !is_usual_glyph(reading, *at);
    }
    const bool has_gap = line[1] == '\0' || strchr(line, ' ') != NULL;
    return line < reading->heading_end ||
           has_other_letter + has_gap + (strlen(line) != reading->width) >= 2;
}

static bool parse_heading(MapReading *reading, char *line, Error *error)
{
    const char *key = text_split(&line, ":");
    if (text_same(key, "ground")) {
        return parse_ground(line, reading->map, reading->legend, reading->legend_count, error);
    }
    const Column *column = schema_column(&map_schema, key);
    if (column == NULL) {
        return error_set(error,
                         "\"%s\" is not one of: name, ground, outdoors, first, second, first_zone, "
                         "second_zone, exit, traps",
                         key);
    }
    bool *has_key = &reading->has_key[column - map_columns];
    if (*has_key && column->type != &column_traps) {
        return error_set(error, "\"%s:\" is given twice", column->name);
    }
    const char *value = text_trim(line);
    *has_key = value[0] != '\0';
    return !*has_key || column_parse(column, value, reading->map, error);
}

static bool check_starts_given(const MapReading *reading, Error *error)
{
    for (int i = 0; i < COUNT_OF(map_columns); i++) {
        if (map_columns[i].type == &column_start && !reading->has_key[i]) {
            return error_set(error, "the heading needs a start such as \"%s: 4, 10, east\"",
                             map_columns[i].name);
        }
    }
    return true;
}

bool map_parse(char *text, const char *path, const Terrain *legend, int legend_count, Map *map,
               Faults *faults)
{
    memset(map, 0, sizeof *map);
    const char *name = file_name(path);
    text_format(map->name, sizeof map->name, "%.*s", (int)strcspn(name, "."), name);
    text_to_id(map->id, sizeof map->id, map->name);
    MapReading reading = {.map = map, .legend = legend, .legend_count = legend_count};
    reading.width = last_line_width(text);
    reading.heading_end = find_heading_end(&reading, text);
    const int errors_before = faults->error_count;
    Error error;
    Place place = {.path = path};
    for (char *line; (line = text_split(&text, "\n")) != NULL;) {
        place.line++;
        if (line[0] == '\0' || is_comment(&reading, line)) {
            continue;
        }
        const bool is_heading = map->height == 0 && is_key_line(&reading, line);
        if (!(is_heading ? parse_heading(&reading, line, &error)
                         : map_add_row(map, line, legend, legend_count, &error))) {
            faults_error(faults, place, "%s", error.message);
            if (!is_heading && is_past_limit(map, line)) {
                break;
            }
        }
    }
    return faults->error_count == errors_before &&
           ((check_starts_given(&reading, &error) && map_check(map, &error) &&
             map_link_terrains(map, legend, legend_count, &error)) ||
            faults_error(faults, (Place){.path = path}, "%s", error.message));
}
