/* Weighs every blow and shot within reach this turn. */
#include "ai/tactical/plan.h"
#include "ai/tactical/thrift.h"

enum {
    ATTACKS_MAX = FOES_WEIGHED_MAX * WEAPON_SETS_MAX
};

/* All else equal, it keeps what it holds, and a shield is worth a little damage. */
static Worth attack_worth(const Planner *planner, Attack attack)
{
    const Mind *mind = planner->survey->mind;
    if (attack_check(mind->battle, attack) != ALLOWED) {
        return 0;
    }
    const Creature *self = mind->self;
    const Worth worth = survey_attack(planner->survey, attack);
    const int ac_change = self->profile->sets[attack.set].ac - creature_weapon(self)->ac;
    return attack.set == self->set
               ? worth
               : worth - percent_of(worth, int_clamp(4 * ac_change, -20, 20) + 1);
}

static void offer_attack(Planner *planner, Attack attack, Worth worth)
{
    planner_offer(
        planner, (Plan){worth, attack.from, attack.set, command_of(COMMAND_ATTACK, attack.target)});
}

/* Returns what it is worth, or 0 if it cannot be made. */
static Worth consider(Planner *planner, Attack attack)
{
    const Worth worth = attack_worth(planner, attack);
    offer_attack(planner, attack, worth);
    return worth;
}

/* One foe, being weighed from each side. */
typedef struct {
    Worth worths[2]; /* every side is worth the same but its back; NONE until worked out */
    Worth least_exposure;
} Sides;

static void consider_side(Planner *planner, Attack attack, Sides *sides)
{
    const Mind *mind = planner->survey->mind;
    const Creature *foe = &mind->battle->creatures[attack.target];
    const Body self = body_moved(mind->self->body, attack.from);
    if (planner_is_too_far(planner, attack.from) ||
        square_equal(attack.from, mind->self->body.at)) {
        return;
    }
    Worth *worth = &sides->worths[creature_has_back_to(foe, attack.from)];
    if ((*worth != NONE &&
         !planner_has_room_at(planner, *worth, attack.from, sides->least_exposure)) ||
        !battle_has_room(mind->battle, mind->who, attack.from) ||
        !battle_adjacent(mind->battle, self, foe->body)) {
        return;
    }
    if (*worth == NONE) {
        *worth = attack_worth(planner, attack);
    }
    offer_attack(planner, attack, *worth);
}

/* The nearest side goes first: it is usually the best, and then no other needs a path found.
 * `worth_here` is that of striking without a step, or 0. */
static void consider_melee(Planner *planner, Attack attack, Worth worth_here)
{
    const Mind *mind = planner->survey->mind;
    const Creature *foe = &mind->battle->creatures[attack.target];
    const Body anchors = body_anchors_round(mind->self->body, foe->body);
    const Square nearest = body_nearest(anchors, mind->self->body.at);
    Sides sides = {{NONE, NONE}, survey_exposure_beside(planner->survey, attack.target)};
    if (worth_here > 0 && body_is_near(mind->self->body, foe->body)) {
        sides.worths[creature_has_back_to(foe, attack.from)] = worth_here;
    }
    attack.from = nearest;
    consider_side(planner, attack, &sides);
    /* No side is nearer, so if the front is not worth that step, only the back may be. */
    const bool is_front_open = sides.worths[false] == NONE ||
                               planner_has_room_beside(planner, sides.worths[false], nearest,
                                                       foe->body, sides.least_exposure);
    if (!is_front_open && !creature_has_back(foe)) {
        return;
    }
    FOR_EACH_SQUARE (from, anchors) {
        attack.from = from;
        if (!square_equal(from, nearest) && (is_front_open || creature_has_back_to(foe, from))) {
            consider_side(planner, attack, &sides);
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
static bool is_for_shooting(const Survey *survey, Attack attack)
{
    const Creature *self = survey->mind->self;
    const WeaponSet *weapon = &self->profile->sets[attack.set];
    return weapon->range > 1 && (!weapon->is_melee || self->missiles[attack.set] != 1) &&
           thrift_allows_shot(survey, attack.set, attack.target);
}

bool attacks_pass_over(const Creature *self, int index)
{
    const WeaponSet *set = &self->profile->sets[index];
    const WeaponSet *first = &self->profile->sets[0];
    return set != first && set->is_natural && first->range == 1 && !first->is_conjured &&
           !(set->tags & ~first->tags) && set->thac0 >= first->thac0 && set->rate <= first->rate &&
           dice_mean_doubled(set->small_dice) <= dice_mean_doubled(first->small_dice) &&
           (!self->has_switched || set != creature_weapon(self));
}

/* Every pairing of a foe that it could pick with a weapon set that could reach. Returns how many.
 */
static int list_attacks(const Planner *planner, Attack attacks[static ATTACKS_MAX])
{
    const Mind *mind = planner->survey->mind;
    const Creature *self = mind->self;
    int count = 0;
    for (int set = 0; set < self->profile->set_count; set++) {
        const WeaponSet *weapon = &self->profile->sets[set];
        if ((set != self->set && self->has_switched) || !weapon_set_is_at_hand(self, set) ||
            attacks_pass_over(self, set)) {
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
    Worth worths[ATTACKS_MAX];
    bool has_close_shot = false;
    for (int i = 0; i < count; i++) {
        const bool is_near = body_is_near(self->body, battle->creatures[attacks[i].target].body);
        const bool is_shot = is_for_shooting(planner->survey, attacks[i]);
        worths[i] = is_near || is_shot ? consider(planner, attacks[i]) : 0;
        if (worths[i] > 0 && is_shot) {
            has_close_shot = has_close_shot || strike_plan(battle, attacks[i]).range_bonus == 0;
        }
    }
    for (int i = 0; i < count && planner->move >= STRAIGHT_COST; i++) {
        if (self->profile->sets[attacks[i].set].is_melee) {
            consider_melee(planner, attacks[i], worths[i]);
        }
        /* With a good shot at short range, it does not go looking for a better. Nor does it while
         * a foe watches it: every safe place is still beside that foe. */
        if (!has_close_shot && !self->has_moved && planner->watcher_count == 0 &&
            is_for_shooting(planner->survey, attacks[i])) {
            consider_shots(planner, attacks[i]);
        }
    }
}
