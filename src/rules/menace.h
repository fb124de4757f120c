/* What a creature could do to others in a turn that has yet to come, if nobody else moved: where it
 * could stand, and with what it could do harm. It is worked out on a copy of the battle, which
 * knows neither the real dice nor any hidden trap. */
#ifndef RULES_MENACE_H
#define RULES_MENACE_H

#include "rules/ability.h"
#include "rules/referee.h"
#include "rules/use.h"

typedef enum {
    PERIL_STRIKE,
    PERIL_SHOT,
    PERIL_MAGIC, /* a spell, an item, a breath, a gaze or a spit; and a move, which is cast like one
                  */
} Peril;

/* One way of doing harm. */
typedef struct {
    Peril peril;
    int range;
    int stand_count;     /* it can be used from the first so many of the Menace's stands */
    int set;             /* of a strike or a shot */
    Casting casting;     /* of magic; not yet aimed */
    const Effect *trait; /* what sets it off as the turn opens; NULL if it is chosen */
    bool needs_voice;
    bool is_early; /* it comes before any step of the turn, and so before any door is opened */
} Means;

enum {
    MEANS_MAX = (2 + ABILITIES_MAX) * WEAPON_SETS_MAX + CONDITIONS_MAX * EFFECTS_MAX
};

enum {
    MENACE_DOORS_MAX = 8 * GATE_SQUARES_MAX
};

/* A square of a door that it could open, or force. */
typedef struct {
    Square at;
    int16_t shut; /* of the map's terrains */
} MenacedDoor;

typedef struct {
    CreatureId who;
    int stand_count; /* 0 if it will have no turn */
    int means_count;
    Square stands[MAP_SQUARES_MAX];  /* anchors, its own first */
    bool is_hushed[MAP_SQUARES_MAX]; /* by stand: it is within somebody's silence */
    Means means[MEANS_MAX];          /* the weapons first */
    int door_count;
    MenacedDoor doors[MENACE_DOORS_MAX];
} Menace;

/* Makes the copy. */
void foresight_open(Referee *foresight, const Battle *battle);

/* Takes the copy on to the next round, with everyone yet to act, in no order that means anything.
 */
void foresight_next_round(Referee *foresight);

/* Whether it has some of this round's turn to come, and is in a state to use it. */
static inline bool creature_will_act(const Creature *creature)
{
    return creature->initiative > 0 && !creature_is(creature, STATE_HELPLESS | STATE_IDLE);
}

/* Opens the creature's turn in the copy's round, after which the copy is the battle to ask about
 * its means. `head_start` is the points of movement that it could spend in an earlier turn. */
void menace_of(Menace *menace, Referee *foresight, CreatureId who, int head_start);

/* Opens those doors in the copy, to ask about a means that is not early; or shuts them again. */
void menace_set_doors(const Menace *menace, Referee *foresight, bool are_open);

/* The same in a fresh copy, for the creature's next turn: in this round or else the next. */
void menace_of_next_turn(Menace *menace, Referee *foresight, const Battle *battle, CreatureId who);

static inline bool menace_allows(const Menace *menace, const Means *means, int stand)
{
    return !means->needs_voice || !menace->is_hushed[stand];
}

/* How it comes at its victim: a move by hand or by missile, like the blows that it is made of. */
Peril means_peril(const Battle *battle, const Means *means);

/* Whether it covers squares, and so can catch somebody at whom it is not aimed. */
static inline bool means_has_area(const Battle *battle, const Means *means)
{
    return means->peril == PERIL_MAGIC && spell_is_area(battle_spell(battle, means->casting.spell));
}

#endif
