#include "campaign/rehearsal.h"

#include "campaign/sortie.h"
#include "campaign/steward.h"

static bool begin_anew(Campaign *campaign, const Catalogue *catalogue, Party party, Error *error)
{
    for (int i = 0; i < party.count; i++) {
        party.heroes[i].score = catalogue->heroes.rules.starting_score;
    }
    return campaign_begin(campaign, catalogue, &party, (Outset){.seed = 0}, error);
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

/* A party that hoarded these from every battle would be stronger than any that played them. */
static void use_up_supplies(Hero *hero)
{
    int kept = 0;
    for (int i = 0; i < hero->pack_count; i++) {
        const ItemKind kind = hero->pack[i].item->kind;
        if (kind != ITEM_POTION && kind != ITEM_WAND && kind != ITEM_SCROLL) {
            hero->pack[kept++] = hero->pack[i];
        }
    }
    hero->pack_count = kept;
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
        for (int hero = 0; hero < campaign.party.count; hero++) {
            use_up_supplies(&campaign.party.heroes[hero]);
        }
        if (!sortie_walk_over(&campaign, campaign_frontier(&campaign), error)) {
            return false;
        }
        steward_run(&campaign, &(Ledger){0});
    }
    *party = campaign.party;
    return party_settle_perks(catalogue, party, error);
}
