#include "ai/classic/steps.h"

#include "rules/peril.h"
#include "rules/use.h"

enum {
    TRIES = 5,
    SETBACKS_MAX = 3,
    WALK_STEPS_MAX = 20,
    WEAVING_ODDS = 8, /* one walker in so many does not keep to one side */
    PLAIN_HABITS = 2,
    WEAVING_HABITS = 4,
};

_Static_assert((int)WALK_STEPS_MAX <= (int)STEPS_MAX, "a walk is one command");

/* Eighths of a turn off the heading. A setback moves the walker on to the next row. */
static const int8_t HABITS[][TRIES] = {
    {0, -1, -2, 1, 2}, {0, 1, 2, -1, -2},   {-1, 1, 0, -2, 2},
    {1, -1, 0, 2, -2}, {0, -1, -2, -3, -4}, {0, 1, 2, 3, 4},
};

Walk walk_begin(Mind *mind)
{
    Random *random = &mind->random;
    Walk walk = {.move.kind = COMMAND_MOVE,
                 .at = mind->self->body.at,
                 .points = creature_move_left(mind->self)};
    if (creature_is_fleeing(mind->self)) {
        walk.habit = random_below(random, PLAIN_HABITS);
    } else if (random_below(random, WEAVING_ODDS) == 0) {
        walk.habit = random_below(random, WEAVING_HABITS);
    } else {
        walk.habit = WEAVING_HABITS + random_below(random, COUNT_OF(HABITS) - WEAVING_HABITS);
    }
    return walk;
}

static bool already_suffers(const Creature *creature, const Spell *spell)
{
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        if (effect->kind == EFFECT_GRANT &&
            creature_condition(creature, effect->affect.index) != NULL) {
            return true;
        }
    }
    return false;
}

/* It shuns a cloud that kills, and steps into another, or on to harmful ground, whenever it passes
 * a trial save. */
static bool dares_clouds(Mind *mind, Square at)
{
    const Battle *battle = mind->battle;
    bool needs_trial = peril_under(battle, mind->who, at) != NONE &&
                       !creature_is(mind->self, STATE_AFRAID) &&
                       peril_under(battle, mind->who, mind->self->body.at) == NONE;
    for (int i = 0; i < battle->cloud_count && !creature_is(mind->self, STATE_AFRAID); i++) {
        const Cloud *cloud = &battle->clouds[i];
        const Spell *spell = battle_spell(battle, cloud->spell);
        if (cloud_covers(cloud, body_moved(mind->self->body, at)) &&
            cloud_threatens(battle, cloud, mind->who)) {
            if (effects_find(&spell->effects, EFFECT_KILL) != NULL) {
                return false;
            }
            needs_trial |= !already_suffers(mind->self, spell);
        }
    }
    return !needs_trial || save_succeeds(save_plan(battle, mind->who, SAVE_POISON, 0, NULL),
                                         random_die(&mind->random, D20));
}

/* The cost of the first step that its habit finds, or NONE. It never spends its last point. */
static int find_step(Mind *mind, const Walk *walk, Direction heading, Direction *direction)
{
    for (int i = 0; i < TRIES; i++) {
        *direction = direction_turn(heading, HABITS[walk->habit][i]);
        const Square to = square_step(walk->at, *direction);
        const int cost = step_cost(mind->battle, mind->who, walk->at, *direction);
        if (cost != NONE && cost < walk->points && battle_has_room(mind->battle, mind->who, to) &&
            dares_clouds(mind, to)) {
            return cost;
        }
    }
    return NONE;
}

bool walk_meets_door(const Mind *mind, Square at, Direction heading, Square *door)
{
    enum {
        SIDE_ANGLE = 2
    };
    const Battle *battle = mind->battle;
    if (!battle->setup->has_fixtures || step_cost(battle, mind->who, at, heading) != NONE) {
        return false;
    }
    Square squares[NEIGHBOURS_MAX];
    const int count = use_squares_beside(battle, mind->who, at, squares);
    int least = SIDE_ANGLE + 1;
    for (int i = 0; i < count; i++) {
        const Square own = body_nearest(body_moved(mind->self->body, at), squares[i]);
        const int angle = direction_angle(heading, direction_between(own, squares[i]));
        if (angle < least && square_is_shut_door(battle_ground(battle), squares[i])) {
            least = angle;
            *door = squares[i];
        }
    }
    return least <= SIDE_ANGLE;
}

bool walk_towards(Mind *mind, Walk *walk, Direction heading)
{
    Command *move = &walk->move;
    Square door;
    if (walk_meets_door(mind, walk->at, heading, &door)) {
        return false;
    }
    while (walk->points > STRAIGHT_COST && move->step_count < WALK_STEPS_MAX) {
        Direction direction = heading;
        const int cost = find_step(mind, walk, heading, &direction);
        const bool turns_back =
            move->step_count > 0 &&
            direction == direction_turn(move->steps[move->step_count - 1], DIRECTION_COUNT / 2);
        if (cost == NONE || turns_back) {
            walk->habit = (walk->habit + 1) % COUNT_OF(HABITS);
            if (++walk->setbacks == SETBACKS_MAX) {
                return false;
            }
        }
        if (cost != NONE) {
            move->steps[move->step_count++] = (uint8_t)direction;
            walk->at = square_step(walk->at, direction);
            walk->points -= cost;
            return true;
        }
    }
    return false;
}
