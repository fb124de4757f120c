/* The list of keys that F1 opens, made from the widgets of the screen beneath it. */
#ifndef GAME_KEY_LIST_H
#define GAME_KEY_LIST_H

#include "game/screen.h"

void key_list_open(Game *game);

#endif
