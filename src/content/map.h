/* A battlefield: a grid of terrain, and where each side starts. A Map carries its own terrain rows,
 * so it stands alone in a replay. The file format is in docs/makers/encounters.md. */
#ifndef CONTENT_MAP_H
#define CONTENT_MAP_H

#include "content/faults.h"
#include "content/terrain.h"

enum {
    MAP_SIDE_MAX = 96,
    MAP_SQUARES_MAX = MAP_SIDE_MAX * MAP_SIDE_MAX,
    MAP_TERRAINS_MAX = 48,
    MAP_TRAPS_MAX = 32
};

/* Clockwise; y grows southwards. */
typedef enum {
    NORTH,
    NORTH_EAST,
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    DIRECTION_COUNT,
} Direction;

typedef struct {
    int16_t x;
    int16_t y;
} Square;

/* A side forms up facing `facing`, with the middle of its front rank on `at`. */
typedef struct {
    Square at;
    Direction facing;
} Start;

/* A rectangle of squares, with `at` at its top left. One of no width is no zone. */
typedef struct {
    Square at;
    int16_t width;
    int16_t height;
} Zone;

/* A row of traps.tsv: a spell that waits in the floor. */
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    Reference spell;
    int8_t level;       /* of the spell, and against finding and removing it */
    int8_t concealment; /* per cent off the chance to find it */
} TrapKind;

typedef struct {
    Reference kind; /* indexes the map's `trap_kinds` */
    Square at;
} Trap;

typedef struct {
    int count;
    Trap list[MAP_TRAPS_MAX];
} Traps;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    bool is_outdoors;
    Start starts[2];
    Zone start_zones[2]; /* where a person may place each side's heroes */
    Zone exit;           /* for a goal of escape */
    Traps traps;
    int trap_kind_count;
    TrapKind trap_kinds[MAP_TRAPS_MAX];
    int16_t width;
    int16_t height;
    int terrain_count;
    Terrain terrains[MAP_TERRAINS_MAX];
    uint8_t tiles[MAP_SQUARES_MAX]; /* indexes `terrains`; `width` to a row */
} Map;

extern const Schema map_schema; /* the heading of a map: all but its terrain and grid */
extern const Vocabulary direction_words;

static inline bool map_contains(const Map *map, Square square)
{
    return square.x >= 0 && square.y >= 0 && square.x < map->width && square.y < map->height;
}

static inline int map_index(const Map *map, Square square)
{
    return square.y * map->width + square.x;
}

static inline bool zone_contains(Zone zone, Square square)
{
    return square.x >= zone.at.x && square.x < zone.at.x + zone.width && square.y >= zone.at.y &&
           square.y < zone.at.y + zone.height;
}

static inline const TrapKind *map_trap_kind(const Map *map, int trap)
{
    return &map->trap_kinds[map->traps.list[trap].kind.index];
}

/* Adds a row of glyphs at the bottom, taking any new terrain from `legend`. */
bool map_add_row(Map *map, const char *glyphs, const Terrain *legend, int legend_count,
                 Error *error);

/* The terrain's place in the map's list, to which it is added if need be, under a glyph that the
 * map does not use yet. NONE if the list is full. */
int map_admit_terrain(Map *map, const Terrain *terrain, Error *error);

/* Admits from `legend` all that the map's terrains can turn into, and links them to it. */
bool map_link_terrains(Map *map, const Terrain *legend, int legend_count, Error *error);

/* A row as glyphs again. */
void map_row_text(const Map *map, int y, char text[static MAP_SIDE_MAX + 1]);

/* Checks a map that has all its rows. */
bool map_check(const Map *map, Error *error);

/* Reads a map from what table_text_read gives, cutting it up as it goes. `path` gives the id. */
bool map_parse(char *text, const char *path, const Terrain *legend, int legend_count, Map *map,
               Faults *faults);

#endif
