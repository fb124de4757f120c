/* The terrain of a map's squares at one moment. Doors open and fires burn, so a battle's ground
 * (battle_ground) may differ from its map's. */
#ifndef CONTENT_GROUND_H
#define CONTENT_GROUND_H

#include "content/map.h"

/* A view, passed by value. It holds only until the ground next changes. */
typedef struct {
    const Map *map;
    const uint8_t *tiles; /* as the map's */
} Ground;

/* As the map is drawn, before anything happens on it. */
static inline Ground map_ground(const Map *map)
{
    return (Ground){map, map->tiles};
}

/* Indexes the map's `terrains`. The square must be on the map. */
static inline int ground_tile(Ground ground, Square square)
{
    return ground.tiles[map_index(ground.map, square)];
}

static inline const Terrain *ground_terrain(Ground ground, Square square)
{
    return &ground.map->terrains[ground_tile(ground, square)];
}

/* Squares off the map are not passable. */
static inline bool ground_is_passable(Ground ground, Square square)
{
    return map_contains(ground.map, square) && ground_terrain(ground, square)->cost > 0;
}

/* Whether sight, missiles and spells pass over the square. */
static inline bool ground_is_clear(Ground ground, Square square)
{
    return map_contains(ground.map, square) &&
           !terrain_blocks_sight(ground_terrain(ground, square));
}

#endif
