#include "ai/tactical/summoning.h"

#include "ai/summoner.h"

enum {
    /* What is still to come is less sure than a spell that lands now. */
    FUTURE_PERCENT = 60,
};

typedef struct {
    Worth threat;
    Worth hp; /* in hundredths */
} Might;

static void weigh_sides(const Survey *survey, Might *own, Might *foes)
{
    const Battle *battle = survey->mind->battle;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature_stands(creature) && !creature_is_fleeing(creature)) {
            Might *side = creature->side == survey->mind->self->side ? own : foes;
            side->threat += survey->threats[who].total;
            side->hp += (Worth)creature->hp * HUNDRED;
        }
    }
}

static Worth least_of(Worth a, Worth b)
{
    return a < b ? a : b;
}

/* `turns` is in hundredths. */
static Worth comer_worth(const Survey *survey, const Comer *comer, Might own, Worth turns)
{
    const Battle *battle = survey->mind->battle;
    const Creature *creature = &battle->creatures[comer->who];
    const CreatureId foe = summoner_nearest_foe(survey->mind, comer->body);
    if (foe == NONE) {
        return 0;
    }
    const int walk =
        (body_gap(comer->body, battle->creatures[foe].body) - 1) / (creature->profile->move + 1);
    turns = comer->rounds > 0 ? least_of(turns, (Worth)(comer->rounds - walk) * HUNDRED) : turns;
    const Worth blow =
        survey_attack(survey, (Attack){comer->who, foe, comer->body.at, 0, OCCASION_GUARD});
    const Worth drawn =
        least_of((Worth)creature->hp * HUNDRED, survey->threats[foe].melee * turns / HUNDRED);
    const Worth worth = blow * turns / HUNDRED + drawn * own.threat / (own.hp + 1) / 2;
    return turns <= 0 ? 0 : comer->is_certain ? worth : worth / 2;
}

Worth summoning_worth(const Survey *survey, const Casting *casting)
{
    SummonsForecast forecast;
    forecast_summons(survey->mind->battle, casting, &forecast);
    Might own = {0};
    Might foes = {0};
    weigh_sides(survey, &own, &foes);
    /* They first act in the next round. */
    const Worth turns = least_of(foes.hp * HUNDRED / (own.threat + 1) - HUNDRED / 2,
                                 (Worth)HORIZON_ROUNDS * HUNDRED);
    Worth worth = 0;
    for (int i = forecast.replaced; i < forecast.count; i++) {
        worth += comer_worth(survey, &forecast.comers[i], own, turns);
    }
    return percent_of(worth, FUTURE_PERCENT);
}
