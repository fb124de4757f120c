/* Measures how hard a campaign is, and whether any class is a trap or a must, by playing the
 * ready-made party and variations on it. Each function fails if a party or a battle cannot be set
 * up, as a mod may cause. */
#ifndef CAMPAIGN_BALANCE_H
#define CAMPAIGN_BALANCE_H

#include "campaign/autoplay.h"
#include "sim/series.h"

enum {
    BALANCE_REPEATS_MAX = 10000
};

typedef struct {
    const Catalogue *catalogue;
    Difficulty difficulty;
    uint64_t seed;
    int repeats; /* of each campaign, or of each battle */
    int threads; /* for battles; campaigns are played on one */
    const CampaignRow *campaign;
} Sampling;

typedef struct {
    int fights;
    int wins;
    int bonuses; /* the wins that met the bonus goal */
} WinCount;

/* Plays whole campaigns, by each of those routes in turn, with the ready-made party or, if `only`
 * is given, with its rolls all arranged for that class. */
bool balance_tour(const Sampling *sampling, Routes routes, const HeroClass *only, Tour *tour,
                  Error *error);

/* Fights that one of the catalogue's encounters with the ready-made party, as rehearsal_outfit
 * leaves it, in the hands of `player`. */
bool balance_encounter(const Sampling *sampling, int number, AiKind player, WinCount *result,
                       Error *error);

/* Fights that one of the catalogue's line-ups with the ready-made party at its level. */
bool balance_lineup(const Sampling *sampling, int number, WinCount *result, Error *error);

/* Fights the campaign's required battles that are within a level of `level`, with the ready-made
 * party at that level and its last hero's roll arranged for `last`, or without that hero if `last`
 * is NULL. */
bool balance_last_place(const Sampling *sampling, const HeroClass *last, int level,
                        WinCount *result, Error *error);

#endif
