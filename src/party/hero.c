#include "party/hero.h"

#include <string.h>

bool hero_make(Hero *hero, const HeroClass *hero_class, const Roll *roll, uint64_t seed,
               Error *error)
{
    *hero = (Hero){.hero_class = hero_class, .roll = *roll, .seed = (uint32_t)(seed ^ seed >> 32U)};
    text_copy(hero->name, sizeof hero->name, hero_class->name);
    return roll_suits(roll, hero_class, error);
}

int hero_stat(const Hero *hero, Stat stat)
{
    const int own = int_clamp(hero->roll.stats[stat].value + hero->hero_class->modifiers[stat],
                              STAT_MIN, STAT_MAX);
    int change = 0;
    for (int i = 0; i < hero->pack_count; i++) {
        const Item *item = hero->pack[i].item;
        change += item->stat == stat ? ladder_at(&item->stat_bonus, own) : 0;
    }
    return int_clamp(own + change, STAT_MIN, STAT_MAX);
}

Skill hero_random_skill(const Hero *hero)
{
    const Skills skills = hero->hero_class->skills;
    if (hero->random_skill != SKILL_RANDOM || !skills_have(skills, SKILL_RANDOM)) {
        return hero->random_skill;
    }
    Skill lacking[SKILL_COUNT];
    int count = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (!skills_have(skills, skill)) {
            lacking[count++] = skill;
        }
    }
    Random random = random_stream(hero->seed, PURPOSE_CREATION, 0);
    return count > 0 ? lacking[random_below(&random, count)] : SKILL_RANDOM;
}

Skills hero_skills(const Hero *hero)
{
    const Skills skills = hero->hero_class->skills;
    return skills_have(skills, SKILL_RANDOM)
               ? (skills & ~skill_bit(SKILL_RANDOM)) | skill_bit(hero_random_skill(hero))
               : skills;
}

const Calling *hero_calling(const Catalogue *catalogue, const Hero *hero)
{
    return &catalogue->heroes.callings[hero->hero_class->calling.index];
}

const LevelRow *hero_level_row(const LevelTable *levels, const Hero *hero, Error *error)
{
    const LevelRow *row = levels_row(levels, hero->hero_class->calling.id);
    if (row == NULL) {
        error_set(error, "%s has no row for the %s's calling, \"%s\"", levels->name,
                  hero->hero_class->name, hero->hero_class->calling.id);
    }
    return row;
}

int hero_level(const LevelTable *levels, const Hero *hero)
{
    const LevelRow *row = hero_level_row(levels, hero, NULL);
    return row == NULL ? 1 : levels_level(row, hero->score);
}

bool name_check(const char *name, Error *error)
{
    if (name[strspn(name, " ")] == '\0') {
        return error_set(error, "a name cannot be blank");
    }
    if (!utf8_is_valid(name)) {
        return error_set(error, "a name must be UTF-8 text");
    }
    if (utf8_length(name) > NAME_CHARACTERS_MAX) {
        return error_set(error, "a name has at most %d characters", NAME_CHARACTERS_MAX);
    }
    while (*name != '\0') {
        if (utf8_is_control(utf8_next(&name))) {
            return error_set(error, "a name cannot hold control characters");
        }
    }
    return true;
}
