/* Two creatures face to face on bare ground, for the labs to put questions to the rules about. */
#ifndef SIM_BOUT_H
#define SIM_BOUT_H

#include "party/party.h"

enum {
    BOUT_ACTOR,
    BOUT_TARGET,
};

enum {
    BOUT_GAP_MAX = 4
};

/* With the two that many squares apart: 1 is side by side. For the caller to free; NULL on failure.
 */
Setup *bout_setup(const Catalogue *catalogue, const Profile *actor, const Profile *target, int gap,
                  Error *error);

/* A hero of the class who rolled the same in every stat, with its kit and no perks. */
bool bout_hero(const Catalogue *catalogue, const HeroClass *hero_class, Hero *hero, Error *error);

/* That hero as it fights at a level. */
bool bout_hero_profile(const Catalogue *catalogue, const HeroClass *hero_class, int level,
                       Profile *profile, Error *error);

/* The plainest monster near that level, to measure a hero against; NULL if there are none. */
const Monster *bout_sparring_partner(const Catalogue *catalogue, int level);

#endif
