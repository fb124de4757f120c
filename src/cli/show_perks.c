/* Perks, for `show`. */
#include "cli/show.h"

#include "content/perk_words.h"
#include "party/perks.h"

static const void *perk_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->heroes.perk_count;
    return catalogue->heroes.perks;
}

static void perk_cells(const Call *call, const void *row, Grid *grid)
{
    grid_add(grid, "%s", perk_is_move(row) ? "move" : "lasting");
    grid_add(grid, "%s", explain_perk_needs(call->catalogue, row).text);
}

static json_t *takers_json(const Catalogue *catalogue, const Perk *perk)
{
    const HeroTables *tables = &catalogue->heroes;
    json_t *list = json_array();
    for (int i = 0; i < tables->class_count; i++) {
        if (perks_open_to_class(catalogue, &tables->classes[i], perk) &&
            json_array_append_new(list, json_string(tables->classes[i].id)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static json_t *perk_json(const Call *call, const void *row)
{
    const Perk *perk = row;
    const Perk *before = perks_before(call->catalogue, perk);
    return json_pack("{s:i, s:b, s:o, s:s?, s:o}", "level", perk->level, "active",
                     perk_is_move(perk), "classes", takers_json(call->catalogue, perk), "after",
                     before != NULL ? before->id : NULL, "text",
                     console_json_text(explain_perk(call->catalogue, perk, 0).text));
}

static void describe_perk(const Call *call, const void *row)
{
    const Perk *perk = row;
    console_say(call->console, "\n%s\n", perk->name);
    console_wrap(call->console, 2, explain_perk(call->catalogue, perk, 0).text);
    console_wrap(call->console, 2, explain_perk_needs(call->catalogue, perk).text);
}

const Exhibit perk_exhibit = {
    .name = "perks",
    .schema = &perk_schema,
    .headings = "Kind|Who may take it",
    .rows = perk_rows,
    .add_cells = perk_cells,
    .to_json = perk_json,
    .describe = describe_perk,
};
