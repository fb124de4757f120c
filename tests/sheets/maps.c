/* Sheets of the terrain and the maps. */
#include "base/text.h"
#include "render/field/lens.h"
#include "sheets/subjects.h"

enum {
    MAP_TILE = 24,
    MAP_HEIGHT_MAX = 576, /* pixels */
};

static void draw_map(Album *album, const Map *map, int tile, const char *caption)
{
    const BoxF cell = album_cell(album, map->width * tile, map->height * tile, caption);
    const Painter *painter = &album->easel.painter;
    const Lens lens = {.painter = painter,
                       .origin = {cell.x, cell.y},
                       .tile = (float)tile,
                       .unit = (float)tile / ART_TILE,
                       .tile_pixels = tile,
                       .seen = {{0, 0}, map->width, map->height}};
    painter_clip(painter, &cell);
    paint_terrain(&lens, map_ground(map));
    paint_fixtures(&lens, map_ground(map));
    painter_clip(painter, NULL);
}

static void show_map(Album *album, const Map *map, const char *chapter)
{
    char caption[2 * NAME_SIZE];
    text_format(caption, sizeof caption, "%s (%s)", map->id, chapter);
    draw_map(album, map, int_min(MAP_TILE, MAP_HEIGHT_MAX / map->height), caption);
}

void show_terrain(Album *album, const Catalogue *catalogue)
{
    static const char *const PATCH[] = {"bb..", "bb.b", "...."};
    const Terrain earth = {.glyph = ".", .cost = 1, .floor = "floor-dirt"};
    for (int i = 0; i < catalogue->terrain_count; i++) {
        Terrain legend[] = {earth, catalogue->terrains[i]};
        legend[1].glyph[0] = 'b';
        Map map = {.is_outdoors = true};
        for (int row = 0; row < COUNT_OF(PATCH); row++) {
            map_add_row(&map, PATCH[row], legend, COUNT_OF(legend), NULL);
        }
        draw_map(album, &map, PLAY_TILE, legend[1].id);
    }
}

static bool is_in_campaign(const Catalogue *catalogue, int map)
{
    for (int i = 0; i < catalogue->encounter_count; i++) {
        if (catalogue->encounters[i].map.index == map) {
            return true;
        }
    }
    return false;
}

void show_maps(Album *album, const Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        show_map(album, &catalogue->maps[encounter->map.index],
                 catalogue->chapters[encounter->chapter.index].name);
    }
    for (int i = 0; i < catalogue->map_count; i++) {
        if (!is_in_campaign(catalogue, i)) {
            show_map(album, &catalogue->maps[i], "in no chapter");
        }
    }
}
