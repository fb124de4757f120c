/* A row of terrain.tsv: what a square of a map is, and what can happen to it. */
#ifndef CONTENT_TERRAIN_H
#define CONTENT_TERRAIN_H

#include "content/flags.h"
#include "content/reference.h"

enum {
    TERRAIN_LIGHT_MAX = 8,
    TERRAIN_BURST_MAX = 3,
    TERRAIN_VERB_SIZE = 24
};

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char glyph[2];
    bool is_unlisted; /* its glyph stands for it only on a map that names it in "ground:" */
    int8_t cost;      /* multiplies a step; 0 blocks movement, and sight unless it is see-through */
    FlagSet eased_by; /* those who cross it as open ground */
    char floor[ID_SIZE]; /* art; when empty, the floor of the nearest square that has one */
    char prop[ID_SIZE];  /* art that stands on the floor */
    bool is_wall;        /* the prop fills its square and joins its neighbours */
    int8_t light;        /* the squares that its glow reaches */
    bool is_see_through;
    bool is_leapable;             /* a leap clears it, if it is see-through */
    bool is_aflame;               /* at the round's end it lights its neighbours */
    int8_t bursts;                /* as it catches fire, its spell and its flames reach this far */
    int8_t level;                 /* of its spell; see terrain_level */
    char verb[TERRAIN_VERB_SIZE]; /* see terrain_verb */

    /* The first three index the list of terrains that holds the row. */
    Reference becomes; /* when a creature beside it uses it */
    Reference burns_to;
    Reference fades_to; /* at the round's end */
    Reference spell;    /* cast on whoever enters it, or ends the round in it */
} Terrain;

extern const Schema terrain_schema;

static inline bool terrain_blocks_sight(const Terrain *terrain)
{
    return terrain->cost == 0 && !terrain->is_see_through;
}

static inline bool terrain_is_usable(const Terrain *terrain)
{
    return terrain->becomes.id[0] != '\0';
}

static inline bool terrain_burns(const Terrain *terrain)
{
    return terrain->burns_to.id[0] != '\0';
}

static inline bool terrain_fades(const Terrain *terrain)
{
    return terrain->fades_to.id[0] != '\0';
}

static inline bool terrain_has_spell(const Terrain *terrain)
{
    return terrain->spell.id[0] != '\0';
}

static inline int terrain_level(const Terrain *terrain)
{
    return terrain->level > 0 ? terrain->level : 1;
}

/* What using it is called: "open", "pull". */
static inline const char *terrain_verb(const Terrain *terrain)
{
    return terrain->verb[0] != '\0' ? terrain->verb : "use";
}

/* Whether it does more than hinder a step, block the view or burn. */
bool terrain_acts(const Terrain *terrain);

enum {
    TERRAIN_SEQUELS = 3
};

/* One of the three columns that name what it can turn into. */
typedef struct {
    const char *column;
    Reference *reference;
} Sequel;

Sequel terrain_sequel(Terrain *terrain, int which);

/* What it does, as clauses: "blocks movement but not sight; burns". Empty for plain ground. `list`
 * is the one that holds the row. */
void terrain_describe(const Terrain *terrain, const Terrain *list, char *buffer, size_t size);

#endif
