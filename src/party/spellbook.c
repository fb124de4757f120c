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

static bool is_alike(const Spell *a, const Spell *b)
{
    return a->school == b->school && a->level == b->level;
}

static bool is_form_of(const Spell *known, const Spell *spell)
{
    return known == spell || strcmp(known->twin.id, spell->id) == 0;
}

int spellbook_count_alike(const Spellbook *book, const Spell *spell)
{
    int count = 0;
    for (int i = 0; i < book->count; i++) {
        count += is_alike(book->spells[i], spell);
    }
    return count;
}

int spellbook_places(Reckoning reckoning, const Spell *spell)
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

bool spellbook_is_inborn(Reckoning reckoning, const Spell *spell)
{
    const Stock *inborn = &reckoning.hero->hero_class->inborn_spells;
    for (int i = 0; i < inborn->count; i++) {
        if (is_form_of(spell_in(reckoning, inborn, i), spell)) {
            return true;
        }
    }
    return false;
}

/* Returns whether there was a place for one of its school and level. */
static bool add_if_room(Reckoning reckoning, const Spell *spell, Spellbook *book)
{
    const bool has_room = book->count < SPELLBOOK_MAX &&
                          spellbook_count_alike(book, spell) < spellbook_places(reckoning, spell);
    if (has_room && !spellbook_has(book, spell) && !spellbook_is_inborn(reckoning, spell)) {
        book->spells[book->count++] = spell;
    }
    return has_room;
}

/* A book being filled. Heroes are mustered often, so it remembers where there is no more room. */
typedef struct {
    Spellbook *book;
    bool is_full[SCHOOL_CLERIC + 1][SPELL_LEVEL_MAX + 1];
} Filling;

static void suggest(Reckoning reckoning, const Spell *spell, Filling *filling)
{
    bool *is_full = &filling->is_full[spell->school][spell->level];
    *is_full = *is_full || !add_if_room(reckoning, spell, filling->book);
}

static void suggest_list(Reckoning reckoning, const HeroClass *hero_class, Filling *filling)
{
    for (int i = 0; i < hero_class->spells.count; i++) {
        suggest(reckoning, spell_in(reckoning, &hero_class->spells, i), filling);
    }
}

static void add_suggestions(Reckoning reckoning, Spellbook *book)
{
    const Skills skills = hero_skills(reckoning.hero);
    if (!skills_have(skills, SKILL_SPELLCASTING) && !skills_have(skills, SKILL_PRAYING)) {
        return;
    }
    const Catalogue *catalogue = reckoning.catalogue;
    Filling filling = {.book = book};
    suggest_list(reckoning, reckoning.hero->hero_class, &filling);
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        suggest_list(reckoning, &catalogue->heroes.classes[i], &filling);
    }
    for (int i = 0; i < catalogue->book.spell_count; i++) {
        if (!catalogue->book.spells[i].is_rare) {
            suggest(reckoning, &catalogue->book.spells[i], &filling);
        }
    }
}

Spellbook spellbook_suggested(Reckoning reckoning)
{
    Spellbook book = {0};
    add_suggestions(reckoning, &book);
    return book;
}

Spellbook spellbook_of(Reckoning reckoning)
{
    return reckoning.hero->spells.is_own ? reckoning.hero->spells : spellbook_suggested(reckoning);
}

bool spellbook_has(const Spellbook *book, const Spell *spell)
{
    for (int i = 0; i < book->count; i++) {
        if (is_form_of(book->spells[i], spell)) {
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
    if (spellbook_has(&book, spell) || spellbook_is_inborn(reckoning, spell)) {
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

static void drop(Spellbook *book, int place)
{
    book->count--;
    for (int i = place; i < book->count; i++) {
        book->spells[i] = book->spells[i + 1];
    }
}

bool spellbook_toggle(Reckoning reckoning, const Spell *spell, Spellbook *book, Error *error)
{
    *book = spellbook_of(reckoning);
    book->is_own = true;
    int oldest = NONE;
    for (int i = book->count - 1; i >= 0; i--) {
        if (is_form_of(book->spells[i], spell)) {
            drop(book, i);
            return true;
        }
        oldest = is_alike(book->spells[i], spell) ? i : oldest;
    }
    if (!spellbook_can_learn(reckoning, spell, error)) {
        return false;
    }
    if (oldest != NONE &&
        spellbook_count_alike(book, spell) >= spellbook_places(reckoning, spell)) {
        drop(book, oldest);
    }
    add_if_room(reckoning, spell, book);
    return true;
}

Spellbook spellbook_refitted(Reckoning reckoning)
{
    const Spellbook *chosen = &reckoning.hero->spells;
    Spellbook book = {.is_own = chosen->is_own};
    for (int i = 0; i < chosen->count; i++) {
        add_if_room(reckoning, chosen->spells[i], &book);
    }
    if (book.is_own) {
        add_suggestions(reckoning, &book);
    }
    return book;
}

/* Each round draws one from those for which there is still room. */
Spellbook spellbook_random(Reckoning reckoning, Random *random)
{
    const Rulebook *rules = &reckoning.catalogue->book;
    Spellbook book = {.is_own = true};
    for (int seen = 1; seen > 0;) {
        const Spellbook before = book;
        seen = 0;
        for (int i = 0; i < rules->spell_count; i++) {
            Spellbook trial = before;
            if (!rules->spells[i].is_rare) {
                add_if_room(reckoning, &rules->spells[i], &trial);
            }
            if (trial.count > before.count && random_below(random, ++seen) == 0) {
                book = trial;
            }
        }
    }
    return book;
}
