/* A battle at one moment. It is a plain value that points only into its Setup, which must outlive
 * it. Anyone may read it; only battle_apply (battle/event.h) changes it. */
#ifndef BATTLE_BATTLE_H
#define BATTLE_BATTLE_H

#include "battle/presence.h"
#include "battle/setup.h"

enum {
    CONDITIONS_MAX = 48,
    AURAS_MAX = 32, /* affects lent to one creature at once */
    CLOUDS_MAX = 48,
    CLOUD_SIDE_MAX = 5,
    ROUTINE_COUNT = 2,
    /* Movement is counted in points: a straight step on open ground costs 2, a diagonal one 3. */
    STRAIGHT_COST = 2,
    DIAGONAL_COST = 3,
    /* Pace is in halves: Slow makes it 1 and Haste 4. */
    USUAL_PACE = 2,
};

/* An affect, as one creature has it. */
typedef struct {
    int16_t affect;
    CreatureId source;
    int16_t began; /* the round */
    int16_t ends;  /* with the end of this round; 0 if it lasts */
    int8_t level;
    int8_t charges;
    bool is_innate;  /* from its Profile */
    bool is_magical; /* Dispel Magic can end it */
} Condition;

typedef enum {
    SETBACK_NONE,
    /* A turn is lost. */
    SETBACK_SURPRISED,
    SETBACK_FREE_ATTACK,
    SETBACK_GUARD_BLOW,
    SETBACK_STOPPED,  /* by `affect`, as are the next two */
    SETBACK_HOLDING,  /* it crushed its captive */
    SETBACK_FORESEEN, /* the turn is still to come */
    SETBACK_CUT_OFF,
    /* `spell` is lost. */
    SETBACK_WOUNDED,   /* by `culprit` */
    SETBACK_PREVENTED, /* by `affect` */
    SETBACK_FAILED,    /* at `chance` per cent */
    SETBACK_GIVEN_UP,
    /* A wound from `culprit` keeps it from beginning one this round. */
    SETBACK_BARRED,
    SETBACK_KIND_COUNT,
} SetbackKind;

/* See battle/setback.h. What does not apply, or is not known, is NONE. */
typedef struct {
    int16_t kind; /* a SetbackKind, in a size that leaves no padding to compare */
    int16_t affect;
    int16_t spell;
    CreatureId culprit;
    int16_t chance;
} Setback;

typedef struct {
    const Profile *profile;
    Body body; /* the fallen keep theirs, but fill no square */
    Direction facing;
    Status status;
    Side side; /* the side that it fights for now; charm changes it */
    int16_t hp;
    int16_t mana;
    int16_t grace;
    int8_t set; /* the weapon set in hand */
    bool is_guarding;
    bool is_broken;    /* its morale has failed */
    bool has_fallen;   /* ever, or left the fight in any other way */
    bool was_felled;   /* ever: it did not just flee or surrender */
    bool was_attacked; /* since its last turn or step */
    bool has_prepared; /* it has used its one preparation */
    Skills tried;      /* those that foes have had their one try at it with */
    int8_t lost_item;  /* the ability that was stolen from it, or NONE */
    int8_t lost_charges;
    int8_t lost_set; /* the missile weapon that was, or NONE */
    int16_t lost_coins;
    CreatureId master; /* the summoner that it goes with, or NONE */
    int8_t generation; /* if it was summoned, one more than its summoner's */

    /* This round. */
    int16_t initiative; /* 0 once its turn is over */
    int16_t move_left;
    int32_t order; /* among equal initiatives, the highest goes first */
    int8_t pace;
    int8_t attacks_made[ROUTINE_COUNT];
    int8_t casting; /* the ability that it has begun, or NONE */
    bool turn_opened;
    bool has_moved;
    bool has_switched;
    bool has_jumped;
    bool has_struck_free; /* it has made a free attack */
    bool was_hurt;

    /* This round too, and only to tell why it lost a turn or a spell. */
    int8_t last_occasion; /* the Occasion of its last flurry */
    int16_t last_shed;    /* the affect that ended last, or NONE */
    CreatureId hurt_by;   /* the source of its last wound */
    Setback setback;      /* the last */

    States states;   /* of all its conditions together */
    EffectMask mask; /* likewise */
    int condition_count;
    int8_t missiles[WEAPON_SETS_MAX];
    int8_t uses[ABILITIES_MAX];
    int8_t talents_used[TALENTS_MAX];
    Condition conditions[CONDITIONS_MAX];
} Creature;

typedef struct {
    int16_t spell;
    CreatureId source;
    int16_t level;
    int16_t ends;
    Square at;      /* top left */
    uint32_t cover; /* bit y * CLOUD_SIDE_MAX + x */
} Cloud;

typedef enum {
    TRAP_HIDDEN, /* the one secret in a battle: only walking on it and looking for it may ask */
    TRAP_FOUND,
    TRAP_SPRUNG,
    TRAP_REMOVED,
} TrapState;

typedef enum {
    ENDING_NONE,
    ENDING_VICTORY,
    ENDING_RETREAT, /* the loser gave up the field */
    ENDING_STALEMATE,
    ENDING_NOBODY_STANDS,
    ENDING_PACIFIED, /* all of the losers who still stand are */
    ENDING_SURVIVED,
    ENDING_ESCAPED,
    ENDING_LEADER_FELL,
    ENDING_OUT_OF_TIME,  /* the goal's last round went by */
    ENDING_OVERRUN,      /* it did, and too few had held out */
    ENDING_ACCOMPLISHED, /* by a trigger's `win` */
    ENDING_FAILED,       /* by its `lose` */
    ENDING_COUNT,
} Ending;

typedef struct {
    const Setup *setup;
    TriggerSet fired; /* and so which facts hold: see battle/triggers.h */
    int creature_count;
    int round;         /* 0 until the fighting starts */
    CreatureId active; /* who must decide, or NONE */
    Ending ending;
    int winner; /* a Side, or NONE */
    int standing[SIDE_COUNT];
    int pacified[SIDE_COUNT]; /* of those standing */
    int health[SIDE_COUNT];   /* per cent, as the round began, for morale */
    int aura_count;           /* creatures that have one */

    /* For the draw rule. */
    int clash_round;   /* the last with a wound or an attack that could hurt */
    int stirred_round; /* the last with a clash or an approach */
    int fall_round;    /* the last with somebody's first fall, plus the rounds of approach since */
    int32_t least_gap; /* since the last clash; 0 until one is measured */

    uint8_t traps[MAP_TRAPS_MAX]; /* the TrapState of each of the map's */
    bool has_own_tiles;           /* the ground has changed */
    int cloud_count;
    Cloud clouds[CLOUDS_MAX];
    Creature creatures[CREATURES_MAX];
    uint8_t occupants[MAP_SQUARES_MAX]; /* a standing creature's id + 1, or 0 */
    uint8_t tiles[MAP_SQUARES_MAX];     /* see battle_ground */
    /* The occupants again, by the side that they fight for. A duel keeps none. */
    PresenceRow presence[MAP_SIDE_MAX][SIDE_COUNT];
} Battle;

/* The opening state: everyone in place, whole, and with their inborn affects. */
void battle_open(Battle *battle, const Setup *setup);

/* These two touch only the creatures and squares in use. */
void battle_copy(Battle *to, const Battle *from);
bool battle_equal(const Battle *a, const Battle *b);

static inline bool battle_is_over(const Battle *battle)
{
    return battle->ending != ENDING_NONE;
}

/* With only two creatures, the one to look for is the other. */
static inline bool battle_is_duel(const Battle *battle)
{
    return battle->creature_count == 2;
}

/* The bytes of `presence` that are in use. */
static inline size_t battle_presence_size(const Battle *battle)
{
    return battle_is_duel(battle) ? 0
                                  : (size_t)battle->setup->map.height * sizeof battle->presence[0];
}

/* Before round 1, while the active hero's side is being placed and prepared. */
static inline bool battle_is_deploying(const Battle *battle)
{
    return battle->round == 0 && battle->active != NONE;
}

static inline bool creature_stands(const Creature *creature)
{
    return creature->status == STATUS_STANDING;
}

/* Whether it has anybody on the field who is still willing. */
static inline bool side_fights(const Battle *battle, Side side)
{
    return battle->standing[side] > battle->pacified[side];
}

/* It has yet to come on to the field. */
static inline bool creature_is_absent(const Creature *creature)
{
    return creature->status == STATUS_ABSENT;
}

static inline bool creature_is(const Creature *creature, States any)
{
    return (creature->states & any) != 0;
}

static inline const WeaponSet *creature_weapon(const Creature *creature)
{
    return &creature->profile->sets[creature->set];
}

/* The map's own until it first changes, so that most battles have none to copy. */
static inline Ground battle_ground(const Battle *battle)
{
    const Map *map = &battle->setup->map;
    return (Ground){map, battle->has_own_tiles ? battle->tiles : map->tiles};
}

/* False if no square can have a spell, burn or fade, which spares most battles the asking. */
static inline bool battle_ground_is_live(const Battle *battle)
{
    return battle->setup->starts_live || battle->has_own_tiles;
}

/* Who stands on the square, or NONE. Any square may be asked about. */
static inline CreatureId battle_occupant(const Battle *battle, Square square)
{
    const Map *map = &battle->setup->map;
    return (CreatureId)(map_contains(map, square) ? battle->occupants[map_index(map, square)] - 1
                                                  : NONE);
}

static inline const Affect *battle_affect(const Battle *battle, int index)
{
    return &battle->setup->book.affects[index];
}

static inline const Spell *battle_spell(const Battle *battle, int index)
{
    return &battle->setup->book.spells[index];
}

/* The side that it came with. */
static inline Side battle_home_side(const Battle *battle, CreatureId who)
{
    return battle->setup->entrants[who].side;
}

/* It counts for no goal, score or result. */
static inline bool battle_is_summoned(const Battle *battle, CreatureId who)
{
    return battle->setup->entrants[who].is_summoned;
}

/* NULL if the creature does not have that affect. */
const Condition *creature_condition(const Creature *creature, int affect);

/* Its first condition that gives any of these states, or NULL. */
const Condition *battle_condition_with(const Battle *battle, CreatureId who, States any);

bool aura_reaches(const Effect *aura, const Creature *bearer, const Creature *creature);

/* The affects that auras lend a creature. Two auras of one kind lend it once. */
typedef struct {
    int count;
    Condition list[AURAS_MAX];
} Lent;

void battle_gather_auras(Lent *lent, const Battle *battle, const Creature *creature);

/* Whether `who` could stand with its anchor there: the ground is passable and nobody else is. */
bool battle_has_room(const Battle *battle, CreatureId who, Square at);

/* The same, but a creature of its own shape with its anchor there may take its place. */
bool battle_can_swap(const Battle *battle, CreatureId who, Square at);

/* Somebody other than `except` who is on the square, and whom nothing may wall in: one who stands,
 * or who has fallen and may yet get up. Otherwise NONE. */
CreatureId battle_body_on(const Battle *battle, Square square, CreatureId except);

int battle_range_past_walls(const Battle *battle, Body a, Body b);

/* Range in squares over the nearest pair of squares with a clear line; NONE if there is no line. */
static inline int battle_range(const Battle *battle, Body a, Body b)
{
    return battle->setup->has_obstacles ? battle_range_past_walls(battle, a, b) : body_gap(a, b);
}

/* As line_is_clear, from a square on the map. */
static inline bool battle_has_line(const Battle *battle, Square from, Square to)
{
    const Setup *setup = battle->setup;
    return setup->has_obstacles ? line_is_clear(battle_ground(battle), from, to)
                                : map_contains(&setup->map, to);
}

/* Whether two bodies are within a blow of each other. */
static inline bool battle_adjacent(const Battle *battle, Body a, Body b)
{
    return body_is_near(a, b) &&
           (battle->setup->has_obstacles ? battle_range_past_walls(battle, a, b) == 1
                                         : !bodies_overlap(a, b));
}

/* A body has at most this many squares round it. */
enum {
    NEIGHBOURS_MAX = 12
};

int battle_adjacent_in_crowd(const Battle *battle, Side side, Body body,
                             CreatureId found[static NEIGHBOURS_MAX]);

/* The standing foes that would be adjacent to `who` with its anchor at `at`. Returns how many. */
static inline int battle_adjacent_foes(const Battle *battle, CreatureId who, Square at,
                                       CreatureId foes[static NEIGHBOURS_MAX])
{
    const Creature *creature = &battle->creatures[who];
    const Body body = body_moved(creature->body, at);
    if (!battle_is_duel(battle)) {
        return battle_adjacent_in_crowd(battle, side_other(creature->side), body, foes);
    }
    const Creature *other = &battle->creatures[1 - who];
    foes[0] = (CreatureId)(1 - who);
    return battle_adjacent(battle, body, other->body) && other->side != creature->side &&
           creature_stands(other);
}

bool cloud_covers(const Cloud *cloud, Body body);

/* The score that a side has earned: each foe felled, routed, surrendered, pacified or turned,
 * once. */
int32_t battle_score(const Battle *battle, Side side);

#endif
