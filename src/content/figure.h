/* What a creature looks like, in names that the renderer turns into a picture. */
#ifndef CONTENT_FIGURE_H
#define CONTENT_FIGURE_H

#include "content/traits.h"

/* A hero's choices, each counted from 0. The renderer wraps any that it has too few of. */
typedef struct {
    int8_t head;
    int8_t hair;
    int8_t skin;
    int8_t cloth;
    int8_t accent;
    bool is_bareheaded;
} Look;

typedef struct {
    char art[ID_SIZE]; /* a monster's picture, or a paper doll's class */
    Footprint footprint;
    bool is_doll;
    bool is_face; /* `art` is a speaker's picture in faces/, and is only for portraits */
    Look look;
    char armour[ID_SIZE]; /* parts of the doll; empty for none */
    char weapon[ID_SIZE];
    bool has_shield;
} Figure;

#endif
