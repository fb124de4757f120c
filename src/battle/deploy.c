/* Fits each side's formation to the ground: behind its start, and never across a wall from it. */
#include "battle/formation.h"

#include <string.h>

enum {
    AHEAD_OF_THE_LINE = 1000,
    REAR_DEPTH = 2, /* the least that the rear stands behind the front rank */
    FOOTPRINT_COUNT = FOOTPRINT_2X2 + 1,
    UNREACHED = -1,
    BODY_SPAN = 2 /* the most steps from a body's anchor to another of its squares */
};

/* The zone of a map that names none. */
enum {
    USUAL_DEPTH = 4,
    USUAL_HALF_WIDTH = 4
};

typedef struct {
    const Map *map;
    Start start;
    bool is_taken[MAP_SQUARES_MAX];
    int16_t walk[MAP_SQUARES_MAX]; /* steps from the start */
    Square nearest[MAP_SQUARES_MAX];
    int reached;
    int expanded; /* those of `nearest` whose neighbours have been reached */

    /* For each footprint, once it is asked for: the anchors from which it can get to the start. */
    bool is_charted[FOOTPRINT_COUNT];
    bool has_way_out[FOOTPRINT_COUNT][MAP_SQUARES_MAX];
} Site;

bool deployment_zone_has(const Map *map, Side side, Square square)
{
    if (!ground_is_passable(map_ground(map), square)) {
        return false;
    }
    if (map->start_zones[side].width > 0) {
        return zone_contains(map->start_zones[side], square);
    }
    const Start start = map->starts[side];
    const Station station = station_of(start, square);
    return station.back >= 0 && station.back < USUAL_DEPTH &&
           abs(station.right) <= USUAL_HALF_WIDTH &&
           line_can_be_walked(map_ground(map), start.at, square);
}

/* The rest is too big to clear, and is set by survey. */
static void clear_site(Site *site, const Map *map)
{
    site->map = map;
    memset(site->is_taken, 0, sizeof site->is_taken);
}

static void survey(Site *site, Start start)
{
    const Map *map = site->map;
    site->start = start;
    for (int i = 0; i < map->width * map->height; i++) {
        site->walk[i] = UNREACHED;
    }
    site->walk[map_index(map, start.at)] = 0;
    site->nearest[0] = start.at;
    site->reached = 1;
    site->expanded = 0;
    memset(site->is_charted, 0, sizeof site->is_charted);
}

static int walk_to(const Site *site, int rank)
{
    return site->walk[map_index(site->map, site->nearest[rank])];
}

/* Whether so many squares can be walked to. It goes only far enough to judge a body on the last. */
static bool reaches(Site *site, int rank)
{
    const Map *map = site->map;
    while (site->expanded < site->reached &&
           (rank >= site->reached ||
            walk_to(site, site->expanded) < walk_to(site, rank) + BODY_SPAN)) {
        const Square from = site->nearest[site->expanded++];
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
            const Square to = square_step(from, direction);
            if (ground_is_passable(map_ground(map), to) &&
                site->walk[map_index(map, to)] == UNREACHED) {
                site->walk[map_index(map, to)] = (int16_t)(site->walk[map_index(map, from)] + 1);
                site->nearest[site->reached++] = to;
            }
        }
    }
    return rank < site->reached;
}

static void chart_ways_out(Site *site, const Profile *profile, bool *has_way_out)
{
    const Map *map = site->map;
    Square queue[MAP_SQUARES_MAX];
    int count = 0;
    memset(has_way_out, 0, MAP_SQUARES_MAX);
    for (int i = 0; count == 0 && reaches(site, i); i++) {
        if (body_fits(map_ground(map), profile_body(profile, site->nearest[i]))) {
            has_way_out[map_index(map, site->nearest[i])] = true;
            queue[count++] = site->nearest[i];
        }
    }
    for (int i = 0; i < count; i++) {
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            const Square to = square_step(queue[i], direction);
            if (body_can_step(map_ground(map), profile_body(profile, queue[i]), direction) &&
                !has_way_out[map_index(map, to)]) {
                has_way_out[map_index(map, to)] = true;
                queue[count++] = to;
            }
        }
    }
}

/* A large body can fit into a nook that it is too wide to leave. */
static bool is_shut_in(Site *site, const Profile *profile, Square at)
{
    const Footprint footprint = profile->figure.footprint;
    if (footprint_width(footprint) * footprint_height(footprint) == 1) {
        return false;
    }
    if (!site->is_charted[footprint]) {
        site->is_charted[footprint] = true;
        chart_ways_out(site, profile, site->has_way_out[footprint]);
    }
    return !site->has_way_out[footprint][map_index(site->map, at)];
}

/* How a body would stand, by its foremost, leftmost, nearest and roughest squares. */
typedef struct {
    Station station;
    int rearmost;
    int walk;
    int detour; /* the steps of that walk which walls add */
    int roughness;
} Footing;

static int roughness_of(const Terrain *terrain)
{
    enum {
        HARMFUL = 40
    };
    return terrain_has_spell(terrain) ? HARMFUL : terrain->cost - 1;
}

static bool find_footing(const Site *site, Body body, Footing *footing)
{
    *footing = (Footing){.station = {MAP_SIDE_MAX, MAP_SIDE_MAX}, .walk = MAP_SQUARES_MAX};
    FOR_EACH_SQUARE (square, body) {
        if (!ground_is_passable(map_ground(site->map), square) ||
            site->is_taken[map_index(site->map, square)]) {
            return false;
        }
        const Station station = station_of(site->start, square);
        const int walk = site->walk[map_index(site->map, square)];
        footing->station = station_at(int_min(footing->station.back, station.back),
                                      int_min(footing->station.right, station.right));
        footing->rearmost = int_max(footing->rearmost, station.back);
        footing->walk = int_min(footing->walk, walk);
        footing->detour = int_max(footing->detour, walk - abs(station.back) - abs(station.right));
        footing->roughness = int_max(footing->roughness,
                                     roughness_of(ground_terrain(map_ground(site->map), square)));
    }
    return true;
}

/* How ill a footing suits one who wants that station or, with none, to be close to the start. It is
 * never less than the walk there, less the steps to the station and BODY_SPAN. */
static int badness_of(Footing footing, const Station *wanted)
{
    enum {
        ROUGH_ALONE = 12,
        ROUGH_IN_RANK = 3
    };
    const Station station = footing.station;
    if (wanted == NULL) {
        return footing.walk + footing.roughness * ROUGH_ALONE +
               (station.back < 0 ? AHEAD_OF_THE_LINE : 2 * station.back);
    }
    const int behind = station.back - wanted->back;
    return abs(station.right - wanted->right) + (behind < 0 ? -2 * behind : behind) +
           footing.detour + footing.roughness * ROUGH_IN_RANK +
           (station.back < 0 ? AHEAD_OF_THE_LINE : 0);
}

/* A square off the map is left for setup_finish to report. */
static void take_squares(Site *site, Body body)
{
    FOR_EACH_SQUARE (square, body) {
        if (map_contains(site->map, square)) {
            site->is_taken[map_index(site->map, square)] = true;
        }
    }
}

/* Puts it on the best free squares. Returns how far back it reaches, or NONE if there is no room.
 */
static int stand(Site *site, const Profile *profile, Entrant *entrant, const Station *wanted)
{
    const int slack = BODY_SPAN + (wanted != NULL ? abs(wanted->back) + abs(wanted->right) : 0);
    int best = NONE;
    int rearmost = NONE;
    for (int i = 0; reaches(site, i) && (best == NONE || walk_to(site, i) <= best + slack); i++) {
        Footing footing;
        if (find_footing(site, profile_body(profile, site->nearest[i]), &footing) &&
            (best == NONE || badness_of(footing, wanted) < best) &&
            (wanted == NULL || !is_shut_in(site, profile, site->nearest[i]))) {
            best = badness_of(footing, wanted);
            rearmost = footing.rearmost;
            entrant->at = site->nearest[i];
        }
    }
    if (best != NONE) {
        entrant->facing = site->start.facing;
        take_squares(site, profile_body(profile, entrant->at));
    }
    return rearmost;
}

/* Puts it on the free square of its side's zone that is nearest its station, if that is within
 * `leeway`. */
static bool take_station(Site *site, const Profile *profile, Entrant *entrant, int leeway)
{
    const Body whole = {square_at(0, 0), site->map->width, site->map->height};
    bool is_found = false;
    FOR_EACH_SQUARE (square, whole) {
        const Station station = station_of(site->start, square);
        const int back = station.back - entrant->station.back;
        const int right = station.right - entrant->station.right;
        const int miss = back * back + right * right;
        Footing footing;
        if (miss <= leeway && deployment_zone_has(site->map, entrant->side, square) &&
            find_footing(site, profile_body(profile, square), &footing)) {
            leeway = miss - 1;
            entrant->at = square;
            is_found = true;
        }
    }
    if (is_found) {
        entrant->facing = site->start.facing;
        take_squares(site, profile_body(profile, entrant->at));
    }
    return is_found;
}

/* Those whose stations fit have them before any other takes the nearest square. */
static void take_stations(Site *site, Setup *setup, Side side, bool *is_placed)
{
    static const int leeways[] = {0, INT32_MAX};
    for (int pass = 0; pass < COUNT_OF(leeways); pass++) {
        for (int who = 0; who < setup->entrant_count; who++) {
            Entrant *entrant = &setup->entrants[who];
            if (entrant->side == side && entrant->has_station && !is_placed[who]) {
                is_placed[who] =
                    take_station(site, &setup->profiles[entrant->profile], entrant, leeways[pass]);
            }
        }
    }
}

/* Its own square if there is room there, and otherwise the nearest. One that is blocked is left for
 * setup_finish to report. */
static void take_post(Site *site, const Profile *profile, Entrant *entrant)
{
    if (!ground_is_passable(map_ground(site->map), entrant->at)) {
        return;
    }
    survey(site, (Start){.at = entrant->at});
    for (int i = 0; reaches(site, i); i++) {
        Footing footing;
        if (find_footing(site, profile_body(profile, site->nearest[i]), &footing)) {
            entrant->at = site->nearest[i];
            break;
        }
    }
    entrant->facing =
        direction_between(entrant->at, site->map->starts[side_other(entrant->side)].at);
    take_squares(site, profile_body(profile, entrant->at));
}

/* Each echelon stands behind where the last really ended, so that a corridor keeps their order. */
static bool form_up(Site *site, Setup *setup, Side side)
{
    Echelon echelons[ECHELON_COUNT];
    formation_plan(setup, side, echelons);
    survey(site, setup->map.starts[side]);
    bool is_placed[CREATURES_MAX] = {false};
    take_stations(site, setup, side, is_placed);
    const bool is_alone = echelons[ECHELON_VAN].count + echelons[ECHELON_REAR].count == 1;
    int next_front = 0;
    for (const Echelon *echelon = echelons; echelon < echelons + ECHELON_COUNT; echelon++) {
        const int front = next_front;
        for (int i = 0; i < echelon->count; i++) {
            Entrant *entrant = &setup->entrants[echelon->members[i]];
            const Station wanted =
                station_at(front + echelon->stations[i].back, echelon->stations[i].right);
            const int rearmost = is_placed[echelon->members[i]]
                                     ? 0
                                     : stand(site, &setup->profiles[entrant->profile], entrant,
                                             is_alone ? NULL : &wanted);
            if (rearmost == NONE) {
                return false;
            }
            next_front = int_max(next_front, int_max(rearmost + 1, REAR_DEPTH));
        }
    }
    return true;
}

/* For a field with no room for formations: everyone in turn, as close to the start as can be. */
static bool crowd_in(Site *site, Setup *setup, Side side, Error *error)
{
    survey(site, setup->map.starts[side]);
    for (int who = 0; who < setup->entrant_count; who++) {
        Entrant *entrant = &setup->entrants[who];
        const Profile *profile = &setup->profiles[entrant->profile];
        if (entrant->side == side && !entrant->is_fixed && !entrant->is_absent &&
            stand(site, profile, entrant, NULL) == NONE) {
            return error_set(error, "the map %s has no room left for %s", setup->map.name,
                             profile->name);
        }
    }
    return true;
}

bool setup_deploy(Setup *setup, Error *error)
{
    Site site;
    clear_site(&site, &setup->map);
    for (int i = 0; i < setup->entrant_count; i++) {
        Entrant *entrant = &setup->entrants[i];
        if (entrant->is_fixed && !entrant->is_absent) {
            take_post(&site, &setup->profiles[entrant->profile], entrant);
        }
    }
    bool is_post[MAP_SQUARES_MAX];
    memcpy(is_post, site.is_taken, sizeof is_post);
    if (!form_up(&site, setup, SIDE_FIRST) || !form_up(&site, setup, SIDE_SECOND)) {
        memcpy(site.is_taken, is_post, sizeof is_post);
        if (!crowd_in(&site, setup, SIDE_FIRST, error) ||
            !crowd_in(&site, setup, SIDE_SECOND, error)) {
            return false;
        }
    }
    return setup_finish(setup, error);
}

bool setup_usual_squares(const Setup *setup, Side side, Square *squares)
{
    Setup trial = *setup;
    Site site;
    clear_site(&site, &setup->map);
    for (int who = 0; who < trial.entrant_count; who++) {
        Entrant *entrant = &trial.entrants[who];
        const Profile *profile = &trial.profiles[entrant->profile];
        entrant->has_station = false;
        entrant->is_fixed = entrant->side != side || !profile->is_hero;
        if (entrant->is_fixed && !entrant->is_absent) {
            take_squares(&site, profile_body(profile, entrant->at));
        }
    }
    const bool has_room = form_up(&site, &trial, side);
    for (int who = 0; who < trial.entrant_count; who++) {
        squares[who] = trial.entrants[who].at;
    }
    return has_room;
}
