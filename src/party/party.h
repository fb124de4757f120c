/* Up to six heroes, and the rules that they have chosen to live by. A Party is a plain value that
 * borrows rows of the catalogue. */
#ifndef PARTY_PARTY_H
#define PARTY_PARTY_H

#include "battle/battle.h"
#include "party/hero.h"

enum {
    /* The highest level that a party can be raised to for one battle. */
    PARTY_LEVEL_MAX = 30,
    CHANGES_SIZE = 2048,
};

typedef struct {
    const LevelTable *levels;
    DeathRule death_rule;
    Difficulty difficulty; /* that its campaigns are offered at */
    const Mods *mods;      /* the catalogue's */
} PartyRules;

typedef struct {
    char name[NAME_SIZE];
    PartyRules rules;
    int count;
    Hero heroes[PARTY_MAX];      /* in marching order */
    char absent_mods[NAME_SIZE]; /* `the mod "x"`, if it was saved with one that is not loaded */
    char changes[CHANGES_SIZE];  /* what was done, on reading it, to fit the tables; a line each */
} Party;

PartyRules party_default_rules(const Catalogue *catalogue);

/* Fails only if a mod has made one of its heroes impossible. */
bool party_ready(const Catalogue *catalogue, Party *party, Error *error);

/* Gives each hero the score of that level, and gear, spells and perks to match. Fails, changing
 * nothing, if the party's experience table stops short of it. */
bool party_set_level(const Catalogue *catalogue, Party *party, int level, Error *error);

/* Each hero keeps the perks that its level allows, has the rest set aside, and makes its waiting
 * picks as suggested. Fails as refit_perks does. */
bool party_settle_perks(const Catalogue *catalogue, Party *party, Error *error);

/* The highest that party_set_level takes. */
int party_level_limit(const Party *party);

/* The mean of its heroes' levels, rounded to nearest; 0 for an empty party. */
int party_level(const Party *party);

/* Whether any hero's stats were set by hand to more than dice usually give. */
bool party_is_custom(const Catalogue *catalogue, const Party *party);

/* Puts every hero on one side of a battle. */
bool party_enlist(const Catalogue *catalogue, const Party *party, Setup *setup, Side side,
                  Error *error);

/* Gives the heroes, who are that side's, the stations where they stand. If those are the usual
 * squares it takes their stations away. */
void party_note_formation(Party *party, const Battle *battle, Side side);

#endif
