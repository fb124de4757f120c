/* The props that move or join their neighbours. The start of a prop's name gives its kind, so
 * a mod's "door-iron" swings and sounds as a door. */
#ifndef VIEW_FIXTURES_H
#define VIEW_FIXTURES_H

#include "rules/use.h"
#include "view/animation.h"

typedef enum {
    FIXTURE_NONE,
    FIXTURE_BARS,

    /* These are drawn afresh in each frame, over the still ground. */
    FIXTURE_DOOR,
    FIXTURE_LEVER,
    FIXTURE_CHEST,
    FIXTURE_BARREL,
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

/* The shut doors that the creature holds, or would if it guarded. Returns how many. */
int fixture_doors_beside(const Battle *battle, CreatureId who, Square doors[static NEIGHBOURS_MAX]);

/* Whether the creature holds the door on that square, or the gate that it is part of. */
bool fixture_is_held_by(const Battle *battle, Square square, CreatureId who);

/* The latest change of the square since the animation settled, or NULL. That of a barrel is shown
 * before the ground has it. */
const Upheaval *fixture_last_upheaval(const Animation *animation, Square square);

/* An icon for any terrain. */
const char *fixture_icon(const Terrain *terrain);

#endif
