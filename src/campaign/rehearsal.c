#include "campaign/rehearsal.h"

#include "campaign/sortie.h"
#include "campaign/steward.h"

static bool begin_anew(Campaign *campaign, const Catalogue *catalogue, Party party, Error *error)
{
    for (int i = 0; i < party.count; i++) {
        party.heroes[i].score = catalogue->heroes.rules.starting_score;
    }
    return campaign_begin(campaign, catalogue, &party, DIFFICULTY_NORMAL, 0, error);
}

/* The wins that bring the ready-made party to the encounter and to its level, or NONE. */
static bool count_wins(const Catalogue *catalogue, const Encounter *encounter, int *wins,
                       Error *error)
{
    Party ready;
    Campaign campaign;
    if (!party_ready(catalogue, &ready, error) || !begin_anew(&campaign, catalogue, ready, error)) {
        return false;
    }
    for (const Encounter *next = campaign_frontier(&campaign);
         next != NULL && (next < encounter || party_level(&campaign.party) < encounter->level);
         next = campaign_frontier(&campaign)) {
        if (!sortie_walk_over(&campaign, next, error)) {
            return false;
        }
    }
    *wins = party_level(&campaign.party) == encounter->level ? campaign_wins(&campaign) : NONE;
    return true;
}

bool rehearsal_outfit(const Catalogue *catalogue, const Encounter *encounter, Party *party,
                      Error *error)
{
    int wins = NONE;
    if (!count_wins(catalogue, encounter, &wins, error)) {
        return false;
    }
    if (wins == NONE) {
        return party_set_level(catalogue, party, encounter->level, error);
    }
    Campaign campaign;
    if (!begin_anew(&campaign, catalogue, *party, error)) {
        return false;
    }
    steward_run(&campaign, &(Ledger){0});
    for (int i = 0; i < wins; i++) {
        if (!sortie_walk_over(&campaign, campaign_frontier(&campaign), error)) {
            return false;
        }
        steward_run(&campaign, &(Ledger){0});
    }
    *party = campaign.party;
    return true;
}
