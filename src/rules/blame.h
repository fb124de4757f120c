/* What a wound or a fall is put down to. Events do not say, so a Witness is told beside them. */
#ifndef RULES_BLAME_H
#define RULES_BLAME_H

#include "battle/event.h"

typedef enum {
    AGENCY_UNKNOWN,
    AGENCY_WEAPON,        /* `row` is one of the culprit's sets */
    AGENCY_SECOND_ATTACK, /* a monster's other routine */
    AGENCY_SPELL, /* `row` is a spell, as for the next two; venom and clouds are among them */
    AGENCY_TRAP,
    AGENCY_FIELD,  /* the ground, or a trigger */
    AGENCY_AFFECT, /* `row` is an affect */
    AGENCY_HUNGER,
    AGENCY_BLEEDING,
} Agency;

typedef struct {
    Agency means;
    CreatureId culprit; /* NONE if it is nobody's doing */
    int16_t row;
} Blame;

/* Sees each EVENT_HURT, and each EVENT_STATUS that fells a creature, just before it is applied. It
 * costs a fight far less than a Listener does. `see` may be NULL. */
typedef struct {
    void (*see)(void *context, const Battle *before, const Event *event, Blame blame);
    void *context;
} Witness;

#endif
