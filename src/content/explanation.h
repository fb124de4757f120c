/* All that a player reads of a spell or an affect: its own words, and then those of each affect and
 * spell that it leads to, so that no figure is written in two rows. */
#ifndef CONTENT_EXPLANATION_H
#define CONTENT_EXPLANATION_H

#include "content/catalogue.h"

typedef struct {
    char text[4 * DESCRIPTION_SIZE];
} Explanation;

/* `book` holds the row, and is the catalogue's or a battle's. `potency` may be NULL, for words that
 * hold at any level. An affect may be explained with no catalogue, and its monsters and flags then
 * go by their ids. */
Explanation explain_spell(const Catalogue *catalogue, const Rulebook *book, const Spell *spell,
                          const Potency *potency);
Explanation explain_affect(const Catalogue *catalogue, const Rulebook *book, const Affect *affect,
                           const Potency *potency);

#endif
