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

void triggers_load(Catalogue *catalogue, Folders folders, Faults *faults)
{
    const int errors_before = faults->error_count;
    Rows rows = {0};
    rows_load(&trigger_schema, "triggers", folders, &rows, faults);
    catalogue->triggers = rows.data;
    catalogue->trigger_count = rows.count;
    Lookup names =
        row_names_of(&encounter_schema, catalogue->encounters, catalogue->encounter_count);
    for (int i = 0; i < rows.count; i++) {
        link_trigger((Linking){catalogue, &rows, i, faults}, &names);
    }
    lookup_free(&names);
    link_keep_rows(catalogue, &trigger_schema, &rows);
    if (!group_by_encounter(catalogue)) {
        faults_error(faults, (Place){0}, "out of memory");
        return;
    }
    for (int i = 0; i < rows.count && faults->error_count == errors_before; i++) {
        Trigger *row = &catalogue->triggers[i];
        const int own = row->encounter.index;
        row->speaker = link_speaker(catalogue, row->speaker_cell,
                                    own != NONE ? &catalogue->encounters[own] : NULL);
    }
}
