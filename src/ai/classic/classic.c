/* The original game's computer player: the first of a fixed list of deeds that applies, with random
 * targets and no pathfinding. */
#include "ai/classic/spells.h"

enum {
    RATING_FOR_A_PLUS = 8,
    SETBACKS_MAX = 3
};

/* A walk being worked out, a step at a time. */
typedef struct {
    Command move;
    Square at;
    int points;
    int hand; /* 1 or -1: the way that it turns first at an obstacle */
    int setbacks;
} Walk;

static int weapon_rating(const Profile *profile, const WeaponSet *set)
{
    const int strength = set->uses_strength ? profile->strength_damage : 0;
    const int most = dice_max(set->small_dice) - strength - set->plus;
    return (set->is_melee ? most : most * set->rate / 2) + RATING_FOR_A_PLUS * set->plus;
}

static int best_weapon_set(const Mind *mind)
{
    const Profile *profile = mind->self->profile;
    int best[2] = {NONE, NONE}; /* missile, melee */
    int ratings[2] = {0, 0};
    for (int i = 0; i < profile->set_count; i++) {
        const WeaponSet *set = &profile->sets[i];
        /* Bare hands are a last resort, unless they are what it fights with. */
        const int rating = set->is_natural && i > 0 && !profile->is_hero
                               ? 0
                               : int_max(weapon_rating(profile, set), 1);
        if (weapon_set_is_at_hand(mind->self, i) &&
            (best[set->is_melee] == NONE || rating > ratings[set->is_melee])) {
            best[set->is_melee] = i;
            ratings[set->is_melee] = rating;
        }
    }
    const bool shoots = best[0] != NONE && 2 * ratings[0] > ratings[1] &&
                        !creature_is_engaged(mind->battle, mind->who, mind->self->body.at);
    return shoots ? best[0] : best[1];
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
    CreatureId goal = NONE;
    uint64_t highest = 0;
    for (int other = 0; other < battle->creature_count; other++) {
        const Creature *foe = &battle->creatures[other];
        if (!mind_is_foe(mind, foe) || !creature_sees(mind->self, foe)) {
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

/* It steps into a cloud whenever it passes a trial save. */
static bool dares_clouds(Mind *mind, Square at)
{
    const Battle *battle = mind->battle;
    for (int i = 0; i < battle->cloud_count; i++) {
        const Cloud *cloud = &battle->clouds[i];
        if (cloud_covers(cloud, body_moved(mind->self->body, at)) &&
            cloud_threatens(battle, cloud, mind->who)) {
            const Save trial = save_plan(battle, mind->who, SAVE_POISON, 0, 0);
            return save_succeeds(trial, random_die(&mind->random, D20));
        }
    }
    return true;
}

/* Tries five directions round `heading`. Returns false when it gives up. */
static bool step_towards(Mind *mind, Walk *walk, Direction heading)
{
    static const int turns[] = {0, 1, -1, 2, -2};
    Command *move = &walk->move;
    for (int i = 0; i < COUNT_OF(turns) && move->step_count < STEPS_MAX; i++) {
        const Direction direction = direction_turn(heading, turns[i] * walk->hand);
        const Square to = square_step(walk->at, direction);
        const int cost = step_cost(mind->battle, mind->who, walk->at, direction);
        if (cost == NONE || !battle_has_room(mind->battle, mind->who, to) ||
            !dares_clouds(mind, to)) {
            continue;
        }
        if (move->step_count > 0 &&
            direction_angle(direction, move->steps[move->step_count - 1]) == 4) {
            walk->setbacks++;
            walk->hand = -walk->hand;
        }
        if (cost > walk->points || walk->setbacks == SETBACKS_MAX) {
            return false;
        }
        move->steps[move->step_count++] = (uint8_t)direction;
        walk->at = to;
        walk->points -= cost;
        return true;
    }
    return false;
}

static Walk walk_begin(Mind *mind)
{
    return (Walk){.move.kind = COMMAND_MOVE,
                  .at = mind->self->body.at,
                  .points = creature_move_left(mind->self),
                  .hand = 2 * random_below(&mind->random, 2) - 1};
}

static Command advance(Mind *mind)
{
    const Creature *self = mind->self;
    const Flags stays_back = FLAG_PURE_MAGE | FLAG_UNARMOURED;
    const bool has_given_up = self->has_moved && self->attacks_made[0] + self->attacks_made[1] == 0;
    const CreatureId goal = (CreatureId)(has_given_up ? NONE : goal_of(mind));
    if (goal == NONE || (self->profile->flags & stays_back) == stays_back) {
        return mind_stand_fast(mind);
    }
    const Body prey = mind->battle->creatures[goal].body;
    Walk walk = walk_begin(mind);
    CreatureId foes[CREATURES_MAX];
    for (Body body = self->body; !battle_adjacent(mind->battle, body, prey); body.at = walk.at) {
        const Square mark = body_nearest(prey, body.at);
        if (!step_towards(mind, &walk, direction_between(body_nearest(body, mark), mark)) ||
            foes_in_reach(mind, walk.at, foes) > 0) {
            break;
        }
    }
    return walk.move.step_count > 0 ? walk.move : mind_stand_fast(mind);
}

Command classic_flight(Mind *mind)
{
    if (mind_allows(mind, command_of(COMMAND_ESCAPE, 0))) {
        return command_of(COMMAND_ESCAPE, 0);
    }
    const Setup *setup = mind->battle->setup;
    const Direction away = direction_turn(setup->entrants[mind->who].facing, 4);
    Walk walk = walk_begin(mind);
    while (!mind->self->has_moved &&
           !body_touches_edge(&setup->map, body_moved(mind->self->body, walk.at)) &&
           step_towards(mind, &walk, away)) {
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
