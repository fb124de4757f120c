/* Draws the mods' pictures away from the window's thread, since any of them may take seconds. This
 * is the renderer's only use of threads; where none can be had, a picture is drawn at once. */
#ifndef RENDER_DARKROOM_H
#define RENDER_DARKROOM_H

#include "base/platform.h"
#include "content/figure.h"
#include "render/doll.h"
#include "render/painter.h"

enum {
    COMMISSION_SOURCES_MAX = DOLL_PART_COUNT
};

typedef struct Commission Commission;
struct Commission {
    /* May run on any thread, with a painter that has only a root and the sources. */
    SDL_Surface *(*draw)(const Painter *painter, const Commission *commission);
    /* The mods' pictures that it reads. Any may be NULL. */
    const ModPicture *sources[COMMISSION_SOURCES_MAX];

    /* For `draw`. */
    char picture[PATH_SIZE];
    char group[ID_SIZE];
    Figure figure;
    bool is_foe;
    int w;
    int h;
};

/* NULL when memory runs out. Destroying it waits for the pictures in hand. */
Darkroom *darkroom_create(void);
void darkroom_destroy(Darkroom *darkroom);

/* It is not if there are no sources, or if the painter has no allowance. */
bool darkroom_is_needed(const Painter *painter, const Commission *commission);

/* Gives what `draw` made, for the caller to free, or returns false while that is yet to come: ask
 * again, with the same key, in a later frame. It is made at once if the darkroom is not needed. */
bool darkroom_draw(const Painter *painter, uint64_t key, const Commission *commission,
                   SDL_Surface **surface);

#endif
