#include "content/link.h"

bool link_spell(Catalogue *catalogue, Reference *spell, Error *error)
{
    return rulebook_link_spell(&catalogue->book, NULL, spell, error);
}

bool link_affect(Catalogue *catalogue, Reference *affect, Error *error)
{
    return rulebook_link_affect(&catalogue->book, NULL, affect, error);
}

bool link_item(Catalogue *catalogue, Reference *item, Error *error)
{
    const bool is_empty = item->id[0] == '\0';
    const Item *row = is_empty ? NULL : catalogue_item(catalogue, item->id, error);
    item->index = (int16_t)(row == NULL ? NONE : row - catalogue->items);
    return is_empty || row != NULL;
}

bool link_weapon(Catalogue *catalogue, Reference *weapon, Error *error)
{
    return link_item(catalogue, weapon, error) &&
           (weapon->index == NONE || item_is_weapon(&catalogue->items[weapon->index]) ||
            error_set(error, "\"%s\" is not a weapon", weapon->id));
}

bool link_monster(Catalogue *catalogue, Reference *monster, Error *error)
{
    const Monster *row = catalogue_monster(catalogue, monster->id, error);
    monster->index = (int16_t)(row == NULL ? NONE : row - catalogue->monsters);
    return row != NULL;
}

bool link_map(Catalogue *catalogue, Reference *map, Error *error)
{
    const Map *row = catalogue_map(catalogue, map->id, error);
    map->index = (int16_t)(row == NULL ? NONE : row - catalogue->maps);
    return row != NULL;
}

bool link_chapter(Catalogue *catalogue, Reference *chapter, Error *error)
{
    chapter->index =
        (int16_t)row_names_find(&catalogue->chapter_names, &chapter_schema, catalogue->chapters,
                                catalogue->chapter_count, chapter->id, error);
    return chapter->index != NONE;
}

bool link_campaign(Catalogue *catalogue, Reference *campaign, Error *error)
{
    const CampaignRow *row = campaign->id[0] == '\0'
                                 ? catalogue->campaigns
                                 : catalogue_campaign(catalogue, campaign->id, error);
    campaign->index = (int16_t)(row == NULL ? NONE : row - catalogue->campaigns);
    return row != NULL;
}

TriggerSpeaker link_speaker(const Catalogue *catalogue, const char *cell, const Encounter *battle)
{
    if (cell[0] == '\0') {
        return (TriggerSpeaker){.kind = SPEAKER_NOBODY};
    }
    const Monster *monster = catalogue_monster(catalogue, cell, NULL);
    const HeroClass *hero_class = hero_tables_class(&catalogue->heroes, cell, NULL);
    const bool is_in_battle =
        monster != NULL && battle != NULL &&
        catalogue_encounter_has(catalogue, battle, (int)(monster - catalogue->monsters));
    TriggerSpeaker speaker = {.kind = text_same(cell, "hero") ? SPEAKER_HERO : SPEAKER_NAMED};
    text_to_id(speaker.id, sizeof speaker.id, cell);
    text_copy(speaker.name, sizeof speaker.name, cell);
    if (monster != NULL && (is_in_battle || hero_class == NULL)) {
        speaker.kind = SPEAKER_MONSTER;
        text_copy(speaker.id, sizeof speaker.id, monster->id);
        text_copy(speaker.name, sizeof speaker.name, monster->name);
        text_copy(speaker.art, sizeof speaker.art, monster->art);
    } else if (hero_class != NULL) {
        speaker.kind = SPEAKER_HERO;
        text_copy(speaker.id, sizeof speaker.id, hero_class->id);
        text_copy(speaker.name, sizeof speaker.name, hero_class->name);
    }
    return speaker;
}

void link_keep_rows(Catalogue *catalogue, const Schema *schema, Rows *rows)
{
    story_texts_take(&catalogue->texts, &rows->texts);
    origins_take(&catalogue->origins, schema, rows);
}

bool link_is_told(const Reference *reference, const Faults *faults)
{
    return reference->id[0] == '\0' && faults->error_count > 0;
}

void link_one(Catalogue *catalogue, Linker *linker, Reference *reference, Place place,
              Faults *faults)
{
    Error error;
    Error *reason = faults_suggestion(faults, &error);
    if (linker(catalogue, reference, reason) || link_is_told(reference, faults)) {
        return;
    }
    if (reason != NULL) {
        faults_error(faults, place, "%s", reason->message);
    } else {
        faults_error(faults, place, "\"%s\" names nothing that belongs here", reference->id);
    }
}

Targets spell_targets(const Catalogue *catalogue)
{
    const Rulebook *book = &catalogue->book;
    return (Targets){&spell_schema, book->spells, book->spell_count, &book->spell_names};
}

Targets affect_targets(const Catalogue *catalogue)
{
    const Rulebook *book = &catalogue->book;
    return (Targets){&affect_schema, book->affects, book->affect_count, &book->affect_names};
}

Targets item_targets(const Catalogue *catalogue)
{
    return (Targets){&magic_item_schema, catalogue->items, catalogue->item_count,
                     &catalogue->item_names};
}

Targets monster_targets(const Catalogue *catalogue)
{
    return (Targets){&monster_schema, catalogue->monsters, catalogue->monster_count,
                     &catalogue->monster_names};
}

static void link_stock(Catalogue *catalogue, Linker *linker, Targets targets, Stock *stock,
                       Place place, Faults *faults)
{
    stock_settle(stock, targets, place, faults);
    for (int i = 0; i < stock->count; i++) {
        link_one(catalogue, linker, &stock->entries[i].row, place, faults);
    }
}

void link_spells(Catalogue *catalogue, Stock *stock, Place place, Faults *faults)
{
    link_stock(catalogue, link_spell, spell_targets(catalogue), stock, place, faults);
}

void link_affects(Catalogue *catalogue, Stock *stock, Place place, Faults *faults)
{
    link_stock(catalogue, link_affect, affect_targets(catalogue), stock, place, faults);
}

void link_items(Catalogue *catalogue, Stock *stock, Place place, Faults *faults)
{
    link_stock(catalogue, link_item, item_targets(catalogue), stock, place, faults);
}

void link_monsters(Catalogue *catalogue, Stock *stock, Place place, Faults *faults)
{
    link_stock(catalogue, link_monster, monster_targets(catalogue), stock, place, faults);
}
