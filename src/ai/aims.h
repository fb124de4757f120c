/* The tactical player's opinion of where to aim, for a person who has chosen what to cast. */
#ifndef AI_AIMS_H
#define AI_AIMS_H

#include "rules/ability.h"

enum {
    AIMS_MAX = CREATURES_MAX + AIM_TARGETS_MAX,
    AIMS_SQUARES_MAX = 12, /* for a spell that takes a square */
};

/* Allowed aims, the best first. No two catch the same creatures, and `at` is always set. */
typedef struct {
    int count;
    Aim list[AIMS_MAX];
} Aims;

/* For the active creature, from where it stands. It leaves out an area that would catch none of
 * those for whom the spell is meant, or do its caster's side more harm than good. */
void aims_rank(const Battle *battle, int ability, Aims *aims);

/* What each of the active creature's castings of a move is worth, to rank them by. Their aims must
 * be allowed. */
void aims_weigh_moves(const Battle *battle, const Casting *castings, int count, int64_t *worths);

#endif
