/* Aims a spell, an item or a power, and forecasts what it would do to each creature caught. */
#include "screens/battle/plan.h"

Casting planner_casting(const Planner *planner)
{
    Casting casting = casting_of(&planner->battle, planner->who, planner->intent.ability);
    casting.aim = planner->intent.picked;
    return casting;
}

bool planner_must_begin(const Planner *planner)
{
    return planner_creature(planner)->casting == NONE &&
           ability_delay(&planner->battle, planner->who, planner->intent.ability) > 0;
}

/* The fallen may lie under somebody, so the one that the spell can take is preferred. */
static CreatureId target_at(const Battle *battle, const Casting *casting, Square square)
{
    for (int who = 0; who < battle->creature_count; who++) {
        if (body_contains(battle->creatures[who].body, square) &&
            casting_check_target(battle, casting, (CreatureId)who) == ALLOWED) {
            return (CreatureId)who;
        }
    }
    return battle_occupant(battle, square);
}

static void add_target(Aim *aim, CreatureId target)
{
    for (int i = 0; i < aim->target_count; i++) {
        if (aim->targets[i] == target) {
            return;
        }
    }
    aim->targets[aim->target_count++] = target;
}

void plan_cast(Planner *planner, const Cursor *cursor)
{
    const Battle *battle = &planner->battle;
    Plan *plan = &planner->plan;
    plan->casting = planner_casting(planner);
    plan->casting.aim.at = spot_square(cursor->spot);
    if (casting_target_limit(battle, &plan->casting) > 0) {
        plan->target = target_at(battle, &plan->casting, plan->casting.aim.at);
        if (plan->target == NONE) {
            return;
        }
        add_target(&plan->casting.aim, plan->target);
    }
    plan->kind = PLAN_CAST;
    plan->refusal = casting_check_aim(battle, &plan->casting);
    if (plan->refusal == ALLOWED) {
        area_of(battle, &plan->casting, &plan->area);
        plan->victim_count = forecast_spell(battle, &plan->casting, &plan->area, plan->victims);
    }
}
