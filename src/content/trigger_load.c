#include "content/trigger_load.h"

#include "content/link.h"

#include <stdlib.h>
#include <string.h>

/* One row on its way to being linked. */
typedef struct {
    Catalogue *catalogue;
    const Rows *rows;
    int index;
    Faults *faults;
} Linking;

static Trigger *row_of(Linking linking)
{
    return &linking.catalogue->triggers[linking.index];
}

static Place place_of(Linking linking, const char *heading)
{
    return rows_place(linking.rows, linking.index, heading);
}

static void refuse(Linking linking, const char *heading, const Error *error)
{
    faults_error(linking.faults, place_of(linking, heading), "%s", error->message);
}

/* A battle knows its monsters only by their ids. */
static void link_monster_id(Linking linking, Reference *monster, const char *heading)
{
    link_one(linking.catalogue, link_monster, monster, place_of(linking, heading), linking.faults);
    if (monster->index != NONE) {
        text_copy(monster->id, ID_SIZE, linking.catalogue->monsters[monster->index].id);
    }
}

static bool link_terrain(Catalogue *catalogue, Reference *terrain, Error *error)
{
    terrain->index = (int16_t)rows_find(&terrain_schema, catalogue->terrains,
                                        catalogue->terrain_count, terrain->id, error);
    return terrain->index != NONE &&
           text_copy(terrain->id, ID_SIZE, catalogue->terrains[terrain->index].id);
}

static void link_deed(Linking linking, TriggerDeed *deed)
{
    Catalogue *catalogue = linking.catalogue;
    Squad *squad = &deed->squad;
    Error error;
    if (deed_brings_squad(deed)) {
        if (!reference_settle_count(&squad->monster, &squad->count, squad->form, SQUAD_SIZE_MAX,
                                    monster_targets(catalogue), &error)) {
            refuse(linking, "do", &error);
        }
        link_monster_id(linking, &squad->monster, "do");
    } else if (deed->kind == DO_GROUND) {
        link_one(catalogue, link_terrain, &deed->row, place_of(linking, "do"), linking.faults);
    } else if (deed->kind == DO_CAST) {
        link_one(catalogue, link_spell, &deed->row, place_of(linking, "do"), linking.faults);
        if (deed->row.index != NONE &&
            !trigger_can_cast(&catalogue->book.spells[deed->row.index], &error)) {
            refuse(linking, "do", &error);
        }
    }
}

static void check_squares(Linking linking, const Map *map)
{
    const Trigger *row = row_of(linking);
    Error error;
    if (!when_fits_map(&row->when, map, &error)) {
        refuse(linking, "when", &error);
    }
    for (int i = 0; i < row->deeds.count; i++) {
        if (!deed_fits_map(&row->deeds.list[i], map, &error)) {
            refuse(linking, "do", &error);
        }
    }
}

static void join_encounter(Linking linking, const Lookup *names)
{
    Catalogue *catalogue = linking.catalogue;
    Reference *own = &row_of(linking)->encounter;
    own->index = NONE;
    if (own->id[0] == '\0') {
        return;
    }
    Error error;
    error_set(&error, "there is no encounter called \"%s\"", own->id);
    own->index = (int16_t)row_names_find(names, &encounter_schema, catalogue->encounters,
                                         catalogue->encounter_count, own->id,
                                         faults_suggestion(linking.faults, &error));
    if (own->index == NONE) {
        refuse(linking, "encounter", &error);
        return;
    }
    Encounter *encounter = &catalogue->encounters[own->index];
    text_copy(own->id, ID_SIZE, encounter->id);
    if (++encounter->trigger_count == TRIGGERS_MAX + 1) {
        error_set(&error, "%s is past the limit of %d triggers", encounter->id, TRIGGERS_MAX);
        refuse(linking, "encounter", &error);
    }
    if (encounter->map.index != NONE) {
        check_squares(linking, &catalogue->maps[encounter->map.index]);
    }
}

static void link_trigger(Linking linking, const Lookup *encounter_names)
{
    Trigger *row = row_of(linking);
    if (row->when.kind == WHEN_FALL || row->when.kind == WHEN_BELOW) {
        link_monster_id(linking, &row->when.monster, "when");
    }
    for (int i = 0; i < row->deeds.count; i++) {
        link_deed(linking, &row->deeds.list[i]);
    }
    join_encounter(linking, encounter_names);
}

/* A campaign has room for so many facts, and so never loses one. */
static void count_facts(Linking linking, Facts *facts)
{
    const TriggerDeeds *deeds = &row_of(linking)->deeds;
    for (int i = 0; i < deeds->count; i++) {
        if (deeds->list[i].kind == DO_SET && !facts_add(facts, deeds->list[i].row.id)) {
            faults_error(linking.faults, place_of(linking, "do"),
                         "with \"%s\", the tables are past the limit of %d facts",
                         deeds->list[i].row.id, FACTS_MAX);
        }
    }
}

static void count_encounters_facts(const Catalogue *catalogue, Facts *facts, Faults *faults)
{
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *row = &catalogue->encounters[i];
        if (!facts_add_list(facts, &row->sets)) {
            faults_error(faults, catalogue_place(catalogue, &encounter_schema, row->id, "sets"),
                         "with these, the tables are past the limit of %d facts", FACTS_MAX);
        }
    }
}

/* Each encounter's rows together, in the order of the table, and last those of none. */
static bool group_by_encounter(Catalogue *catalogue)
{
    Trigger *grouped = calloc((size_t)catalogue->trigger_count + 1, sizeof *grouped);
    if (grouped == NULL) {
        return false;
    }
    int next = 0;
    for (int i = 0; i < catalogue->encounter_count; i++) {
        Encounter *encounter = &catalogue->encounters[i];
        encounter->first_trigger = next;
        next += encounter->trigger_count;
        encounter->trigger_count = 0;
    }
    for (int i = 0; i < catalogue->trigger_count; i++) {
        const int own = catalogue->triggers[i].encounter.index;
        Encounter *encounter = own == NONE ? NULL : &catalogue->encounters[own];
        grouped[own == NONE ? next++ : encounter->first_trigger + encounter->trigger_count++] =
            catalogue->triggers[i];
    }
    free(catalogue->triggers);
    catalogue->triggers = grouped;
    return true;
}

/* "thief" is both a monster and a class, and means the monster only where there is one. */
static TriggerSpeaker speaker_of(const Catalogue *catalogue, const Trigger *row)
{
    const char *cell = row->speaker_cell;
    if (cell[0] == '\0') {
        return (TriggerSpeaker){.kind = SPEAKER_NOBODY};
    }
    const Monster *monster = catalogue_monster(catalogue, cell, NULL);
    const HeroClass *hero_class = hero_tables_class(&catalogue->heroes, cell, NULL);
    const bool is_in_battle =
        monster != NULL && row->encounter.index != NONE &&
        catalogue_encounter_has(catalogue, &catalogue->encounters[row->encounter.index],
                                (int)(monster - catalogue->monsters));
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

void triggers_load(Catalogue *catalogue, Folders folders, Faults *faults)
{
    const int errors_before = faults->error_count;
    Rows rows = {0};
    rows_load(&trigger_schema, "triggers", folders, &rows, faults);
    catalogue->triggers = rows.data;
    catalogue->trigger_count = rows.count;
    Lookup names =
        row_names_of(&encounter_schema, catalogue->encounters, catalogue->encounter_count);
    Facts facts = {0};
    count_encounters_facts(catalogue, &facts, faults);
    for (int i = 0; i < rows.count; i++) {
        link_trigger((Linking){catalogue, &rows, i, faults}, &names);
        count_facts((Linking){catalogue, &rows, i, faults}, &facts);
    }
    lookup_free(&names);
    origins_take(&catalogue->origins, &trigger_schema, &rows);
    if (!group_by_encounter(catalogue)) {
        faults_error(faults, (Place){0}, "out of memory");
        return;
    }
    for (int i = 0; i < rows.count && faults->error_count == errors_before; i++) {
        catalogue->triggers[i].speaker = speaker_of(catalogue, &catalogue->triggers[i]);
    }
}
