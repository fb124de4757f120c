/* The danger that is shown on the field: that of the foe who is pointed at, or of all foes. Zeroed,
 * it shows nothing. */
#ifndef VIEW_WARNINGS_H
#define VIEW_WARNINGS_H

#include "rules/danger.h"

/* The danger of some creatures, kept up with the battle a little at each tick. */
typedef struct {
    uint8_t squares[MAP_SQUARES_MAX]; /* DANGER_ bits, as last finished */
    uint8_t bits;                     /* of all of them together */
    bool is_whole;                    /* until it first is, it grows as it is charted */
    bool is_stale;
    int count; /* of the creatures still to be charted */
    CreatureId waiting[CREATURES_MAX];
    Battle battle;
    Danger danger;
} DangerChart;

typedef struct {
    Side side;      /* whose foes are shown */
    bool shows_all; /* whenever nobody is singled out */
    bool is_aiming; /* so pointing picks a target, and singles nobody out */

    CreatureId pointed; /* these two as at the last tick */
    CreatureId face;
    bool prefers_face; /* it was picked later than the other */
    bool has_subject;
    CreatureId subject;
    int moment;       /* the count of events at the last tick */
    CreatureId actor; /* and whose turn it was */
    DangerChart one;
    DangerChart all;
} Warnings;

/* What the field is doing at this tick. */
typedef struct {
    const Battle *battle;
    int moment;
    bool is_at_rest;
    CreatureId pointed; /* on the field, or NONE */
    CreatureId face;    /* under the pointer in a panel, or NONE */
} Sighting;

/* Returns whether what is shown is changing. */
bool warnings_tick(Warnings *warnings, Sighting sighting);

/* NULL if no danger is shown. */
static inline const DangerChart *warnings_chart(const Warnings *warnings)
{
    if (warnings->has_subject) {
        return &warnings->one;
    }
    return warnings->shows_all ? &warnings->all : NULL;
}

#endif
