/* Weighs the ways of aiming one spell, item or power, and where to stand for it. */
#include "ai/summoner.h"
#include "ai/tactical/footing.h"
#include "ai/tactical/manoeuvres.h"
#include "ai/tactical/summoning.h"
#include "ai/tactical/thrift.h"
#include "ai/tactical/weighing.h"

enum {
    CENTRES_KEPT = 4,
    FOES_AIMED_AT = 8,
};

static bool is_promising(const Weighing *weighing, Worth worth)
{
    return planner_has_room(weighing->planner, percent_of(worth, weighing->percent));
}

static void offer(const Weighing *weighing, const Casting *casting, Worth worth)
{
    if (effects_have(&weighing->spell->effects, EFFECT_SUMMON) && !weighing->is_grudged) {
        worth += summoning_worth(weighing->planner->survey, casting);
    }
    if (is_promising(weighing, worth)) {
        planner_offer(weighing->planner,
                      (Plan){percent_of(worth, weighing->percent), casting->from,
                             weighing->mind->self->set, mind_cast(weighing->mind, casting)});
    }
}

/* What a push is worth hangs on where it comes from, so any foe may be worth aiming at. */
static bool is_mark(Weighing *weighing, CreatureId foe)
{
    return weighing_worth_on(weighing, foe) > 0 ||
           effects_have(&weighing->spell->effects, EFFECT_PUSH);
}

static Worth area_worth(Weighing *weighing, const Casting *casting)
{
    Area area;
    area_of(weighing->mind->battle, casting, &area);
    return weighing_area(weighing, casting, &area);
}

/* Offers the casting from where the caster stands, or from the nearest safe place that allows it.
 */
static void offer_from_nearest(Weighing *weighing, Casting casting, Worth promised)
{
    const Battle *battle = weighing->mind->battle;
    for (int i = 0;
         i == 0 || (weighing->may_move && planner_safe_anchor(weighing->planner, i, &casting.from));
         i++) {
        if (casting_check_aim(battle, &casting) == ALLOWED) {
            const bool is_caught =
                spell_is_area(weighing->spell) && weighing_worth_on(weighing, casting.caster) < 0 &&
                body_gap(body_moved(weighing->mind->self->body, casting.from),
                         body_of_square(casting.aim.at)) <= area_size(battle, &casting);
            if (!spell_is_area(weighing->spell) &&
                effects_have(&weighing->spell->effects, EFFECT_PUSH)) {
                promised = weighing_targets(weighing, &casting);
            }
            const Worth worth = !spell_is_area(weighing->spell) ? promised
                                : is_caught && i > 0            ? 0
                                                                : area_worth(weighing, &casting);
            if (worth > 0 || !is_caught) {
                offer(weighing, &casting, worth);
                return;
            }
        }
    }
}

static int reach_of(const Weighing *weighing)
{
    const int steps = weighing->may_move ? weighing->mind->self->move_left / STRAIGHT_COST : 0;
    return steps + casting_range(weighing->mind->battle, &weighing->casting);
}

static bool could_reach(const Weighing *weighing, Body body)
{
    return body_gap(weighing->mind->self->body, body) <= reach_of(weighing);
}

static void weigh_single_targets(Weighing *weighing)
{
    const Battle *battle = weighing->mind->battle;
    for (int other = 0; other < battle->creature_count; other++) {
        const CreatureId who = (CreatureId)other;
        const Creature *creature = &battle->creatures[who];
        const bool is_friend = creature->side == weighing->mind->self->side;
        if (is_friend != (weighing->spell->whom == WHOM_ALLIES) ||
            !could_reach(weighing, creature->body)) {
            continue;
        }
        Casting casting = weighing->casting;
        casting.aim = (Aim){creature->body.at, 1, {who}};
        const Refusal refusal = casting_check_target(battle, &casting, who);
        if ((refusal == ALLOWED || refusal == REFUSED_NO_LINE || refusal == REFUSED_OUT_OF_RANGE) &&
            is_promising(weighing, weighing_worth_on(weighing, who))) {
            offer_from_nearest(weighing, casting, weighing_worth_on(weighing, who));
        }
    }
}

/* Fewer targets save at a penalty, so each number of the best is tried. Returns the most that
 * any is worth. */
static Worth weigh_several_from(Weighing *weighing, Square from)
{
    Casting casting = weighing->casting;
    casting.from = from;
    casting.aim.target_count = 0;
    Worth most = 0;
    while (weighing_add_target(weighing, &casting)) {
        const Worth worth = weighing_targets(weighing, &casting);
        offer(weighing, &casting, worth);
        most = worth > most ? worth : most;
    }
    return most;
}

/* Whether an aim is worth no more than its victims, each taken once and wherever it comes from. */
static bool is_sum_of_victims(const Weighing *weighing)
{
    const Setup *setup = weighing->mind->battle->setup;
    const Spell *spell = weighing->spell;
    const bool rebounds =
        spell->shape == SHAPE_BOLT && setup->has_obstacles && !setup->map.is_outdoors;
    return !rebounds && !effects_have(&spell->effects, EFFECT_PUSH) &&
           !effects_have(&spell->effects, EFFECT_SUMMON) &&
           !spell_kindles(weighing->mind->battle, spell);
}

/* What it would be worth to catch every foe, if no aim can be worth more. */
static Worth most_of_rays(Weighing *weighing)
{
    const Survey *survey = weighing->planner->survey;
    const Mind *mind = weighing->mind;
    if (!is_sum_of_victims(weighing) || weighing->spell->whom == WHOM_ALLIES ||
        mind->battle->standing[side_other(mind->self->side)] > survey->foe_count) {
        return INT32_MAX;
    }
    Worth most = 0;
    for (int i = 0; i < survey->foe_count; i++) {
        const Worth worth = weighing_worth_on(weighing, survey->foes[i]);
        most += worth > 0 ? worth : 0;
    }
    return percent_of(most, weighing->percent);
}

static void weigh_rays_from(Weighing *weighing, Square from, Worth most)
{
    const Planner *planner = weighing->planner;
    const Survey *survey = planner->survey;
    const Battle *battle = weighing->mind->battle;
    Casting casting = weighing->casting;
    casting.from = from;
    for (int i = 0; i < int_min(survey->foe_count, FOES_AIMED_AT); i++) {
        const Body body = battle->creatures[survey->foes[i]].body;
        if (!is_mark(weighing, survey->foes[i])) {
            continue;
        }
        FOR_EACH_SQUARE (square, body) {
            casting.aim.at = square;
            if (most > planner->best.worth && casting_check_aim(battle, &casting) == ALLOWED) {
                offer(weighing, &casting, area_worth(weighing, &casting));
            }
        }
    }
}

static bool may_seek_vantage(const Weighing *weighing)
{
    return weighing->may_move && !weighing->mind->self->has_moved;
}

static void weigh_rays(Weighing *weighing)
{
    Planner *planner = weighing->planner;
    const Worth most = most_of_rays(weighing);
    weigh_rays_from(weighing, weighing->casting.from, most);
    if (!may_seek_vantage(weighing) || !planner_has_room_afield(planner, most)) {
        return;
    }
    for (int i = 1; i < planner_vantages(planner); i++) {
        const Square from = planner->vantages[i];
        const Worth placed = planner_most_from(planner, most, from);
        if (placed > planner->best.worth) {
            weigh_rays_from(weighing, from, placed);
        }
    }
}

static void weigh_several(Weighing *weighing)
{
    Planner *planner = weighing->planner;
    const Survey *survey = planner->survey;
    const Worth here = weigh_several_from(weighing, weighing->casting.from);
    /* With every foe that it wants in reach, a walk changes only where it stands. */
    bool has_all = true;
    for (int i = 0; i < survey->foe_count && has_all; i++) {
        has_all = weighing_worth_on(weighing, survey->foes[i]) <= 0 ||
                  casting_check_target(weighing->mind->battle, &weighing->casting,
                                       survey->foes[i]) == ALLOWED;
    }
    const Worth most =
        has_all && is_sum_of_victims(weighing) ? percent_of(here, weighing->percent) : INT32_MAX;
    if (!may_seek_vantage(weighing) || !planner_has_room_afield(planner, most)) {
        return;
    }
    for (int i = 1; i < planner_vantages(planner); i++) {
        if (planner_most_from(planner, most, planner->vantages[i]) > planner->best.worth) {
            weigh_several_from(weighing, planner->vantages[i]);
        }
    }
}

/* The likeliest centres for a burst or a cloud, best first. */
typedef struct {
    Square at[CENTRES_KEPT];
    Worth worth[CENTRES_KEPT];
} Centres;

/* Those near a mark to whom the spell would matter. */
typedef struct {
    int count;
    CreatureId who[CREATURES_MAX];
    Body bodies[CREATURES_MAX];
    Worth worths[CREATURES_MAX]; /* as a guess counts them, unless they hang on the aim */
    Worth most;                  /* that a guess could come to */
} Crowd;

/* The caster may yet step clear. */
static Worth guessed_worth(const Weighing *weighing, CreatureId who, Worth worth)
{
    const bool can_dodge = who == weighing->casting.caster && weighing->may_move;
    return worth >= 0 ? worth : (can_dodge ? -1 : worth * FRIENDLY_FIRE_WEIGHT);
}

static void gather_crowd(Crowd *crowd, Weighing *weighing, Body mark, int gap)
{
    const Battle *battle = weighing->mind->battle;
    const bool pushes = effects_have(&weighing->spell->effects, EFFECT_PUSH);
    crowd->count = 0;
    crowd->most = pushes ? INT32_MAX : 0;
    for (CreatureId who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        const Whom spared =
            creature->side == weighing->mind->self->side ? WHOM_ENEMIES : WHOM_ALLIES;
        if (!creature_stands(creature) || weighing->spell->whom == spared ||
            body_gap(mark, creature->body) > gap) {
            continue;
        }
        const Worth worth = pushes ? 0 : weighing_worth_on(weighing, who);
        crowd->who[crowd->count] = who;
        crowd->bodies[crowd->count] = creature->body;
        crowd->worths[crowd->count] = guessed_worth(weighing, who, worth);
        crowd->count += pushes || worth != 0;
        crowd->most += worth > 0 ? worth : 0;
    }
}

/* A quick guess, which ignores walls. */
static Worth guess_centre(Weighing *weighing, Square centre, int size, const Crowd *crowd)
{
    const bool is_block = weighing->spell->shape == SHAPE_BLOCK;
    const Body heart = is_block ? area_block(centre, size) : body_of_square(centre);
    const int radius = is_block ? 0 : size;
    Worth total = 0;
    if (!effects_have(&weighing->spell->effects, EFFECT_PUSH)) {
        for (int i = 0; i < crowd->count; i++) {
            total += (body_gap(heart, crowd->bodies[i]) <= radius) * crowd->worths[i];
        }
        return total;
    }
    Casting aimed = weighing->casting;
    aimed.aim.at = centre;
    for (int i = 0; i < crowd->count; i++) {
        if (body_gap(heart, crowd->bodies[i]) <= radius) {
            const CreatureId who = crowd->who[i];
            total += guessed_worth(weighing, who, weighing_worth_at(weighing, &aimed, who));
        }
    }
    return total;
}

static void keep_centre(Centres *centres, Square at, Worth worth)
{
    int place = CENTRES_KEPT;
    for (int i = CENTRES_KEPT - 1; i >= 0; i--) {
        if (centres->worth[i] > 0 && square_equal(centres->at[i], at)) {
            return;
        }
        place = worth > centres->worth[i] ? i : place;
    }
    for (int i = CENTRES_KEPT - 1; i >= place; i--) {
        centres->at[i] = i == place ? at : centres->at[i - 1];
        centres->worth[i] = i == place ? worth : centres->worth[i - 1];
    }
}

/* Tries the centres from which the area would cover that creature. */
static void seek_centres(Weighing *weighing, CreatureId mark, Centres *centres)
{
    const Battle *battle = weighing->mind->battle;
    const Body body = battle->creatures[mark].body;
    const int size = area_size(battle, &weighing->casting);
    const int radius = weighing->spell->shape == SHAPE_BLOCK ? size / 2 : size;
    const Body bounds = body_grown(body, radius);
    const Body self = weighing->mind->self->body;
    const int reach = reach_of(weighing);
    if (body_gap(self, bounds) > reach) {
        return;
    }
    Crowd crowd;
    gather_crowd(&crowd, weighing, body, 3 * radius);
    if (!is_promising(weighing, crowd.most)) {
        return;
    }
    const Worth *least = &centres->worth[CENTRES_KEPT - 1];
    FOR_EACH_SQUARE (centre, bounds) {
        if (crowd.most <= *least) {
            return;
        }
        const Worth worth = body_gap(self, body_of_square(centre)) <= reach
                                ? guess_centre(weighing, centre, size, &crowd)
                                : 0;
        if (worth > *least && ground_is_clear(battle_ground(battle), centre) &&
            battle_range(battle, body_of_square(centre), body) != NONE) {
            keep_centre(centres, centre, worth);
        }
    }
}

static void weigh_centres(Weighing *weighing)
{
    const Survey *survey = weighing->planner->survey;
    Centres centres = {0};
    if (weighing->spell->whom != WHOM_ENEMIES &&
        weighing_worth_on(weighing, weighing->casting.caster) >= 0) {
        seek_centres(weighing, weighing->casting.caster, &centres);
    }
    for (int i = 0; i < int_min(survey->foe_count, FOES_AIMED_AT); i++) {
        if (weighing->spell->whom != WHOM_ALLIES && is_mark(weighing, survey->foes[i])) {
            seek_centres(weighing, survey->foes[i], &centres);
        }
    }
    for (int i = 0; i < CENTRES_KEPT && is_promising(weighing, centres.worth[i]); i++) {
        Casting casting = weighing->casting;
        casting.aim.at = centres.at[i];
        offer_from_nearest(weighing, casting, 0);
    }
}

/* Oil by each foe, and the nearest to itself, which may be the end of a slick that leads to them.
 */
static void weigh_oil(Weighing *weighing)
{
    const Survey *survey = weighing->planner->survey;
    const Battle *battle = weighing->mind->battle;
    Casting casting = weighing->casting;
    if (footing_find_oil(battle, weighing->mind->self->body, casting_range(battle, &casting),
                         &casting.aim.at)) {
        offer_from_nearest(weighing, casting, 0);
    }
    for (int i = 0; i < int_min(survey->foe_count, FOES_AIMED_AT); i++) {
        const Body foe = battle->creatures[survey->foes[i]].body;
        if (footing_find_oil(battle, foe, TERRAIN_BURST_MAX, &casting.aim.at) &&
            could_reach(weighing, body_of_square(casting.aim.at))) {
            offer_from_nearest(weighing, casting, 0);
        }
    }
}

/* It steps away only to break a hold. */
static void weigh_teleport(Weighing *weighing)
{
    const Mind *mind = weighing->mind;
    const Survey *survey = weighing->planner->survey;
    if (weighing->is_grudged && !thrift_is_rescue(survey, weighing->spell, mind->who)) {
        return;
    }
    Casting casting = weighing->casting;
    const Body bounds = body_grown(mind->self->body, creature_is(mind->self, STATE_ROOTED) ? 6 : 0);
    FOR_EACH_SQUARE (square, bounds) {
        casting.aim.at = square;
        if (casting_check_aim(mind->battle, &casting) == ALLOWED) {
            offer(weighing, &casting,
                  survey->threats[mind->who].total / 2 - survey_exposure(survey, square) -
                      2 * footing_cost(survey, square));
        }
    }
}

/* What is left of a spell's worth after the chance that it fails or is interrupted, and a little
 * for using it up, so that a cheap spell or a blow is preferred where it does as well. */
static int net_percent(const Mind *mind, int ability, const Spell *spell)
{
    if (mind->self->casting != NONE) {
        return HUNDRED;
    }
    const AbilityKind kind = mind->self->profile->abilities[ability].kind;
    int percent = HUNDRED - ability_failure(mind->battle, mind->who, ability);
    if (kind == ABILITY_ITEM || kind == ABILITY_POTION) {
        percent = percent * 3 / 4;
    } else if (kind == ABILITY_MANA || kind == ABILITY_GRACE) {
        percent = percent * (HUNDRED - int_min(spell->cost, 50)) / HUNDRED;
    }
    if (ability_delay(mind->battle, mind->who, ability) > 0 &&
        !creature_is(mind->self, STATE_STEADY)) {
        const bool is_engaged = creature_is_engaged(mind->battle, mind->who, mind->self->body.at);
        percent = percent * (is_engaged ? 75 : 90) / HUNDRED;
    }
    return percent;
}

void plan_ability(Planner *planner, int ability)
{
    const Mind *mind = planner->survey->mind;
    const Battle *battle = mind->battle;
    const Casting casting = casting_of(battle, mind->who, ability);
    if (manoeuvres_cover(battle, &casting)) {
        plan_manoeuvre(planner, ability);
        return;
    }
    Weighing weighing;
    weighing_start(&weighing, planner, &casting);
    weighing.percent = net_percent(mind, ability, weighing.spell);
    weighing.is_grudged = thrift_grudges(planner->survey, ability);
    weighing.may_move =
        planner->move > 0 && mind->self->profile->abilities[ability].kind != ABILITY_POWER;
    if (spell_only_summons(weighing.spell)) {
        if (summoner_aim(mind, &weighing.casting)) {
            /* One that it has begun is worth finishing, however little is left to do. */
            offer(&weighing, &weighing.casting, mind->self->casting != NONE);
        }
        return;
    }
    if (spell_kindles(battle, weighing.spell) && spell_is_area(weighing.spell) &&
        weighing.spell->shape != SHAPE_AROUND) {
        weigh_oil(&weighing);
    }
    switch (casting_shape(battle, &weighing.casting)) {
    case SHAPE_SELF:
        offer(&weighing, &weighing.casting, weighing_worth_on(&weighing, mind->who));
        break;
    case SHAPE_ONE:
    case SHAPE_FALLEN:
        weigh_single_targets(&weighing);
        break;
    case SHAPE_SEVERAL:
        weigh_several(&weighing);
        break;
    case SHAPE_POINT:
        weigh_teleport(&weighing);
        break;
    case SHAPE_BURST:
    case SHAPE_BLOCK:
        weigh_centres(&weighing);
        break;
    default:
        weigh_rays(&weighing);
    }
}
