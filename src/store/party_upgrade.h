/* What a party of an older format left unsaid, worked out as the release that wrote it did. */
#ifndef STORE_PARTY_UPGRADE_H
#define STORE_PARTY_UPGRADE_H

#include "party/hero.h"

/* The random skill of a hero of version 1, or SKILL_RANDOM if it had none. `had_mods` says that it
 * was saved under a mod that is in use, which may have given its class the skills that it has. */
Skill party_upgrade_random_skill(const Hero *hero, bool had_mods);

#endif
