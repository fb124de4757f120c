#include "campaign/aside.h"

#include "campaign/stash.h"
#include "party/gear.h"
#include "party/refit.h"

static bool place_win(Campaign *campaign, const Keepsake *win)
{
    const Encounter *won = campaign_encounter(campaign, win->thing.id);
    if (won == NULL) {
        return false;
    }
    campaign->is_won[won - campaign->row->encounters] = true;
    campaign->has_bonus[won - campaign->row->encounters] = win->has_bonus;
    return true;
}

static bool place_gear(Campaign *campaign, const Keepsake *keepsake)
{
    const Item *item = belonging_item(campaign->catalogue, &keepsake->thing);
    if (item == NULL || campaign->stash_count + keepsake->thing.count > STASH_MAX) {
        return false;
    }
    Find find = {.gear = belonging_gear(&keepsake->thing, item),
                 .is_unidentified = keepsake->is_unidentified};
    gear_use(&find.gear, keepsake->used);
    const int pieces = find.gear.count;
    find.gear.count = 1;
    for (int i = 0; i < pieces; i++) {
        stash_add(campaign, find, NULL);
        find.gear.spent = 0;
    }
    return true;
}

bool aside_place(Campaign *campaign, const Keepsake *keepsake)
{
    if (keepsake->is_win) {
        return place_win(campaign, keepsake);
    }
    if (!keepsake->thing.is_spell) {
        return place_gear(campaign, keepsake);
    }
    const Spell *book = belonging_spell(campaign->catalogue, &keepsake->thing);
    return book != NULL && book->school != SCHOOL_NONE &&
           stash_add(campaign, (Find){.book = book}, NULL);
}

bool aside_keep(Campaign *campaign, const Keepsake *keepsake, Error *error)
{
    if (campaign->aside_count == CAMPAIGN_ASIDE_MAX) {
        return error_set(error, "it has more than %d things set aside", CAMPAIGN_ASIDE_MAX);
    }
    campaign->aside[campaign->aside_count++] = *keepsake;
    return true;
}

void aside_bring_back(Campaign *campaign)
{
    int kept = 0;
    for (int i = 0; i < campaign->aside_count; i++) {
        const Keepsake keepsake = campaign->aside[i];
        const int stashed = campaign->stash_count;
        if (!aside_place(campaign, &keepsake)) {
            campaign->aside[kept++] = keepsake;
        } else if (keepsake.is_win) {
            refit_tell(&campaign->party, "The win at %s counts again.",
                       campaign_encounter(campaign, keepsake.thing.id)->name);
        } else if (campaign->stash_count > stashed) {
            refit_tell(&campaign->party, "%s is back in the stash.",
                       find_name(campaign, campaign->stash[campaign->stash_count - 1]).text);
        }
    }
    campaign->aside_count = kept;
}

static bool gather_piece(Campaign *campaign, const Hero *owner, const Belonging *piece,
                         Error *error)
{
    const Catalogue *catalogue = campaign->catalogue;
    const Keepsake keepsake = {.thing = *piece};
    const bool is_stashed = aside_place(campaign, &keepsake);
    const bool must_wait = belonging_item(catalogue, piece) != NULL;
    Hero trial = *owner;
    Error reason = {"it was set aside"};
    refit_give(catalogue, campaign->party.rules, &trial, piece, &reason);
    refit_tell(&campaign->party, "%s’s %s %s: %s.", owner->name, belonging_name(catalogue, piece),
               is_stashed  ? "goes to the stash"
               : must_wait ? "waits for room in the stash"
                           : "is set aside",
               reason.message);
    return is_stashed || aside_keep(campaign, &keepsake, error);
}

bool aside_gather_gear(Campaign *campaign, Error *error)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        Hero *owner = &campaign->party.heroes[hero];
        int kept = 0;
        for (int i = 0; i < owner->aside_count; i++) {
            if (!belonging_is_gear(&owner->aside[i])) {
                owner->aside[kept++] = owner->aside[i];
            } else if (!gather_piece(campaign, owner, &owner->aside[i], error)) {
                return false;
            }
        }
        owner->aside_count = kept;
    }
    return true;
}
