/* A party as a row of six cards, along the foot of a screen. */
#ifndef SCREENS_COMMON_HERO_STRIP_H
#define SCREENS_COMMON_HERO_STRIP_H

#include "screens/common/panels.h"

enum {
    HERO_STRIP_HEIGHT = 100
};

typedef struct {
    int chosen; /* or NONE */
    int choose; /* sent with the hero's place */
    int add;    /* sent by an empty place; with ACTION_NONE those are left out */
} StripActions;

void hero_strip_describe(Ui *ui, Box box, const Catalogue *catalogue, const Party *party,
                         StripActions actions);

#endif
