#include "party/refit.h"

#include "party/gear.h"
#include "party/perks.h"
#include "party/spellbook.h"

#include <string.h>

#define MORE "And more besides."

const Item *belonging_item(const Catalogue *catalogue, const Belonging *belonging)
{
    const Item *item = catalogue_item(catalogue, belonging->id, NULL);
    return item != NULL && strcmp(item->id, belonging->id) == 0 ? item : NULL;
}

const Spell *belonging_spell(const Catalogue *catalogue, const Belonging *belonging)
{
    const Spell *spell = rulebook_spell(&catalogue->book, belonging->id, NULL);
    return spell != NULL && strcmp(spell->id, belonging->id) == 0 ? spell : NULL;
}

const Perk *belonging_perk(const Catalogue *catalogue, const Belonging *belonging)
{
    const Perk *perk = hero_tables_perk(&catalogue->heroes, belonging->id, NULL);
    return perk != NULL && strcmp(perk->id, belonging->id) == 0 ? perk : NULL;
}

/* NULL if its row is missing. */
static const char *row_name(const Catalogue *catalogue, const Belonging *belonging)
{
    if (belonging->is_perk) {
        const Perk *perk = belonging_perk(catalogue, belonging);
        return perk != NULL ? perk->name : NULL;
    }
    if (belonging->is_spell) {
        const Spell *spell = belonging_spell(catalogue, belonging);
        return spell != NULL ? spell->name : NULL;
    }
    const Item *item = belonging_item(catalogue, belonging);
    return item != NULL ? item->name : NULL;
}

bool belonging_has_row(const Catalogue *catalogue, const Belonging *belonging)
{
    return row_name(catalogue, belonging) != NULL;
}

const char *belonging_noun(const Belonging *belonging)
{
    if (belonging_is_gear(belonging)) {
        return "item";
    }
    return belonging->is_perk ? "perk" : "spell";
}

Gear belonging_gear(const Belonging *belonging, const Item *item)
{
    return (Gear){.item = item,
                  .plus = belonging->plus,
                  .count = belonging->count,
                  .spent = (int8_t)int_clamp(belonging->spent, 0, gear_charges_each(item) - 1)};
}

const char *belonging_name(const Catalogue *catalogue, const Belonging *belonging)
{
    const char *name = row_name(catalogue, belonging);
    return name != NULL ? name : belonging->id;
}

static bool give_spell(Hero *hero, const Spell *spell, Error *error)
{
    const bool is_prayer = spell->school == SCHOOL_CLERIC;
    if (spell->school == SCHOOL_NONE) {
        return error_set(error, "no hero can learn %s", spell->name);
    }
    if (!skills_have(hero_skills(hero), is_prayer ? SKILL_PRAYING : SKILL_SPELLCASTING)) {
        return error_set(error, "the %s lacks the %s skill", hero->hero_class->name,
                         is_prayer ? "praying" : "spellcasting");
    }
    if (!hero->spells.is_own || hero->spells.count == SPELLBOOK_MAX) {
        return error_set(error, "its book has no room");
    }
    hero->spells.spells[hero->spells.count++] = spell;
    return true;
}

static bool give_gear(Hero *hero, Slot slot, Gear gear, Error *error)
{
    const bool is_packed = slot == SLOT_COUNT;
    if (is_packed ? hero->pack_count == PACK_MAX : hero->gear[slot].item != NULL) {
        return error_set(error, "its place is taken");
    }
    Hero given = *hero;
    *(is_packed ? &given.pack[given.pack_count++] : &given.gear[slot]) = gear;
    if (!gear_check(&given, error)) {
        return false;
    }
    *hero = given;
    return true;
}

bool refit_give(const Catalogue *catalogue, PartyRules rules, Hero *hero,
                const Belonging *belonging, Error *error)
{
    if (!belonging_has_row(catalogue, belonging)) {
        return error_set(error, "no mod in use has it");
    }
    if (belonging->is_perk) {
        return perks_take(catalogue, hero, hero_level(rules.levels, hero),
                          belonging_perk(catalogue, belonging), error);
    }
    if (belonging->is_spell) {
        return give_spell(hero, belonging_spell(catalogue, belonging), error);
    }
    const Item *item = belonging_item(catalogue, belonging);
    return give_gear(hero, belonging->slot, belonging_gear(belonging, item), error);
}

bool refit_set_aside(Hero *hero, const Belonging *belonging, Error *error)
{
    if (hero->aside_count == HERO_ASIDE_MAX) {
        return error_set(error, "it has more than %d things set aside", HERO_ASIDE_MAX);
    }
    hero->aside[hero->aside_count++] = *belonging;
    return true;
}

/* Whether the hero has come by it again meanwhile. */
static bool is_regained(const Catalogue *catalogue, const Hero *hero, const Belonging *belonging)
{
    const Spell *spell = belonging->is_spell ? belonging_spell(catalogue, belonging) : NULL;
    return (spell != NULL && spellbook_has(&hero->spells, spell)) ||
           (belonging->is_perk && perks_has(hero, belonging_perk(catalogue, belonging)));
}

static void give_back(const Catalogue *catalogue, Party *party, int hero, bool is_only_perks)
{
    Hero *owner = &party->heroes[hero];
    int kept = 0;
    for (int i = 0; i < owner->aside_count; i++) {
        const Belonging belonging = owner->aside[i];
        if (is_regained(catalogue, owner, &belonging)) {
            continue;
        }
        if ((belonging.is_perk || !is_only_perks) &&
            refit_give(catalogue, party->rules, owner, &belonging, NULL)) {
            refit_tell(party, "%s has %s again.", owner->name,
                       belonging_name(catalogue, &belonging));
        } else {
            owner->aside[kept++] = belonging;
        }
    }
    owner->aside_count = kept;
}

void refit_give_back(const Catalogue *catalogue, Party *party, int hero)
{
    give_back(catalogue, party, hero, false);
}

bool refit_perks(const Catalogue *catalogue, Party *party, int hero, Error *error)
{
    Hero *owner = &party->heroes[hero];
    const int count = owner->perk_count;
    owner->perk_count = 0;
    for (int i = 0; i < count; i++) {
        Belonging perk = {.is_perk = true};
        text_copy(perk.id, sizeof perk.id, owner->perks[i]->id);
        Error reason;
        if (!refit_give(catalogue, party->rules, owner, &perk, &reason)) {
            refit_tell_aside(catalogue, party, owner, &perk, &reason);
            if (!refit_set_aside(owner, &perk, error)) {
                return false;
            }
        }
    }
    give_back(catalogue, party, hero, true);
    return true;
}

void refit_tell_aside(const Catalogue *catalogue, Party *party, const Hero *hero,
                      const Belonging *belonging, const Error *reason)
{
    refit_tell(party, "%s’s %s is set aside: %s.", hero->name, belonging_name(catalogue, belonging),
               reason->message);
}

void refit_tell(Party *party, const char *format, ...)
{
    char line[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    char *changes = party->changes;
    const bool has_room = strlen(changes) + strlen(line) + sizeof "\n\n" MORE <= CHANGES_SIZE;
    if (strstr(changes, MORE) == NULL) {
        text_append(changes, CHANGES_SIZE, "%s%s", changes[0] == '\0' ? "" : "\n",
                    has_room ? line : MORE);
    }
}
