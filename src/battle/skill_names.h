/* Skills as a battle names them. */
#ifndef BATTLE_SKILL_NAMES_H
#define BATTLE_SKILL_NAMES_H

#include "content/hero_tables.h"

typedef struct {
    const char *label; /* "Steal" */
    const char *icon;
    const char *hint; /* what to pick, for one that is aimed */
} SkillWords;

/* All NULL unless the skill is an action. */
SkillWords skill_wording(Skill skill);

#endif
