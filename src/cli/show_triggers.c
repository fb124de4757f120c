/* What happens in the campaign's battles, for `show`. */
#include "cli/show.h"

static const void *trigger_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->trigger_count;
    return catalogue->triggers;
}

static void trigger_cells(const Call *call, const void *row, Grid *grid)
{
    (void)call;
    const Trigger *trigger = row;
    grid_add(grid, "%s", trigger->encounter.id);
    grid_add(grid, "%s", show_cell(&trigger_schema, trigger, "when").text);
    grid_add(grid, "%s", show_cell(&trigger_schema, trigger, "needs").text);
    grid_add(grid, "%s", show_cell(&trigger_schema, trigger, "do").text);
    grid_add(grid, "%s", trigger->speaker.name);
}

static json_t *trigger_json(const Call *call, const void *row)
{
    (void)call;
    const Trigger *trigger = row;
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "encounter",
                     console_json_text(trigger->encounter.id), "when",
                     console_json_text(show_cell(&trigger_schema, trigger, "when").text), "needs",
                     show_entries(&trigger_schema, trigger, "needs"), "do",
                     show_entries(&trigger_schema, trigger, "do"), "speaker",
                     console_json_text(trigger->speaker_cell), "say",
                     console_json_text(trigger->say), "warning",
                     console_json_text(trigger->warning));
}

const Exhibit trigger_exhibit = {
    .name = "triggers",
    .schema = &trigger_schema,
    .headings = "Encounter|When|Needs|Do|Speaker",
    .rows = trigger_rows,
    .add_cells = trigger_cells,
    .to_json = trigger_json,
};
