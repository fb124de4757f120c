/* A scene as the battlefield shows it, with no screen round it. */
#ifndef SUPPORT_CROWD_H
#define SUPPORT_CROWD_H

#include "support/scene.h"
#include "view/view.h"

enum {
    CROWD_WIDTH = 13,
    CROWD_HEIGHT = 8,
};

/* Starts a scene on the floor with that glyph: a press of creatures under two clouds, with a
 * leader, archers, and one in each plight. */
void crowd_stage(const char *floor);

/* The scene as it stands, at rest, with the map's corner at the middle of `camera.clear`, which is
 * empty, and squares of that size. For the caller to free. */
View *crowd_view(int tile);

#endif
