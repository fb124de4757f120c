/* A crowded melee, which must be readable on every floor and at every zoom. */
#include "render/field/field.h"
#include "sheets/subjects.h"
#include "support/crowd.h"

#include <stdlib.h>

enum {
    SAFE_REACH = 2,
    REACH = 4,
};

static void mark_squares(View *view, bool is_spell)
{
    const Map *map = &view->battle.setup->map;
    const Body actor = view->battle.creatures[view->battle.active].body;
    const Body whole = {square_at(0, 0), map->width, map->height};
    const Body area = {square_at(7, 5), 3, 3};
    FOR_EACH_SQUARE (square, whole) {
        const int gap = body_gap(actor, body_of_square(square));
        uint8_t *bits = &view->overlay.squares[map_index(map, square)];
        if (is_spell) {
            *bits = (gap <= REACH + 1 ? SQUARE_IN_RANGE : 0) |
                    (body_contains(area, square) ? SQUARE_COVERED : 0);
        } else if (gap <= REACH && battle_occupant(&view->battle, square) == NONE) {
            *bits = SQUARE_IN_REACH | (gap > SAFE_REACH ? SQUARE_RISKY : 0);
        }
    }
    for (int who = 5; who < 9 && is_spell; who++) {
        view->overlay.creatures[who] = (CreatureMark){.is_candidate = true, .caption = "65%"};
    }
}

void show_melee(Album *album, const Catalogue *catalogue)
{
    (void)catalogue;
    static const struct {
        const char *floor;
        int tile;
    } CELLS[] = {{"=", 64}, {"`", 52}, {",", 40}, {".", 30}, {"=", 24}, {"`", 30}, {",", 30}};
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        crowd_stage(CELLS[i].floor);
        View *view = crowd_view(CELLS[i].tile);
        const int tile = CELLS[i].tile;
        const BoxF cell = album_cell(album, CROWD_WIDTH * tile, CROWD_HEIGHT * tile, "");
        view->camera.clear = (Box){(int)cell.x, (int)cell.y, 0, 0};
        mark_squares(view, i % 2 == 1);
        paint_battlefield(&album->easel.painter, cell, view);
        painter_flush(&album->easel.painter);
        cache_clear(album->easel.painter.cache);
        free(view);
    }
}
