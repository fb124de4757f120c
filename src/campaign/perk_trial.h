/* Measures what a perk is worth. The ready-made party fights each Quick Battle near its level, kept
 * close, with the perk and without. More fights go only to a perk that may be worth too much, or
 * nothing. */
#ifndef CAMPAIGN_PERK_TRIAL_H
#define CAMPAIGN_PERK_TRIAL_H

#include "campaign/balance.h"
#include "campaign/perk_bearer.h"
#include "sim/paired.h"

enum {
    TRIAL_BATTLES_MAX = 12,
    /* No perk should add more points of win rate, over the spread of battles. */
    PERK_WORTH_MAX = 12,
};

typedef struct {
    const Lineup *lineup;
    int might;         /* of the foes, on average; 0 is as published */
    PairedWins wins;   /* as many in each battle */
    PairedWins sequel; /* on fresh seeds, in the battles where the perk looked best */
} TrialBattle;

typedef struct {
    PerkBearer bearer;
    int battle_count;
    TrialBattle battles[TRIAL_BATTLES_MAX];
} PerkTrial;

/* Fills in each trial, of which only `bearer.perk` need be set. The hero is of the class `only`,
 * unless that is NULL. Fails if a party cannot be set up, as a mod may cause. */
bool perk_trials_run(const Sampling *sampling, const HeroClass *only, PerkTrial *trials, int count,
                     Error *error);

/* Over all its battles. */
PairedWins perk_trial_total(const PerkTrial *trial);
PairedWins perk_trial_sequel(const PerkTrial *trial);

/* The battle in which its gain stands highest above the noise. The trial must have one. */
int perk_trial_best(const PerkTrial *trial);

/* Whether it is shown to be worth something in some battle: over them all, or else in its sequel.
 * A perk that is worth nothing passes in fewer than one trial of twenty. */
bool perk_trial_tells(const PerkTrial *trial);

#endif
