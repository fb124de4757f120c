/* Where a push or a pull takes a creature: the one answer for the rules, the forecasts and the
 * computer. Nothing here changes a battle. */
#ifndef RULES_PUSH_H
#define RULES_PUSH_H

#include "rules/ability.h"

enum {
    PUSH_SQUARES_MAX = 20
};

typedef struct {
    CreatureId who;
    CreatureId source; /* NONE for a trap or a cloud */
    Body pusher;       /* where the source stands, or will; it has no squares if there is none */
    Body origin;       /* what it is pushed from, or pulled to */
    Direction way;     /* of its first step */
    int squares;
    bool is_pull;
} Push;

/* One creature's push of another by hand. An amount below 0 pulls. */
Push push_by(const Battle *battle, CreatureId source, CreatureId who, int amount);

/* A spell's: from the heart of a burst or a block, and otherwise from its caster. */
Push push_of_spell(const Battle *battle, const Casting *casting, CreatureId who, int amount);

/* The squares that an effect pushes by, given a roll of its amount. */
static inline int push_amount(const Effect *push, int rolled)
{
    return formula_is_set(push->amount) ? rolled : 1;
}

/* The same for its mean roll. */
int push_usual_amount(const Effect *push, Potency potency);

/* No arm can shift a 2x2; magic and the powers of monsters can. */
static inline bool creature_can_be_shoved(const Creature *creature)
{
    return creature->profile->figure.footprint != FOOTPRINT_2X2;
}

typedef enum {
    PUSH_GOES_ON,
    PUSH_ARRIVED, /* a pull has brought it as near as it can come */
    PUSH_BLOCKED,
} PushProgress;

/* Whether it can go one more square from that anchor, and which way. */
PushProgress push_progress(const Battle *battle, const Push *push, Square at, Direction *way);

/* It also ends on an exit or a found trap, if nothing fells the creature sooner. */
typedef struct {
    int count;
    Square squares[PUSH_SQUARES_MAX]; /* each anchor that it comes to */
    Square end;
    bool is_blocked;
} PushCourse;

PushCourse push_course(const Battle *battle, const Push *push);

enum {
    PITFALLS_MAX = 8
};

/* A cloud, a found trap or harmful ground that a course meets. */
typedef struct {
    const char *name; /* in the Setup */
    Casting casting;  /* at the creature, which stands in as the caster */
} Pitfall;

/* One for each time that it is met, in order. Returns how many. */
int push_pitfalls(const Battle *battle, CreatureId who, const PushCourse *course,
                  Pitfall pitfalls[static PITFALLS_MAX]);

/* Takes the next push out of a crowd's. Whoever is in the way of others goes before them. */
Push push_take_next(const Battle *battle, Push *pushes, int *count);

#endif
