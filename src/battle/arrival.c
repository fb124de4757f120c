#include "battle/arrival.h"

bool battle_nearest_room(const Battle *battle, CreatureId who, Square at, Square *anchor)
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
            if (battle_has_room(battle, who, *anchor)) {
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
