/* Weighs one move: with which weapon, at whom, and from where. Where its user stands decides where
 * a push leads and whom a sweep meets, so nothing is carried from one square to the next. */
#include "ai/tactical/manoeuvres.h"

#include "ai/tactical/influence.h"
#include "ai/tactical/thrift.h"
#include "ai/tactical/weighing.h"
#include "rules/manoeuvre.h"

enum {
    /* Of its worth: a plain blow is preferred where it does nearly as well. */
    AT_WILL_PERCENT = 95,
    LIMITED_PERCENT = 85,
    MARKS_MAX = 6, /* the nearest foes are enough to walk up to */
};

bool manoeuvres_cover(const Battle *battle, const Casting *casting)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const Shape shape = casting_shape(battle, casting);
    return spell_strikes(spell) || shape == SHAPE_AROUND ||
           (shape <= SHAPE_ONE && casting_is_move(battle, casting));
}

static Worth victims_worth(const Survey *survey, const Casting *casting, const Area *area)
{
    const Battle *battle = survey->mind->battle;
    Worth total = 0;
    if (spell_strikes(battle_spell(battle, casting->spell))) {
        Strike strikes[CREATURES_MAX];
        const int count = manoeuvre_strikes(battle, casting, area, strikes);
        for (int i = 0; i < count; i++) {
            const CreatureId victim = strikes[i].attack.target;
            const bool is_allowed =
                !strikes[i].is_ranged || thrift_allows_shot(survey, casting->set, victim);
            total += is_allowed ? influence_of_blows(survey, casting, &strikes[i]) : 0;
        }
        return total;
    }
    for (int i = 0; i < area->victim_count; i++) {
        const Worth worth = influence_of_spell(survey, casting, area->victims[i]);
        total += worth < 0 ? worth * FRIENDLY_FIRE_WEIGHT : worth;
    }
    return total;
}

/* What its user gains afterwards is never the reason for a move. */
Worth manoeuvre_worth(const Survey *survey, const Casting *casting)
{
    Area area;
    area_of(survey->mind->battle, casting, &area);
    const Worth worth = victims_worth(survey, casting, &area);
    return worth > 0 ? worth + influence_of_aftermath(survey, casting) : worth;
}

/* The free attacks, guards and the like that a run meets, and where it leaves the runner. */
static Worth run_risk(const Survey *survey, const Casting *casting, Worth worth)
{
    const Mind *mind = survey->mind;
    Command run;
    if (casting->aim.target_count == 0 ||
        !manoeuvre_run(mind->battle, casting, casting->aim.targets[0], &run)) {
        return 0;
    }
    Worth risk = 0;
    Square at = casting->from;
    for (int step = 0; step < run.step_count; step++) {
        const Square next = square_step(at, run.steps[step]);
        CreatureId foes[NEIGHBOURS_MAX];
        for (int i = step_punishers(mind->battle, mind->who, at, next, foes); i > 0; i--) {
            risk += survey_blow_risk(survey, foes[i - 1], OCCASION_FREE);
        }
        Hazard hazards[NEIGHBOURS_MAX];
        for (int i = landing_hazards(mind->battle, mind->who, next, hazards, NEIGHBOURS_MAX); i > 0;
             i--) {
            risk += hazards[i - 1].attacker == NONE
                        ? survey->threats[mind->who].total / 2
                        : survey_blow_risk(survey, hazards[i - 1].attacker, OCCASION_GUARD);
        }
        at = next;
    }
    const Worth exposure = survey_exposure(survey, at) - survey_exposure(survey, casting->from);
    return risk + (exposure < worth * 3 / 4 ? exposure : worth * 3 / 4);
}

static void consider(Planner *planner, const Casting *casting)
{
    const Survey *survey = planner->survey;
    const Mind *mind = survey->mind;
    const bool stays = square_equal(casting->from, mind->self->body.at);
    if ((!stays && (planner_is_too_far(planner, casting->from) ||
                    !battle_has_room(mind->battle, mind->who, casting->from))) ||
        casting_check_aim(mind->battle, casting) != ALLOWED) {
        return;
    }
    const bool is_limited = ability_uses(mind->self, casting->ability) != UNLIMITED;
    const int percent = (is_limited ? LIMITED_PERCENT : AT_WILL_PERCENT) *
                        (HUNDRED - ability_failure(mind->battle, mind->who, casting->ability));
    const Worth worth = percent_of(manoeuvre_worth(survey, casting), percent / HUNDRED);
    if (planner_has_room(planner, worth)) {
        planner_offer(planner, (Plan){worth - run_risk(survey, casting, worth), casting->from,
                                      casting->set, mind_cast(mind, casting)});
    }
}

static bool may_walk(const Planner *planner, const Casting *casting)
{
    return planner->move >= STRAIGHT_COST &&
           planner->survey->mind->self->profile->abilities[casting->ability].kind != ABILITY_POWER;
}

static void consider_beside(Planner *planner, Casting casting, Body mark)
{
    const Body self = planner->survey->mind->self->body;
    const Body anchors = body_anchors_round(self, mark);
    FOR_EACH_SQUARE (from, anchors) {
        casting.from = from;
        if (!square_equal(from, self.at)) {
            consider(planner, &casting);
        }
    }
}

/* The last square of a straight walk at the target from which it is still within range. */
static void consider_run_up(Planner *planner, Casting casting, Body mark)
{
    const Mind *mind = planner->survey->mind;
    const int range = casting_range(mind->battle, &casting);
    Body body = mind->self->body;
    while (body_gap(body, mark) > int_max(range, 1)) {
        body.at = square_step(body.at, direction_between(body.at, body_nearest(mark, body.at)));
    }
    casting.from = body.at;
    if (!square_equal(body.at, mind->self->body.at)) {
        consider(planner, &casting);
    }
}

static void consider_mark(Planner *planner, Casting casting, CreatureId who, bool is_near)
{
    const Mind *mind = planner->survey->mind;
    const Body mark = mind->battle->creatures[who].body;
    const int range = casting_range(mind->battle, &casting);
    const bool is_around = casting_shape(mind->battle, &casting) == SHAPE_AROUND;
    if (body_gap(mind->self->body, mark) > range + planner->move / STRAIGHT_COST) {
        return;
    }
    casting_aim_at(mind->battle, &casting, who);
    casting.aim.target_count = int_min(casting_target_limit(mind->battle, &casting), 1);
    if (!is_around) {
        consider(planner, &casting);
    }
    if (is_near && may_walk(planner, &casting)) {
        (range <= 1 || is_around ? consider_beside : consider_run_up)(planner, casting, mark);
    }
}

/* The nearest that it can take. */
static void consider_several(Planner *planner, Casting casting)
{
    const Survey *survey = planner->survey;
    const Battle *battle = survey->mind->battle;
    Aim *aim = &casting.aim;
    for (int i = 0;
         i < survey->foe_count && aim->target_count < casting_target_limit(battle, &casting); i++) {
        if (casting_check_target(battle, &casting, survey->foes[i]) == ALLOWED) {
            aim->targets[aim->target_count++] = survey->foes[i];
        }
    }
    consider(planner, &casting);
}

static void consider_friends(Planner *planner, const Casting *casting)
{
    const Mind *mind = planner->survey->mind;
    for (int who = 0; who < mind->battle->creature_count; who++) {
        const Creature *friend = &mind->battle->creatures[who];
        if (friend->side == mind->self->side && friend->status <= STATUS_DYING) {
            const bool is_in_need =
                !creature_stands(friend) || 2 * friend->hp <= friend->profile->max_hp ||
                creature_is_engaged(mind->battle, (CreatureId)who, friend->body.at);
            consider_mark(planner, *casting, (CreatureId)who, is_in_need);
        }
    }
}

static void consider_aims(Planner *planner, const Casting *casting)
{
    const Survey *survey = planner->survey;
    const Battle *battle = survey->mind->battle;
    const Shape shape = casting_shape(battle, casting);
    const bool is_for_friends = battle_spell(battle, casting->spell)->whom == WHOM_ALLIES;
    if (shape == SHAPE_SELF || shape == SHAPE_AROUND) {
        consider(planner, casting);
    } else if (is_for_friends) {
        consider_friends(planner, casting);
    } else if (shape == SHAPE_SEVERAL) {
        consider_several(planner, *casting);
    }
    for (int i = 0; i < survey->foe_count && shape != SHAPE_SELF && !is_for_friends; i++) {
        consider_mark(planner, *casting, survey->foes[i], i < MARKS_MAX);
    }
}

/* Any plan at all keeps it from closing in, so a move that hurts nobody must wait for the foe to be
 * near, and is dropped when the fight has stalled. */
static bool is_timely(const Survey *survey, const Spell *spell)
{
    if (spell_strikes(spell) || effects_have(&spell->effects, EFFECT_DAMAGE) ||
        effects_have(&spell->effects, EFFECT_HEAL)) {
        return true;
    }
    const Mind *mind = survey->mind;
    return !survey->is_impatient && survey->foe_count > 0 &&
           body_gap(mind->self->body, mind->battle->creatures[survey->foes[0]].body) <=
               creature_reach(mind->self);
}

void plan_manoeuvre(Planner *planner, int ability)
{
    const Mind *mind = planner->survey->mind;
    Casting casting = casting_of(mind->battle, mind->who, ability);
    const Spell *spell = battle_spell(mind->battle, casting.spell);
    if (mind->self->casting == NONE &&
        (!is_timely(planner->survey, spell) || thrift_grudges(planner->survey, ability))) {
        return;
    }
    int sets[WEAPON_SETS_MAX];
    const int count = manoeuvre_sets(mind->self, spell, sets);
    for (int i = 0; i < count; i++) {
        casting.set = sets[i];
        if (casting.set == mind->self->set ||
            (mind->self->casting == NONE && !attacks_pass_over(mind->self, casting.set))) {
            consider_aims(planner, &casting);
        }
    }
}
