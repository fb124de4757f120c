#include "battle/arrival.h"

static bool find_room(const Battle *battle, CreatureId who, Square at, Zone barred, Square *anchor)
{
    const Ground ground = battle_ground(battle);
    const Body body = battle->creatures[who].body;
    bool is_queued[MAP_SQUARES_MAX] = {false};
    Square queue[MAP_SQUARES_MAX];
    int count = 0;
    queue[count++] = at;
    is_queued[map_index(ground.map, at)] = true;
    for (int i = 0; i < count; i++) {
        /* Any part of a big body may be on the square. */
        FOR_EACH_SQUARE (part, body_moved(body, square_at(0, 0))) {
            *anchor = square_at(queue[i].x - part.x, queue[i].y - part.y);
            if (battle_has_room(battle, who, *anchor) &&
                !body_is_in_zone(body_moved(body, *anchor), barred)) {
                return true;
            }
        }
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
            const Square to = square_step(queue[i], direction);
            if (ground_is_passable(ground, to) && !is_queued[map_index(ground.map, to)]) {
                is_queued[map_index(ground.map, to)] = true;
                queue[count++] = to;
            }
        }
    }
    return false;
}

bool battle_nearest_room(const Battle *battle, CreatureId who, Square at, Square *anchor)
{
    return find_room(battle, who, at, (Zone){.width = 0}, anchor);
}

bool arrival_event(const Battle *battle, CreatureId who, Event *event)
{
    const Entrant *entrant = &battle->setup->entrants[who];
    *event = (Event){EVENT_ARRIVED, who, .arrived.facing = entrant->facing};
    return creature_is_absent(&battle->creatures[who]) &&
           battle_nearest_room(battle, who, entrant->at, &event->arrived.at);
}

static bool lies_in(const Creature *creature, Zone zone)
{
    return creature->status < STATUS_FLED && body_is_in_zone(creature->body, zone);
}

static bool would_bury(const Battle *battle, Square square)
{
    for (int who = 0; who < battle->creature_count; who++) {
        if (lies_in(&battle->creatures[who], (Zone){square, 1, 1})) {
            return true;
        }
    }
    return false;
}

void zone_lay_ground(const Battle *battle, Zone zone, int terrain, EventSink *sink, void *context)
{
    const bool is_solid = battle->setup->map.terrains[terrain].cost == 0;
    for (CreatureId who = 0; who < battle->creature_count && is_solid; who++) {
        const Creature *creature = &battle->creatures[who];
        Square to;
        if (lies_in(creature, zone) && find_room(battle, who, creature->body.at, zone, &to)) {
            sink(context, &(Event){EVENT_DISLODGED, who, .dislodged = {to}});
        }
    }
    const Body squares = {zone.at, zone.width, zone.height};
    FOR_EACH_SQUARE (square, squares) {
        if (ground_tile(battle_ground(battle), square) != terrain &&
            !(is_solid && would_bury(battle, square))) {
            sink(context, &(Event){EVENT_GROUND_CHANGED, NONE,
                                   .ground_changed = {square, (int16_t)terrain}});
        }
    }
}
