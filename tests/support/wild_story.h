/* A seeded random campaign of scenes, with forks, loops, endings and optional stops. It loads, but
 * `check` may find its road at fault. */
#ifndef SUPPORT_WILD_STORY_H
#define SUPPORT_WILD_STORY_H

#include "campaign/campaign.h"

#define WILD_STORY "wild-story"

/* Writes the campaigns, chapters, scenes and choices tables of a mod. */
void wild_story_write(const char *folder, uint64_t seed);

/* Adds battles to it, as the encounters and triggers tables. */
void wild_story_write_battles(const char *folder, uint64_t seed);

/* Goes to one of the stops that are open and not done, as a player might, and takes an open choice
 * or walks over the battle. Returns false if there is none. */
bool wild_story_step(Campaign *campaign, Random *random);

#endif
