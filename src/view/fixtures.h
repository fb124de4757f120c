/* The props that move or join their neighbours. The first word of a prop's name gives its kind, so
 * a mod's "door-iron" swings and sounds as a door. */
#ifndef VIEW_FIXTURES_H
#define VIEW_FIXTURES_H

#include "content/ground.h"

typedef enum {
    FIXTURE_NONE,
    FIXTURE_BARS,

    /* These are drawn afresh in each frame, over the still ground. */
    FIXTURE_DOOR,
    FIXTURE_LEVER,
    FIXTURE_CHEST,
    FIXTURE_FIRE,
    FIXTURE_KIND_COUNT
} FixtureKind;

FixtureKind fixture_kind(const Terrain *terrain);

static inline bool fixture_moves(FixtureKind kind)
{
    return kind >= FIXTURE_DOOR;
}

/* Squares off the map have none. */
FixtureKind fixture_at(Ground ground, Square square);

/* Whether a door or bars on the square would stand in a wall that runs north and south. */
bool fixture_is_side_on(Ground ground, Square square);

/* Whether bars on the square reach its edge on that side. */
bool fixture_joins(Ground ground, Square square, Direction side);

#endif
