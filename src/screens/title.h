/* The title screen: the bottom of the stack, and the way to everything else. */
#ifndef SCREENS_TITLE_H
#define SCREENS_TITLE_H

#include "game/screen.h"

void title_open(Game *game);

#endif
