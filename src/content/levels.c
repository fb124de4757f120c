#include "content/levels.h"

#include "content/twoda.h"

#include <ctype.h>
#include <stdlib.h>

static void copy_in_capitals(char *buffer, size_t size, const char *text)
{
    text_copy(buffer, size, text);
    for (char *letter = buffer; *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
}

/* Adds the next level to `row`, or returns why the row must end. */
static const char *extend(LevelRow *row, const TwoDa *file, int index)
{
    const int column = row->level_count;
    int64_t score = 0;
    if (column == LEVEL_MAX) {
        return "is past the highest level there can be";
    }
    if (!twoda_has_cell(file, index, column)) {
        return "is missing";
    }
    if (!twoda_number(twoda_cell(file, index, column), &score)) {
        return "is not a whole number";
    }
    if (score < 0) {
        return "is negative";
    }
    if (column > 0 && score <= row->scores[column - 1]) {
        return "is no higher than the last";
    }
    row->scores[row->level_count++] = score;
    return NULL;
}

static LevelRow read_row(const TwoDa *file, int index, const char *path, Faults *faults)
{
    LevelRow row = {0};
    copy_in_capitals(row.label, sizeof row.label, file->rows[index].label);
    while (row.level_count < file->column_count) {
        const char *reason = extend(&row, file, index);
        if (reason != NULL) {
            const Place place = {path, file->rows[index].line, file->headings[row.level_count]};
            faults_warn(faults, place, "%s ends at level %d, because the next score %s", row.label,
                        row.level_count, reason);
            break;
        }
    }
    return row;
}

bool levels_add_row(LevelTable *table, const LevelRow *row)
{
    LevelRow *rows = realloc(table->rows, ((size_t)table->row_count + 1) * sizeof *rows);
    if (rows == NULL) {
        return false;
    }
    table->rows = rows;
    rows[table->row_count++] = *row;
    return true;
}

static bool read_rows(LevelTable *table, const TwoDa *file, const char *path, Faults *faults)
{
    int most_levels = 0;
    for (int i = 0; i < file->row_count; i++) {
        if (twoda_row(file, file->rows[i].label) == i) {
            const LevelRow row = read_row(file, i, path, faults);
            most_levels = int_max(most_levels, row.level_count);
            if (row.level_count > 0 && !levels_add_row(table, &row)) {
                return faults_error(faults, (Place){.path = path}, "out of memory");
            }
        }
    }
    return most_levels > 1 ||
           faults_error(faults, (Place){.path = path},
                        "this is not an experience table: it has no row of rising scores");
}

bool levels_read(const char *path, LevelTable *table, Faults *faults)
{
    *table = (LevelTable){0};
    TwoDa file;
    if (!twoda_read(path, &file, faults)) {
        return false;
    }
    text_copy(table->name, sizeof table->name, file_name(path));
    text_to_id(table->id, sizeof table->id, table->name);
    const bool is_sound = read_rows(table, &file, path, faults);
    twoda_free(&file);
    if (!is_sound) {
        levels_free(table);
    }
    return is_sound;
}

void levels_free(LevelTable *table)
{
    free(table->rows);
    *table = (LevelTable){0};
}

static const char *third_edition_label(const char *label)
{
    if (text_same(label, "MAGE")) {
        return "WIZARD";
    }
    return text_same(label, "THIEF") ? "ROGUE" : label;
}

const LevelRow *levels_row(const LevelTable *table, const char *label)
{
    const char *const labels[] = {label, third_edition_label(label), "ALL"};
    const LevelRow *best = NULL;
    for (int choice = 0; choice < COUNT_OF(labels) && best == NULL; choice++) {
        for (int i = 0; i < table->row_count; i++) {
            const LevelRow *row = &table->rows[i];
            if (text_matches_better(labels[choice], row->label,
                                    best != NULL ? best->label : NULL)) {
                best = row;
            }
        }
    }
    return best;
}

int levels_level(const LevelRow *row, int64_t score)
{
    int level = 1;
    while (level < row->level_count && score >= row->scores[level]) {
        level++;
    }
    return level;
}
