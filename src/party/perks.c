#include "party/perks.h"

#include "content/perk_words.h"
#include "party/muster.h"

enum {
    /* A stat counts towards a suggestion by how far it is over this. */
    POOR_STAT = 6,
    /* What a perk counts as that is for the unarmoured; that is kept for the hero's class. */
    FAIR_STAT = 16,
    OWN_STAT = 20,
    /* Foes pick on the frail, so any other that suits anyone counts by how far Con is under this.
     */
    STOUT_STAT = 24,
};

static int levels_per_pick(const Catalogue *catalogue)
{
    return catalogue->heroes.rules.levels_per_perk;
}

int perks_picks(const Catalogue *catalogue, int level)
{
    return int_min(level / levels_per_pick(catalogue), PERKS_MAX);
}

int perks_waiting(Reckoning reckoning)
{
    return int_max(0,
                   perks_picks(reckoning.catalogue, reckoning.level) - reckoning.hero->perk_count);
}

int perks_next_level(Reckoning reckoning)
{
    const int picks = perks_picks(reckoning.catalogue, reckoning.level);
    return picks < PERKS_MAX ? (picks + 1) * levels_per_pick(reckoning.catalogue) : 0;
}

bool perks_has(const Hero *hero, const Perk *perk)
{
    for (int i = 0; i < hero->perk_count; i++) {
        if (hero->perks[i] == perk) {
            return true;
        }
    }
    return false;
}

const Perk *perks_before(const Catalogue *catalogue, const Perk *perk)
{
    return perk->after.index == NONE ? NULL : &catalogue->heroes.perks[perk->after.index];
}

static bool admits(const Catalogue *catalogue, const HeroClass *hero_class, const Perk *perk)
{
    return perk->callings.count + perk->classes.count == 0 ||
           stock_has(&perk->callings, hero_class->calling.index) ||
           stock_has(&perk->classes, (int)(hero_class - catalogue->heroes.classes));
}

static bool has_any_skill(Skills skills, const Perk *perk)
{
    return perk->any_skill == 0 || (perk->any_skill & skills) != 0;
}

static bool is_open(const Catalogue *catalogue, const HeroClass *hero_class, Skills skills,
                    const Perk *perk)
{
    for (int picks = 0; perk != NULL; perk = perks_before(catalogue, perk)) {
        if (++picks > PERKS_MAX || !admits(catalogue, hero_class, perk) ||
            (perk->skills & ~skills) != 0 || !has_any_skill(skills, perk)) {
            return false;
        }
    }
    return true;
}

bool perks_open_to(const Catalogue *catalogue, const Hero *hero, const Perk *perk)
{
    return is_open(catalogue, hero->hero_class, hero_skills(hero), perk);
}

bool perks_open_to_class(const Catalogue *catalogue, const HeroClass *hero_class, const Perk *perk)
{
    return is_open(catalogue, hero_class, hero_class->skills, perk);
}

bool perks_qualifies(Reckoning reckoning, const Perk *perk, Error *error)
{
    const Catalogue *catalogue = reckoning.catalogue;
    const Hero *hero = reckoning.hero;
    if (perks_has(hero, perk)) {
        return error_set(error, "%s has %s already", hero->name, perk->name);
    }
    if (!admits(catalogue, hero->hero_class, perk)) {
        return error_set(error, "%s is not open to the %s", perk->name, hero->hero_class->name);
    }
    const Skills lacking = perk->skills & ~hero_skills(hero);
    for (Skill skill = 0; lacking != 0 && skill < SKILL_COUNT; skill++) {
        if (skills_have(lacking, skill)) {
            return error_set(error, "%s needs the %s skill", perk->name,
                             catalogue->heroes.skills[skill].name);
        }
    }
    if (!has_any_skill(hero_skills(hero), perk)) {
        return error_set(error, "%s needs the %s skill", perk->name,
                         explain_any_skill(catalogue, perk->any_skill).text);
    }
    if (reckoning.level < perk->level) {
        return error_set(error, "%s needs level %d, and %s is level %d", perk->name, perk->level,
                         hero->name, reckoning.level);
    }
    const Perk *before = perks_before(catalogue, perk);
    return before == NULL || perks_has(hero, before) ||
           error_set(error, "%s needs %s first", perk->name, before->name);
}

bool perks_can_take(Reckoning reckoning, const Perk *perk, Error *error)
{
    if (!perks_qualifies(reckoning, perk, error)) {
        return false;
    }
    const char *name = reckoning.hero->name;
    const int next = perks_next_level(reckoning);
    if (perks_waiting(reckoning) > 0) {
        return true;
    }
    return next > 0 ? error_set(error, "%s has no pick left for %s until level %d", name,
                                perk->name, next)
                    : error_set(error, "%s has no pick left for %s: a hero has at most %d perks",
                                name, perk->name, PERKS_MAX);
}

bool perks_take(const Catalogue *catalogue, Hero *hero, int level, const Perk *perk, Error *error)
{
    if (!perks_can_take(reckoning_of(catalogue, hero, level), perk, error)) {
        return false;
    }
    hero->perks[hero->perk_count++] = perk;
    return true;
}

bool perks_drop(const Catalogue *catalogue, Hero *hero, const Perk *perk, Error *error)
{
    if (!perks_has(hero, perk)) {
        return error_set(error, "%s does not have %s", hero->name, perk->name);
    }
    for (int i = 0; i < hero->perk_count; i++) {
        if (perks_before(catalogue, hero->perks[i]) == perk) {
            return error_set(error, "%s’s %s needs %s", hero->name, hero->perks[i]->name,
                             perk->name);
        }
    }
    int kept = 0;
    for (int i = 0; i < hero->perk_count; i++) {
        if (hero->perks[i] != perk) {
            hero->perks[kept++] = hero->perks[i];
        }
    }
    hero->perk_count = kept;
    return true;
}

static int stat_if(const Hero *hero, bool applies, Stat stat)
{
    return applies ? int_max(1, hero_stat(hero, stat) - POOR_STAT) : 0;
}

/* By the stat that counts. One whose magic is better than its arm strikes half as many blows. */
int perks_fitness(const Hero *hero, const Perk *perk)
{
    const Skills skills = hero_skills(hero);
    const Item *weapon = muster_first_weapon(hero).item;
    const int spells = stat_if(hero, skills_have(skills, SKILL_SPELLCASTING), STAT_POW);
    const int prayers = stat_if(hero, skills_have(skills, SKILL_PRAYING), STAT_WIS);
    const int strength = stat_if(hero, true, STAT_STR);
    const int melee = strength < int_max(spells, prayers) ? strength / 2 : strength;
    switch (perk->suits) {
    case SUITS_ANYONE:
        return perk->classes.count > 0 ? OWN_STAT - POOR_STAT
                                       : int_max(1, STOUT_STAT - hero_stat(hero, STAT_CON));
    case SUITS_MELEE:
        return melee;
    case SUITS_SHIELD:
        return muster_figure(hero).has_shield ? melee : 0;
    case SUITS_TWO_HANDS:
        return weapon != NULL && weapon->hands > 1 ? melee : 0;
    case SUITS_UNARMOURED:
        return hero->gear[SLOT_ARMOUR].item == NULL ? FAIR_STAT - POOR_STAT : 0;
    case SUITS_MISSILES:
        return stat_if(hero, hero->gear[SLOT_MISSILE].item != NULL, STAT_DEX) * 3 / 4;
    case SUITS_SPELLS:
        return spells;
    case SUITS_PRAYERS:
        return prayers;
    default:
        return int_max(spells, prayers);
    }
}

/* The next pick is made as it would have been at the level that brought it, if any perk of that
 * level suits, so that a hero made at a level has what one that rose to it would have. */
const Perk *perks_suggestion(Reckoning reckoning)
{
    const HeroTables *tables = &reckoning.catalogue->heroes;
    const int pick_level = (reckoning.hero->perk_count + 1) * levels_per_pick(reckoning.catalogue);
    const Perk *best = NULL;
    int best_merit = -1;
    for (const Perk *perk = tables->perks; perk < tables->perks + tables->perk_count; perk++) {
        if (!perks_can_take(reckoning, perk, NULL)) {
            continue;
        }
        const int worth = perk->weight * perks_fitness(reckoning.hero, perk);
        const int merit = worth > 0 && perk->level <= pick_level ? worth + INT16_MAX : worth;
        if (merit > best_merit) {
            best = perk;
            best_merit = merit;
        }
    }
    return best;
}

void perks_suggest(const Catalogue *catalogue, Hero *hero, int level)
{
    const Reckoning reckoning = reckoning_of(catalogue, hero, level);
    for (const Perk *perk; (perk = perks_suggestion(reckoning)) != NULL;) {
        hero->perks[hero->perk_count++] = perk;
    }
}
