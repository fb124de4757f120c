/* Campaigns, their scenes and their choices, for `show`. */
#include "cli/show.h"

static const void *campaign_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->campaign_count;
    return catalogue->campaigns;
}

static void campaign_cells(const Call *call, const void *row, Grid *grid)
{
    (void)call;
    const CampaignRow *campaign = row;
    grid_add(grid, "%d", campaign->order);
    grid_add(grid, "%d", campaign->score);
    if (campaign->gold != NONE) {
        grid_add(grid, "%d", campaign->gold);
    } else {
        grid_add(grid, "%s", "purse");
    }
    grid_add(grid, "%d", campaign->chapter_count);
    grid_add(grid, "%d", campaign->encounter_count);
    grid_add(grid, "%d", campaign->stop_count - campaign->encounter_count);
}

static json_t *campaign_json(const Call *call, const void *row)
{
    (void)call;
    const CampaignRow *campaign = row;
    json_t *road = json_array();
    for (int i = 0; i < campaign->stop_count; i++) {
        json_array_append_new(road, json_string(campaign->stops[i].id));
    }
    return json_pack("{s:o, s:i, s:i, s:o, s:s, s:i, s:o}", "blurb",
                     console_json_text(campaign->blurb), "order", campaign->order, "score",
                     campaign->score, "gold",
                     campaign->gold != NONE ? json_integer(campaign->gold) : json_null(), "picture",
                     campaign->picture, "chapters", campaign->chapter_count, "stops", road);
}

const Exhibit campaign_exhibit = {
    .name = "campaigns",
    .schema = &campaign_row_schema,
    .headings = ">Order|>Score|>Gold|>Chapters|>Battles|>Scenes",
    .rows = campaign_rows,
    .add_cells = campaign_cells,
    .to_json = campaign_json,
};

static const void *scene_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->scene_count;
    return catalogue->scenes;
}

/* NULL for a scene that nothing leads to. */
static const char *campaign_id(const Call *call, const SceneRow *scene)
{
    return scene->campaign != NONE ? call->catalogue->campaigns[scene->campaign].id : NULL;
}

static void scene_cells(const Call *call, const void *row, Grid *grid)
{
    const SceneRow *scene = row;
    grid_add(grid, "%s", scene->campaign != NONE ? campaign_id(call, scene) : "");
    if (scene->chapter.index != NONE) {
        grid_add(grid, "%d", call->catalogue->chapters[scene->chapter.index].number);
    } else {
        grid_add(grid, "%s", "");
    }
    grid_add(grid, "%d", scene->choice_count);
    grid_add(grid, "%s", show_cell(&scene_row_schema, scene, "needs").text);
    grid_add(grid, "%s", scene->is_ending ? "ending" : scene->is_optional ? "optional" : "");
}

static json_t *check_json(const ChoiceRow *choice)
{
    return choice->check.kind == CHECK_NONE ? json_null()
                                            : json_string(scene_check_word(choice->check));
}

static json_t *scene_json(const Call *call, const void *row)
{
    const SceneRow *scene = row;
    const int chapter = scene->chapter.index;
    json_t *choices = json_array();
    for (int i = 0; i < scene->choice_count; i++) {
        json_array_append_new(choices, json_pack("{s:s, s:o}", "id", scene->choices[i].id, "check",
                                                 check_json(&scene->choices[i])));
    }
    return json_pack("{s:s?, s:o, s:b, s:b, s:o, s:o, s:o, s:s, s:o, s:o}", "campaign",
                     campaign_id(call, scene), "chapter",
                     chapter != NONE ? json_integer(call->catalogue->chapters[chapter].number)
                                     : json_null(),
                     "optional", scene->is_optional, "ending", scene->is_ending, "needs",
                     show_entries(&scene_row_schema, scene, "needs"), "sets",
                     show_entries(&scene_row_schema, scene, "sets"), "speaker",
                     console_json_text(scene->speaker_cell), "backdrop", scene->backdrop, "text",
                     console_json_text(scene->text), "choices", choices);
}

static void describe_scene(const Call *call, const void *row)
{
    const SceneRow *scene = row;
    console_say(call->console, "\n");
    console_wrap(call->console, 0, scene->text);
    for (int i = 0; i < scene->choice_count; i++) {
        console_say(call->console, "\n%s\n", scene->choices[i].id);
        console_wrap(call->console, 2, scene->choices[i].text);
    }
}

const Exhibit scene_exhibit = {
    .name = "scenes",
    .schema = &scene_row_schema,
    .headings = "Campaign|>Chapter|>Choices|Needs|Note",
    .rows = scene_rows,
    .add_cells = scene_cells,
    .to_json = scene_json,
    .describe = describe_scene,
};

static const void *choice_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->choice_count;
    return catalogue->choices;
}

static void choice_cells(const Call *call, const void *row, Grid *grid)
{
    (void)call;
    static const char *const headings[] = {"scene", "needs",   "requires",
                                           "check", "success", "failure"};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        grid_add(grid, "%s", show_cell(&choice_row_schema, row, headings[i]).text);
    }
}

static json_t *choice_json(const Call *call, const void *row)
{
    (void)call;
    const ChoiceRow *choice = row;
    const Schema *schema = &choice_row_schema;
    return json_pack(
        "{s:s, s:o, s:o, s:o, s:o, s:i, s:i, s:o, s:o, s:o, s:o}", "scene", choice->scene.id,
        "text", console_json_text(choice->text), "needs", show_entries(schema, row, "needs"),
        "requires", show_entries(schema, row, "requires"), "check", check_json(choice),
        "difficulty", choice->difficulty, "price", choice_price(choice), "success",
        show_entries(schema, row, "success"), "failure", show_entries(schema, row, "failure"),
        "success_text", console_json_text(choice->success_text), "failure_text",
        console_json_text(choice->failure_text));
}

static void describe_choice(const Call *call, const void *row)
{
    console_say(call->console, "\n");
    console_wrap(call->console, 0, ((const ChoiceRow *)row)->text);
}

const Exhibit choice_exhibit = {
    .name = "choices",
    .schema = &choice_row_schema,
    .headings = "Scene|Needs|Requires|Check|Success|Failure",
    .rows = choice_rows,
    .add_cells = choice_cells,
    .to_json = choice_json,
    .describe = describe_choice,
};
