#include "campaign/reward.h"

#include "campaign/shop.h"

void reward_take_find(Campaign *campaign, Find find, Reward *reward)
{
    find.is_unidentified = !stash_can_recognise(campaign, find);
    if (!stash_add(campaign, find, NULL)) {
        reward->overflow_gold += shop_offer(campaign, find);
    } else if (reward->find_count < REWARD_FINDS_MAX) {
        reward->finds[reward->find_count++] = find;
    }
}

void reward_take_items(Campaign *campaign, const Stock *items, bool are_unidentified,
                       Reward *reward)
{
    for (int i = 0; i < items->count; i++) {
        Find find = find_of_item(&campaign->catalogue->items[items->entries[i].row.index]);
        find.is_unidentified = are_unidentified;
        for (int copy = 0; copy < items->entries[i].copies; copy++) {
            reward_take_find(campaign, find, reward);
        }
    }
}

void reward_take_books(Campaign *campaign, const Stock *books, Reward *reward)
{
    for (int i = 0; i < books->count; i++) {
        const Find find = {.book = &campaign->catalogue->book.spells[books->entries[i].row.index]};
        for (int copy = 0; copy < books->entries[i].copies; copy++) {
            reward_take_find(campaign, find, reward);
        }
    }
}

void reward_share_score(Campaign *campaign, int32_t foes_score, Reward *reward)
{
    /* Rounded up, so that none of the score is discarded. */
    const int count = campaign->party.count;
    reward->foes_score = (foes_score + count - 1) / count;
    for (int hero = 0; hero < count; hero++) {
        int64_t *score = &campaign->party.heroes[hero].score;
        const int64_t gain = (int64_t)reward->foes_score + reward->award;
        *score = *score > INT64_MAX - gain ? INT64_MAX : *score + gain;
    }
}

int64_t reward_gold(const Reward *reward)
{
    return (int64_t)reward->gold + reward->bonus_gold + reward->stolen_gold + reward->overflow_gold;
}

void reward_note_levels(const Campaign *campaign, Reward *reward)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        reward->levels_before[hero] = campaign_reckoning(campaign, hero).level;
    }
}
