/* The way that a party has come: its wins and its scenes as one list, the oldest first. */
#ifndef SCREENS_CAMPAIGN_ANNALS_H
#define SCREENS_CAMPAIGN_ANNALS_H

#include "campaign/campaign.h"
#include "ui/ui.h"

/* A battle that was won, a scene, or with neither the battle that ended One Life. */
typedef struct {
    const Encounter *battle;
    const JournalEntry *entry;
} Annal;

/* Borrows the campaign. */
typedef struct {
    const Campaign *campaign;
    int count;
    Annal list[CAMPAIGN_ENCOUNTERS_MAX + JOURNAL_MAX + 1];
} Annals;

void annals_gather(Annals *annals, const Campaign *campaign);

const char *annals_name(const Annals *annals, int row);

/* A row for each, which sends `action` when it is selected. The arrows do that, and the focus
 * stays out of the list, so that the page keys can scroll another. */
void annals_describe(const Annals *annals, Ui *ui, Box box, int selected, int action);

/* How One Life ended: "Lost in round 4". */
const char *words_downfall(Ui *ui, const Downfall *downfall);

#endif
