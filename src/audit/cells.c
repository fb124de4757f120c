#include "audit/audit.h"

#include "party/gear.h"

#include <string.h>

static const Item *item_at(const Catalogue *catalogue, const Stock *stock, int entry)
{
    return &catalogue->items[stock->entries[entry].row.index];
}

static void audit_learnable(const Catalogue *catalogue, const Stock *spells, Place place,
                            Faults *faults)
{
    for (int i = 0; i < spells->count; i++) {
        const Spell *spell = &catalogue->book.spells[spells->entries[i].row.index];
        if (spell->school == SCHOOL_NONE) {
            faults_warn(faults, place, "no hero can learn %s, as it has no school", spell->id);
        }
    }
}

static bool sets_fact(const Catalogue *catalogue, const Encounter *row, const char *fact)
{
    for (int i = 0; i < row->trigger_count; i++) {
        if (trigger_sets(&catalogue->triggers[row->first_trigger + i], fact)) {
            return true;
        }
    }
    return false;
}

static void audit_bonus(const Catalogue *catalogue, const Encounter *row, Faults *faults)
{
    const Place place = catalogue_place(catalogue, &encounter_schema, row->id, "bonus");
    const bool has_prize = row->bonus_gold > 0 || row->bonus_loot.count > 0;
    const Bonus *bonus = &row->bonus;
    if (bonus->kind == BONUS_NONE && (has_prize || row->bonus_text[0] != '\0')) {
        faults_warn(faults, place, "%s has no bonus goal, so its other bonus columns do nothing",
                    row->id);
    } else if (bonus->kind == BONUS_PROTECT &&
               !catalogue_encounter_has(catalogue, row, bonus->subject.index)) {
        faults_error(faults, place, "there is no %s in %s to protect", bonus->subject.id, row->id);
    } else if (bonus->kind == BONUS_FACT && !sets_fact(catalogue, row, bonus->subject.id)) {
        faults_error(faults, place, "no trigger of %s sets %s, so it can never be met", row->id,
                     bonus->subject.id);
    } else if (bonus->kind == BONUS_FACT && row->bonus_text[0] == '\0') {
        faults_warn(faults, place, "with no bonus_text, the player is told only the word %s",
                    bonus->subject.id);
    } else if (bonus->kind == BONUS_ROUNDS && row->rounds > 0 && bonus->number >= row->rounds) {
        faults_warn(faults, place, "every win meets it, as the battle ends with round %d",
                    row->rounds);
    }
}

static void audit_goods(const Catalogue *catalogue, Faults *faults)
{
    for (int i = 0; i < catalogue->chapter_count; i++) {
        const Chapter *row = &catalogue->chapters[i];
        for (int entry = 0; entry < row->shop.count; entry++) {
            const Item *item = item_at(catalogue, &row->shop, entry);
            if (item->cost == 0) {
                faults_warn(faults, catalogue_place(catalogue, &chapter_schema, row->id, "shop"),
                            "%s is not sold, as it has no cost", item->id);
            }
        }
        audit_learnable(catalogue, &row->books,
                        catalogue_place(catalogue, &chapter_schema, row->id, "books"), faults);
    }
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *row = &catalogue->encounters[i];
        audit_learnable(catalogue, &row->books,
                        catalogue_place(catalogue, &encounter_schema, row->id, "books"), faults);
    }
}

static void audit_monster(const Catalogue *catalogue, const Monster *row, Faults *faults)
{
    const Item *armour = row->armour.index != NONE ? &catalogue->items[row->armour.index] : NULL;
    if (armour != NULL && (armour->kind < ITEM_ARMOUR || armour->kind > ITEM_SHIELD)) {
        faults_warn(faults, catalogue_place(catalogue, &monster_schema, row->id, "armour"),
                    "%s is not armour", armour->id);
    }
    const Monster *first =
        strchr(row->key, ':') ? catalogue_monster(catalogue, row->key, NULL) : row;
    if (first != NULL && first != row) {
        faults_warn(faults, catalogue_place(catalogue, &monster_schema, row->id, "key"),
                    "%s is the key of %s already", row->key, first->id);
    }
}

/* Of two rows with one score, only the first counts. */
static void audit_monster_stats(const Catalogue *catalogue, Faults *faults)
{
    bool is_given[INT16_MAX + 1] = {false};
    for (int i = 0; i < catalogue->stat_bonus_count; i++) {
        const StatBonus *row = &catalogue->stat_bonuses[i];
        if (is_given[row->score]) {
            faults_warn(faults, catalogue_place(catalogue, &stat_bonus_schema, row->id, "score"),
                        "the row is not used, as an earlier one has the same score");
        }
        is_given[row->score] = true;
    }
}

static void audit_heroes(const Catalogue *catalogue, Faults *faults)
{
    const HeroTables *tables = &catalogue->heroes;
    for (int i = 0; i < tables->class_count; i++) {
        const HeroClass *row = &tables->classes[i];
        audit_learnable(catalogue, &row->spells,
                        catalogue_place(catalogue, &hero_class_schema, row->id, "spells"), faults);
    }
    for (int i = 0; i < tables->supply_count; i++) {
        const Supply *row = &tables->supplies[i];
        if (row->last_level != 0 && row->last_level < row->first_level) {
            faults_warn(faults, catalogue_place(catalogue, &supply_schema, row->id, "last_level"),
                        "it is below first_level, so no hero is given this");
        }
        if (!gear_fits_pack(&catalogue->items[row->item.index])) {
            faults_warn(faults, catalogue_place(catalogue, &supply_schema, row->id, "item"),
                        "%s does not go in a pack, so no hero is given it", row->item.id);
        }
    }
}

/* The field casts for no side. */
static void audit_field_spell(const Catalogue *catalogue, const char *id, const char *caster,
                              Faults *faults)
{
    const Spell *spell = id[0] != '\0' ? rulebook_spell(&catalogue->book, id, NULL) : NULL;
    if (spell != NULL && effects_have(&spell->effects, EFFECT_SUMMON)) {
        faults_error(faults, catalogue_place(catalogue, &spell_schema, spell->id, "effects"),
                     "%s casts it, but has no side to summon for; a trigger's `arrive` brings foes",
                     caster);
    }
}

static void audit_field_spells(const Catalogue *catalogue, Faults *faults)
{
    for (int i = 0; i < catalogue->trap_kind_count; i++) {
        const TrapKind *row = &catalogue->trap_kinds[i];
        audit_field_spell(catalogue, row->spell.id, row->id, faults);
    }
    for (int i = 0; i < catalogue->terrain_count; i++) {
        const Terrain *row = &catalogue->terrains[i];
        audit_field_spell(catalogue, row->spell.id, row->id, faults);
    }
    for (int i = 0; i < catalogue->trigger_count; i++) {
        const Trigger *row = &catalogue->triggers[i];
        for (int j = 0; j < row->deeds.count; j++) {
            if (row->deeds.list[j].kind == DO_CAST) {
                audit_field_spell(catalogue, row->deeds.list[j].row.id, row->id, faults);
            }
        }
    }
}

void audit_cells(const Catalogue *catalogue, Faults *faults)
{
    for (int i = 0; i < catalogue->monster_count; i++) {
        audit_monster(catalogue, &catalogue->monsters[i], faults);
    }
    audit_monster_stats(catalogue, faults);
    audit_heroes(catalogue, faults);
    audit_goods(catalogue, faults);
    audit_field_spells(catalogue, faults);
    for (int i = 0; i < catalogue->encounter_count; i++) {
        audit_bonus(catalogue, &catalogue->encounters[i], faults);
    }
}
