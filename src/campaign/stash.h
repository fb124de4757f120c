/* What the party owns and nobody carries: finding it, identifying it, and sharing it out. `find` is
 * a place in the stash; taking one out moves the later ones up. */
#ifndef CAMPAIGN_STASH_H
#define CAMPAIGN_STASH_H

#include "campaign/campaign.h"

/* Where a hero keeps something: a Slot, or NICHE_PACK and the places that follow it. */
typedef int Niche;
enum {
    NICHE_PACK = SLOT_COUNT,
    NICHE_COUNT = NICHE_PACK + PACK_MAX,
};

/* Returned by value, so that `find_name(campaign, find).text` can be an argument. */
typedef struct {
    char text[NAME_SIZE + ID_SIZE];
} FindName;

/* "Long Sword +1", "Book of Haste", "Unknown sword", or with sense magic "Magical sword". */
FindName find_name(const Campaign *campaign, Find find);

Find find_of_item(const Item *item);
bool find_equal(Find a, Find b);

/* Whether it has a plus or a power, and so would be marked by sense magic. */
bool find_is_magical(Find find);

/* Whether the party can tell what it is without the sage: by smithery or the bowyer's craft, or
 * because sense magic finds nothing in it. */
bool stash_can_recognise(const Campaign *campaign, Find find);

/* Fails only if the stash is full. */
bool stash_add(Campaign *campaign, Find find, Error *error);
void stash_remove(Campaign *campaign, int find);

/* 0 if the party can recognise it. The sage gives credit. */
int stash_identify_fee(const Campaign *campaign, Find find);
bool stash_identify(Campaign *campaign, int find, Error *error);

/* Empty where the hero has nothing. */
Gear niche_gear(const Hero *hero, Niche niche);

/* The first slot that the item fits, or else NICHE_PACK. */
Niche niche_for(const Item *item);

/* Puts one piece in a slot or the pack. `*displaced` gets what the slot held. */
bool niche_put(Hero *hero, Niche niche, Gear piece, Gear *displaced, Error *error);

/* What the slot held goes to the stash. */
bool stash_give(Campaign *campaign, int find, int hero, Niche niche, Error *error);

/* Moves one piece from a hero to the end of the stash. */
bool stash_take(Campaign *campaign, int hero, Niche niche, Error *error);

#endif
