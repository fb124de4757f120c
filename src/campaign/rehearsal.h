/* What a party would be by the time it came to a battle of its campaign, so that one battle can be
 * fought on its own terms without playing those before it. */
#ifndef CAMPAIGN_REHEARSAL_H
#define CAMPAIGN_REHEARSAL_H

#include "party/party.h"

/* Gives the party the score, gear and spells of a new campaign in which it has won every earlier
 * required battle of the plainest road there unhurt, using up its potions, wands and scrolls, with
 * the steward running the camp. If the encounter's level is higher than the ready-made party's
 * would be, it wins as many more as that takes. If no number of wins gives that level, as in a mod,
 * this is party_set_level. A failure changes nothing. */
bool rehearsal_outfit(const Catalogue *catalogue, const Encounter *encounter, Party *party,
                      Error *error);

#endif
