/* Doors, levers and chests: what it takes to use one, and what would come of it. Nothing here
 * changes a battle. */
#ifndef RULES_USE_H
#define RULES_USE_H

#include "rules/command.h"

enum {
    USE_COST = STRAIGHT_COST, /* in points of movement; it is not the turn's deed */
    GATE_SQUARES_MAX = 32
};

/* The user need not be at the anchor `from` yet. */
typedef struct {
    CreatureId who;
    Square from;
    Square at;
} Use;

typedef struct {
    const Terrain *before;
    const Terrain *after;
    int count;
    Square squares[GATE_SQUARES_MAX]; /* `at`, and then the rest of a wide gate */
    CreatureId holder;                /* the strongest foe who holds it shut, or NONE */
    int chance;                       /* per cent; a failure ends the turn */
} UseForecast;

static inline Use use_now(const Battle *battle, CreatureId who, Square at)
{
    return (Use){who, battle->creatures[who].body.at, at};
}

static inline Command use_command(Square at)
{
    return (Command){.kind = COMMAND_USE, .aim.at = at};
}

/* Any square may be asked about, of these three. */
bool square_is_usable(const Battle *battle, Square square);
bool square_is_shut_door(Ground ground, Square square);
bool square_is_open_door(Ground ground, Square square);

/* Whether the body touches the square, and not between the corners of two walls. */
bool body_is_beside(Ground ground, Body body, Square square);

/* It asks for USE_COST of the movement that the user has now. */
Refusal use_check(const Battle *battle, Use use);

/* The square must be usable. */
UseForecast use_forecast(const Battle *battle, Use use);

bool body_is_beside_gate(Ground ground, Body body, const UseForecast *forecast);

/* The usable squares beside the creature with its anchor at `from`. Returns how many. */
int use_squares_beside(const Battle *battle, CreatureId who, Square from,
                       Square squares[static NEIGHBOURS_MAX]);

/* Whether the creature would hold a shut door beside it: it is on guard, and has its wits. */
bool creature_holds_doors(const Creature *creature);

/* The chance in a hundred that one creature forces a door that the other holds alone. */
int force_chance(const Creature *forcer, const Creature *holder);

/* The ground as it would be with every door open. It may point into `tiles`. */
Ground ground_with_doors_open(Ground ground, uint8_t tiles[static MAP_SQUARES_MAX]);

#endif
