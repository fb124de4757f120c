/* Weighs every blow and shot within reach this turn. */
#include "ai/tactical/plan.h"
#include "ai/tactical/thrift.h"

enum {
    ATTACKS_MAX = FOES_WEIGHED_MAX * WEAPON_SETS_MAX,
    /* A side's entry makes way for its anchors, of which the biggest bodies have this many. */
    PROSPECTS_MAX = ATTACKS_MAX * 16,
};

/* All else equal, it keeps what it holds, and a shield is worth a little damage. */
static Worth with_set(const Creature *self, int set, Worth worth)
{
    const int ac_change = self->profile->sets[set].ac - creature_weapon(self)->ac;
    return set == self->set ? worth
                            : worth - percent_of(worth, int_clamp(4 * ac_change, -20, 20) + 1);
}

static Worth attack_worth(Planner *planner, Attack attack)
{
    const Mind *mind = planner->survey->mind;
    return attack_check(mind->battle, attack) != ALLOWED
               ? 0
               : with_set(mind->self, attack.set,
                          precedents_weigh(&planner->precedents, planner->survey, &attack));
}

/* The worth of a blow from beside the foe, if one like it has been weighed. */
static bool recall_worth(const Planner *planner, const Attack *attack, bool is_back, Worth *worth)
{
    if (!precedents_recall(&planner->precedents, planner->survey, attack, is_back, worth)) {
        return false;
    }
    *worth = with_set(planner->survey->mind->self, attack->set, *worth);
    return true;
}

static void offer_attack(Planner *planner, Attack attack, Worth worth)
{
    if (planner_has_room(planner, worth)) {
        planner_offer(planner, (Plan){worth, attack.from, attack.set,
                                      command_of(COMMAND_ATTACK, attack.target)});
    }
}

/* Returns what it is worth, or 0 if it cannot be made. */
static Worth consider(Planner *planner, Attack attack)
{
    const Mind *mind = planner->survey->mind;
    const Creature *foe = &mind->battle->creatures[attack.target];
    Worth worth = 0;
    if (planner->precedents.count == 0 ||
        !battle_adjacent(mind->battle, body_moved(mind->self->body, attack.from), foe->body) ||
        !recall_worth(planner, &attack, creature_has_back_to(foe, attack.from), &worth)) {
        worth = attack_worth(planner, attack);
    }
    offer_attack(planner, attack, worth);
    return worth;
}

/* A blow that needs a walk: from one anchor, or from any of those at a foe's front or back, which
 * are all worth the same. */
typedef struct {
    Worth most; /* that it could come to */
    Worth worth;
    const Attack *attack;
    Square from;
    bool is_placed; /* on `from` */
    bool is_back;
} Prospect;

/* Finding a path costs more than all the rest, so the likeliest go first, and the first that is as
 * good as it looked rules out the others. */
typedef struct {
    Planner *planner;
    int count;
    Prospect list[PROSPECTS_MAX]; /* the likeliest last */
} Prospects;

static void add_prospect(Prospects *prospects, Prospect prospect)
{
    if (prospect.most <= prospects->planner->best.worth) {
        return;
    }
    int place = prospects->count++;
    for (; place > 0 && prospects->list[place - 1].most >= prospect.most; place--) {
        prospects->list[place] = prospects->list[place - 1];
    }
    prospects->list[place] = prospect;
}

/* Those that could be in front of it, or behind. */
static Body anchors_on_side(const Mind *mind, const Creature *foe, bool is_back)
{
    const Body round = body_anchors_round(mind->self->body, foe->body);
    if (!is_back || creature_is(foe, STATE_UNWARY)) {
        return round;
    }
    const Square near = square_step(foe->body.at, direction_turn(foe->facing, 4));
    const Square far = body_nearest(round, square_step(near, direction_turn(foe->facing, 4)));
    return (Body){square_at(int_min(near.x, far.x), int_min(near.y, far.y)),
                  (int16_t)(abs(near.x - far.x) + 1), (int16_t)(abs(near.y - far.y) + 1)};
}

static bool is_place_to_strike(const Planner *planner, const Creature *foe, Square from,
                               bool is_back)
{
    const Mind *mind = planner->survey->mind;
    return battle_has_room(mind->battle, mind->who, from) &&
           !square_equal(from, mind->self->body.at) && !planner_is_too_far(planner, from) &&
           creature_has_back_to(foe, from) == is_back &&
           battle_adjacent(mind->battle, body_moved(mind->self->body, from), foe->body);
}

/* What a blow is worth from the nearest of those anchors, or else from any that will do. */
static Worth side_worth(Planner *planner, Attack attack, Body anchors, bool is_back)
{
    const Mind *mind = planner->survey->mind;
    const Creature *foe = &mind->battle->creatures[attack.target];
    attack.from = body_nearest(anchors, mind->self->body.at);
    Worth worth = 0;
    if (least_walk_cost(mind->self->body.at, attack.from) > planner->move ||
        recall_worth(planner, &attack, is_back, &worth)) {
        return worth;
    }
    if (is_place_to_strike(planner, foe, attack.from, is_back)) {
        return attack_worth(planner, attack);
    }
    FOR_EACH_SQUARE (from, anchors) {
        if (is_place_to_strike(planner, foe, from, is_back)) {
            attack.from = from;
            return attack_worth(planner, attack);
        }
    }
    return 0;
}

/* `worth_here` is that of striking without a step, or 0. */
static void add_side(Prospects *prospects, const Attack *attack, Worth worth_here, bool is_back)
{
    Planner *planner = prospects->planner;
    const Mind *mind = planner->survey->mind;
    const Creature *foe = &mind->battle->creatures[attack->target];
    const Body anchors = anchors_on_side(mind, foe, is_back);
    if (anchors.width + anchors.height == 2 &&
        !battle_has_room(mind->battle, mind->who, anchors.at)) {
        return;
    }
    const bool is_on_that_side = worth_here > 0 && body_is_near(mind->self->body, foe->body) &&
                                 creature_has_back_to(foe, attack->from) == is_back;
    const Worth worth =
        is_on_that_side ? worth_here : side_worth(planner, *attack, anchors, is_back);
    if (planner_has_room(planner, worth)) {
        const Worth most = planner_most_beside(planner, worth, anchors, attack->target);
        add_prospect(prospects, (Prospect){most, worth, attack, .is_back = is_back});
    }
}

static void add_places(Prospects *prospects, Prospect side)
{
    Planner *planner = prospects->planner;
    const Mind *mind = planner->survey->mind;
    const Creature *foe = &mind->battle->creatures[side.attack->target];
    const Body anchors = anchors_on_side(mind, foe, side.is_back);
    side.is_placed = true;
    FOR_EACH_SQUARE (from, anchors) {
        if (is_place_to_strike(planner, foe, from, side.is_back)) {
            side.from = from;
            side.most = planner_most_from(planner, side.worth, from);
            add_prospect(prospects, side);
        }
    }
}

static void follow_prospects(Prospects *prospects)
{
    Planner *planner = prospects->planner;
    while (prospects->count > 0 &&
           prospects->list[prospects->count - 1].most > planner->best.worth) {
        const Prospect prospect = prospects->list[--prospects->count];
        if (!prospect.is_placed) {
            add_places(prospects, prospect);
        } else if (!planner_is_too_far(planner, prospect.from)) {
            Attack attack = *prospect.attack;
            attack.from = prospect.from;
            offer_attack(planner, attack, prospect.worth);
        }
    }
}

/* `worths` are those of the attacks from where it stands. */
static void consider_melee(Planner *planner, const Attack *attacks, const Worth *worths, int count)
{
    const Mind *mind = planner->survey->mind;
    Prospects prospects;
    prospects.planner = planner;
    prospects.count = 0;
    for (int i = 0; i < count; i++) {
        const Creature *foe = &mind->battle->creatures[attacks[i].target];
        if (!mind->self->profile->sets[attacks[i].set].is_melee) {
            continue;
        }
        if (!creature_is(foe, STATE_UNWARY)) {
            add_side(&prospects, &attacks[i], worths[i], false);
        }
        if (creature_is(foe, STATE_UNWARY) || creature_has_back(foe)) {
            add_side(&prospects, &attacks[i], worths[i], true);
        }
    }
    follow_prospects(&prospects);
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

/* It goes looking for a shot only at the start of its turn, and not while a foe watches it: every
 * safe place is still beside that foe. */
static bool may_seek_shot(const Planner *planner)
{
    return planner->move >= STRAIGHT_COST && !planner->survey->mind->self->has_moved &&
           planner->watcher_count == 0;
}

static bool is_pinned(const Planner *planner)
{
    const Mind *mind = planner->survey->mind;
    return !may_seek_shot(planner) &&
           creature_is_engaged(mind->battle, mind->who, mind->self->body.at);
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
            attacks_pass_over(self, set) || (!weapon->is_melee && is_pinned(planner))) {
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
    if (planner->move >= STRAIGHT_COST) {
        consider_melee(planner, attacks, worths, count);
    }
    /* With a good shot at short range, it does not go looking for a better. */
    for (int i = 0; i < count && !has_close_shot && may_seek_shot(planner); i++) {
        if (is_for_shooting(planner->survey, attacks[i])) {
            consider_shots(planner, attacks[i]);
        }
    }
}
