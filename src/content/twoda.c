#include "content/twoda.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"

enum {
    SIGNATURE_LINE = 1,
    DEFAULT_LINE = 2,
};

/* Cuts the next word off `*rest`. NULL after the last. */
static const char *next_word(char **rest)
{
    const char *word = text_split(rest, BLANKS);
    while (word != NULL && word[0] == '\0') {
        word = text_split(rest, BLANKS);
    }
    return word;
}

static bool is_signature(const char *line)
{
    char start[sizeof "2DA"];
    text_copy(start, sizeof start, line);
    return text_same(start, "2DA");
}

static bool has_content(const char *line)
{
    return line[0] != '\0' && line[0] != '#' && strncmp(line, "//", 2) != 0;
}

static bool read_headings(TwoDa *table, char *line, Place place, Faults *faults)
{
    for (const char *heading; (heading = next_word(&line)) != NULL;) {
        if (table->column_count == TABLE_COLUMNS_MAX) {
            return faults_error(faults, place, "a table may have at most %d columns",
                                TABLE_COLUMNS_MAX);
        }
        if (twoda_column(table, heading) != NONE) {
            faults_warn(faults, place, "the heading \"%.40s\" appears twice", heading);
        }
        table->headings[table->column_count++] = heading;
    }
    return true;
}

static bool read_row(TwoDa *table, char *line, Place place, Faults *faults)
{
    if (table->row_count == TABLE_ROWS_MAX) {
        return faults_error(faults, place, "a table may have at most %d rows", TABLE_ROWS_MAX);
    }
    TwoDaRow row = {.line = place.line, .label = next_word(&line)};
    row.cells = calloc((size_t)table->column_count, sizeof *row.cells);
    if (row.cells == NULL) {
        return faults_error(faults, place, "out of memory");
    }
    if (twoda_row(table, row.label) != NONE) {
        faults_warn(faults, place, "the row \"%.40s\" appears twice; the first counts", row.label);
    }
    for (const char *cell;
         row.cell_count < table->column_count && (cell = next_word(&line)) != NULL;) {
        row.cells[row.cell_count++] = cell;
    }
    table->rows[table->row_count++] = row;
    return true;
}

static bool read_line(TwoDa *table, char *line, Place place, Faults *faults)
{
    if (place.line == SIGNATURE_LINE) {
        if (!is_signature(line)) {
            faults_warn(faults, place, "a 2DA file should begin with \"2DA V1.0\"");
        }
        return true;
    }
    if (place.line == DEFAULT_LINE) {
        const char *word = next_word(&line);
        table->default_value = word == NULL ? "" : word;
        return true;
    }
    if (!has_content(line)) {
        return true;
    }
    return table->column_count == 0 ? read_headings(table, line, place, faults)
                                    : read_row(table, line, place, faults);
}

bool twoda_read(const char *path, TwoDa *table, Faults *faults)
{
    *table = (TwoDa){.default_value = "", .text = table_text_read(path, faults)};
    if (table->text == NULL) {
        return false;
    }
    Place place = {.path = path};
    table->rows = calloc(TABLE_ROWS_MAX, sizeof *table->rows);
    if (table->rows == NULL) {
        free(table->text);
        *table = (TwoDa){0};
        return faults_error(faults, place, "out of memory");
    }
    bool is_sound = true;
    char *rest = table->text;
    for (char *line; is_sound && (line = text_split(&rest, "\n")) != NULL;) {
        place.line++;
        is_sound = read_line(table, line, place, faults);
    }
    if (!is_sound) {
        twoda_free(table);
    }
    return is_sound;
}

void twoda_free(TwoDa *table)
{
    for (int i = 0; i < table->row_count; i++) {
        free(table->rows[i].cells);
    }
    free(table->rows);
    free(table->text);
    *table = (TwoDa){0};
}

int twoda_row(const TwoDa *table, const char *label)
{
    for (int i = 0; i < table->row_count; i++) {
        /* clang-tidy 14 forgets that each counted row has a label. */
        /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker) */
        if (strcasecmp(table->rows[i].label, label) == 0) {
            return i;
        }
    }
    return NONE;
}

int twoda_column(const TwoDa *table, const char *heading)
{
    for (int i = 0; i < table->column_count; i++) {
        if (strcasecmp(table->headings[i], heading) == 0) {
            return i;
        }
    }
    return NONE;
}

bool twoda_has_cell(const TwoDa *table, int row, int column)
{
    if (row == NONE || column == NONE || column >= table->rows[row].cell_count) {
        return false;
    }
    const char *cell = table->rows[row].cells[column];
    return cell[strspn(cell, "*")] != '\0';
}

const char *twoda_cell(const TwoDa *table, int row, int column)
{
    return twoda_has_cell(table, row, column) ? table->rows[row].cells[column]
                                              : table->default_value;
}

bool twoda_number(const char *cell, int64_t *number)
{
    enum {
        HEXADECIMAL = 16
    };
    if (cell[0] != '0' || (cell[1] != 'x' && cell[1] != 'X')) {
        return text_to_int(cell, number);
    }
    char *end = NULL;
    errno = 0;
    *number = strtoll(cell, &end, HEXADECIMAL);
    return *end == '\0' && errno == 0;
}
