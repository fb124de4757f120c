#include "content/scene_load.h"

#include "content/link.h"

#include <stdlib.h>

static bool link_scene(Catalogue *catalogue, Reference *scene, Error *error)
{
    const bool is_empty = scene->id[0] == '\0';
    const SceneRow *row = is_empty ? NULL : catalogue_scene(catalogue, scene->id, error);
    scene->index = (int16_t)(row == NULL ? NONE : row - catalogue->scenes);
    return is_empty || (row != NULL && text_copy(scene->id, ID_SIZE, row->id));
}

static void link_requisites(Catalogue *catalogue, Requisites *requisites, Place place,
                            Faults *faults)
{
    for (int i = 0; i < requisites->count; i++) {
        Reference *row = &requisites->list[i].row;
        const int skill = vocabulary_find(&skill_words, row->id);
        const HeroClass *hero_class = hero_tables_class(&catalogue->heroes, row->id, NULL);
        const Item *item = catalogue_item(catalogue, row->id, NULL);
        if (skill != NONE && skill != SKILL_RANDOM) {
            requisites->list[i].kind = REQUISITE_SKILL;
            *row = reference_to(skill_words.words[skill]);
            row->index = (int16_t)skill;
        } else if (hero_class != NULL) {
            requisites->list[i].kind = REQUISITE_CLASS;
            *row = reference_to(hero_class->id);
            row->index = (int16_t)(hero_class - catalogue->heroes.classes);
        } else if (item != NULL) {
            requisites->list[i].kind = REQUISITE_ITEM;
            *row = reference_to(item->id);
            row->index = (int16_t)(item - catalogue->items);
        } else {
            faults_error(faults, place, "there is no skill, class or item called \"%s\"", row->id);
        }
    }
}

static void link_outcome(Catalogue *catalogue, SceneOutcome *outcome, Place place, Faults *faults)
{
    link_items(catalogue, &outcome->items, place, faults);
    link_one(catalogue, link_scene, &outcome->next, place, faults);
}

static void link_choice(Catalogue *catalogue, const Rows *rows, int i, Faults *faults)
{
    ChoiceRow *row = &catalogue->choices[i];
    link_one(catalogue, link_scene, &row->scene, rows_place(rows, i, "scene"), faults);
    link_requisites(catalogue, &row->requisites, rows_place(rows, i, "requires"), faults);
    link_outcome(catalogue, &row->success, rows_place(rows, i, "success"), faults);
    link_outcome(catalogue, &row->failure, rows_place(rows, i, "failure"), faults);
    if (row->scene.index != NONE &&
        ++catalogue->scenes[row->scene.index].choice_count == SCENE_CHOICES_MAX + 1) {
        faults_error(faults, rows_place(rows, i, "scene"), "%s is past the limit of %d choices",
                     row->scene.id, SCENE_CHOICES_MAX);
    }
}

/* Each scene's rows together, in the order of the table, and last those of none. */
static bool group_by_scene(Catalogue *catalogue)
{
    ChoiceRow *grouped = calloc((size_t)catalogue->choice_count + 1, sizeof *grouped);
    if (grouped == NULL) {
        return false;
    }
    ChoiceRow *next = grouped;
    for (SceneRow *scene = catalogue->scenes; scene < catalogue->scenes + catalogue->scene_count;
         scene++) {
        scene->choices = next;
        next += scene->choice_count;
        scene->choice_count = 0;
    }
    for (int i = 0; i < catalogue->choice_count; i++) {
        const int own = catalogue->choices[i].scene.index;
        SceneRow *scene = own == NONE ? NULL : &catalogue->scenes[own];
        *(own == NONE ? next++ : grouped + (scene->choices - grouped) + scene->choice_count++) =
            catalogue->choices[i];
    }
    free(catalogue->choices);
    catalogue->choices = grouped;
    return true;
}

/* A scene with no chapter belongs to the campaign of the first that leads to it. */
static bool spread_campaigns(Catalogue *catalogue)
{
    int *queue = calloc((size_t)catalogue->scene_count + 1, sizeof *queue);
    if (queue == NULL) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < catalogue->scene_count; i++) {
        if (catalogue->scenes[i].campaign != NONE) {
            queue[count++] = i;
        }
    }
    for (int at = 0; at < count; at++) {
        const SceneRow *scene = &catalogue->scenes[queue[at]];
        for (int way = 0; way < 2 * scene->choice_count; way++) {
            const ChoiceRow *choice = &scene->choices[way / 2];
            const int next = (way % 2 == 0 ? &choice->success : &choice->failure)->next.index;
            if (next != NONE && catalogue->scenes[next].campaign == NONE) {
                catalogue->scenes[next].campaign = scene->campaign;
                queue[count++] = next;
            }
        }
    }
    free(queue);
    return true;
}

static void load_scene_rows(Catalogue *catalogue, Folders folders, Faults *faults)
{
    Rows rows = {0};
    rows_load(&scene_row_schema, "scenes", folders, &rows, faults);
    catalogue->scenes = rows.data;
    catalogue->scene_count = rows.count;
    catalogue->scene_names = row_names_of(&scene_row_schema, rows.data, rows.count);
    for (int i = 0; i < rows.count; i++) {
        SceneRow *row = &catalogue->scenes[i];
        row->chapter.index = NONE;
        if (row->chapter.id[0] != '\0') {
            link_one(catalogue, link_chapter, &row->chapter, rows_place(&rows, i, "chapter"),
                     faults);
        }
        row->campaign = row->chapter.index != NONE
                            ? catalogue->chapters[row->chapter.index].campaign.index
                            : NONE;
        row->stop = NONE;
        row->speaker = link_speaker(catalogue, row->speaker_cell, NULL);
    }
    link_keep_rows(catalogue, &scene_row_schema, &rows);
}

void scenes_load(Catalogue *catalogue, Folders folders, Faults *faults)
{
    load_scene_rows(catalogue, folders, faults);
    Rows rows = {0};
    rows_load(&choice_row_schema, "choices", folders, &rows, faults);
    catalogue->choices = rows.data;
    catalogue->choice_count = rows.count;
    for (int i = 0; i < rows.count; i++) {
        link_choice(catalogue, &rows, i, faults);
    }
    link_keep_rows(catalogue, &choice_row_schema, &rows);
    if (!group_by_scene(catalogue) || !spread_campaigns(catalogue)) {
        faults_error(faults, (Place){0}, "out of memory");
    }
}
