/* Skills as the battle screen names them, and their forecasts in words. */
#ifndef GAME_COMBAT_SKILL_WORDING_H
#define GAME_COMBAT_SKILL_WORDING_H

#include "rules/feat.h"

typedef struct {
    const char *label; /* "Steal" */
    const char *icon;
    const char *hint; /* what to pick, for one that is aimed */
} SkillWords;

/* All NULL unless the skill is an action. */
SkillWords skill_wording(Skill skill);

/* What the skill is for and what it takes, whatever the aim. */
void talent_describe(const Creature *creature, const Talent *talent, char *text, size_t size);

/* What would come of a feat that is allowed, and the chance of it, with spans. */
void feat_describe(const Battle *battle, Feat feat, char *text, size_t size);

#endif
