/* A person has time for every aim to be weighed, where the tactical player tries the likeliest. */
#include "ai/aims.h"

#include "ai/summoner.h"
#include "ai/tactical/manoeuvres.h"
#include "ai/tactical/mission.h"
#include "ai/tactical/weighing.h"
#include "base/hash.h"
#include "rules/spell_forecast.h"

enum {
    HAZARDS_COUNTED = 4
};

typedef struct {
    Aim aim;
    Worth worth;
    int use;      /* parts those of equal worth, as when the tactical player would not trouble */
    int distance; /* and then the least wins */
    uint64_t outcome;
} Candidate;

typedef struct {
    Weighing weighing;
    int limit;
    int count;
    Candidate best[AIMS_MAX + 1];
} Ranking;

static bool is_better(const Candidate *a, const Candidate *b)
{
    if (a->worth != b->worth) {
        return a->worth > b->worth;
    }
    return a->use != b->use ? a->use > b->use : a->distance < b->distance;
}

static void rank(Ranking *ranking, Candidate candidate)
{
    int place = 0;
    while (place < ranking->count && ranking->best[place].outcome != candidate.outcome) {
        place++;
    }
    if (place < ranking->count && !is_better(&candidate, &ranking->best[place])) {
        return;
    }
    ranking->count = int_min(ranking->count + (place == ranking->count), ranking->limit);
    for (; place > 0 && is_better(&candidate, &ranking->best[place - 1]); place--) {
        ranking->best[place] = ranking->best[place - 1];
    }
    ranking->best[place] = candidate;
}

static bool is_meant(const Weighing *weighing, const Creature *creature)
{
    return (creature->side == weighing->mind->self->side) == (weighing->spell->whom == WHOM_ALLIES);
}

/* 0 if it would do nothing; and more for an ally who is the more hurt. */
static int use_on(const Weighing *weighing, const Casting *casting, const Creature *target)
{
    Area area;
    VictimForecast victims[CREATURES_MAX];
    area_of(weighing->mind->battle, casting, &area);
    if (forecast_spell(weighing->mind->battle, casting, &area, victims) == 0 ||
        victims[0].prospect != PROSPECT_OPEN) {
        return 0;
    }
    return 1 + (victims[0].is_ally ? int_max(target->profile->max_hp - target->hp, 0) : 0);
}

static void rank_creatures(Ranking *ranking)
{
    Weighing *weighing = &ranking->weighing;
    const Battle *battle = weighing->mind->battle;
    Casting casting = weighing->casting;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *target = &battle->creatures[who];
        if (is_meant(weighing, target) &&
            casting_check_target(battle, &casting, (CreatureId)who) == ALLOWED) {
            casting_aim_at(battle, &casting, (CreatureId)who);
            rank(ranking,
                 (Candidate){casting.aim, weighing_targets(weighing, &casting),
                             use_on(weighing, &casting, target),
                             body_gap(weighing->mind->self->body, target->body), (uint64_t)who});
        }
    }
    casting = weighing->casting;
    while (weighing_add_target(weighing, &casting)) {
        casting.aim.at = battle->creatures[casting.aim.targets[0]].body.at;
        if (casting.aim.target_count > 1) {
            rank(ranking,
                 (Candidate){casting.aim, weighing_targets(weighing, &casting),
                             .outcome = CREATURES_MAX + (uint64_t)casting.aim.target_count});
        }
    }
}

/* Spares working out a burst or a cloud that is far from all for whom it is meant. */
static bool may_catch_any(const Weighing *weighing, Square at)
{
    const Battle *battle = weighing->mind->battle;
    const int size = area_size(battle, &weighing->casting);
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (is_meant(weighing, creature) && body_gap(body_of_square(at), creature->body) <= size) {
            return true;
        }
    }
    return weighing->spell->shape >= SHAPE_BOLT;
}

static void rank_area(Ranking *ranking, const Casting *casting)
{
    Weighing *weighing = &ranking->weighing;
    const Battle *battle = weighing->mind->battle;
    Area area;
    area_of(battle, casting, &area);
    Candidate candidate = {casting->aim, .worth = weighing_area(weighing, casting, &area)};
    bool does_harm = false;
    for (int i = 0; i < area.victim_count; i++) {
        const Creature *victim = &battle->creatures[area.victims[i]];
        const int across = victim->body.at.x - casting->aim.at.x;
        const int down = victim->body.at.y - casting->aim.at.y;
        does_harm |= weighing_worth_at(weighing, casting, area.victims[i]) < 0;
        candidate.use += is_meant(weighing, victim);
        candidate.distance += across * across + down * down;
        candidate.outcome += hash_number(HASH_START, (uint64_t)area.victims[i]);
    }
    if (candidate.worth > 0 || (candidate.use > 0 && !does_harm)) {
        rank(ranking, candidate);
    }
}

/* The nearest of the safest places. The hazards are only those that the side knows of. */
static void rank_landing(Ranking *ranking, const Casting *casting)
{
    const Survey *survey = ranking->weighing.planner->survey;
    const Mind *mind = survey->mind;
    const Square at = casting->aim.at;
    Hazard hazards[HAZARDS_COUNTED];
    if (landing_hazards(mind->battle, mind->who, at, hazards, HAZARDS_COUNTED) == 0) {
        rank(ranking, (Candidate){casting->aim, -survey_exposure(survey, at),
                                  .distance = body_gap(mind->self->body, body_of_square(at)),
                                  .outcome = (uint64_t)direction_between(casting->from, at)});
    }
}

/* The best square by each foe. */
static void rank_site(Ranking *ranking, const Casting *casting)
{
    const Mind *mind = ranking->weighing.mind;
    const Square at = casting->aim.at;
    rank(ranking, (Candidate){casting->aim, summoner_appeal(mind, at),
                              .outcome = (uint64_t)summoner_nearest_foe(mind, body_of_square(at))});
}

static void rank_squares(Ranking *ranking)
{
    const Weighing *weighing = &ranking->weighing;
    const Battle *battle = weighing->mind->battle;
    Casting casting = weighing->casting;
    const bool summons = spell_only_summons(weighing->spell);
    const bool is_area = spell_is_area(weighing->spell) && !summons;
    const int range = casting_range(battle, &casting);
    const Body whole = {square_at(0, 0), battle->setup->map.width, battle->setup->map.height};
    ranking->limit = AIMS_SQUARES_MAX;
    FOR_EACH_SQUARE (square, whole) {
        casting.aim.at = square;
        if (body_gap(weighing->mind->self->body, body_of_square(square)) <= range &&
            (!is_area || may_catch_any(weighing, square)) &&
            casting_check_aim(battle, &casting) == ALLOWED) {
            (is_area ? rank_area : summons ? rank_site : rank_landing)(ranking, &casting);
        }
    }
}

void aims_rank(const Battle *battle, int ability, Aims *aims)
{
    Mind mind = {battle, battle->active, .self = &battle->creatures[battle->active]};
    Survey survey;
    survey_take(&survey, &mind);
    mission_weigh(&survey);
    Planner planner;
    planner_start(&planner, &survey, 0);
    const Casting casting = casting_of(battle, mind.who, ability);
    Ranking ranking = {.limit = AIMS_MAX};
    weighing_start(&ranking.weighing, &planner, &casting);
    if (casting_shape(battle, &casting) == SHAPE_SELF) {
        rank(&ranking, (Candidate){.aim = casting.aim});
    } else {
        (casting_target_limit(battle, &casting) > 0 ? rank_creatures : rank_squares)(&ranking);
    }
    aims->count = ranking.count;
    for (int i = 0; i < ranking.count; i++) {
        aims->list[i] = ranking.best[i].aim;
    }
}

void aims_weigh_moves(const Battle *battle, const Casting *castings, int count, int64_t *worths)
{
    Mind mind = {battle, battle->active, .self = &battle->creatures[battle->active]};
    Survey survey;
    survey_take(&survey, &mind);
    survey.is_thrifty = false;
    mission_weigh(&survey);
    for (int i = 0; i < count; i++) {
        worths[i] = manoeuvre_worth(&survey, &castings[i]);
    }
}
