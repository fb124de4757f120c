/* A campaign's battle, from setting out to settling its result. Nothing of a battle counts until it
 * is won, so after a loss or a draw the party is just as it set out, and can try again;
 * but with One Life the run is over. */
#ifndef CAMPAIGN_SORTIE_H
#define CAMPAIGN_SORTIE_H

#include "battle/battle.h"
#include "campaign/campaign.h"

enum {
    REWARD_FINDS_MAX = STASH_MAX /* any more are sold */
};

/* The heroes who fight are the battle's first creatures, in this order. */
typedef struct {
    int count;
    int heroes[PARTY_MAX];
} Fighters;

/* What a battle brought. A rematch of one that has been won pays only the score of its foes,
 * and a bonus that is still to be had. */
typedef struct {
    const Encounter *encounter;
    Fighters fighters;
    bool is_won;
    bool is_first_win;
    bool earns_bonus; /* its prize is paid now */
    bool ends_chapter;
    int32_t foes_score; /* each hero's share */
    int32_t award;
    int gold;
    int bonus_gold;
    int stolen_gold;
    int overflow_gold; /* for loot that the stash had no room for */
    int rations_eaten;
    int levels_before[PARTY_MAX];
    int find_count;
    Find finds[REWARD_FINDS_MAX];
} Reward;

/* All of its gold together. */
int64_t reward_gold(const Reward *reward);

/* Returns a deployed Setup for the caller to free, or NULL. The party is its first side, without
 * those who need the temple. Until it is settled or abandoned, nothing else can change. */
Setup *sortie_begin(Campaign *campaign, const Encounter *encounter, Error *error);

/* Keeps where the party stands at the end of its deployment, whatever comes of the battle. */
void sortie_note_formation(Campaign *campaign, const Battle *battle);

/* Applies the result of the battle that was begun. It fails if that is not over, is not the one
 * that was begun, or has been settled already. */
bool sortie_settle(Campaign *campaign, const Battle *battle, Reward *reward, Error *error);

/* Counts the battle as won with every foe felled and nothing spent. It is for measuring, and no
 * player is offered it. */
bool sortie_walk_over(Campaign *campaign, const Encounter *encounter, Error *error);

/* Gives up the battle that was begun, as if it had been lost. */
void sortie_abandon(Campaign *campaign);

/* The same for one that cannot go on through no doing of the player's, which ends no One Life. */
void sortie_call_off(Campaign *campaign);

#endif
