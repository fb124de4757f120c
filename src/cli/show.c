#include "cli/show.h"

#include "content/table.h"

#include <string.h>

static const Exhibit *const exhibits[] = {
    &monster_exhibit, &class_exhibit,    &weapon_exhibit, &armour_exhibit, &item_exhibit,
    &spell_exhibit,   &affect_exhibit,   &perk_exhibit,   &map_exhibit,    &encounter_exhibit,
    &trigger_exhibit, &campaign_exhibit, &scene_exhibit,  &choice_exhibit,
};

/* Some of an exhibit's array: all of it, or one row. */
typedef struct {
    const Exhibit *exhibit;
    const char *rows;
    int count;
} Selection;

CellText show_cell(const Schema *schema, const void *row, const char *heading)
{
    CellText cell;
    column_format(schema_column(schema, heading), row, cell.text, sizeof cell.text);
    return cell;
}

json_t *show_entries(const Schema *schema, const void *row, const char *heading)
{
    json_t *entries = json_array();
    CellList list;
    if (cell_list_open(&list, show_cell(schema, row, heading).text, ",;", NULL)) {
        for (const char *entry; (entry = cell_list_next(&list)) != NULL;) {
            json_array_append_new(entries, console_json_text(entry));
        }
    }
    return entries;
}

/* NULL if the row is not the exhibit's. */
static const char *selected_row(Selection selection, int index)
{
    const Exhibit *exhibit = selection.exhibit;
    const char *row = selection.rows + (size_t)index * exhibit->schema->row_size;
    return exhibit->includes == NULL || exhibit->includes(row) ? row : NULL;
}

static const char *row_name(const Schema *schema, const char *row)
{
    return row + schema_column(schema, "name")->offset;
}

static const void *find_row(const Call *call, Selection all, const char *name, Error *error)
{
    if (all.exhibit == &monster_exhibit) {
        return call_find_monster(call, name, error);
    }
    if (all.exhibit == &affect_exhibit) {
        return rulebook_affect(&call->catalogue->book, name, error);
    }
    const int index = rows_find(all.exhibit->schema, all.rows, all.count, name, error);
    const char *row = index == NONE ? NULL : selected_row(all, index);
    if (index != NONE && row == NULL) {
        error_set(error, "\"%s\" is not among the %s", name, all.exhibit->name);
    }
    return row;
}

static json_t *selection_json(const Call *call, Selection selection)
{
    const Exhibit *exhibit = selection.exhibit;
    json_t *list = json_array();
    for (int i = 0; i < selection.count; i++) {
        const char *row = selected_row(selection, i);
        if (row == NULL) {
            continue;
        }
        json_t *entry = json_pack("{s:s, s:o}", "id", row, "name",
                                  console_json_text(row_name(exhibit->schema, row)));
        const bool is_whole = json_object_update_new(entry, exhibit->to_json(call, row)) == 0;
        if (json_array_append_new(list, entry) != 0 || !is_whole) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static CliStatus print_table(const Call *call, Selection selection)
{
    const Exhibit *exhibit = selection.exhibit;
    Grid grid = {0};
    grid_head(&grid, "Id|Name");
    grid_head(&grid, exhibit->headings);
    for (int i = 0; i < selection.count; i++) {
        const char *row = selected_row(selection, i);
        if (row != NULL) {
            grid_add(&grid, "%s", row);
            grid_add(&grid, "%s",
                     exhibit->schema == &monster_schema ? monster_name((const Monster *)row)
                                                        : row_name(exhibit->schema, row));
            exhibit->add_cells(call, row, &grid);
        }
    }
    return grid_print(&grid, call->console);
}

/* Its columns go by the names that a mod would use. The text is left to `describe`, which fills in
 * its blanks. An AC of 0 is a figure, not a blank. */
static CliStatus print_entry(const Call *call, const Exhibit *exhibit, const char *row)
{
    const Schema *schema = exhibit->schema;
    Grid grid = {0};
    grid_head(&grid, "|");
    for (int i = 0; i < schema->column_count; i++) {
        const Column *column = &schema->columns[i];
        const bool is_worth_showing = column->is_required || !column_is_blank(column, row);
        if (is_worth_showing && strcmp(column->name, "text") != 0) {
            char text[TABLE_CELL_MAX + 1];
            column_format(column, row, text, sizeof text);
            grid_add(&grid, "%s", column->name);
            grid_add(&grid, "%s", text);
        }
    }
    const CliStatus status = grid_print(&grid, call->console);
    if (exhibit->describe != NULL) {
        exhibit->describe(call, row);
    }
    return status;
}

static CliStatus show_exhibit(const Call *call, const Exhibit *exhibit, const char *name)
{
    Selection selection = {.exhibit = exhibit};
    selection.rows = exhibit->rows(call->catalogue, &selection.count);
    if (name != NULL) {
        Error error;
        selection = (Selection){exhibit, find_row(call, selection, name, &error), 1};
        if (selection.rows == NULL) {
            return console_fail(call->console, &error);
        }
    }
    if (call->is_json) {
        return console_json(call->console, selection_json(call, selection));
    }
    return name == NULL ? print_table(call, selection) : print_entry(call, exhibit, selection.rows);
}

CliStatus command_show(const Call *call)
{
    const char *table = call->operands[0];
    char names[ERROR_SIZE] = "";
    for (int i = 0; i < COUNT_OF(exhibits); i++) {
        if (text_same(table, exhibits[i]->name)) {
            return show_exhibit(call, exhibits[i], call->operands[1]);
        }
        text_join(names, sizeof names, ", ", exhibits[i]->name);
    }
    Error error;
    error_set(&error, "there is no table \"%s\"; the tables are %s", table, names);
    return console_misuse(call->console, "show", &error);
}
