#include "cli/commands.h"

static json_t *levels_json(const LevelTable *table)
{
    json_t *rows = json_object();
    for (int i = 0; i < table->row_count; i++) {
        const LevelRow *row = &table->rows[i];
        json_t *scores = json_array();
        for (int level = 0; level < row->level_count; level++) {
            json_array_append_new(scores, json_integer(row->scores[level]));
        }
        json_object_set_new(rows, row->label, scores);
    }
    return json_pack("{s:o, s:o}", "name", console_json_text(table->name), "rows", rows);
}

/* Turned on its side, as a table has far more levels than rows. */
static CliStatus print_levels(const LevelTable *table, const Console *console)
{
    Grid grid = {0};
    grid_head(&grid, ">Level");
    int level_count = 0;
    for (int i = 0; i < table->row_count; i++) {
        grid_add(&grid, ">%s", table->rows[i].label);
        grid.column_count++;
        level_count = int_max(level_count, table->rows[i].level_count);
    }
    for (int level = 0; level < level_count; level++) {
        grid_add(&grid, "%d", level + 1);
        for (int i = 0; i < table->row_count; i++) {
            char score[ID_SIZE] = "";
            if (level < table->rows[i].level_count) {
                text_thousands(score, sizeof score, table->rows[i].scores[level]);
            }
            grid_add(&grid, "%s", score);
        }
    }
    console_say(console, "%s: the score that each level needs\n\n", table->name);
    return grid_print(&grid, console);
}

CliStatus command_levels(const Call *call)
{
    LevelTable own = {0};
    const LevelTable *table = call_find_levels(call, call->operands[0], &own);
    if (table == NULL) {
        return CLI_FAILED;
    }
    const CliStatus status = call->is_json ? console_json(call->console, levels_json(table))
                                           : print_levels(table, call->console);
    levels_free(&own);
    return status;
}
