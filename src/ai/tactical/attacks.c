/* Weighs every blow and shot within reach this turn. */
#include "ai/tactical/plan.h"

static void offer_attack(Planner *planner, Attack attack, Worth worth)
{
    const Creature *self = planner->survey->mind->self;
    /* All else equal, it keeps what it holds, and a shield is worth a little damage. */
    const int ac_change = self->profile->sets[attack.set].ac - creature_weapon(self)->ac;
    worth -= attack.set == self->set ? 0 : percent_of(worth, int_clamp(4 * ac_change, -20, 20) + 1);
    planner_offer(
        planner, (Plan){worth, attack.from, attack.set, command_of(COMMAND_ATTACK, attack.target)});
}

static void consider(Planner *planner, Attack attack)
{
    if (attack_check(planner->survey->mind->battle, attack) == ALLOWED) {
        offer_attack(planner, attack, survey_attack(planner->survey, attack));
    }
}

/* Every side of a foe is worth the same but its back, so `worths` is worked out twice at most. */
static void consider_side(Planner *planner, Attack attack, Worth worths[static 2])
{
    const Mind *mind = planner->survey->mind;
    const Creature *foe = &mind->battle->creatures[attack.target];
    const Body self = mind->self->body;
    const bool is_behind =
        foe->was_attacked && direction_between(attack.from, foe->body.at) == foe->facing;
    Worth *worth = &worths[is_behind];
    if ((*worth != NONE && !planner_has_room(planner, *worth)) ||
        square_distance(self.at, attack.from) > planner->move / STRAIGHT_COST ||
        !battle_has_room(mind->battle, mind->who, attack.from) ||
        !battle_adjacent(mind->battle, body_moved(self, attack.from), foe->body)) {
        return;
    }
    if (*worth == NONE) {
        *worth = attack_check(mind->battle, attack) == ALLOWED
                     ? survey_attack(planner->survey, attack)
                     : 0;
    }
    offer_attack(planner, attack, *worth);
}

/* The nearest side goes first: it is usually the best, and then no other needs a path found. */
static void consider_melee(Planner *planner, Attack attack)
{
    const Mind *mind = planner->survey->mind;
    const Body anchors =
        body_anchors_round(mind->self->body, mind->battle->creatures[attack.target].body);
    const Square nearest = body_nearest(anchors, mind->self->body.at);
    Worth worths[2] = {NONE, NONE};
    attack.from = nearest;
    consider_side(planner, attack, worths);
    FOR_EACH_SQUARE (from, anchors) {
        attack.from = from;
        if (!square_equal(from, nearest)) {
            consider_side(planner, attack, worths);
        }
    }
}

/* A clear shot at short range is not worth moving to better. */
static void consider_shots(Planner *planner, Attack attack)
{
    const Battle *battle = planner->survey->mind->battle;
    if (attack_check(battle, attack) == ALLOWED && strike_plan(battle, attack).range_bonus == 0) {
        return;
    }
    const int count = planner_vantages(planner);
    for (int i = 1; i < count; i++) {
        attack.from = planner->vantages[i];
        consider(planner, attack);
    }
}

/* A weapon that is thrown is gone, so one with nothing to follow it is kept for the melee. */
static bool is_for_shooting(const Creature *self, int set)
{
    const WeaponSet *weapon = &self->profile->sets[set];
    return weapon->range > 1 && (!weapon->is_melee || self->missiles[set] != 1);
}

void plan_attacks(Planner *planner)
{
    const Survey *survey = planner->survey;
    const Mind *mind = survey->mind;
    const Creature *self = mind->self;
    const int steps = planner->move / STRAIGHT_COST;
    for (int i = 0; i < survey->foe_count; i++) {
        const CreatureId foe = survey->foes[i];
        const int gap = body_gap(self->body, mind->battle->creatures[foe].body);
        if (attack_check_target(mind->battle, mind->who, foe) != ALLOWED) {
            continue;
        }
        for (int set = 0; set < self->profile->set_count; set++) {
            const WeaponSet *weapon = &self->profile->sets[set];
            const Attack attack = {mind->who, foe, self->body.at, set, OCCASION_TURN};
            if ((set != self->set && self->has_switched) || !weapon_set_is_at_hand(self, set) ||
                gap > steps + weapon->range + 1) {
                continue;
            }
            if (gap <= 1 || is_for_shooting(self, set)) {
                consider(planner, attack);
            }
            if (weapon->is_melee && steps > 0) {
                consider_melee(planner, attack);
            }
            if (is_for_shooting(self, set) && steps > 0 && !self->has_moved) {
                consider_shots(planner, attack);
            }
        }
    }
}
