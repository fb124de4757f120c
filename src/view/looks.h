/* The colours and heads that a hero's Look chooses among, and the faces of speakers. */
#ifndef VIEW_LOOKS_H
#define VIEW_LOOKS_H

#include "content/figure.h"
#include "content/trigger.h"
#include "ui/theme.h"

typedef enum {
    PALETTE_HAIR,
    PALETTE_SKIN,
    PALETTE_CLOTH,
    PALETTE_ACCENT,
    PALETTE_COUNT
} Palette;

enum {
    PALETTE_SIZE = 8,
    HEAD_COUNT = 8
};

typedef struct {
    const char *name;
    Colour colour;
} Dye;

/* Any index is wrapped into the palette. Dye 0 is the key colour in which the art is drawn. */
Dye palette_dye(Palette palette, int index);

/* For ui_portrait: the picture in faces/ of a speaker who is no creature, or else a stranger. */
Figure face_figure(const char *name);

/* The same for any speaker who is not at hand: a monster looks like its kind. */
Figure speaker_figure(const TriggerSpeaker *speaker);

#endif
