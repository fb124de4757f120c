/* Every campaign's battles, for `show`. */
#include "cli/show.h"

static const void *encounter_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->encounter_count;
    return catalogue->encounters;
}

static int chapter_number(const Call *call, const Encounter *encounter)
{
    return call->catalogue->chapters[encounter->chapter.index].number;
}

static void encounter_cells(const Call *call, const void *row, Grid *grid)
{
    const Encounter *encounter = row;
    grid_add(grid, "%s", catalogue_campaign_of(call->catalogue, encounter)->id);
    grid_add(grid, "%d", chapter_number(call, encounter));
    grid_add(grid, "%d", encounter->level);
    grid_add(grid, "%d", squads_size(&encounter->leaders) + squads_size(&encounter->foes));
    grid_add(grid, "%s", goal_words.words[encounter->goal]);
    if (encounter->rounds > 0) {
        grid_add(grid, "%d", encounter->rounds);
    } else {
        grid_add(grid, "%s", "");
    }
    grid_add(grid, "%d", encounter->trigger_count);
    grid_add(grid, "%s", bonus_cell(&encounter->bonus).text);
    grid_add(grid, "%s", show_cell(&encounter_schema, encounter, "needs").text);
    grid_add(grid, "%s",
             encounter->is_optional ? "optional"
             : encounter->bars_camp ? "no camp"
                                    : "");
}

/* The key of each monster in it, once, whichever side it is on. */
static json_t *monster_keys(const Catalogue *catalogue, const Encounter *encounter)
{
    json_t *keys = json_array();
    for (int i = 0; i < catalogue->monster_count; i++) {
        if (catalogue_encounter_has(catalogue, encounter, i)) {
            json_array_append_new(keys, console_json_text(catalogue->monsters[i].key));
        }
    }
    return keys;
}

static json_t *encounter_json(const Call *call, const void *row)
{
    const Encounter *encounter = row;
    return json_pack(
        "{s:s, s:o, s:o, s:i, s:i, s:b, s:b, s:s, s:s, s:i, s:i, s:i, s:o, s:o}", "campaign",
        catalogue_campaign_of(call->catalogue, encounter)->id, "needs",
        show_entries(&encounter_schema, row, "needs"), "sets",
        show_entries(&encounter_schema, row, "sets"), "chapter", chapter_number(call, encounter),
        "level", encounter->level, "optional", encounter->is_optional, "no_camp",
        encounter->bars_camp, "map", encounter->map.id, "goal", goal_words.words[encounter->goal],
        "rounds", encounter->rounds, "award", encounter->award, "triggers",
        encounter->trigger_count, "monsters", monster_keys(call->catalogue, encounter), "bonus",
        encounter->bonus.kind == BONUS_NONE
            ? json_null()
            : console_json_text(bonus_cell(&encounter->bonus).text));
}

const Exhibit encounter_exhibit = {
    .name = "encounters",
    .schema = &encounter_schema,
    .headings = "Campaign|>Chapter|>Level|>Foes|Goal|>Rounds|>Triggers|Bonus|Needs|Note",
    .rows = encounter_rows,
    .add_cells = encounter_cells,
    .to_json = encounter_json,
};
