/* Turns that a creature does not choose: running away, and lashing out. */
#include "ai/classic/spells.h"
#include "ai/travel.h"

static int gap_to_foes(const Mind *mind, Square at)
{
    int least = INT16_MAX;
    for (int other = 0; other < mind->battle->creature_count; other++) {
        const Creature *foe = &mind->battle->creatures[other];
        if (mind_is_foe(mind, foe)) {
            least = int_min(least, body_gap(body_moved(mind->self->body, at), foe->body));
        }
    }
    return least;
}

static bool is_edge(void *context, Square at, int cost)
{
    (void)cost;
    const Mind *mind = context;
    return body_touches_edge(&mind->battle->setup->map, body_moved(mind->self->body, at));
}

/* With no way off the field, it gets as far from its foes as it can. */
static Command cower(const Mind *mind)
{
    Flood flood;
    flood_fill(&flood, mind->battle, mind->who, ROUTE_SHORTEST, creature_move_left(mind->self),
               NULL, NULL);
    Square best = mind->self->body.at;
    int widest = 0;
    for (int i = 0; i < flood.count; i++) {
        const int gap = gap_to_foes(mind, flood.squares[i]);
        best = gap > widest ? flood.squares[i] : best;
        widest = int_max(widest, gap);
    }
    Command path = flood_path(&flood, best);
    travel_trim(mind, &path, INT16_MAX);
    return path;
}

static Command follow(const Mind *mind, Command path)
{
    Command next;
    return travel_next(mind, path, &next) ? next : command_of(COMMAND_END_TURN, 0);
}

Command compelled_flight(const Mind *mind)
{
    Mind seeker = *mind;
    Casting power;
    if (classic_pick_power(&seeker, &power)) {
        return mind_cast(mind, &power);
    }
    if (mind_allows(mind, command_of(COMMAND_ESCAPE, 0))) {
        return command_of(COMMAND_ESCAPE, 0);
    }
    Command path;
    if (travel_find(mind, ROUTE_THROUGH, is_edge, &seeker, &path)) {
        return follow(mind, path);
    }
    path = cower(mind);
    return path.step_count > 0 ? path : command_of(COMMAND_END_TURN, 0);
}

typedef struct {
    const Mind *mind;
    Body prey;
} Hunt;

static bool is_beside_prey(void *context, Square at, int cost)
{
    (void)cost;
    const Hunt *hunt = context;
    return battle_adjacent(hunt->mind->battle, body_moved(hunt->mind->self->body, at), hunt->prey);
}

static CreatureId nearest_creature(const Mind *mind)
{
    CreatureId nearest = NONE;
    int least = INT16_MAX;
    for (int other = 0; other < mind->battle->creature_count; other++) {
        const int gap = body_gap(mind->self->body, mind->battle->creatures[other].body);
        if (gap < least &&
            attack_check_target(mind->battle, mind->who, (CreatureId)other) == ALLOWED) {
            least = gap;
            nearest = (CreatureId)other;
        }
    }
    return nearest;
}

Command compelled_frenzy(const Mind *mind)
{
    const CreatureId prey = nearest_creature(mind);
    if (prey == NONE) {
        return command_of(COMMAND_END_TURN, 0);
    }
    if (mind_allows(mind, command_of(COMMAND_ATTACK, prey))) {
        return command_of(COMMAND_ATTACK, prey);
    }
    for (int set = 0; set < mind->self->profile->set_count; set++) {
        if (!creature_weapon(mind->self)->is_melee && mind->self->profile->sets[set].is_melee &&
            mind_allows(mind, command_of(COMMAND_SWITCH, set))) {
            return command_of(COMMAND_SWITCH, set);
        }
    }
    Hunt hunt = {mind, mind->battle->creatures[prey].body};
    Command path;
    return travel_find(mind, ROUTE_THROUGH, is_beside_prey, &hunt, &path)
               ? follow(mind, path)
               : command_of(COMMAND_END_TURN, 0);
}
