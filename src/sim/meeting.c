#include "sim/meeting.h"

#include "rules/use.h"

#include <string.h>

typedef struct {
    Approaches *approaches;
    Square queue[MAP_SQUARES_MAX];
    int count;
} MeetingSearch;

static Ground ground_of(const Approaches *approaches)
{
    return (Ground){approaches->map, approaches->tiles};
}

static void begin(MeetingSearch *search, Approaches *approaches, const Map *map)
{
    approaches->map = map;
    ground_with_doors_open(map_ground(map), approaches->tiles);
    memset(approaches->has, 0, sizeof approaches->has);
    search->approaches = approaches;
    search->count = 0;
}

static void visit(MeetingSearch *search, Square square)
{
    bool *has = &search->approaches->has[map_index(search->approaches->map, square)];
    if (!*has) {
        *has = true;
        search->queue[search->count++] = square;
    }
}

/* A diagonal step is allowed only where two straight ones would do, so it finds nothing new. */
static void spread(MeetingSearch *search, Body body)
{
    for (int i = 0; i < search->count; i++) {
        body.at = search->queue[i];
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
            if (body_can_step(ground_of(search->approaches), body, direction)) {
                visit(search, square_step(body.at, direction));
            }
        }
    }
}

void approaches_to_square(Approaches *approaches, const Map *map, Square square)
{
    MeetingSearch search;
    begin(&search, approaches, map);
    visit(&search, square);
    spread(&search, body_of_square(square));
}

void approaches_to_party(Approaches *approaches, const Setup *setup, Footprint footprint)
{
    const Map *map = &setup->map;
    const Body body = {.width = (int16_t)footprint_width(footprint),
                       .height = (int16_t)footprint_height(footprint)};
    MeetingSearch search;
    begin(&search, approaches, map);
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *own = &setup->entrants[i];
        if (own->side != SIDE_FIRST || own->is_guest) {
            continue;
        }
        const Body anchors = body_anchors_round(body, body_of_square(own->at));
        FOR_EACH_SQUARE (anchor, anchors) {
            const Body there = body_moved(body, anchor);
            if (body_fits(ground_of(approaches), there) &&
                line_is_clear(ground_of(approaches), own->at, body_nearest(there, own->at))) {
                visit(&search, anchor);
            }
        }
    }
    spread(&search, body);
}

bool approaches_overlook(const Approaches *approaches, Square square)
{
    const Body field = {square_at(0, 0), approaches->map->width, approaches->map->height};
    FOR_EACH_SQUARE (from, field) {
        if (approaches_have(approaches, from) &&
            line_is_clear(ground_of(approaches), from, square)) {
            return true;
        }
    }
    return false;
}

bool approaches_touch(const Approaches *approaches, Zone zone)
{
    const Body squares = {zone.at, zone.width, zone.height};
    FOR_EACH_SQUARE (square, squares) {
        if (approaches_have(approaches, square)) {
            return true;
        }
    }
    return false;
}
