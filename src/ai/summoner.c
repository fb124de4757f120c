#include "ai/summoner.h"

#include "rules/peril.h"

enum {
    /* Each outweighs all of the next. */
    GAP_COST = 2 * MAP_SIDE_MAX,
    HAZARD_COST = GAP_COST * MAP_SIDE_MAX,
};

CreatureId summoner_nearest_foe(const Mind *mind, Body body)
{
    CreatureId nearest = NONE;
    int least = INT16_MAX;
    for (int who = 0; who < mind->battle->creature_count; who++) {
        const Creature *foe = &mind->battle->creatures[who];
        if (mind_is_foe(mind, foe) && !creature_is(foe, STATE_PACIFIED) &&
            body_gap(body, foe->body) < least) {
            least = body_gap(body, foe->body);
            nearest = (CreatureId)who;
        }
    }
    return nearest;
}

/* Those who come spread out round the square, so its neighbours count too. */
static bool is_harmful(const Mind *mind, Square at)
{
    const Battle *battle = mind->battle;
    const Body around = body_grown(body_of_square(at), 1);
    bool harms = false;
    for (int i = 0; i < battle->cloud_count; i++) {
        harms |= cloud_covers(&battle->clouds[i], around);
    }
    FOR_EACH_SQUARE (square, around) {
        harms |= peril_under(battle, mind->who, square) != NONE;
    }
    return harms;
}

int summoner_appeal(const Mind *mind, Square at)
{
    const Battle *battle = mind->battle;
    const Body body = body_of_square(at);
    const CreatureId foe = summoner_nearest_foe(mind, body);
    const int gap = foe == NONE ? 0 : body_gap(body, battle->creatures[foe].body);
    return -(is_harmful(mind, at) * HAZARD_COST + gap * GAP_COST +
             body_gap(body, mind->self->body));
}

static bool aim_at_square(const Mind *mind, Casting *casting)
{
    const Battle *battle = mind->battle;
    const Body bounds =
        body_grown(mind->self->body, int_clamp(casting_range(battle, casting), 0, MAP_SIDE_MAX));
    Casting trial = *casting;
    int highest = INT32_MIN;
    FOR_EACH_SQUARE (square, bounds) {
        trial.aim.at = square;
        if (map_contains(&battle->setup->map, square) && summoner_appeal(mind, square) > highest &&
            casting_check_aim(battle, &trial) == ALLOWED) {
            highest = summoner_appeal(mind, square);
            casting->aim = trial.aim;
        }
    }
    return highest > INT32_MIN;
}

static bool aim_at_creature(const Mind *mind, Casting *casting)
{
    const Battle *battle = mind->battle;
    int highest = INT32_MIN;
    for (int who = 0; who < battle->creature_count; who++) {
        if (casting_check_target(battle, casting, (CreatureId)who) != ALLOWED) {
            continue;
        }
        const int appeal = summoner_appeal(mind, battle->creatures[who].body.at);
        if (appeal > highest) {
            highest = appeal;
            casting_aim_at(battle, casting, (CreatureId)who);
        }
    }
    return highest > INT32_MIN;
}

bool summoner_aim(const Mind *mind, Casting *casting)
{
    const Battle *battle = mind->battle;
    const bool is_aimed =
        casting_shape(battle, casting) == SHAPE_SELF ||
        (casting_target_limit(battle, casting) > 0 ? aim_at_creature : aim_at_square)(mind,
                                                                                      casting);
    if (!is_aimed) {
        return false;
    }
    SummonsForecast forecast;
    forecast_summons(battle, casting, &forecast);
    return forecast.count > forecast.replaced;
}
