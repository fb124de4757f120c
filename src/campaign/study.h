/* Learning spells: one chosen at each new spell level, and for each starting place that was left
 * empty, and others by chance from books. */
#ifndef CAMPAIGN_STUDY_H
#define CAMPAIGN_STUDY_H

#include "campaign/campaign.h"

/* The spells that the hero may choose outright, with those that its class wants most first: as many
 * as a Spellbook holds. */
Spellbook study_choices(const Campaign *campaign, int hero);

/* Whether it is a further one, which `choices` had no room for. */
bool study_is_further_choice(const Campaign *campaign, int hero, const Spellbook *choices,
                             const Spell *spell);

bool study_choose(Campaign *campaign, int hero, const Spell *spell, Error *error);

/* Fails, with the reason, if the hero could gain nothing from a book of that spell. */
bool study_can_read(const Campaign *campaign, int hero, const Spell *spell, Error *error);

/* Uses up a book in the stash, whether or not its spell is learnt. */
bool study_read(Campaign *campaign, int find, int hero, bool *is_learnt, Error *error);

#endif
