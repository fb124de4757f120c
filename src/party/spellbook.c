#include "party/spellbook.h"

#include <string.h>

enum {
    CERTAIN = 100
};

static const Spell *spell_in(Reckoning reckoning, const Stock *stock, int entry)
{
    return &reckoning.catalogue->book.spells[stock->entries[entry].row.index];
}

static int opening_level(Reckoning reckoning, const Spell *spell)
{
    return 1 + (spell->level - 1) * reckoning.catalogue->heroes.rules.levels_per_spell_level;
}

static bool has_skill_for(const Hero *hero, const Spell *spell)
{
    const Skill skill = spell->school == SCHOOL_CLERIC ? SKILL_PRAYING : SKILL_SPELLCASTING;
    return spell->school != SCHOOL_NONE && skills_have(hero_skills(hero), skill);
}

static int count_alike(const Spellbook *book, const Spell *spell)
{
    int count = 0;
    for (int i = 0; i < book->count; i++) {
        count += book->spells[i]->school == spell->school && book->spells[i]->level == spell->level;
    }
    return count;
}

/* How many spells of one school and level it would know: those that are always learnt, and its
 * share of the books that it would have met. */
static int usual_count(Reckoning reckoning, const Spell *spell)
{
    const HeroRules *rules = &reckoning.catalogue->heroes.rules;
    if (!has_skill_for(reckoning.hero, spell) ||
        reckoning.level < opening_level(reckoning, spell)) {
        return 0;
    }
    return (spell->level == 1 ? rules->starting_spells : 1) +
           (rules->books_per_spell_level * spellbook_chance(reckoning, spell) + CERTAIN / 2) /
               CERTAIN;
}

Spellbook spellbook_suggested(Reckoning reckoning)
{
    const Stock *wanted = &reckoning.hero->hero_class->spells;
    Spellbook book = {0};
    for (int i = 0; i < wanted->count && book.count < SPELLBOOK_MAX; i++) {
        const Spell *spell = spell_in(reckoning, wanted, i);
        if (count_alike(&book, spell) < usual_count(reckoning, spell)) {
            book.spells[book.count++] = spell;
        }
    }
    return book;
}

Spellbook spellbook_of(Reckoning reckoning)
{
    return reckoning.hero->spells.is_own ? reckoning.hero->spells : spellbook_suggested(reckoning);
}

bool spellbook_has(const Spellbook *book, const Spell *spell)
{
    for (int i = 0; i < book->count; i++) {
        if (book->spells[i] == spell || strcmp(book->spells[i]->twin.id, spell->id) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_inborn(Reckoning reckoning, const Spell *spell)
{
    const Stock *inborn = &reckoning.hero->hero_class->inborn_spells;
    for (int i = 0; i < inborn->count; i++) {
        if (spell_in(reckoning, inborn, i) == spell) {
            return true;
        }
    }
    return false;
}

bool spellbook_can_learn(Reckoning reckoning, const Spell *spell, Error *error)
{
    const Hero *hero = reckoning.hero;
    if (!has_skill_for(hero, spell)) {
        return error_set(error, "%s lacks the %s skill", hero->name,
                         spell->school == SCHOOL_CLERIC ? "praying" : "spellcasting");
    }
    const Spellbook book = spellbook_of(reckoning);
    if (spellbook_has(&book, spell) || is_inborn(reckoning, spell)) {
        return error_set(error, "%s already knows %s", hero->name, spell->name);
    }
    if (reckoning.level < opening_level(reckoning, spell)) {
        return error_set(error, "%s must reach level %d to learn %s", hero->name,
                         opening_level(reckoning, spell), spell->name);
    }
    return book.count < SPELLBOOK_MAX ||
           error_set(error, "a hero knows at most %d spells", SPELLBOOK_MAX);
}

int spellbook_chance(Reckoning reckoning, const Spell *spell)
{
    return reckon_bonus(reckoning, spell->school == SCHOOL_CLERIC ? STAT_WIS : STAT_INT)->learn;
}

bool spellbook_is_owed(Reckoning reckoning, const Spell *spell)
{
    const Spellbook book = spellbook_of(reckoning);
    return count_alike(&book, spell) == 0 && spellbook_can_learn(reckoning, spell, NULL);
}
