/* What a battle would make true if it were won with every foe felled, and nothing else done. */
#ifndef CAMPAIGN_WALK_OVER_H
#define CAMPAIGN_WALK_OVER_H

#include "content/catalogue.h"

/* Whether it fires in every such win, if its `needs` hold: it comes at the start, brings foes in a
 * round, or waits for the hurt or the fall of a foe who is there from the start. */
bool trigger_is_sure(const Encounter *encounter, const Trigger *trigger);

/* Adds the facts that those triggers set, and any that wins the battle, but not the battle's own
 * `sets`. */
void walk_over_facts(const Catalogue *catalogue, const Encounter *encounter, Facts *facts);

#endif
