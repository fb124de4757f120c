/* What skills do, and their forecasts, in words. */
#ifndef SCREENS_BATTLE_SKILL_WORDING_H
#define SCREENS_BATTLE_SKILL_WORDING_H

#include "battle/skill_names.h"
#include "rules/feat.h"

/* What the skill is for and what it takes, whatever the aim. */
void talent_describe(const Creature *creature, const Talent *talent, char *text, size_t size);

/* What would come of a feat that is allowed, and the chance of it, with spans. */
void feat_describe(const Battle *battle, Feat feat, char *text, size_t size);

#endif
