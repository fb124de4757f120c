/* A run of contact sheets. Captioned cells flow across a page, and then on to the next. */
#ifndef SHEETS_ALBUM_H
#define SHEETS_ALBUM_H

#include "support/easel.h"

enum {
    PAGE_WIDTH = 1600,
    PAGE_HEIGHT = 1200,
};

typedef struct {
    Easel easel; /* at one pixel a unit */
    const char *folder;
    const char *name;
    int page;
    PointF next;  /* the corner of the next cell */
    float bottom; /* of all the cells on the page */
} Album;

/* Pages are saved as `folder`/`name`-01.png and so on. */
Album album_open(const Game *game, const char *folder, const char *name);
void album_close(Album *album);

/* Makes room for a cell, with its caption beneath, and returns the box to draw in. */
BoxF album_cell(Album *album, int w, int h, const char *caption);

void album_end_row(Album *album);

/* Saves the top `height` rows as `folder`/`name`.png and prints that path, or ends the program. */
void save_picture(SDL_Surface *surface, int height, const char *folder, const char *name);

#endif
