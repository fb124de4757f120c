#include "battle/formation.h"

enum {
    RANK_SPREAD = 2, /* an echelon is about this many times as wide as it is deep */
    WEDGE_MIN = 3,
    WEDGE_MAX = 10,
    PACK_SIZE_MAX = 12,
    BEAST_INTELLIGENCE = 4,
    BEAST_MOVE = 15,
    HEAVY_ARM = 25,
    USUAL_THAC0 = 15,
    ORDER_PER_CENT = 4, /* what a hero's claim to the front loses for each that is listed before */
};

typedef enum {
    PATTERN_LINE, /* in close ranks, which for the many is a block */
    PATTERN_WEDGE,
    PATTERN_PACK,
    PATTERN_COUNT,
} Pattern;

static const Profile *profile_of(const Setup *setup, int who)
{
    return &setup->profiles[setup->entrants[who].profile];
}

static bool forms_up(const Setup *setup, int who, Side side)
{
    return setup->entrants[who].side == side && !setup->entrants[who].is_fixed &&
           !setup->entrants[who].is_absent;
}

/* A hero in heavy armour fights by hand, whatever spells it knows. */
static bool fights_by_hand(const Profile *profile)
{
    bool casts = false;
    for (int i = 0; i < profile->ability_count; i++) {
        casts |= profile->abilities[i].kind <= ABILITY_GRACE;
    }
    const bool is_armoured_hero = profile->is_hero && profile->sets[0].arm >= HEAVY_ARM;
    return profile->sets[0].is_melee && (!casts || is_armoured_hero);
}

/* In proportion to the blows that it takes to fell it. */
static int sturdiness(const Profile *profile)
{
    const WeaponSet *set = &profile->sets[0];
    const int hitting = int_clamp(21 - USUAL_THAC0 + set->ac, 2, 19);
    return profile->max_hp * 10000 / (hitting * int_max(100 - set->arm, 1));
}

/* The sturdier half of the heroes who form up, less any who is not half as sturdy as the best.
 * Casters and archers are called on only if nobody fights by hand. */
static void choose_front_heroes(const Setup *setup, Side side, bool *is_in_van)
{
    int claims[CREATURES_MAX];
    int heroes = 0;
    bool has_fighter = false;
    for (int who = 0; who < setup->entrant_count; who++) {
        has_fighter |= forms_up(setup, who, side) && fights_by_hand(profile_of(setup, who));
    }
    for (int who = 0; who < setup->entrant_count; who++) {
        const Profile *profile = profile_of(setup, who);
        claims[who] = 0;
        if (forms_up(setup, who, side) && profile->is_hero) {
            const int share = int_max(100 - ORDER_PER_CENT * heroes++, 1);
            const bool may_lead = !has_fighter || fights_by_hand(profile);
            claims[who] = may_lead ? 1 + (int)((int64_t)sturdiness(profile) * share / 100) : 0;
        }
    }
    for (int chosen = 0, least = 1; 2 * chosen < heroes; chosen++) {
        int best = NONE;
        for (int who = 0; who < setup->entrant_count; who++) {
            if (!is_in_van[who] && claims[who] >= least &&
                (best == NONE || claims[who] > claims[best])) {
                best = who;
            }
        }
        if (best == NONE) {
            return;
        }
        is_in_van[best] = true;
        least = int_max(least, claims[best] / 2);
    }
}

static Pattern pattern_liked(const Profile *profile)
{
    const Body body = profile_body(profile, square_at(0, 0));
    if (body.height > 1) {
        return PATTERN_WEDGE;
    }
    const bool is_beast = !profile->is_hero && profile->sets[0].is_natural &&
                          (body.width > 1 || profile->is_large || profile->move >= BEAST_MOVE ||
                           profile->intelligence <= BEAST_INTELLIGENCE);
    return is_beast ? PATTERN_PACK : PATTERN_LINE;
}

/* What most of them like, if their number allows it. */
static Pattern pattern_of(const Setup *setup, const Echelon *echelon)
{
    int votes[PATTERN_COUNT] = {0};
    for (int i = 0; i < echelon->count; i++) {
        votes[pattern_liked(profile_of(setup, echelon->members[i]))]++;
    }
    if (2 * votes[PATTERN_WEDGE] > echelon->count) {
        return echelon->count >= WEDGE_MIN && echelon->count <= WEDGE_MAX ? PATTERN_WEDGE
                                                                          : PATTERN_LINE;
    }
    return 2 * votes[PATTERN_PACK] > echelon->count && echelon->count <= PACK_SIZE_MAX
               ? PATTERN_PACK
               : PATTERN_LINE;
}

/* How deep and how wide it is, as its side faces. */
static Station extent_of(const Setup *setup, CreatureId who)
{
    const Body body = profile_body(profile_of(setup, who), square_at(0, 0));
    const Direction facing = setup->map.starts[setup->entrants[who].side].facing;
    return facing == EAST || facing == WEST ? (Station){body.width, body.height}
                                            : (Station){body.height, body.width};
}

static int rank_width(const Setup *setup, const Echelon *echelon, int gap)
{
    int area = 0;
    for (int i = 0; i < echelon->count; i++) {
        const Station extent = extent_of(setup, echelon->members[i]);
        area += extent.back * (extent.right + gap);
    }
    int width = 1;
    while (width * width < RANK_SPREAD * area) {
        width++;
    }
    return width;
}

/* The first stands in the middle of a rank, and the rest to either hand in turn. The second side is
 * the first's image in a mirror. */
static void lay_out(const Setup *setup, Echelon *echelon, Pattern pattern)
{
    const int gap = pattern == PATTERN_PACK;
    const int width = rank_width(setup, echelon, gap);
    for (int rank = 0, first = 0, front = 0; first < echelon->count; rank++) {
        int left = 0;
        int right = 0;
        int depth = 0;
        int end = first;
        for (; end < echelon->count &&
               (pattern == PATTERN_WEDGE ? end - first <= rank : right - left < width);
             end++) {
            const int file = end - first;
            const Station extent = extent_of(setup, echelon->members[end]);
            const int lag = gap * ((file + 1) / 2 % 2);
            const bool goes_left = file % 2 == 1;
            left -= goes_left ? extent.right + gap : 0;
            echelon->stations[end] = station_at(front + lag, goes_left ? left : right);
            right += goes_left ? 0 : extent.right + gap;
            depth = int_max(depth, lag + extent.back);
        }
        const int shift = -left - (right - left - gap) / 2;
        for (; first < end; first++) {
            const CreatureId who = echelon->members[first];
            const int aside = echelon->stations[first].right + shift;
            echelon->stations[first].right =
                (int16_t)(setup->entrants[who].side == SIDE_FIRST
                              ? aside
                              : 1 - aside - extent_of(setup, who).right);
        }
        front += depth;
    }
}

void formation_plan(const Setup *setup, Side side, Echelon echelons[ECHELON_COUNT])
{
    bool is_in_van[CREATURES_MAX] = {false};
    choose_front_heroes(setup, side, is_in_van);
    echelons[ECHELON_VAN].count = echelons[ECHELON_REAR].count = 0;
    for (int who = 0; who < setup->entrant_count; who++) {
        const Profile *profile = profile_of(setup, who);
        const bool leads_the_way = profile->is_hero
                                       ? is_in_van[who]
                                       : fights_by_hand(profile) && !setup->entrants[who].is_leader;
        Echelon *echelon = &echelons[leads_the_way ? ECHELON_VAN : ECHELON_REAR];
        if (forms_up(setup, who, side)) {
            echelon->members[echelon->count++] = (CreatureId)who;
        }
    }
    lay_out(setup, &echelons[ECHELON_VAN], pattern_of(setup, &echelons[ECHELON_VAN]));
    lay_out(setup, &echelons[ECHELON_REAR], PATTERN_LINE);
}
