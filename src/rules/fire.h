/* What catches fire: from a spell, and from its neighbours at the round's end. It takes no dice, so
 * what is foretold here is what happens. Nothing here changes a battle. */
#ifndef RULES_FIRE_H
#define RULES_FIRE_H

#include "rules/area.h"

/* Squares that catch fire together, in order, with all that their bursts light. Each then turns to
 * what its terrain `burns_to`. */
typedef struct {
    int count;
    Square squares[MAP_SQUARES_MAX];
    bool is_lit[MAP_SQUARES_MAX]; /* by map index, once `count` is above 0; see blaze_has */
} Blaze;

/* Whether the spell lights what it falls on, and this battle has anything to light. */
bool spell_kindles(const Battle *battle, const Spell *spell);

/* What the casting would light: its area, or the ground under those whom it is aimed at. */
void blaze_of_spell(const Battle *battle, const Casting *casting, const Area *area, Blaze *blaze);

/* What the fires that burn now will light at the round's end. */
void blaze_of_round_end(const Battle *battle, Blaze *blaze);

/* Any square may be asked about. */
bool blaze_has(const Battle *battle, const Blaze *blaze, Square square);

/* Whether the square, as it catches fire, strikes those round it with its terrain's spell. */
bool square_bursts(Ground ground, Square square);

/* Whether that burst reaches the body. */
bool burst_reaches(Ground ground, Square square, Body body);

#endif
