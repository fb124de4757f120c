/* Maps, for `show`. */
#include "cli/show.h"

#include <string.h>

static const void *map_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->map_count;
    return catalogue->maps;
}

static void map_cells(const Call *call, const void *row, Grid *grid)
{
    (void)call;
    const Map *map = row;
    grid_add(grid, "%d x %d", map->width, map->height);
    grid_add(grid, "%s", map->is_outdoors ? "outdoors" : "indoors");
}

static json_t *map_json(const Call *call, const void *row)
{
    (void)call;
    const Map *map = row;
    return json_pack("{s:i, s:i, s:b}", "width", map->width, "height", map->height, "outdoors",
                     map->is_outdoors);
}

static void print_legend(const Map *map, const Console *console)
{
    console_say(console, "\n1 2  Where the sides form up\n");
    for (int i = 0; i < map->terrain_count; i++) {
        const Terrain *terrain = &map->terrains[i];
        if (memchr(map->tiles, i, (size_t)map->width * (size_t)map->height) == NULL) {
            continue;
        }
        char nature[CELL_TEXT_SIZE];
        terrain_describe(terrain, map->terrains, nature, sizeof nature);
        console_say(console, "%-4s %s%s%s\n", terrain->glyph, terrain->name,
                    nature[0] != '\0' ? ": " : "", nature);
    }
}

static void describe_map(const Call *call, const void *row)
{
    const Map *map = row;
    console_say(call->console, "\n");
    for (int y = 0; y < map->height; y++) {
        char glyphs[MAP_SIDE_MAX + 1];
        map_row_text(map, y, glyphs);
        for (int side = 0; side < COUNT_OF(map->starts); side++) {
            if (map->starts[side].at.y == y) {
                glyphs[map->starts[side].at.x] = (char)('1' + side);
            }
        }
        console_say(call->console, "%s\n", glyphs);
    }
    print_legend(map, call->console);
}

const Exhibit map_exhibit = {
    .name = "maps",
    .schema = &map_schema,
    .headings = "Size|Where",
    .rows = map_rows,
    .add_cells = map_cells,
    .to_json = map_json,
    .describe = describe_map,
};
