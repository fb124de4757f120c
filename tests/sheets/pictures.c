/* Sheets of the icons and the backdrops. */
#include "base/text.h"
#include "render/art.h"
#include "render/shapes.h"
#include "sheets/subjects.h"
#include "view/icons.h"
#include "view/looks.h"

#include <string.h>

enum {
    LARGE_ICON = 72,
    SMALL_ICON = 24,
    LARGE_FACE = 320,
    SMALL_FACE = 84,
    PICTURE_WIDTH = 1024,
    PICTURE_HEIGHT = 576,
    BACKDROP_WIDTH = 768,
    BACKDROP_HEIGHT = 432,
};

static void show_folder(Album *album, const char *folder, void (*show)(Album *, const char *))
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/assets/art/%s", album->easel.painter.root, folder);
    NameList files = {0};
    platform_list(path, ".svg", &files, NULL);
    for (int i = 0; i < files.count; i++) {
        *strrchr(files.names[i], '.') = '\0';
        show(album, files.names[i]);
    }
    name_list_free(&files);
}

/* Large on a panel; small on a panel and on parchment. */
static void show_icon(Album *album, const char *icon, const char *caption)
{
    const Painter *painter = &album->easel.painter;
    const BoxF cell = album_cell(album, LARGE_ICON + SMALL_ICON, LARGE_ICON, caption);
    const BoxF small = {cell.x + LARGE_ICON, cell.y, SMALL_ICON, SMALL_ICON};
    const BoxF lower = boxf_moved(small, 0, LARGE_ICON - SMALL_ICON);
    paint_box(painter, cell, COLOUR_RAISED);
    paint_box(painter, lower, COLOUR_PARCHMENT);
    paint_icon(painter, (BoxF){cell.x, cell.y, LARGE_ICON, LARGE_ICON}, icon, COLOUR_WHITE);
    paint_icon(painter, small, icon, COLOUR_WHITE);
    paint_icon(painter, lower, icon, COLOUR_WHITE);
}

static void show_icon_file(Album *album, const char *icon)
{
    show_icon(album, icon, icon);
}

static void show_picture(Album *album, const char *picture)
{
    paint_cover(&album->easel.painter, album_cell(album, PICTURE_WIDTH, PICTURE_HEIGHT, picture),
                picture);
}

static void show_face(Album *album, const char *face)
{
    const Figure figure = face_figure(face);
    static const int SIZES[] = {LARGE_FACE, SMALL_FACE};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const int size = SIZES[i];
        paint_portrait(&album->easel.painter, album_cell(album, size, size, face), &figure, false,
                       COLOUR_GOLD, COLOUR_WHITE);
    }
}

static void show_backdrop(Album *album, const char *backdrop)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "backdrops/%s", backdrop);
    paint_cover(&album->easel.painter, album_cell(album, BACKDROP_WIDTH, BACKDROP_HEIGHT, backdrop),
                picture);
}

void show_faces(Album *album, const Catalogue *catalogue)
{
    (void)catalogue;
    show_folder(album, "faces", show_face);
}

void show_perks(Album *album, const Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->heroes.perk_count; i++) {
        show_icon(album, catalogue->heroes.perks[i].icon, catalogue->heroes.perks[i].name);
    }
}

void show_icons(Album *album, const Catalogue *catalogue)
{
    (void)catalogue;
    show_folder(album, "icons", show_icon_file);
}

void show_magic(Album *album, const Catalogue *catalogue)
{
    const Rulebook *book = &catalogue->book;
    for (int i = 0; i < book->spell_count; i++) {
        show_icon(album, book->spells[i].icon, book->spells[i].name);
    }
    album_end_row(album);
    for (int i = 0; i < book->affect_count; i++) {
        show_icon(album, book->affects[i].icon, book->affects[i].name);
    }
    album_end_row(album);
    for (int i = 0; i < catalogue->item_count; i++) {
        show_icon(album, icon_of_item(&catalogue->items[i]), catalogue->items[i].name);
    }
}

void show_pictures(Album *album, const Catalogue *catalogue)
{
    (void)catalogue;
    show_folder(album, ".", show_picture);
    album_end_row(album);
    show_folder(album, "backdrops", show_backdrop);
}
