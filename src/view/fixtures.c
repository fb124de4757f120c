#include "view/fixtures.h"

#include "view/icons.h"

#include <string.h>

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
        [FIXTURE_CHEST] = "chest", [FIXTURE_FIRE] = "fire", [FIXTURE_BARREL] = "oil-barrel",
    };
    for (FixtureKind kind = FIXTURE_BARS; kind < FIXTURE_KIND_COUNT && !terrain->is_wall; kind++) {
        const size_t length = strlen(FAMILIES[kind]);
        if (strncmp(terrain->prop, FAMILIES[kind], length) == 0 &&
            (terrain->prop[length] == '\0' || terrain->prop[length] == '-')) {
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

int fixture_doors_beside(const Battle *battle, CreatureId who, Square doors[static NEIGHBOURS_MAX])
{
    const int beside = use_squares_beside(battle, who, battle->creatures[who].body.at, doors);
    int count = 0;
    for (int i = 0; i < beside; i++) {
        doors[count] = doors[i];
        count += square_is_shut_door(battle_ground(battle), doors[i]);
    }
    return count;
}

bool fixture_is_held_by(const Battle *battle, Square square, CreatureId who)
{
    const Ground ground = battle_ground(battle);
    if (!square_is_shut_door(ground, square) || !creature_holds_doors(&battle->creatures[who])) {
        return false;
    }
    const UseForecast gate = use_forecast(battle, use_now(battle, who, square));
    bool is_beside = false;
    for (int i = 0; i < gate.count; i++) {
        is_beside |= body_is_beside(ground, battle->creatures[who].body, gate.squares[i]);
    }
    return is_beside;
}

const Upheaval *fixture_last_upheaval(const Animation *animation, Square square)
{
    const int oldest = int_max(0, animation->upheaval_count - UPHEAVALS_MAX);
    for (int i = animation->upheaval_count - 1; i >= oldest; i--) {
        if (square_equal(animation->upheavals[i % UPHEAVALS_MAX].at, square)) {
            return &animation->upheavals[i % UPHEAVALS_MAX];
        }
    }
    return NULL;
}

const char *fixture_icon(const Terrain *terrain)
{
    static const char *const ICONS[FIXTURE_KIND_COUNT] = {
        [FIXTURE_BARS] = "lock",   [FIXTURE_DOOR] = "door",    [FIXTURE_LEVER] = "lever",
        [FIXTURE_CHEST] = "chest", [FIXTURE_FIRE] = "burning", [FIXTURE_BARREL] = "burning",
    };
    if (fixture_kind(terrain) != FIXTURE_NONE) {
        return ICONS[fixture_kind(terrain)];
    }
    if (terrain_is_usable(terrain)) {
        return "use";
    }
    if (terrain_burns(terrain) || terrain->is_aflame || terrain_fades(terrain)) {
        return "burning";
    }
    if (terrain_has_spell(terrain)) {
        return icon_is_of_family(terrain->prop, "spikes") ? "spikes" : "warning";
    }
    return terrain->cost > 0 ? "move" : terrain->is_see_through ? "chasm" : "stone";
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
