/* The sheet of ground that changes: a keep that has all of it, and then frames of each change. */
#include "render/field/lens.h"
#include "sheets/subjects.h"
#include "support/ground_driver.h"

#include <stdlib.h>

enum {
    FRAMES = 6,
    CLOSE_TILE = 72,
};

static const char KEEP[] = "first: 6, 5, east\nsecond: 19, 6, west\n\n"
                           "######################\n"
                           "#.$..#..!.:::::.#.Y..#\n"
                           "#....+....::::..|....#\n"
                           "#..../...:::::..|.&&.#\n"
                           "##+#/#...=====..#.;;.#\n"
                           "#........::::...+.;;.#\n"
                           "#.||||&..:::....+....#\n"
                           "#.|..|;;..::..vv+....#\n"
                           "#.|..|.;..:...vv#....#\n"
                           "##++##///###||||##/###\n"
                           "#,,***ffe,,.LLL..aa..#\n"
                           "#,****fes,,LLLL.aaa..#\n"
                           "######################\n";

static void draw_part(Album *album, const View *view, Ground ground, Body part, int tile, float now,
                      const char *caption)
{
    const BoxF cell = album_cell(album, part.width * tile, part.height * tile, caption);
    const Lens lens = {
        .painter = &album->easel.painter,
        .view = view,
        .origin = {cell.x - (float)(part.at.x * tile), cell.y - (float)(part.at.y * tile)},
        .tile = (float)tile,
        .unit = (float)tile / ART_TILE,
        .tile_pixels = tile,
        .seen = part,
        .now = now};
    painter_clip(lens.painter, &cell);
    paint_terrain(&lens, ground);
    paint_fixtures(&lens, ground);
    painter_clip(lens.painter, NULL);
}

static void show_change(Album *album, View *view, const Map *map, Body changed)
{
    uint8_t tiles[MAP_SQUARES_MAX];
    memcpy(tiles, map->tiles, sizeof tiles);
    animation_settle(&view->animation, 0);
    FOR_EACH_SQUARE (square, changed) {
        uint8_t *tile = &tiles[map_index(map, square)];
        const Terrain *from = &map->terrains[*tile];
        const Reference *to = terrain_is_usable(from) ? &from->becomes
                              : terrain_burns(from)   ? &from->burns_to
                                                      : &from->fades_to;
        animation_add_upheaval(&view->animation,
                               (Upheaval){square, *tile, (uint8_t)to->index, 0, SOUND_NONE});
        *tile = (uint8_t)to->index;
    }
    for (int i = 0; i < FRAMES; i++) {
        draw_part(album, view, (Ground){map, tiles}, body_grown(body_of_square(changed.at), 1),
                  CLOSE_TILE, (float)(i * UPHEAVAL_MS) / (FRAMES - 1),
                  i == 0 ? ground_terrain(map_ground(map), changed.at)->id : "");
    }
}

void show_ground(Album *album, const Catalogue *catalogue)
{
    static const Body CHANGES[] = {
        {{2, 4}, 1, 1}, {{5, 2}, 1, 1}, {{2, 9}, 2, 1}, {{16, 5}, 1, 3},
        {{8, 1}, 1, 1}, {{2, 1}, 1, 1}, {{6, 6}, 1, 2}, {{6, 10}, 2, 1},
    };
    (void)catalogue;
    const Map *map = test_map_of(KEEP);
    View *view = calloc(1, sizeof *view);
    assert_non_null(view);
    draw_part(album, NULL, map_ground(map), (Body){{0, 0}, map->width, map->height}, ART_TILE, 0,
              "");
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        show_change(album, view, map, CHANGES[i]);
    }
    free(view);
}
