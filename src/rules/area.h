/* The squares that a spell covers and the creatures that it catches: the one answer for the rules,
 * the screen and the computer. */
#ifndef RULES_AREA_H
#define RULES_AREA_H

#include "rules/ability.h"

enum {
    AREA_SQUARES_MAX = 256
};

typedef struct {
    int square_count; /* 0 for a spell that takes creatures */
    int victim_count;
    int spared_count;
    Square squares[AREA_SQUARES_MAX];     /* in the order reached; a rebound repeats some */
    CreatureId victims[AREA_SQUARES_MAX]; /* each once, or again for a rebound */
    CreatureId spared[CREATURES_MAX];     /* by `spares_engaged`; each once */
} Area;

/* The aim must have passed casting_check_aim. Where dice limit the victims (Sleep, Confusion), all
 * who might be taken are listed, nearest the centre first: see rules/quota.h. */
void area_of(const Battle *battle, const Casting *casting, Area *area);

/* Its radius, side or length, on this map. */
int area_size(const Battle *battle, const Casting *casting);

/* The most that a spell's `size` counts for. */
int area_size_limit(Shape shape);

/* The squares of a block of that side, before walls shelter any. */
Body area_block(Square aim, int side);

#endif
