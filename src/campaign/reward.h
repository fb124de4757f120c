/* Pays a party what a battle or a scene brings, and notes it in the Reward. */
#ifndef CAMPAIGN_REWARD_H
#define CAMPAIGN_REWARD_H

#include "campaign/sortie.h"

/* Before any score is shared. */
void reward_note_levels(const Campaign *campaign, Reward *reward);

/* What the stash has no room for is counted as `overflow_gold`, for the caller to pay. */
void reward_take_find(Campaign *campaign, Find find, Reward *reward);
void reward_take_items(Campaign *campaign, const Stock *items, bool are_unidentified,
                       Reward *reward);
void reward_take_books(Campaign *campaign, const Stock *books, Reward *reward);

/* Gives each hero the reward's `award`, and a share of the foes' score. */
void reward_share_score(Campaign *campaign, int32_t foes_score, Reward *reward);

#endif
