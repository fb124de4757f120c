/* Weighs every blow and shot within reach this turn. */
#include "ai/tactical/plan.h"

enum { ATTACKS_MAX = FOES_WEIGHED_MAX * WEAPON_SETS_MAX };

static void offer_attack(Planner *planner, Attack attack, Worth worth)
{
    const Creature *self = planner->survey->mind->self;
    /* All else equal, it keeps what it holds, and a shield is worth a little damage. */
    const int ac_change = self->profile->sets[attack.set].ac - creature_weapon(self)->ac;
    worth -= attack.set == self->set ? 0 : percent_of(worth, int_clamp(4 * ac_change, -20, 20) + 1);
    planner_offer(
        planner, (Plan){worth, attack.from, attack.set, command_of(COMMAND_ATTACK, attack.target)});
}

/* Returns what it is worth, or 0 if it cannot be made. */
static Worth consider(Planner *planner, Attack attack)
{
    if (attack_check(planner->survey->mind->battle, attack) != ALLOWED) {
        return 0;
    }
    const Worth worth = survey_attack(planner->survey, attack);
    offer_attack(planner, attack, worth);
    return worth;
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
    if ((*worth != NONE && !planner_has_room(planner, *worth - planner_leaving_risk(planner, attack.from))) ||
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

static void consider_shots(Planner *planner, Attack attack)
{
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

/* Bare hands that do no more than the weapon in them need not be weighed. */
static bool is_outclassed(const Creature *self, const WeaponSet *set)
{
    const WeaponSet *first = &self->profile->sets[0];
    return set != first && set->is_natural && first->range == 1 && !first->is_conjured &&
           !(set->tags & ~first->tags) && set->thac0 >= first->thac0 && set->rate <= first->rate &&
           dice_mean_doubled(set->small_dice) <= dice_mean_doubled(first->small_dice) &&
           (!self->has_switched || set != creature_weapon(self));
}

/* Every pairing of a foe that it could pick with a weapon set that could reach. Returns how many. */
static int list_attacks(const Planner *planner, Attack attacks[static ATTACKS_MAX])
{
    const Mind *mind = planner->survey->mind;
    const Creature *self = mind->self;
    int count = 0;
    for (int set = 0; set < self->profile->set_count; set++) {
        const WeaponSet *weapon = &self->profile->sets[set];
        if ((set != self->set && self->has_switched) || !weapon_set_is_at_hand(self, set) ||
            is_outclassed(self, weapon)) {
            continue;
        }
        for (int i = 0; i < planner->survey->foe_count; i++) {
            const CreatureId foe = planner->survey->foes[i];
            if (body_gap(self->body, mind->battle->creatures[foe].body) <=
                    planner->move / STRAIGHT_COST + weapon->range + 1 &&
                attack_check_target(mind->battle, mind->who, foe) == ALLOWED) {
                attacks[count++] = (Attack){mind->who, foe, self->body.at, set, OCCASION_TURN};
            }
        }
    }
    return count;
}

/* Attacks from where it stands go first, as they rule out many that would need a path. */
void plan_attacks(Planner *planner)
{
    const Battle *battle = planner->survey->mind->battle;
    const Creature *self = planner->survey->mind->self;
    Attack attacks[ATTACKS_MAX];
    const int count = list_attacks(planner, attacks);
    bool has_close_shot = false;
    for (int i = 0; i < count; i++) {
        const int gap = body_gap(self->body, battle->creatures[attacks[i].target].body);
        const bool is_shot = is_for_shooting(self, attacks[i].set);
        if ((gap <= 1 || is_shot) && consider(planner, attacks[i]) > 0 && is_shot) {
            has_close_shot = has_close_shot || strike_plan(battle, attacks[i]).range_bonus == 0;
        }
    }
    for (int i = 0; i < count && planner->move >= STRAIGHT_COST; i++) {
        if (self->profile->sets[attacks[i].set].is_melee) {
            consider_melee(planner, attacks[i]);
        }
        /* With a good shot at short range, it does not go looking for a better. */
        if (is_for_shooting(self, attacks[i].set) && !has_close_shot && !self->has_moved) {
            consider_shots(planner, attacks[i]);
        }
    }
}
