/* Draws a Planner's reach and plan into an Overlay. */
#include "screens/battle/plan.h"

#include "screens/battle/wording.h"

#include <string.h>

static void mark_bodies(Overlay *overlay, const Flood *flood, Body body, uint8_t set, uint8_t clear)
{
    for (int i = 0; i < flood->count; i++) {
        const Body there = body_moved(body, flood->squares[i]);
        FOR_EACH_SQUARE (square, there) {
            uint8_t *bits = &overlay->squares[map_index(flood->map, square)];
            *bits = (uint8_t)((*bits | set) & ~clear);
        }
    }
}

static void mark_reach(const Planner *planner, Overlay *overlay)
{
    const Body body = planner_creature(planner)->body;
    if (planner->reach.shortest.count > 1) {
        mark_bodies(overlay, &planner->reach.shortest, body, SQUARE_IN_REACH | SQUARE_RISKY, 0);
        mark_bodies(overlay, &planner->reach.safe, body, 0, SQUARE_RISKY);
    }
}

static void mark_path(const Planner *planner, Overlay *overlay)
{
    const Plan *plan = &planner->plan;
    overlay->path[0] = planner_creature(planner)->body.at;
    for (int i = 0; i < plan->move.step_count; i++) {
        overlay->path[i + 1] = square_step(overlay->path[i], (Direction)plan->move.steps[i]);
    }
    overlay->path_length = plan->move.step_count + 1;
    for (int i = 0; i < plan->risk_count; i++) {
        const Hazard *hazard = &plan->risks[i].hazard;
        const bool comes_first = hazard->attacker != NONE && hazard->occasion == OCCASION_FREE;
        overlay->is_hazard[hazard->step + !comes_first] = true;
    }
}

static void mark_attack(const Planner *planner, Overlay *overlay)
{
    const Plan *plan = &planner->plan;
    const AttackOption *option = &plan->options[planner->intent.set];
    overlay->creatures[plan->target].is_target = true;
    if (option->refusal == ALLOWED && option->is_in_reach) {
        overlay->creatures[plan->target].at_risk = (int16_t)option->forecast.most;
        overlay->has_shot = option->forecast.strike.is_ranged;
        overlay->shot_at = spot_of_body(planner->battle.creatures[plan->target].body);
    }
}

static void mark_range(const Planner *planner, Overlay *overlay)
{
    const Battle *battle = &planner->battle;
    const Map *map = &battle->setup->map;
    Casting casting = planner_casting(planner);
    const bool takes_square = casting_target_limit(battle, &casting) == 0;
    const Body caster = planner_creature(planner)->body;
    const int range = casting_range(battle, &casting);
    const Body whole = {square_at(0, 0), map->width, map->height};
    FOR_EACH_SQUARE (square, whole) {
        casting.aim.at = square;
        const Body there = body_of_square(square);
        const int distance =
            body_gap(caster, there) <= range ? battle_range(battle, caster, there) : NONE;
        if (distance != NONE && distance <= range && map_is_passable(map, square) &&
            (!takes_square || casting_check_aim(battle, &casting) == ALLOWED)) {
            overlay->squares[map_index(map, square)] |= SQUARE_IN_RANGE;
        }
    }
    for (int who = 0; who < battle->creature_count && !takes_square; who++) {
        overlay->creatures[who].is_candidate = planner_can_target(planner, (CreatureId)who);
    }
    for (int i = 0; i < casting.aim.target_count; i++) {
        CreatureMark *mark = &overlay->creatures[casting.aim.targets[i]];
        mark->is_target = true;
        text_format(mark->caption, sizeof mark->caption, "%d", i + 1);
    }
}

static void mark_victims(const Planner *planner, Overlay *overlay)
{
    const Plan *plan = &planner->plan;
    const Spell *spell = battle_spell(&planner->battle, plan->casting.spell);
    for (int i = 0; i < plan->area.square_count; i++) {
        overlay->squares[map_index(&planner->battle.setup->map, plan->area.squares[i])] |=
            SQUARE_COVERED;
    }
    for (const VictimForecast *victim = plan->victims; victim < plan->victims + plan->victim_count;
         victim++) {
        CreatureMark *mark = &overlay->creatures[victim->who];
        mark->is_target = true;
        mark->is_friendly_fire = victim_is_friendly_fire(victim, spell);
        mark->at_risk = (int16_t)victim->damage.max;
        text_copy(mark->caption, sizeof mark->caption, phrase_chance(victim->full_chance).text);
    }
}

void planner_mark(const Planner *planner, Overlay *overlay)
{
    const Plan *plan = &planner->plan;
    memset(overlay, 0, sizeof *overlay);
    overlay->has_set = true;
    overlay->set = planner->intent.set;
    if (planner->intent.skill != NONE) {
        plan_mark_skill(planner, overlay);
        return;
    }
    if (planner->intent.ability == NONE && battle_is_deploying(&planner->battle)) {
        plan_mark_deployment(planner, overlay);
        return;
    }
    (planner->intent.ability == NONE ? mark_reach : mark_range)(planner, overlay);
    if (plan->kind == PLAN_ATTACK) {
        mark_attack(planner, overlay);
    }
    if (plan->refusal == ALLOWED && plan->kind != PLAN_NOTHING) {
        (plan->kind == PLAN_CAST ? mark_victims : mark_path)(planner, overlay);
    }
}
