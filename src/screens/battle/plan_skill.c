/* Aims a skill, and marks where it could be aimed. */
#include "screens/battle/plan.h"

static Feat feat_at(const Planner *planner, Skill skill, Square at)
{
    return feat_of(&planner->battle, planner->who, skill, at);
}

static Body surroundings(const Planner *planner, Skill skill)
{
    const Creature *hero = planner_creature(planner);
    return body_grown(hero->body, profile_talent(hero->profile, skill)->range);
}

/* Whether a refusal tells only that the square was a poor one to ask about. */
static bool is_beside_the_point(Refusal refusal)
{
    return refusal == REFUSED_NO_FOE || refusal == REFUSED_FRIEND || refusal == REFUSED_NO_LINE ||
           refusal == REFUSED_OUT_OF_RANGE || refusal == REFUSED_BLOCKED;
}

Refusal planner_find_feat(const Planner *planner, Skill skill, Feat *feat)
{
    *feat = feat_at(planner, skill, planner_creature(planner)->body.at);
    Refusal telling = skill_check(&planner->battle, planner->who, skill);
    if (telling != ALLOWED || !skill_is_aimed(skill)) {
        return feat_check(&planner->battle, *feat);
    }
    telling = skill == SKILL_JUMPING ? REFUSED_BLOCKED : REFUSED_NO_FOE;
    const Body around = surroundings(planner, skill);
    FOR_EACH_SQUARE (square, around) {
        feat->at = square;
        const Refusal refusal = feat_check(&planner->battle, *feat);
        if (refusal == ALLOWED) {
            return ALLOWED;
        }
        telling = is_beside_the_point(refusal) ? telling : refusal;
    }
    return telling;
}

Feat planner_feat(const Planner *planner, Square at)
{
    return feat_at(planner, (Skill)planner->intent.skill, at);
}

/* A leap meets whatever a last step on to that square would. */
static void foresee_landing(Planner *planner, Square at)
{
    Plan *plan = &planner->plan;
    Battle then;
    battle_copy(&then, &planner->battle);
    battle_apply(&then, &(Event){EVENT_JUMPED, planner->who, .jumped = {at, 0}});
    Hazard hazards[PLAN_HAZARDS_MAX];
    plan->risk_count = landing_hazards(&then, planner->who, at, hazards, PLAN_HAZARDS_MAX);
    for (int i = 0; i < plan->risk_count; i++) {
        plan->risks[i].hazard = hazards[i];
        if (hazards[i].attacker != NONE) {
            Attack attack = attack_now(&then, hazards[i].attacker, planner->who);
            attack.occasion = hazards[i].occasion;
            plan->risks[i].forecast = forecast_attack(&then, attack);
        }
    }
}

void plan_skill(Planner *planner, Square at)
{
    Plan *plan = &planner->plan;
    const Feat feat = planner_feat(planner, at);
    plan->kind = PLAN_ORDER;
    plan->order = feat_command(feat);
    plan->refusal = feat_check(&planner->battle, feat);
    if (plan->refusal == ALLOWED && feat.skill == SKILL_JUMPING) {
        foresee_landing(planner, at);
    }
}

void plan_mark_skill(const Planner *planner, Overlay *overlay)
{
    const Battle *battle = &planner->battle;
    const Body around = surroundings(planner, (Skill)planner->intent.skill);
    FOR_EACH_SQUARE (square, around) {
        const Feat feat = planner_feat(planner, square);
        if (feat_check(battle, feat) != ALLOWED) {
            continue;
        }
        overlay->squares[map_index(&battle->setup->map, square)] = SQUARE_IN_RANGE;
        const FeatForecast odds = feat_forecast(battle, feat);
        if (odds.foe_count > 0) {
            CreatureMark *mark = &overlay->creatures[odds.foes[0].who];
            mark->is_candidate = true;
            text_format(mark->caption, sizeof mark->caption, "%d%%", odds.chance);
        }
    }
}
