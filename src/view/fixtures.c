#include "view/fixtures.h"

#include "battle/geometry.h"
#include "view/icons.h"

/* How surely a square carries on the line of a door or of bars. */
typedef enum {
    ABUTMENT_NONE,
    ABUTMENT_OBSTACLE,
    ABUTMENT_WALL,
    ABUTMENT_BARRIER,
} Abutment;

FixtureKind fixture_kind(const Terrain *terrain)
{
    static const char *const FAMILIES[FIXTURE_KIND_COUNT] = {
        [FIXTURE_BARS] = "bars",   [FIXTURE_DOOR] = "door", [FIXTURE_LEVER] = "lever",
        [FIXTURE_CHEST] = "chest", [FIXTURE_FIRE] = "fire",
    };
    for (FixtureKind kind = FIXTURE_BARS; kind < FIXTURE_KIND_COUNT && !terrain->is_wall; kind++) {
        if (icon_is_of_family(terrain->prop, FAMILIES[kind])) {
            return kind;
        }
    }
    return FIXTURE_NONE;
}

FixtureKind fixture_at(Ground ground, Square square)
{
    return map_contains(ground.map, square) ? fixture_kind(ground_terrain(ground, square))
                                            : FIXTURE_NONE;
}

static Abutment abutment(Ground ground, Square square, Direction side)
{
    const Square next = square_step(square, side);
    const FixtureKind kind = fixture_at(ground, next);
    if (kind == FIXTURE_BARS || kind == FIXTURE_DOOR) {
        return ABUTMENT_BARRIER;
    }
    if (!map_contains(ground.map, next)) {
        return ABUTMENT_OBSTACLE;
    }
    const Terrain *terrain = ground_terrain(ground, next);
    return terrain->is_wall ? ABUTMENT_WALL : terrain->cost > 0 ? ABUTMENT_NONE : ABUTMENT_OBSTACLE;
}

static Direction opposite(Direction side)
{
    return (side + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
}

static int support(Ground ground, Square square, Direction side)
{
    return (int)abutment(ground, square, side) + (int)abutment(ground, square, opposite(side));
}

bool fixture_is_side_on(Ground ground, Square square)
{
    return support(ground, square, NORTH) > support(ground, square, WEST);
}

/* A run ends at the edge of its last square, unless it turns a corner there. */
bool fixture_joins(Ground ground, Square square, Direction side)
{
    const bool is_upright = side == NORTH || side == SOUTH;
    const Direction across = is_upright ? WEST : NORTH;
    const bool turns = abutment(ground, square, across) == ABUTMENT_BARRIER ||
                       abutment(ground, square, opposite(across)) == ABUTMENT_BARRIER;
    if (abutment(ground, square, side) == ABUTMENT_BARRIER) {
        return true;
    }
    if (abutment(ground, square, opposite(side)) == ABUTMENT_BARRIER) {
        return !turns || abutment(ground, square, side) == ABUTMENT_WALL;
    }
    return !turns && fixture_is_side_on(ground, square) == is_upright;
}
