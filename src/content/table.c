#include "content/table.h"

#include "base/text.h"
#include "content/spoilt_cell.h"
#include "content/table_record.h"

#include <stdlib.h>
#include <string.h>

/* One file on its way into a Table. */
typedef struct {
    const char *path;
    const char *key_heading;
    Faults *faults;
    Cutter cutter;
    Record header;
    int key_column;
} TableReading;

/* A cell that makes a comment of its row, or notes of the column that it heads. */
static bool is_remark(const char *cell)
{
    return cell[0] == '#' && !cell_is_formula_error(cell);
}

static const char *cell_at(const Record *record, int column)
{
    return column < record->count ? record->cells[column] : "";
}

/* Empty if the whole row is. */
static const char *first_filled(const Record *record)
{
    int column = 0;
    while (column < record->count && record->cells[column][0] == '\0') {
        column++;
    }
    return cell_at(record, column);
}

static int find_cell(char *const *cells, int count, const char *text)
{
    for (int i = 0; i < count; i++) {
        if (text_same(cells[i], text)) {
            return i;
        }
    }
    return NONE;
}

/* The delimiter that makes the next row the widest header, or zero if none makes it one. Steps past
 * that row, by the delimiter that takes in the most quoted lines. */
static char pass_row(Cutter *cutter, const char *key_heading, bool *starts_with_remark)
{
    const Cutter start = *cutter;
    char best = '\0';
    int widest = 0;
    for (const char *delimiter = "\t,;"; *delimiter != '\0'; delimiter++) {
        Cutter trial = start;
        trial.delimiter = *delimiter;
        Record record;
        record_cut(&trial, &record);
        if (record.count > widest && find_cell(record.cells, record.count, key_heading) != NONE) {
            widest = record.count;
            best = *delimiter;
            *starts_with_remark = is_remark(cell_at(&record, 0));
        }
        if (trial.at > cutter->at) {
            cutter->at = trial.at;
            cutter->line = trial.line;
        }
    }
    return best;
}

/* A row that begins with # is the header, with its notes first, only if no other can be. The
 * delimiter is zero if there is no header. */
static Cutter find_header(Cutter cutter, const char *key_heading)
{
    Cutter found = cutter;
    while (*cutter.at != '\0') {
        Cutter row = cutter;
        bool starts_with_remark = false;
        row.delimiter = pass_row(&cutter, key_heading, &starts_with_remark);
        if (row.delimiter != '\0' && !starts_with_remark) {
            return row;
        }
        found = row.delimiter != '\0' ? row : found;
    }
    return found;
}

/* Sorting a sheet with its header puts rows where a title would be. */
static void warn_of_rows_above(TableReading *reading, Cutter above)
{
    above.cells = reading->cutter.cells;
    above.delimiter = reading->cutter.delimiter;
    while (above.line < reading->header.line && *above.at != '\0') {
        Record record;
        record_cut(&above, &record);
        const char *key = cell_at(&record, reading->key_column);
        char id[ID_SIZE];
        text_to_id(id, sizeof id, key);
        if (record.count > 1 && record.count == reading->header.count && id[0] != '\0' &&
            strcmp(id, key) == 0 && !is_remark(first_filled(&record))) {
            faults_warn(reading->faults, (Place){.path = reading->path, .line = record.line},
                        "\"%s\" is above the header, so it is passed over as a title", key);
        }
    }
}

static bool is_read(const Record *header, int column)
{
    return cell_at(header, column)[0] != '\0' && !is_remark(header->cells[column]);
}

static bool check_record(const TableReading *reading, const Record *record)
{
    const Record *header = &reading->header;
    Faults *faults = reading->faults;
    Place place = {.path = reading->path, .line = record->line};
    if (record->has_open_quote) {
        return faults_error(faults, place, "a quotation mark is never closed");
    }
    if (record->is_too_wide) {
        return faults_error(faults, place, "a table may have at most %d columns",
                            TABLE_COLUMNS_MAX);
    }
    for (int i = 0; i < record->count; i++) {
        if (record->cells[i][0] != '\0' && cell_at(header, i)[0] == '\0') {
            return faults_error(faults, place, "'%.60s' is in column %d, which has no heading",
                                record->cells[i], i + 1);
        }
        if (is_read(header, i) && strlen(record->cells[i]) > TABLE_CELL_MAX) {
            place.column = record == header ? NULL : header->cells[i];
            return faults_error(faults, place, "the cell is past the limit of %d bytes",
                                TABLE_CELL_MAX);
        }
    }
    return true;
}

static bool read_header(TableReading *reading)
{
    Record *header = &reading->header;
    record_cut(&reading->cutter, header);
    reading->key_column = find_cell(header->cells, header->count, reading->key_heading);
    bool is_sound = check_record(reading, header);
    for (int i = 0; i < header->count; i++) {
        text_flatten(header->cells[i]);
        if (is_read(header, i) && find_cell(header->cells, i, header->cells[i]) != NONE) {
            const Place place = {reading->path, header->line, header->cells[i]};
            is_sound = faults_error(reading->faults, place, "this heading appears twice");
        }
    }
    return is_sound;
}

/* The cells of the columns that are read. A short row is filled out with empty ones. */
static char **headed_cells(const Record *record, const Record *header)
{
    char **cells = calloc((size_t)header->count + 1, sizeof *cells);
    int kept = 0;
    for (int i = 0; cells != NULL && i < header->count; i++) {
        if (is_read(header, i)) {
            cells[kept++] = i < record->count ? record->cells[i] : strchr(header->cells[i], '\0');
        }
    }
    return cells;
}

static bool has_only_notes(const Record *record, const Record *header)
{
    for (int i = 0; i < record->count; i++) {
        if (record->cells[i][0] != '\0' && !is_remark(cell_at(header, i))) {
            return false;
        }
    }
    return true;
}

/* A first cell that is a note, or a lone # such as a wall's glyph, may not be meant to make a
 * comment of a whole row, so that is warned of. */
static bool is_passed_over(const TableReading *reading, const Record *record)
{
    const Record *header = &reading->header;
    const char *key = cell_at(record, reading->key_column);
    const char *first = cell_at(record, 0);
    if (is_remark(key[0] == '\0' ? first_filled(record) : key) || has_only_notes(record, header)) {
        return true;
    }
    if (!is_remark(first)) {
        return false;
    }
    if (record->count == header->count &&
        (is_remark(header->cells[0]) || (is_read(header, 0) && first[1] == '\0'))) {
        faults_warn(reading->faults, (Place){.path = reading->path, .line = record->line},
                    "\"%.60s\" is passed over, as its row begins with #; make '%s' the first "
                    "column to have it read",
                    key, reading->key_heading);
    }
    return true;
}

static bool read_rows(TableReading *reading, Table *table)
{
    for (int seen = 0; *reading->cutter.at != '\0';) {
        Record record;
        record_cut(&reading->cutter, &record);
        const Place place = {.path = table->path, .line = record.line};
        if (is_passed_over(reading, &record)) {
            continue;
        }
        if (++seen > TABLE_ROWS_MAX) {
            return faults_error(reading->faults, place, "a table may have at most %d rows",
                                TABLE_ROWS_MAX);
        }
        if (check_record(reading, &record)) {
            char **cells = headed_cells(&record, &reading->header);
            if (cells == NULL) {
                return faults_error(reading->faults, place, "out of memory");
            }
            table->rows[table->row_count++] = (TableRow){record.line, cells};
        }
    }
    return true;
}

static bool read_text(TableReading *reading, const char *text, Table *table)
{
    const Place place = {.path = reading->path};
    /* Twice over, since the rows above the header are cut after it. */
    table->text = malloc(2 * (strlen(text) + 1));
    if (table->text == NULL) {
        return faults_error(reading->faults, place, "out of memory");
    }
    const Cutter top = {.at = text, .cells = table->text, .line = 1};
    reading->cutter = find_header(top, reading->key_heading);
    if (reading->cutter.delimiter == '\0') {
        return faults_error(reading->faults, place,
                            "there is no header row with a column called '%s'",
                            reading->key_heading);
    }
    if (!read_header(reading)) {
        return false;
    }
    warn_of_rows_above(reading, top);
    const Record *header = &reading->header;
    table->path = strdup(reading->path);
    table->comma = reading->cutter.delimiter == ';' ? COMMA_MAY_BE_DECIMAL : COMMA_GROUPS_THOUSANDS;
    table->header_line = header->line;
    for (int i = 0; i < header->count; i++) {
        table->column_count += is_read(header, i);
    }
    table->headings = headed_cells(header, header);
    table->rows = calloc(TABLE_ROWS_MAX, sizeof *table->rows);
    if (table->path == NULL || table->headings == NULL || table->rows == NULL) {
        return faults_error(reading->faults, place, "out of memory");
    }
    return read_rows(reading, table);
}

bool table_read(const char *path, const char *key_heading, Table *table, Faults *faults)
{
    *table = (Table){0};
    TableReading reading = {.path = path, .key_heading = key_heading, .faults = faults};
    char *text = table_text_read(path, faults);
    const bool is_sound = text != NULL && read_text(&reading, text, table);
    free(text);
    if (!is_sound) {
        table_free(table);
    }
    return is_sound;
}

int table_column(const Table *table, const char *heading)
{
    return find_cell(table->headings, table->column_count, heading);
}

void table_free(Table *table)
{
    for (int i = 0; i < table->row_count; i++) {
        free(table->rows[i].cells);
    }
    free(table->rows);
    free(table->headings);
    free(table->path);
    free(table->text);
    *table = (Table){0};
}
