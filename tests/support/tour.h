/* A walk through every screen of the game. A new screen needs a step in tour.c. */
#ifndef SUPPORT_TOUR_H
#define SUPPORT_TOUR_H

#include "support/driver.h"

typedef struct {
    int width; /* of the window, in pixels */
    int height;
    const char *save_folder;
    bool has_long_names; /* the party's and its heroes' are as long and wide as they can be */
} Tour;

/* Called at each stop, with what was pressed to get there. */
typedef void TourVisit(Game *game, const char *press, void *context);

/* Fails the test if a step leads to the wrong screen. */
void tour_take(Tour tour, TourVisit *visit, void *context);

#endif
