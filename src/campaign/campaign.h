/* A party's way through the campaign: who they are, what they own, and how far they have come. A
 * Campaign is a plain value that borrows the catalogue, so a copy is a way to try a change out.
 *
 * Anyone may read one. Only the functions of this folder change it, and each of them that fails
 * gives the reason and changes nothing. */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include "party/party.h"
#include "party/reckon.h"

enum {
    CAMPAIGN_ENCOUNTERS_MAX = 1000,
    STASH_MAX = 200,
    RATIONS_MAX = 999,
    GOLD_MAX = 999999999,
    SORTIE_RECORD_SIZE = 256,
    CAMPAIGN_ASIDE_MAX = 500,
    DEPARTED_MAX = 32,
};

/* How a hero is between battles. Losses are kept, not what is left, so a new level adds to that. */
typedef struct {
    Status status; /* standing, or what the temple must undo */
    int wounds;
    int mana_spent;
    int grace_spent;
    int food; /* at 0 it starves */
} Vigour;

/* One piece of gear, or one book. */
typedef struct {
    Gear gear;
    const Spell *book;
    bool is_unidentified;
} Find;

/* Gear, a book or a win that is set aside. See campaign/aside.h. */
typedef struct {
    Belonging thing; /* of a win, only the battle's id */
    bool is_win;
    bool has_bonus; /* the win met the bonus goal */
    bool is_unidentified;
    int used; /* charges, in a battle that was won while its row was missing */
} Keepsake;

/* A hero who was dismissed. */
typedef struct {
    char name[NAME_SIZE];
    uint32_t seed;
} Departed;

/* The battle that has been begun and not yet settled. */
typedef struct {
    const Encounter *encounter;      /* NULL if there is none */
    char record[SORTIE_RECORD_SIZE]; /* the name of its replay's file, if it has one */
    char map[ID_SIZE]; /* the id of the map that it was begun on; empty if that is not known */
} Sortie;

typedef struct {
    const Catalogue *catalogue;
    Difficulty difficulty;
    bool has_master_foes; /* otherwise the tactical player leads them */
    int32_t seed;
    int rolls; /* made in camp so far; each has a stream of its own */

    Party party;
    Vigour vigours[PARTY_MAX];
    int gold; /* a debt when negative */
    int rations;
    int stash_count;
    Find stash[STASH_MAX];

    int aside_count;
    Keepsake aside[CAMPAIGN_ASIDE_MAX];

    int battles_fought;
    int victories; /* each brings new recruits */
    int departed_count;
    Departed departed[DEPARTED_MAX]; /* the latest, since the last victory */
    const Encounter *road;           /* the battle that comes before any camp; NULL when in camp */
    Sortie sortie;
    Facts facts; /* set by the battles that it has won */
    bool is_won[CAMPAIGN_ENCOUNTERS_MAX];
    bool has_bonus[CAMPAIGN_ENCOUNTERS_MAX]; /* a win has met its bonus goal, and been paid */
} Campaign;

/* A campaign with nobody in it. Fails if the catalogue has no battles, or too many. */
bool campaign_clear(Campaign *campaign, const Catalogue *catalogue, Error *error);

/* Copies the party, which starts rested, with what is left of its purse. */
bool campaign_begin(Campaign *campaign, const Catalogue *catalogue, const Party *party,
                    Difficulty difficulty, uint64_t seed, Error *error);

/* NULL unless a battle has that very id. */
const Encounter *campaign_encounter(const Campaign *campaign, const char *id);

bool campaign_has_won(const Campaign *campaign, const Encounter *encounter);
bool campaign_has_bonus(const Campaign *campaign, const Encounter *encounter);
int campaign_wins(const Campaign *campaign);

/* The first required battle that has not been won; NULL once the campaign is finished. */
const Encounter *campaign_frontier(const Campaign *campaign);

/* The required battle to fight now: the frontier, or the start of the run that leads to it. */
const Encounter *campaign_next_required(const Campaign *campaign);

/* The frontier's, or else the last. */
const Chapter *campaign_chapter(const Campaign *campaign);

/* The required battle that follows this one with no camp between, or NULL. */
const Encounter *campaign_sequel(const Campaign *campaign, const Encounter *encounter);

/* Whether the party has come far enough to know of it. */
bool campaign_has_reached(const Campaign *campaign, const Encounter *encounter);

/* These fail with the reason why not. Between battles is on the road or in camp. */
bool campaign_can_fight(const Campaign *campaign, const Encounter *encounter, Error *error);
bool campaign_is_between_battles(const Campaign *campaign, Error *error);
bool campaign_is_in_camp(const Campaign *campaign, Error *error);

/* Leaves a run for camp. It must then be fought again from its first battle. */
bool campaign_fall_back(Campaign *campaign, Error *error);

/* For the battles still to be begun. */
bool campaign_set_difficulty(Campaign *campaign, Difficulty difficulty, Error *error);

/* `hero` is a place in the party, here and throughout this folder. */
Reckoning campaign_reckoning(const Campaign *campaign, int hero);

static inline bool status_needs_temple(Status status)
{
    return status >= STATUS_DEAD && status <= STATUS_DESTROYED;
}

static inline bool campaign_stands(const Campaign *campaign, int hero)
{
    return campaign->vigours[hero].status == STATUS_STANDING;
}

static inline const HeroRules *campaign_rules(const Campaign *campaign)
{
    return &campaign->catalogue->heroes.rules;
}

/* Whether any standing hero has the skill. */
bool campaign_has_skill(const Campaign *campaign, Skill skill);

/* Returned by value, so that `gold_text(price).text` can be an argument. */
typedef struct {
    char text[ID_SIZE];
} GoldText;

/* "1,250 gold" */
GoldText gold_text(int gold);

/* Adds to the purse or takes from it, within GOLD_MAX either way. */
void campaign_add_gold(Campaign *campaign, int64_t gold);

#endif
