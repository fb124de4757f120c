#include "content/table.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Cuts text into cells in place. */
typedef struct {
    char *at;
    int line;
    char delimiter;
} Cutter;

/* A row as it stands in the file, with a cell under every heading, blank ones included. */
typedef struct {
    int line;
    int count;
    char *cells[TABLE_COLUMNS_MAX];
    bool is_too_wide;
    bool has_open_quote;
} Record;

static char *skip_spaces(char *text)
{
    return text + strspn(text, " ");
}

static char *after_line(char *text)
{
    char *end = text + strcspn(text, "\n");
    return *end == '\0' ? end : end + 1;
}

static bool ends_cell(const Cutter *cutter, char letter)
{
    return letter == cutter->delimiter || letter == '\n' || letter == '\0';
}

static char *closing_quote(char *opening)
{
    char *quote = strchr(opening + 1, '"');
    while (quote != NULL && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    return quote;
}

static void unquote(Cutter *cutter, char *opening, const char *closing)
{
    char *out = opening;
    for (const char *in = opening + 1; in < closing; in += *in == '"' ? 2 : 1) {
        cutter->line += *in == '\n';
        *out++ = (char)(*in == '\n' || *in == '\t' ? ' ' : *in);
    }
    *out = '\0';
}

/* A CSV writer puts an apostrophe before text that a spreadsheet would take for a formula. */
static char *drop_formula_guard(char *cell)
{
    return cell[0] == '\'' && cell[1] != '\0' && strchr("=+-@", cell[1]) ? cell + 1 : cell;
}

/* Quotes count only when they enclose the whole cell, so `"Big" Tom` is plain text. Returns
 * whether the row goes on. */
static bool cut_cell(Cutter *cutter, Record *record)
{
    char *cell = skip_spaces(cutter->at);
    char *end = cell;
    if (*cell == '"') {
        char *closing = closing_quote(cell);
        if (closing != NULL && ends_cell(cutter, *skip_spaces(closing + 1))) {
            unquote(cutter, cell, closing);
            end = closing + 1;
        } else if (closing == NULL || memchr(cell, '\n', (size_t)(closing - cell)) != NULL) {
            record->has_open_quote = true;
        }
    }
    while (!ends_cell(cutter, *end)) {
        end++;
    }
    const char ending = *end;
    *end = '\0';
    cutter->at = ending == '\0' ? end : end + 1;
    cutter->line += ending == '\n';
    cell = drop_formula_guard(text_trim(cell));
    if (record->count < TABLE_COLUMNS_MAX) {
        record->cells[record->count++] = cell;
    } else if (*cell != '\0') {
        record->is_too_wide = true;
    }
    return ending == cutter->delimiter;
}

/* A comment gives no cells. A spreadsheet may have put it in quotes. */
static void cut_record(Cutter *cutter, Record *record)
{
    record->line = cutter->line;
    record->count = 0;
    record->is_too_wide = false;
    record->has_open_quote = false;
    const char *start = skip_spaces(cutter->at);
    if (start[start[0] == '"'] == '#') {
        cutter->at = after_line(cutter->at);
        cutter->line++;
        return;
    }
    while (cut_cell(cutter, record)) {
    }
}

static int filled_count(const Record *record)
{
    int count = 0;
    for (int i = 0; i < record->count; i++) {
        count += record->cells[i][0] != '\0';
    }
    return count;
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

/* The delimiter that makes this line the widest header, or zero if none makes it one. */
static char header_delimiter(const char *line, const char *key_heading, char *scratch)
{
    const size_t length = strcspn(line, "\n");
    if (length < strlen(key_heading)) {
        return '\0';
    }
    char best = '\0';
    int widest = 0;
    for (const char *delimiter = "\t,;"; *delimiter != '\0'; delimiter++) {
        memcpy(scratch, line, length);
        scratch[length] = '\0';
        Record record;
        cut_record(&(Cutter){.at = scratch, .delimiter = *delimiter}, &record);
        if (record.count > widest && find_cell(record.cells, record.count, key_heading) != NONE) {
            widest = record.count;
            best = *delimiter;
        }
    }
    return best;
}

static bool find_header(Cutter *cutter, const char *path, const char *key_heading, Faults *faults)
{
    char *scratch = malloc(strlen(cutter->at) + 1);
    if (scratch == NULL) {
        return faults_error(faults, (Place){.path = path}, "out of memory");
    }
    for (; *cutter->at != '\0'; cutter->at = after_line(cutter->at), cutter->line++) {
        cutter->delimiter = header_delimiter(cutter->at, key_heading, scratch);
        if (cutter->delimiter != '\0') {
            break;
        }
    }
    free(scratch);
    return cutter->delimiter != '\0' ||
           faults_error(faults, (Place){.path = path},
                        "there is no header row with a column called '%s'", key_heading);
}

static bool has_heading(const Record *header, int column)
{
    return column < header->count && header->cells[column][0] != '\0';
}

static bool check_record(const Record *record, const Record *header, Place place, Faults *faults)
{
    if (record->has_open_quote) {
        return faults_error(faults, place, "a quotation mark is never closed");
    }
    if (record->is_too_wide) {
        return faults_error(faults, place, "a table may have at most %d columns",
                            TABLE_COLUMNS_MAX);
    }
    for (int i = 0; i < record->count; i++) {
        if (record->cells[i][0] != '\0' && !has_heading(header, i)) {
            return faults_error(faults, place, "'%.60s' is in column %d, which has no heading",
                                record->cells[i], i + 1);
        }
        if (strlen(record->cells[i]) > TABLE_CELL_MAX) {
            place.column = record == header ? NULL : header->cells[i];
            return faults_error(faults, place, "the cell is past the limit of %d bytes",
                                TABLE_CELL_MAX);
        }
    }
    return true;
}

static bool check_header(const Record *header, Place place, Faults *faults)
{
    bool is_sound = check_record(header, header, place, faults);
    for (int i = 0; i < header->count; i++) {
        if (has_heading(header, i) && find_cell(header->cells, i, header->cells[i]) != NONE) {
            place.column = header->cells[i];
            is_sound = faults_error(faults, place, "this heading appears twice");
        }
    }
    return is_sound;
}

/* The cells that stand under a heading. A short row is filled out with empty ones. */
static char **headed_cells(const Record *record, const Record *header)
{
    char **cells = calloc((size_t)header->count + 1, sizeof *cells);
    int kept = 0;
    for (int i = 0; cells != NULL && i < header->count; i++) {
        if (has_heading(header, i)) {
            cells[kept++] = i < record->count ? record->cells[i] : strchr(header->cells[i], '\0');
        }
    }
    return cells;
}

static bool read_rows(Table *table, Cutter *cutter, const Record *header, Faults *faults)
{
    for (int seen = 0; *cutter->at != '\0';) {
        Record record;
        cut_record(cutter, &record);
        const Place place = {.path = table->path, .line = record.line};
        if (filled_count(&record) == 0) {
            continue;
        }
        if (++seen > TABLE_ROWS_MAX) {
            return faults_error(faults, place, "a table may have at most %d rows", TABLE_ROWS_MAX);
        }
        if (check_record(&record, header, place, faults)) {
            char **cells = headed_cells(&record, header);
            if (cells == NULL) {
                return faults_error(faults, place, "out of memory");
            }
            table->rows[table->row_count++] = (TableRow){record.line, cells};
        }
    }
    return true;
}

static bool read_text(Table *table, const char *path, const char *key_heading, Faults *faults)
{
    Cutter cutter = {.at = table->text, .line = 1};
    if (!find_header(&cutter, path, key_heading, faults)) {
        return false;
    }
    Record header;
    cut_record(&cutter, &header);
    const Place place = {.path = path, .line = header.line};
    if (!check_header(&header, place, faults)) {
        return false;
    }
    table->path = strdup(path);
    table->header_line = header.line;
    table->column_count = filled_count(&header);
    table->headings = headed_cells(&header, &header);
    table->rows = calloc(TABLE_ROWS_MAX, sizeof *table->rows);
    if (table->path == NULL || table->headings == NULL || table->rows == NULL) {
        return faults_error(faults, place, "out of memory");
    }
    return read_rows(table, &cutter, &header, faults);
}

bool table_read(const char *path, const char *key_heading, Table *table, Faults *faults)
{
    *table = (Table){.text = table_text_read(path, faults)};
    if (table->text != NULL && read_text(table, path, key_heading, faults)) {
        return true;
    }
    table_free(table);
    return false;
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
