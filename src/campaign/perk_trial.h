/* Measures what a perk is worth. The ready-made party, with a hero that the perk suits, fights each
 * Quick Battle near its level with the foes made stronger or weaker until the fight is close. It
 * fights them on the same seeds with the perk and without. */
#ifndef CAMPAIGN_PERK_TRIAL_H
#define CAMPAIGN_PERK_TRIAL_H

#include "campaign/balance.h"
#include "sim/paired.h"

enum {
    TRIAL_BATTLES_MAX = 12
};

typedef struct {
    const Perk *perk;
    const HeroClass *hero_class; /* NULL if no class can take it by PARTY_LEVEL_MAX */
    int level;
    int battle_count;
    struct {
        const Lineup *lineup;
        int might; /* of the foes; 0 is as published */
        PairedWins wins;
    } battles[TRIAL_BATTLES_MAX];
} PerkTrial;

/* Fills in each trial, of which only `perk` need be set. The hero is of the class `only`, unless
 * that is NULL. Fails if a party cannot be set up, as a mod may cause. */
bool perk_trials_run(const Sampling *sampling, const HeroClass *only, PerkTrial *trials, int count,
                     Error *error);

PairedWins perk_trial_total(const PerkTrial *trial);

/* The battle in which its gain stands highest above the noise. The trial must have one. */
int perk_trial_best(const PerkTrial *trial);

/* Whether it gains there by more than chance would give in one trial of twenty, allowing for that
 * being the best of several. */
bool perk_trial_tells(const PerkTrial *trial);

#endif
