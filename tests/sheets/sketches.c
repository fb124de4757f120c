/* Sketches, which must be told apart from each other and from the floor. */
#include "ai/master/shortlist.h"
#include "render/field/field.h"
#include "sheets/subjects.h"
#include "support/crowd.h"

enum {
    CELLS = 12,
    TILE = 38,
    LEVEL = 9,
};

static void stage(char floor)
{
    char rows[(CROWD_WIDTH + 1) * CROWD_HEIGHT];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        rows[i] = (char)(i % (CROWD_WIDTH + 1) == CROWD_WIDTH ? ' ' : floor);
    }
    rows[COUNT_OF(rows) - 1] = '\0';
    scene_rows(rows);
    Profile caster = scene_monster("royal-guard");
    give_spell(&caster, "fireball", LEVEL);
    give_spell(&caster, "magic-missile", LEVEL);
    scene_put(caster, SIDE_FIRST, 3, 4);
    scene_put_monster("bugbear", SIDE_SECOND, 9, 2);
    scene_put_monster("troll", SIDE_SECOND, 10, 4);
    scene_start(1);
    scene_turn(0);
}

void show_sketches(Album *album, const Catalogue *catalogue)
{
    (void)catalogue;
    static const char FLOORS[] = ",.=`";
    static Shortlist shortlist;
    for (int i = 0; i < CELLS; i++) {
        stage(FLOORS[i % (COUNT_OF(FLOORS) - 1)]);
        shortlist_draw_up(&shortlist, scene_battle());
        View *view = crowd_view(TILE);
        for (SketchKind kind = 0; kind < SKETCH_KIND_COUNT; kind++) {
            sketch_course(&view->sketches[kind], scene_battle(),
                          &shortlist.list[(i + (int)kind) % shortlist.count].course);
        }
        const BoxF cell = album_cell(album, CROWD_WIDTH * TILE, CROWD_HEIGHT * TILE, "");
        view->camera.clear = (Box){(int)cell.x, (int)cell.y, 0, 0};
        paint_battlefield(&album->easel.painter, cell, view);
        painter_flush(&album->easel.painter);
        cache_clear(album->easel.painter.cache);
        free(view);
    }
}
