#include "sheets/album.h"

#include "base/text.h"
#include "render/lettering.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>

static const float GAP = 6;
static const float CAPTION = 18;

void save_picture(SDL_Surface *surface, int height, const char *folder, const char *name)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s.png", folder, name);
    SDL_Surface *top = SDL_CreateRGBSurfaceWithFormatFrom(surface->pixels, surface->w, height, 0,
                                                          surface->pitch, SDL_PIXELFORMAT_RGB888);
    if (top == NULL || IMG_SavePNG(top, path) != 0) {
        fprintf(stderr, "sheets: cannot write %s: %s\n", path, SDL_GetError());
        exit(EXIT_FAILURE);
    }
    SDL_FreeSurface(top);
    puts(path);
}

static void start_page(Album *album)
{
    const Painter *painter = &album->easel.painter;
    painter_fill(painter, painter_bounds(painter), COLOUR_BACKDROP);
    album->page++;
    album->next = (PointF){GAP, GAP};
    album->bottom = GAP;
}

static void save_page(Album *album)
{
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s-%02d", album->name, album->page);
    painter_flush(&album->easel.painter);
    save_picture(album->easel.surface, int_min((int)album->bottom, PAGE_HEIGHT), album->folder,
                 name);
}

Album album_open(const Game *game, const char *folder, const char *name)
{
    Album album = {
        .easel = easel_open(game, PAGE_WIDTH, PAGE_HEIGHT), .folder = folder, .name = name};
    album.easel.painter.scale = 1;
    fonts_set_scale(album.easel.painter.fonts, 1);
    start_page(&album);
    return album;
}

void album_close(Album *album)
{
    save_page(album);
    easel_close(&album->easel);
}

void album_end_row(Album *album)
{
    album->next = (PointF){GAP, album->bottom};
}

BoxF album_cell(Album *album, int w, int h, const char *caption)
{
    if (album->next.x + (float)w > PAGE_WIDTH) {
        album_end_row(album);
    }
    if (album->next.y + (float)h + CAPTION > PAGE_HEIGHT) {
        save_page(album);
        start_page(album);
    }
    const BoxF cell = {album->next.x, album->next.y, (float)w, (float)h};
    paint_text(&album->easel.painter, (BoxF){cell.x, cell.y + cell.h, cell.w, CAPTION},
               (Lettering){.style = STYLE(TEXT_12, MUTED, LEFT)}, caption);
    album->next.x += cell.w + GAP;
    album->bottom = fmaxf(album->bottom, cell.y + cell.h + CAPTION + GAP);
    return cell;
}
