/* What the triggers have in store, square by square, as rules/foretelling.h tells it of the battle
 * on show. */
#ifndef VIEW_OMENS_H
#define VIEW_OMENS_H

#include "rules/foretelling.h"

/* What a square is marked for. */
enum {
    OMEN_ZONE = 1U << 0, /* to enter it sets something off */
    OMEN_LEVER = 1U << 1,
    OMEN_STRUCK = 1U << 2,
    OMEN_GROUND = 1U << 3,
    OMEN_ARRIVAL = 1U << 4,
    OMEN_MAYBE_STRUCK = 1U << 5, /* this and the next, only if something sets it off */
    OMEN_MAYBE_GROUND = 1U << 6,
};

typedef struct {
    CreatureId who;
    Body body;
    int trigger;
} OmenArrival;

/* Zeroed, there are none. */
typedef struct {
    TriggerSet shown;
    TriggerSet due;           /* of those, the ones that come with the next round */
    Body sites[TRIGGERS_MAX]; /* where to look: its zone or lever, or else all that it touches */
    int arrival_count;
    OmenArrival arrivals[CREATURES_MAX];
    uint8_t squares[MAP_SQUARES_MAX];     /* by map_index */
    TriggerSet touching[MAP_SQUARES_MAX]; /* the triggers that each is marked for */
} Omens;

/* Those `under_way` are firing, and have yet to do their deeds. They count as due. */
void omens_read(Omens *omens, const Battle *battle, TriggerSet under_way);

/* Any square may be asked about. */
TriggerSet omens_at(const Omens *omens, const Map *map, Square square);

/* One that only speaks, or only ends the battle, may have none. */
static inline bool omen_has_site(const Omens *omens, int trigger)
{
    return (omens->shown & trigger_bit(trigger)) != 0 && omens->sites[trigger].width > 0;
}

/* The first square that is marked for one that has a site. */
Square omen_square(const Omens *omens, const Map *map, int trigger);

/* For its chief deed. */
const char *omen_icon(const Setup *setup, int trigger);

#endif
