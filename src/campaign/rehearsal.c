#include "campaign/rehearsal.h"

#include "campaign/road.h"
#include "campaign/route.h"
#include "campaign/steward.h"

static bool begin_anew(Campaign *campaign, const Catalogue *catalogue, const Encounter *encounter,
                       const Party *party, Error *error)
{
    const Outset outset = {.row = catalogue_campaign_of(catalogue, encounter)};
    return campaign_begin(campaign, catalogue, party, outset, error);
}

/* The steps that bring the ready-made party to the encounter and to its level, or NONE. */
static bool count_steps(const Catalogue *catalogue, const Encounter *encounter, const Route *route,
                        int *steps, Error *error)
{
    Party ready;
    Campaign campaign;
    if (!party_ready(catalogue, &ready, error) ||
        !begin_anew(&campaign, catalogue, encounter, &ready, error)) {
        return false;
    }
    const Stop *goal = road_stop_of(&campaign, encounter);
    int count = 0;
    for (const Stop *next; (next = route_next(route, &campaign)) != NULL &&
                           count < route_steps_max(route, campaign.row) &&
                           (next < goal || party_level(&campaign.party) < encounter->level);
         count++) {
        if (!route_walk(route, &campaign, error)) {
            return false;
        }
    }
    *steps = party_level(&campaign.party) == encounter->level ? count : NONE;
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

static bool outfit_by_route(const Catalogue *catalogue, const Encounter *encounter,
                            const Route *route, Party *party, Error *error)
{
    int steps = NONE;
    if (!count_steps(catalogue, encounter, route, &steps, error)) {
        return false;
    }
    if (steps == NONE) {
        return party_set_level(catalogue, party, encounter->level, error);
    }
    Campaign campaign;
    if (!begin_anew(&campaign, catalogue, encounter, party, error)) {
        return false;
    }
    steward_run(&campaign, &(Ledger){0});
    for (int i = 0; i < steps; i++) {
        for (int hero = 0;
             hero < campaign.party.count && route_next(route, &campaign)->battle != NULL; hero++) {
            use_up_supplies(&campaign.party.heroes[hero]);
        }
        if (!route_walk(route, &campaign, error)) {
            return false;
        }
        steward_run(&campaign, &(Ledger){0});
    }
    *party = campaign.party;
    return party_settle_perks(catalogue, party, error);
}

bool rehearsal_outfit(const Catalogue *catalogue, const Encounter *encounter, Party *party,
                      Error *error)
{
    Route route;
    const bool sound = route_to(catalogue, encounter, &route, NULL)
                           ? outfit_by_route(catalogue, encounter, &route, party, error)
                           : party_set_level(catalogue, party, encounter->level, error);
    route_free(&route);
    return sound;
}
