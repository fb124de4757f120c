/* What each creature did in one battle. */
#ifndef SIM_TALLY_H
#define SIM_TALLY_H

#include "rules/blame.h"

typedef struct {
    int blows;
    int hits;
    int dealt;    /* to the other side */
    int friendly; /* dealt to its own, itself included */
    int taken;
    int healed;
    int spells; /* and items and powers */
    int felled; /* of the other side */
} Tally;

/* Counts in a wound or a fall, as a Witness sees it. Returns what it adds to the culprit's; what is
 * nobody's doing counts as dealt. */
Tally tally_harm(Tally *tallies, const Battle *before, const Event *event, Blame blame);

/* Fills in one for each creature, from all the events of a battle. */
void tally_events(const Setup *setup, const Event *events, int count,
                  Tally tallies[static CREATURES_MAX]);

#endif
