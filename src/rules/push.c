#include "rules/push.h"

#include "battle/goal.h"
#include "rules/manoeuvre.h"
#include "rules/movement.h"
#include "rules/peril.h"

/* By their nearest squares, so that a long body is pushed straight back from any square along its
 * side. */
static Direction way_from(Body origin, Body body)
{
    const Square near = body_nearest(origin, body.at);
    return direction_between(near, body_nearest(body, near));
}

/* One who is at the origin itself staggers backwards. */
static Push aimed(const Battle *battle, Push push, int amount)
{
    const Creature *victim = &battle->creatures[push.who];
    push.is_pull = amount < 0;
    push.squares = int_min(abs(amount), PUSH_SQUARES_MAX);
    if (body_gap(push.origin, victim->body) > 0) {
        push.way = direction_turn(way_from(push.origin, victim->body), push.is_pull ? 4 : 0);
    } else if (push.source != NONE && body_gap(push.pusher, victim->body) > 0) {
        push.way = way_from(push.pusher, victim->body);
    } else {
        push.way = direction_turn(victim->facing, 4);
    }
    return push;
}

static Push from_creature(const Battle *battle, CreatureId source, Square at, CreatureId who)
{
    const Creature *pusher = &battle->creatures[source];
    const Body body = body_moved(pusher->body, at);
    const bool is_in_the_way = source != who && creature_stands(pusher);
    return (Push){who, source, .pusher = is_in_the_way ? body : (Body){.at = at}, .origin = body};
}

Push push_by(const Battle *battle, CreatureId source, CreatureId who, int amount)
{
    return aimed(battle, from_creature(battle, source, battle->creatures[source].body.at, who),
                 amount);
}

Push push_of_spell(const Battle *battle, const Casting *casting, CreatureId who, int amount)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const Shape shape = casting_shape(battle, casting);
    const bool is_aimed = map_contains(&battle->setup->map, casting->aim.at);
    Push push = {who, NONE, .origin = battle->creatures[who].body};
    /* A cloud has no aim, and a trap's victim stands in as its caster. */
    const bool is_cloud = !is_aimed && formula_is_set(spell->lingers);
    if (casting->caster != NONE && casting->caster != who && !is_cloud) {
        push = from_creature(battle, casting->caster, casting_stand(battle, casting, who), who);
    }
    if (is_aimed && (shape == SHAPE_BURST || shape == SHAPE_BLOCK)) {
        push.origin = body_of_square(casting->aim.at);
    }
    return aimed(battle, push, amount);
}

int push_usual_amount(const Effect *push, Potency potency)
{
    const int mean = dice_mean_doubled(formula_dice(push->amount, potency)) / 2;
    return push_amount(push, formula_scaled(push->amount, mean));
}

static bool is_taken(const Battle *battle, const Push *push, Square square)
{
    const CreatureId other = battle_occupant(battle, square);
    return body_contains(push->pusher, square) ||
           (other != NONE && other != push->who && other != push->source);
}

PushProgress push_progress(const Battle *battle, const Push *push, Square at, Direction *way)
{
    const Body body = body_moved(battle->creatures[push->who].body, at);
    *way = push->way;
    if (push->is_pull) {
        if (body_gap(push->origin, body) <= body_contains(push->pusher, push->origin.at)) {
            return PUSH_ARRIVED;
        }
        *way = direction_turn(way_from(push->origin, body), 4);
    }
    if (step_cost(battle, push->who, at, *way) == NONE) {
        return PUSH_BLOCKED;
    }
    const Body ahead = body_moved(body, square_step(at, *way));
    FOR_EACH_SQUARE (square, ahead) {
        if (is_taken(battle, push, square)) {
            return PUSH_BLOCKED;
        }
    }
    return PUSH_GOES_ON;
}

PushCourse push_course(const Battle *battle, const Push *push)
{
    const Creature *victim = &battle->creatures[push->who];
    PushCourse course = {.end = victim->body.at};
    while (course.count < push->squares) {
        Direction way;
        const PushProgress progress = push_progress(battle, push, course.end, &way);
        if (progress != PUSH_GOES_ON) {
            course.is_blocked = progress == PUSH_BLOCKED;
            break;
        }
        course.end = course.squares[course.count++] = square_step(course.end, way);
        if (found_trap_under(battle, body_moved(victim->body, course.end)) != NONE ||
            (goal_is_exit(battle, push->who, course.end) && !creature_is(victim, STATE_HELPLESS))) {
            break;
        }
    }
    return course;
}

typedef struct {
    CreatureId who;
    int count;
    Pitfall *list;
} Pitfalls;

static void add_pitfall(Pitfalls *found, const char *name, int spell, int level, Square at)
{
    if (found->count < PITFALLS_MAX) {
        found->list[found->count++] = (Pitfall){
            name,
            {found->who, at, spell, NONE, .potency.level = level, .aim = {at, 1, {found->who}}}};
    }
}

static void add_pitfalls_under(Pitfalls *found, const Battle *battle, Body body)
{
    int last_spell = NONE;
    for (const Cloud *cloud = battle->clouds; cloud < battle->clouds + battle->cloud_count;
         cloud++) {
        if (cloud->spell != last_spell && cloud_covers(cloud, body) &&
            cloud_threatens(battle, cloud, found->who)) {
            last_spell = cloud->spell;
            add_pitfall(found, battle_spell(battle, cloud->spell)->name, cloud->spell, cloud->level,
                        body.at);
        }
    }
    const int terrain = peril_under(battle, found->who, body.at);
    if (terrain != NONE && found->count < PITFALLS_MAX) {
        found->list[found->count++] = (Pitfall){battle->setup->map.terrains[terrain].name,
                                                terrain_casting(battle, terrain, found->who)};
    }
    const int trap = found_trap_under(battle, body);
    if (trap != NONE) {
        const TrapKind *kind = map_trap_kind(&battle->setup->map, trap);
        add_pitfall(found, kind->name, kind->spell.index, kind->level, body.at);
    }
}

int push_pitfalls(const Battle *battle, CreatureId who, const PushCourse *course,
                  Pitfall pitfalls[static PITFALLS_MAX])
{
    Pitfalls found = {who, 0, pitfalls};
    for (int i = 0; i < course->count; i++) {
        add_pitfalls_under(&found, battle,
                           body_moved(battle->creatures[who].body, course->squares[i]));
    }
    return found.count;
}

/* Whether it would run into one who has yet to be pushed. */
static bool must_wait(const Battle *battle, const Push *pushes, int count, int index)
{
    const Push *push = &pushes[index];
    const PushCourse course = push_course(battle, push);
    Direction way;
    push_progress(battle, push, course.end, &way);
    const Body ahead = body_moved(battle->creatures[push->who].body, square_step(course.end, way));
    for (int i = 0; i < count && course.is_blocked; i++) {
        if (pushes[i].who != push->who &&
            body_gap(ahead, battle->creatures[pushes[i].who].body) == 0) {
            return true;
        }
    }
    return false;
}

/* The farthest is pushed first, and the nearest pulled first. */
static int urgency(const Battle *battle, const Push *push)
{
    const int gap = body_gap(push->origin, battle->creatures[push->who].body);
    return push->is_pull ? -gap : gap;
}

Push push_take_next(const Battle *battle, Push *pushes, int *count)
{
    int best = 0;
    int highest = INT16_MIN;
    for (int i = 0; i<*count && * count> 1; i++) {
        const int merit = urgency(battle, &pushes[i]);
        if (merit > highest) {
            const int net = merit - (must_wait(battle, pushes, *count, i) ? 4 * MAP_SIDE_MAX : 0);
            best = net > highest ? i : best;
            highest = int_max(highest, net);
        }
    }
    const Push next = pushes[best];
    for (--*count; best < *count; best++) {
        pushes[best] = pushes[best + 1];
    }
    return next;
}
