#include "battle/skill_names.h"

SkillWords skill_wording(Skill skill)
{
    static const SkillWords WORDS[SKILL_COUNT] = {
        [SKILL_PRAYING] = {"Pray", "praying", NULL},
        [SKILL_JUMPING] = {"Leap", "jumping", "Pick a square to land on"},
        [SKILL_HIDE] = {"Hide", "hide", NULL},
        [SKILL_STEALING] = {"Steal", "stealing", "Pick an adjacent foe"},
        [SKILL_SINGING] = {"Sing", "singing", NULL},
        [SKILL_ORATORY] = {"Recruit", "oratory", "Pick a foe who is pacified or badly hurt"},
        [SKILL_MEDITATION] = {"Meditate", "meditation", NULL},
        [SKILL_FIND_TRAPS] = {"Search", "find-traps", NULL},
        [SKILL_REMOVE_TRAPS] = {"Disarm", "remove-traps", "Pick an adjacent trap"},
    };
    return WORDS[skill];
}
