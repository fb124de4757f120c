/* Forms the sides up: in ranks behind each start, and never across a wall from it. */
#include "battle/setup.h"

/* A rank is this many times as wide as the formation is deep. */
enum {
    RANK_SPREAD = 3,
    UNREACHED = -1,
    BODY_SPAN = 2 /* the most steps from a body's anchor to another of its squares */
};

typedef struct {
    const Map *map;
    Start start;
    bool is_taken[MAP_SQUARES_MAX];
    int16_t walk[MAP_SQUARES_MAX]; /* steps from the start */
    Square nearest[MAP_SQUARES_MAX];
    int reached;
    int expanded; /* those of `nearest` whose neighbours have been reached */
} Muster;

static void survey(Muster *muster, Start start)
{
    const Map *map = muster->map;
    muster->start = start;
    for (int i = 0; i < map->width * map->height; i++) {
        muster->walk[i] = UNREACHED;
    }
    muster->walk[map_index(map, start.at)] = 0;
    muster->nearest[0] = start.at;
    muster->reached = 1;
    muster->expanded = 0;
}

static int walk_to(const Muster *muster, int rank)
{
    return muster->walk[map_index(muster->map, muster->nearest[rank])];
}

/* Whether so many squares can be walked to. It goes only far enough to judge a body on the last. */
static bool reaches(Muster *muster, int rank)
{
    const Map *map = muster->map;
    while (muster->expanded < muster->reached &&
           (rank >= muster->reached ||
            walk_to(muster, muster->expanded) < walk_to(muster, rank) + BODY_SPAN)) {
        const Square from = muster->nearest[muster->expanded++];
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
            const Square to = square_step(from, direction);
            if (map_is_passable(map, to) && muster->walk[map_index(map, to)] == UNREACHED) {
                muster->walk[map_index(map, to)] =
                    (int16_t)(muster->walk[map_index(map, from)] + 1);
                muster->nearest[muster->reached++] = to;
            }
        }
    }
    return rank < muster->reached;
}

/* How ill a place suits the body, by its foremost and worst squares; NONE if it will not do. */
static int place_badness(const Muster *muster, Body body)
{
    enum {
        AHEAD_OF_THE_LINE = 1000,
        ROUGH = 12
    };
    const Square forward = square_step(square_at(0, 0), muster->start.facing);
    int depth = MAP_SIDE_MAX;
    int walk = MAP_SQUARES_MAX;
    int roughness = 0;
    FOR_EACH_SQUARE (square, body) {
        if (!map_is_passable(muster->map, square) ||
            muster->is_taken[map_index(muster->map, square)]) {
            return NONE;
        }
        depth = int_min(depth, (muster->start.at.x - square.x) * forward.x +
                                   (muster->start.at.y - square.y) * forward.y);
        walk = int_min(walk, muster->walk[map_index(muster->map, square)]);
        roughness = int_max(roughness, map_terrain(muster->map, square)->cost - 1);
    }
    return walk + roughness * ROUGH + (depth < 0 ? AHEAD_OF_THE_LINE : (RANK_SPREAD - 1) * depth);
}

/* A square off the map is left for setup_finish to report. */
static void take_squares(Muster *muster, Body body)
{
    FOR_EACH_SQUARE (square, body) {
        if (map_contains(muster->map, square)) {
            muster->is_taken[map_index(muster->map, square)] = true;
        }
    }
}

static bool place(Muster *muster, const Profile *profile, Entrant *entrant)
{
    int best = NONE;
    for (int i = 0; reaches(muster, i); i++) {
        const Square at = muster->nearest[i];
        if (best != NONE && walk_to(muster, i) > best + BODY_SPAN) {
            break;
        }
        const int badness = place_badness(muster, profile_body(profile, at));
        if (badness != NONE && (best == NONE || badness < best)) {
            best = badness;
            entrant->at = at;
        }
    }
    if (best == NONE) {
        return false;
    }
    entrant->facing = muster->start.facing;
    take_squares(muster, profile_body(profile, entrant->at));
    return true;
}

/* Its own square if there is room there, and otherwise the nearest. One that is blocked is left for
 * setup_finish to report. */
static void take_post(Muster *muster, const Profile *profile, Entrant *entrant)
{
    if (!map_is_passable(muster->map, entrant->at)) {
        return;
    }
    survey(muster, (Start){.at = entrant->at});
    for (int i = 0; reaches(muster, i); i++) {
        if (place_badness(muster, profile_body(profile, muster->nearest[i])) != NONE) {
            entrant->at = muster->nearest[i];
            break;
        }
    }
    entrant->facing =
        direction_between(entrant->at, muster->map->starts[side_other(entrant->side)].at);
    take_squares(muster, profile_body(profile, entrant->at));
}

bool setup_deploy(Setup *setup, Error *error)
{
    Muster muster = {.map = &setup->map};
    for (int i = 0; i < setup->entrant_count; i++) {
        Entrant *entrant = &setup->entrants[i];
        if (entrant->is_fixed) {
            take_post(&muster, &setup->profiles[entrant->profile], entrant);
        }
    }
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        survey(&muster, setup->map.starts[side]);
        for (int i = 0; i < setup->entrant_count; i++) {
            Entrant *entrant = &setup->entrants[i];
            const Profile *profile = &setup->profiles[entrant->profile];
            if (entrant->side == side && !entrant->is_fixed && !place(&muster, profile, entrant)) {
                return error_set(error, "the map %s has no room left for %s", setup->map.name,
                                 profile->name);
            }
        }
    }
    return setup_finish(setup, error);
}
