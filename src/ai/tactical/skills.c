#include "ai/tactical/skills.h"

#include "ai/tactical/mission.h"
#include "rules/feat.h"
#include "rules/peril.h"

/* Per cent of the worth at stake. */
enum {
    PACIFYING = 70,   /* less than felling: an area spell may wake the foe again */
    RECRUITING = 120, /* a wounded foe is taken off one side and put on the other */
    A_ROUND_LATER = 70,
    BY_A_LEAP = 90, /* so that it walks where walking would do */
    REGAINING = 40,
};

static Feat feat_here(const Mind *mind, Skill skill)
{
    return feat_of(mind->battle, mind->who, skill, mind->self->body.at);
}

static bool is_allowed(const Mind *mind, Feat feat)
{
    return feat_check(mind->battle, feat) == ALLOWED;
}

static bool is_ready(const Mind *mind, Skill skill)
{
    return skill_check(mind->battle, mind->who, skill) == ALLOWED;
}

static void offer(Planner *planner, Feat feat, Worth worth)
{
    planner_offer(planner,
                  (Plan){worth, feat.from, planner->survey->mind->self->set, feat_command(feat)});
}

static void consider_swaying(Planner *planner, Feat feat, int percent)
{
    const Survey *survey = planner->survey;
    if (!is_allowed(survey->mind, feat)) {
        return;
    }
    const FeatForecast forecast = feat_forecast(survey->mind->battle, feat);
    Worth worth = 0;
    for (int i = 0; i < forecast.foe_count; i++) {
        const FeatFoe foe = forecast.foes[i];
        const Creature *creature = &survey->mind->battle->creatures[foe.who];
        /* One who is already out of the fight, or nearly dead, is less of a prize. */
        const Worth prize = (Worth)survey->threats[foe.who].total *
                            (creature->hp + creature->profile->max_hp) /
                            (2 * (Worth)creature->profile->max_hp);
        const bool is_out =
            creature_is(creature, STATE_HELPLESS | STATE_PACIFIED) || creature_is_fleeing(creature);
        worth += percent_of(is_out ? prize / 3 : prize, foe.chance);
    }
    offer(planner, feat, percent_of(worth, percent));
}

static void plan_song(Planner *planner)
{
    Feat song = feat_here(planner->survey->mind, SKILL_SINGING);
    for (int i = 0; i < planner_vantages(planner); i++) {
        song.from = planner->vantages[i];
        consider_swaying(planner, song, PACIFYING);
    }
}

static void plan_speech(Planner *planner)
{
    const Mind *mind = planner->survey->mind;
    Feat speech = feat_here(mind, SKILL_ORATORY);
    for (int who = 0; who < mind->battle->creature_count; who++) {
        speech.at = mind->battle->creatures[who].body.at;
        if (mind_is_foe(mind, &mind->battle->creatures[who])) {
            consider_swaying(planner, speech, RECRUITING);
        }
    }
}

/* Hiding gives up this turn's blows for the backstab's gain on the next. */
static void plan_hiding(Planner *planner)
{
    const Survey *survey = planner->survey;
    const Mind *mind = survey->mind;
    const Feat hide = feat_here(mind, SKILL_HIDE);
    if (survey->foe_count == 0 || survey->is_impatient || mission_needs_sight(mind) ||
        !is_allowed(mind, hide)) {
        return;
    }
    const CreatureId foe = survey->foes[0];
    const Worth blows = survey->threats[mind->who].melee;
    const Worth gain =
        survey_harm(survey, foe, blows * int_max(mind->self->profile->backstab, 2), 0) -
        survey_harm(survey, foe, blows, 0);
    offer(planner, hide,
          percent_of(percent_of(gain, A_ROUND_LATER), feat_forecast(mind->battle, hide).chance));
}

static void plan_leaps(Planner *planner)
{
    const Survey *survey = planner->survey;
    const Mind *mind = survey->mind;
    Feat leap = feat_here(mind, SKILL_JUMPING);
    const Body landings =
        body_grown(mind->self->body, profile_talent(mind->self->profile, SKILL_JUMPING)->range);
    FOR_EACH_SQUARE (landing, landings) {
        leap.at = landing;
        if (!is_allowed(mind, leap) || trap_in_the_way(mind->battle, mind->who, landing) != NONE) {
            continue;
        }
        for (int i = 0; i < survey->foe_count; i++) {
            const Attack attack = {mind->who, survey->foes[i], landing, mind->self->set,
                                   OCCASION_TURN};
            if (attack_check(mind->battle, attack) == ALLOWED) {
                offer(planner, leap, percent_of(survey_attack(survey, attack), BY_A_LEAP));
            }
        }
    }
}

/* In the thick of a fight it stops to rest only when it is running out. */
static void plan_rest(Planner *planner, Skill skill)
{
    const Survey *survey = planner->survey;
    const Creature *self = survey->mind->self;
    const Feat rest = feat_here(survey->mind, skill);
    if (!is_allowed(survey->mind, rest)) {
        return;
    }
    const FeatForecast gain = feat_forecast(survey->mind->battle, rest);
    const Profile *profile = self->profile;
    Worth worth = 2 * self->hp < profile->max_hp
                      ? survey_harm(survey, rest.who, (Worth)gain.hp * HUNDRED, 0)
                      : 0;
    if (4 * self->grace < profile->max_grace) {
        worth +=
            (Worth)survey->threats[rest.who].total * gain.grace / int_max(profile->max_grace, 1);
    }
    offer(planner, rest, percent_of(worth, REGAINING));
}

void plan_skills(Planner *planner)
{
    const Mind *mind = planner->survey->mind;
    if (mind->self->profile->talent_count == 0) {
        return;
    }
    if (is_ready(mind, SKILL_SINGING)) {
        plan_song(planner);
    }
    if (is_ready(mind, SKILL_ORATORY)) {
        plan_speech(planner);
    }
    if (is_ready(mind, SKILL_JUMPING) && planner->move > 0) {
        plan_leaps(planner);
    }
    plan_hiding(planner);
    plan_rest(planner, SKILL_MEDITATION);
    plan_rest(planner, SKILL_PRAYING);
}

/* The first use of the skill on a square next to it. */
static bool pick_adjacent(const Mind *mind, Skill skill, Command *command)
{
    if (!is_ready(mind, skill)) {
        return false;
    }
    Feat feat = feat_here(mind, skill);
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        feat.at = square_step(feat.from, direction);
        if (is_allowed(mind, feat)) {
            *command = feat_command(feat);
            return true;
        }
    }
    return false;
}

bool skills_pick_theft(const Mind *mind, Command *theft)
{
    return mind->self->casting == NONE && pick_adjacent(mind, SKILL_STEALING, theft);
}

static bool expects_company(const Survey *survey)
{
    if (survey->foe_count == 0) {
        return false;
    }
    const Creature *foe = &survey->mind->battle->creatures[survey->foes[0]];
    return body_gap(survey->mind->self->body, foe->body) <= foe->profile->move + 1;
}

bool skills_pick_pastime(const Survey *survey, Command *pastime)
{
    static const Skill quiet_ones[] = {SKILL_MEDITATION, SKILL_PRAYING, SKILL_FIND_TRAPS};
    const Mind *mind = survey->mind;
    *pastime = feat_command(feat_here(mind, SKILL_HIDE));
    if (mind->self->profile->talent_count == 0) {
        return false;
    }
    if ((!mission_needs_sight(mind) && mind_allows(mind, *pastime)) ||
        (!creature_is_engaged(mind->battle, mind->who, mind->self->body.at) &&
         pick_adjacent(mind, SKILL_REMOVE_TRAPS, pastime))) {
        return true;
    }
    for (int i = 0; i < COUNT_OF(quiet_ones) && !expects_company(survey); i++) {
        *pastime = feat_command(feat_here(mind, quiet_ones[i]));
        if (mind_allows(mind, *pastime)) {
            return true;
        }
    }
    return false;
}

static bool is_sound_leap(const Mind *mind, Feat leap)
{
    return is_allowed(mind, leap) && trap_in_the_way(mind->battle, mind->who, leap.at) == NONE &&
           peril_under(mind->battle, mind->who, leap.at) == NONE;
}

/* Whether the leap does better than the two steps that it stands in for. */
static bool beats_walking(const Mind *mind, Feat leap, Direction first, Direction second)
{
    const Battle *battle = mind->battle;
    const Square between = square_step(leap.from, first);
    return !battle_has_room(battle, mind->who, between) ||
           trap_in_the_way(battle, mind->who, between) != NONE ||
           peril_under(battle, mind->who, between) != NONE ||
           step_cost(battle, mind->who, leap.from, first) +
                   step_cost(battle, mind->who, between, second) >
               feat_forecast(battle, leap).cost + DIAGONAL_COST;
}

bool skills_leap_along(const Mind *mind, Command *way)
{
    Feat leap = feat_here(mind, SKILL_JUMPING);
    for (int step = 0; step + 1 < way->step_count && is_ready(mind, SKILL_JUMPING); step++) {
        const Square between = square_step(leap.from, way->steps[step]);
        leap.at = square_step(between, way->steps[step + 1]);
        if (is_sound_leap(mind, leap) &&
            beats_walking(mind, leap, way->steps[step], way->steps[step + 1])) {
            if (step == 0) {
                *way = feat_command(leap);
                return true;
            }
            way->step_count = step;
        }
        leap.from = between;
    }
    return false;
}

bool skills_leap_gap(const Mind *mind, Body foe, Command *leap)
{
    if (!is_ready(mind, SKILL_JUMPING)) {
        return false;
    }
    const Body self = mind->self->body;
    const int span = profile_talent(mind->self->profile, SKILL_JUMPING)->range;
    const Body landings = body_grown(body_of_square(self.at), span);
    Feat feat = feat_here(mind, SKILL_JUMPING);
    int least = body_gap(self, foe);
    FOR_EACH_SQUARE (landing, landings) {
        feat.at = landing;
        const int gap = body_gap(body_moved(self, landing), foe);
        if (gap < least && is_sound_leap(mind, feat) &&
            !line_can_be_walked(battle_ground(mind->battle), self.at, landing)) {
            least = gap;
            *leap = feat_command(feat);
        }
    }
    return least < body_gap(self, foe);
}
