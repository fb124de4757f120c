/* What a party chose in each scene, in campaign->journal, the oldest first. Entries hold ids, so
 * they outlast a mod that is turned off. */
#ifndef CAMPAIGN_JOURNAL_H
#define CAMPAIGN_JOURNAL_H

#include "campaign/campaign.h"

/* NULL if the tables in use lack the row, or if the entry has no choice. */
const SceneRow *journal_scene(const Catalogue *catalogue, const JournalEntry *entry);
const ChoiceRow *journal_choice(const Catalogue *catalogue, const JournalEntry *entry);

/* A full journal drops its oldest entry. */
void journal_add(Campaign *campaign, const JournalEntry *entry);

/* How often that choice has been taken. */
int journal_count_choice(const Campaign *campaign, const ChoiceRow *choice);

#endif
