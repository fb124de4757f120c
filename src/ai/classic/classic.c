/* The original game's computer player: the first of a fixed list of deeds that applies, with random
 * targets and no pathfinding. */
#include "ai/classic/spells.h"
#include "ai/classic/steps.h"
#include "rules/use.h"

enum {
    RATING_FOR_A_PLUS = 8,
    RATING_FOR_ONE_HAND = 3,
};

/* The weapon's own figures count, not its ammunition's or its wielder's. */
static int weapon_rating(const Profile *profile, const WeaponSet *set)
{
    const int strength = set->uses_strength ? profile->strength_damage : 0;
    const int bonus = set->small_dice.bonus - strength - set->plus - set->launcher_plus;
    const int rating = set->small_dice.count * set->small_dice.sides + 2 * int_max(bonus, 0);
    if (set->is_natural) {
        return rating;
    }
    const int plus = set->is_launcher ? set->launcher_plus : set->plus;
    return rating + RATING_FOR_A_PLUS * int_max(plus, 0) +
           (set->is_melee ? 0 : 2 * (set->rate - 1)) +
           (set->is_two_handed ? 0 : RATING_FOR_ONE_HAND);
}

typedef struct {
    int set;
    int rating;
} RatedSet;

static void consider(RatedSet *choice, int set, int rating)
{
    if (choice->set == NONE || rating > choice->rating) {
        *choice = (RatedSet){set, rating};
    }
}

/* Whatever can be shot or thrown is preferred if it rates above half the best melee weapon. */
static int best_weapon_set(const Mind *mind)
{
    const Profile *profile = mind->self->profile;
    RatedSet melee = {NONE, 0};
    RatedSet missile = {NONE, 0};
    for (int i = 0; i < profile->set_count; i++) {
        const WeaponSet *set = &profile->sets[i];
        if (!weapon_set_is_at_hand(mind->self, i)) {
            continue;
        }
        const int rating = weapon_rating(profile, set);
        if (set->is_melee) {
            consider(&melee, i, rating);
        }
        if (set->range > 1) {
            consider(&missile, i, rating);
        }
    }
    const bool shoots = missile.set != NONE && missile.rating > melee.rating / 2 &&
                        (profile->sets[missile.set].is_melee ||
                         !creature_is_engaged(mind->battle, mind->who, mind->self->body.at));
    return shoots ? missile.set : melee.set;
}

/* The foes who may be within that range, by id. */
static int foes_near(const Mind *mind, Square from, int range,
                     CreatureId foes[static CREATURES_MAX])
{
    const Battle *battle = mind->battle;
    int count = 0;
    if (range > 1) {
        const Body bounds = body_grown(body_moved(mind->self->body, from), range - 1);
        for (int other = 0; other < battle->creature_count; other++) {
            const Creature *foe = &battle->creatures[other];
            if (mind_is_foe(mind, foe) && body_is_near(bounds, foe->body)) {
                foes[count++] = (CreatureId)other;
            }
        }
        return count;
    }
    count = battle_adjacent_foes(battle, mind->who, from, foes);
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0 && foes[j - 1] > foes[j]; j--) {
            const CreatureId earlier = foes[j];
            foes[j] = foes[j - 1];
            foes[j - 1] = earlier;
        }
    }
    return count;
}

static int foes_in_reach(const Mind *mind, Square from, CreatureId foes[static CREATURES_MAX])
{
    const int near = foes_near(mind, from, (int)creature_weapon(mind->self)->range, foes);
    int count = 0;
    for (int i = 0; i < near; i++) {
        const Attack attack = {mind->who, foes[i], from, mind->self->set, OCCASION_TURN};
        if (attack_check(mind->battle, attack) == ALLOWED) {
            foes[count++] = foes[i];
        }
    }
    return count;
}

/* A random foe, in sight if there is one. The draw hangs on the seed and the pair alone, so it
 * keeps to that foe from turn to turn with nothing to remember. */
static CreatureId goal_of(const Mind *mind)
{
    const Battle *battle = mind->battle;
    const uint64_t own = random_stream(mind->seed, PURPOSE_AI_GOAL, (uint64_t)mind->who).state;
    CreatureId goal = creature_taunter(battle, mind->who);
    if (goal != NONE) {
        return goal;
    }
    uint64_t highest = 0;
    for (int other = 0; other < battle->creature_count; other++) {
        const Creature *foe = &battle->creatures[other];
        if (!mind_is_foe(mind, foe) || !creature_sees(mind->self, foe) || creature_is_phased(foe)) {
            continue;
        }
        const uint64_t in_sight = battle_range(battle, mind->self->body, foe->body) != NONE;
        const uint64_t draw = in_sight << 63U | hash_number(own, (uint64_t)other) >> 1U;
        if (draw >= highest) {
            highest = draw;
            goal = (CreatureId)other;
        }
    }
    return goal;
}

/* It guards only with what cannot be thrown. */
static Command halt(const Mind *mind)
{
    return creature_weapon(mind->self)->range > 1 ? command_of(COMMAND_END_TURN, 0)
                                                  : mind_stand_fast(mind);
}

static bool opens_door(const Mind *mind, Direction heading, Command *use)
{
    *use = command_of(COMMAND_USE, 0);
    return walk_meets_door(mind, mind->self->body.at, heading, &use->aim.at) &&
           mind_allows(mind, *use);
}

static Command advance(Mind *mind)
{
    const Creature *self = mind->self;
    const Flags stays_back = FLAG_PURE_MAGE | FLAG_UNARMOURED;
    const bool has_given_up = self->has_moved && self->attacks_made[0] + self->attacks_made[1] == 0;
    const CreatureId goal =
        (CreatureId)(has_given_up && !mind->battle->setup->has_fixtures ? NONE : goal_of(mind));
    if (goal == NONE || (self->profile->flags.own & stays_back) == stays_back) {
        return halt(mind);
    }
    const Body prey = mind->battle->creatures[goal].body;
    Command use;
    if (opens_door(mind, direction_between(self->body.at, prey.at), &use)) {
        return use;
    }
    if (has_given_up) {
        return halt(mind);
    }
    Walk walk = walk_begin(mind);
    CreatureId foes[CREATURES_MAX];
    for (Body body = self->body; !battle_adjacent(mind->battle, body, prey); body.at = walk.at) {
        if (!walk_towards(mind, &walk, direction_between(body.at, prey.at)) ||
            foes_in_reach(mind, walk.at, foes) > 0) {
            break;
        }
    }
    return walk.move.step_count > 0 ? walk.move : halt(mind);
}

Command classic_flight(Mind *mind)
{
    Casting power;
    if (classic_pick_power(mind, &power)) {
        return mind_cast(mind, &power);
    }
    if (mind_allows(mind, command_of(COMMAND_ESCAPE, 0))) {
        return command_of(COMMAND_ESCAPE, 0);
    }
    const Setup *setup = mind->battle->setup;
    const Direction away = direction_turn(setup->entrants[mind->who].facing, 4);
    Command use;
    if (opens_door(mind, away, &use)) {
        return use;
    }
    Walk walk = walk_begin(mind);
    while (!mind->self->has_moved &&
           !body_touches_edge(&setup->map, body_moved(mind->self->body, walk.at)) &&
           walk_towards(mind, &walk, away)) {
    }
    return walk.move.step_count > 0 ? walk.move : command_of(COMMAND_END_TURN, 0);
}

static bool picks_magic(Mind *mind, Casting *casting)
{
    const Creature *self = mind->self;
    const bool is_turn_fresh = !self->has_moved && !self->has_switched;
    return self->profile->ability_count > 0 && is_turn_fresh &&
           (classic_pick_item(mind, casting) || classic_pick_spell(mind, casting) ||
            classic_pick_power(mind, casting));
}

Command classic_decide(Mind *mind)
{
    const Creature *self = mind->self;
    Casting casting;
    if (self->casting != NONE) {
        casting = casting_of(mind->battle, mind->who, self->casting);
        return classic_aim(mind, &casting) ? mind_cast(mind, &casting)
                                           : command_of(COMMAND_END_TURN, 0);
    }
    if (picks_magic(mind, &casting)) {
        return mind_cast(mind, &casting);
    }
    if (self->profile->set_count > 1 && !self->has_switched) {
        const int set = best_weapon_set(mind);
        if (set != self->set && set != NONE) {
            return command_of(COMMAND_SWITCH, set);
        }
    }
    if (self->profile->is_hero && mind_allows(mind, command_of(COMMAND_BANDAGE, 0))) {
        return command_of(COMMAND_BANDAGE, 0);
    }
    CreatureId foes[CREATURES_MAX];
    const int count = foes_in_reach(mind, self->body.at, foes);
    return count > 0 ? command_of(COMMAND_ATTACK, foes[random_below(&mind->random, count)])
                     : advance(mind);
}
