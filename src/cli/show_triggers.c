/* What happens in the campaign's battles, for `show`. */
#include "cli/show.h"

typedef struct {
    char text[CELL_TEXT_SIZE];
} CellText;

static CellText cell_of(const Trigger *trigger, const char *heading)
{
    CellText cell;
    column_format(schema_column(&trigger_schema, heading), trigger, cell.text, sizeof cell.text);
    return cell;
}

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
    grid_add(grid, "%s", cell_of(trigger, "when").text);
    grid_add(grid, "%s", cell_of(trigger, "needs").text);
    grid_add(grid, "%s", cell_of(trigger, "do").text);
    grid_add(grid, "%s", trigger->speaker.name);
}

/* The entries of a cell that is a list. */
static json_t *entries_of(const Trigger *trigger, const char *heading)
{
    json_t *entries = json_array();
    CellList list;
    if (cell_list_open(&list, cell_of(trigger, heading).text, ",;", NULL)) {
        for (const char *entry; (entry = cell_list_next(&list)) != NULL;) {
            json_array_append_new(entries, console_json_text(entry));
        }
    }
    return entries;
}

static json_t *trigger_json(const Call *call, const void *row)
{
    (void)call;
    const Trigger *trigger = row;
    return json_pack(
        "{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "encounter",
        console_json_text(trigger->encounter.id), "when",
        console_json_text(cell_of(trigger, "when").text), "needs", entries_of(trigger, "needs"),
        "do", entries_of(trigger, "do"), "speaker", console_json_text(trigger->speaker_cell), "say",
        console_json_text(trigger->say), "warning", console_json_text(trigger->warning));
}

const Exhibit trigger_exhibit = {
    .name = "triggers",
    .schema = &trigger_schema,
    .headings = "Encounter|When|Needs|Do|Speaker",
    .rows = trigger_rows,
    .add_cells = trigger_cells,
    .to_json = trigger_json,
};
