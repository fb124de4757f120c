#include "party/refit.h"

#include "party/gear.h"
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

Gear belonging_gear(const Belonging *belonging, const Item *item)
{
    return (Gear){.item = item,
                  .plus = belonging->plus,
                  .count = belonging->count,
                  .spent = (int8_t)int_clamp(belonging->spent, 0, gear_charges_each(item) - 1)};
}

const char *belonging_name(const Catalogue *catalogue, const Belonging *belonging)
{
    if (belonging->is_spell) {
        const Spell *spell = belonging_spell(catalogue, belonging);
        return spell != NULL ? spell->name : belonging->id;
    }
    const Item *item = belonging_item(catalogue, belonging);
    return item != NULL ? item->name : belonging->id;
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

bool refit_give(const Catalogue *catalogue, Hero *hero, const Belonging *belonging, Error *error)
{
    const Spell *spell = belonging->is_spell ? belonging_spell(catalogue, belonging) : NULL;
    const Item *item = belonging->is_spell ? NULL : belonging_item(catalogue, belonging);
    if (spell != NULL) {
        return give_spell(hero, spell, error);
    }
    return item != NULL ? give_gear(hero, belonging->slot, belonging_gear(belonging, item), error)
                        : error_set(error, "no mod in use has it");
}

bool refit_set_aside(Hero *hero, const Belonging *belonging, Error *error)
{
    if (hero->aside_count == HERO_ASIDE_MAX) {
        return error_set(error, "it has more than %d things set aside", HERO_ASIDE_MAX);
    }
    hero->aside[hero->aside_count++] = *belonging;
    return true;
}

void refit_give_back(const Catalogue *catalogue, Party *party, int hero)
{
    Hero *owner = &party->heroes[hero];
    int kept = 0;
    for (int i = 0; i < owner->aside_count; i++) {
        const Belonging belonging = owner->aside[i];
        const Spell *spell = belonging.is_spell ? belonging_spell(catalogue, &belonging) : NULL;
        if (spell != NULL && spellbook_has(&owner->spells, spell)) {
            continue;
        }
        if (refit_give(catalogue, owner, &belonging, NULL)) {
            refit_tell(party, "%s has %s again.", owner->name,
                       belonging_name(catalogue, &belonging));
        } else {
            owner->aside[kept++] = belonging;
        }
    }
    owner->aside_count = kept;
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
