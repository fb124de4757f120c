#include "content/scene.h"

#include "content/scene_cells.h"

enum {
    PER_CENT = 100
};

static const Column scene_columns[] = {
    {COLUMN("id", SceneRow, id, column_id)},
    {COLUMN("name", SceneRow, name, column_text), .is_required = true},
    {COLUMN("chapter", SceneRow, chapter.id, column_id)},
    {COLUMN_INT("order", SceneRow, order, 0, ORDER_MAX)},
    {COLUMN("place", SceneRow, place, column_point)},
    {COLUMN("optional", SceneRow, is_optional, column_bool)},
    {COLUMN("ending", SceneRow, is_ending, column_bool)},
    {COLUMN("needs", SceneRow, needs, column_needs)},
    {COLUMN("sets", SceneRow, sets, column_sets)},
    {COLUMN("speaker", SceneRow, speaker_cell, column_text)},
    {COLUMN("backdrop", SceneRow, backdrop, column_id)},
    {COLUMN("text", SceneRow, text, column_story)},
};

static const SceneRow blank_scene = {.order = NONE, .place = {NONE, NONE}, .text = ""};

static bool settle_scene(void *row, const void *before, Error *error)
{
    (void)before;
    SceneRow *scene = row;
    if (text_same(scene->speaker_cell, "none")) {
        scene->speaker_cell[0] = '\0';
    }
    return scene->chapter.id[0] == '\0' || scene->order != NONE ||
           error_set(error, "a scene with a `chapter` needs its `order` there");
}

const Schema scene_row_schema = {SCHEMA("scene", SceneRow, scene_columns), .blank = &blank_scene,
                                 .settle = settle_scene};

static const Column choice_columns[] = {
    {COLUMN("id", ChoiceRow, id, column_id)},
    {COLUMN("name", ChoiceRow, name, column_text)},
    {COLUMN("scene", ChoiceRow, scene.id, column_id), .is_required = true},
    {COLUMN("text", ChoiceRow, text, column_story), .is_required = true},
    {COLUMN("needs", ChoiceRow, needs, column_needs)},
    {COLUMN("requires", ChoiceRow, requisites, column_requisites)},
    {COLUMN("check", ChoiceRow, check, column_check)},
    {COLUMN("difficulty", ChoiceRow, difficulty, column_per_cent), .min = -PER_CENT,
     .max = PER_CENT},
    {COLUMN("success", ChoiceRow, success, column_outcome)},
    {COLUMN("failure", ChoiceRow, failure, column_outcome)},
    {COLUMN("success_text", ChoiceRow, success_text, column_story)},
    {COLUMN("failure_text", ChoiceRow, failure_text, column_story)},
};

static const ChoiceRow blank_choice = {.text = "", .success_text = "", .failure_text = ""};

const Schema choice_row_schema = {SCHEMA("choice", ChoiceRow, choice_columns),
                                  .blank = &blank_choice};

const char *scene_check_word(SceneCheck check)
{
    if (check.kind == CHECK_NONE) {
        return "";
    }
    return check.kind == CHECK_STAT ? stat_words.words[check.stat] : skill_words.words[check.skill];
}
