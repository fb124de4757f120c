#include "content/encounter_load.h"

#include "content/ground.h"
#include "content/link.h"

#include <stdlib.h>
#include <string.h>

static void link_squads(Catalogue *catalogue, Reference map, Squads *squads, Place place,
                        Faults *faults)
{
    for (int i = 0; i < squads->count; i++) {
        Squad *squad = &squads->list[i];
        Error error;
        if (!reference_settle_count(&squad->monster, &squad->count, squad->form, SQUAD_SIZE_MAX,
                                    monster_targets(catalogue), &error)) {
            faults_error(faults, place, "%s", error.message);
        }
        link_one(catalogue, link_monster, &squad->monster, place, faults);
        if (squad->is_posted && map.index != NONE &&
            !ground_is_passable(map_ground(&catalogue->maps[map.index]), squad->at)) {
            faults_error(faults, place, "the square %d %d, for %s, is blocked or off the map %s",
                         squad->at.x, squad->at.y, squad->monster.id, map.id);
        }
    }
}

static void check_exit(const Catalogue *catalogue, const Encounter *row, Place place,
                       Faults *faults)
{
    if (row->goal == GOAL_ESCAPE && row->map.index != NONE &&
        catalogue->maps[row->map.index].exit.width == 0) {
        faults_error(faults, place, "the goal is to escape, but the map %s has no exit",
                     row->map.id);
    }
}

/* A battle knows its monsters only by their ids. */
static void link_bonus(Catalogue *catalogue, Bonus *bonus, Place place, Faults *faults)
{
    if (bonus->kind != BONUS_PROTECT) {
        return;
    }
    if (!reference_settle_count(&bonus->subject, &bonus->number, bonus->form, 1,
                                monster_targets(catalogue), NULL)) {
        faults_error(faults, place, "protect takes no count, as it means every %s in the battle",
                     bonus->subject.id);
    }
    link_one(catalogue, link_monster, &bonus->subject, place, faults);
    if (bonus->subject.index != NONE) {
        text_copy(bonus->subject.id, ID_SIZE, catalogue->monsters[bonus->subject.index].id);
    }
}

static void link_encounter(Catalogue *catalogue, const Rows *rows, int i, Faults *faults)
{
    Encounter *row = &catalogue->encounters[i];
    link_one(catalogue, link_chapter, &row->chapter, rows_place(rows, i, "chapter"), faults);
    link_one(catalogue, link_map, &row->map, rows_place(rows, i, "map"), faults);
    check_exit(catalogue, row, rows_place(rows, i, "goal"), faults);
    link_squads(catalogue, row->map, &row->leaders, rows_place(rows, i, "leaders"), faults);
    link_squads(catalogue, row->map, &row->foes, rows_place(rows, i, "foes"), faults);
    link_squads(catalogue, row->map, &row->guests, rows_place(rows, i, "guests"), faults);
    link_items(catalogue, &row->loot, rows_place(rows, i, "loot"), faults);
    link_items(catalogue, &row->unidentified, rows_place(rows, i, "unidentified"), faults);
    link_spells(catalogue, &row->books, rows_place(rows, i, "books"), faults);
    link_bonus(catalogue, &row->bonus, rows_place(rows, i, "bonus"), faults);
    link_items(catalogue, &row->bonus_loot, rows_place(rows, i, "bonus_loot"), faults);
}

static int compare_chapters(const void *first, const void *second)
{
    const Chapter *a = first;
    const Chapter *b = second;
    if (a->campaign.index != b->campaign.index) {
        return a->campaign.index - b->campaign.index;
    }
    return a->number != b->number ? a->number - b->number : strcmp(a->id, b->id);
}

static int compare_encounters(const void *first, const void *second)
{
    const Encounter *a = first;
    const Encounter *b = second;
    if (a->chapter.index != b->chapter.index) {
        return a->chapter.index - b->chapter.index;
    }
    return a->order != b->order ? a->order - b->order : strcmp(a->id, b->id);
}

/* Only once their faults are reported, since sorting parts rows from their origins. */
static void sort_rows(Catalogue *catalogue, const Schema *schema, Rows *rows,
                      int (*compare)(const void *, const void *))
{
    link_keep_rows(catalogue, schema, rows);
    if (rows->count > 0) {
        qsort(rows->data, (size_t)rows->count, schema->row_size, compare);
    }
}

static void load_chapters(Catalogue *catalogue, Folders folders, Faults *faults)
{
    Rows rows = rows_load_needed(&chapter_schema, "chapters", 1, folders, faults);
    catalogue->chapters = rows.data;
    catalogue->chapter_count = rows.count;
    for (int i = 0; i < rows.count; i++) {
        Chapter *row = &catalogue->chapters[i];
        link_one(catalogue, link_campaign, &row->campaign, rows_place(&rows, i, "campaign"),
                 faults);
        link_items(catalogue, &row->shop, rows_place(&rows, i, "shop"), faults);
        link_spells(catalogue, &row->books, rows_place(&rows, i, "books"), faults);
    }
    sort_rows(catalogue, &chapter_schema, &rows, compare_chapters);
    catalogue->chapter_names = row_names_of(&chapter_schema, rows.data, rows.count);
}

bool encounters_load(Catalogue *catalogue, Folders folders, Faults *faults)
{
    load_chapters(catalogue, folders, faults);
    Rows rows = {0};
    rows_load(&encounter_schema, "encounters", folders, &rows, faults);
    catalogue->encounters = rows.data;
    catalogue->encounter_count = rows.count;
    /* An empty one has been reported, and would make a fault of every name in an encounter. */
    const bool can_link =
        catalogue->chapter_count > 0 && catalogue->map_count > 0 && catalogue->monster_count > 0;
    for (int i = 0; i < rows.count && can_link; i++) {
        link_encounter(catalogue, &rows, i, faults);
    }
    sort_rows(catalogue, &encounter_schema, &rows, compare_encounters);
    return can_link;
}
