#include "store/party_upgrade.h"

#include <string.h>

/* Version 1 drew from these, in this order, whatever skills there have been since. */
static const Skill FIRST_SKILLS[] = {
    SKILL_MELEE_WEAPON, SKILL_MISSILE_WEAPON, SKILL_SPELLCASTING, SKILL_PRAYING,
    SKILL_KARATE,       SKILL_CLAWING,        SKILL_FLAME_TOUCH,  SKILL_CLIMBING,
    SKILL_WOODSMAN,     SKILL_JUMPING,        SKILL_HIDE,         SKILL_STEALING,
    SKILL_SINGING,      SKILL_ORATORY,        SKILL_MEDITATION,   SKILL_BARGAINING,
    SKILL_SMITHERY,     SKILL_BOWYER,         SKILL_SENSE_MAGIC,  SKILL_USE_MAGIC_ITEMS,
    SKILL_FIND_TRAPS,   SKILL_REMOVE_TRAPS,
};

/* With no mods, only the Human drew one. */
static Skills first_class_skills(const HeroClass *hero_class)
{
    const Skills human = skill_bit(SKILL_RANDOM) | skill_bit(SKILL_MELEE_WEAPON) |
                         skill_bit(SKILL_MISSILE_WEAPON) | skill_bit(SKILL_USE_MAGIC_ITEMS) |
                         skill_bit(SKILL_FIND_TRAPS) | skill_bit(SKILL_REMOVE_TRAPS);
    return strcmp(hero_class->id, "human") == 0 ? human : hero_class->skills;
}

Skill party_upgrade_random_skill(const Hero *hero, bool had_mods)
{
    const Skills skills =
        had_mods ? hero->hero_class->skills : first_class_skills(hero->hero_class);
    Skill lacking[COUNT_OF(FIRST_SKILLS)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(FIRST_SKILLS); i++) {
        if (!skills_have(skills, FIRST_SKILLS[i])) {
            lacking[count++] = FIRST_SKILLS[i];
        }
    }
    Random random = random_stream(hero->seed, PURPOSE_CREATION, 0);
    return skills_have(skills, SKILL_RANDOM) && count > 0 ? lacking[random_below(&random, count)]
                                                          : SKILL_RANDOM;
}
