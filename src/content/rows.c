#include "content/rows.h"

#include "base/hash.h"
#include "content/spoilt_cell.h"
#include "content/table.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    char id[NAME_SIZE];
    bool is_begun;
} Pending;

/* One table file on its way into the rows. */
typedef struct {
    const Schema *schema;
    Table table;
    Rows *rows;
    Faults *faults;
    void *before;                             /* scratch room for one row */
    const Column *columns[TABLE_COLUMNS_MAX]; /* NULL for `like` and for an unknown heading */
    Pending *pending;                         /* for each line */
    Lookup lines;                             /* the first with each id */
    Lookup folded_lines;                      /* and with each folded id */
} Merge;

/* A heading may be written as words: "Rear AC" is rear_ac. */
static const Column *column_of_heading(const Schema *schema, const char *heading)
{
    char name[NAME_SIZE];
    text_copy(name, sizeof name, heading);
    for (char *gap; (gap = strpbrk(name, " -")) != NULL;) {
        *gap = '_';
    }
    return schema_column(schema, name);
}

static void refuse_heading(const Merge *merge, Place place)
{
    Error error;
    rows_refuse_column(merge->schema, place.column, &error);
    faults_error(merge->faults, place, "%s (a column of notes begins with #)", error.message);
}

static void read_headings(Merge *merge)
{
    const Table *table = &merge->table;
    for (int at = 0; at < table->column_count; at++) {
        const Place place = {table->path, table->header_line, table->headings[at]};
        const Column *column = merge->columns[at] = column_of_heading(merge->schema, place.column);
        if (column == NULL && !text_same(place.column, "like")) {
            refuse_heading(merge, place);
        }
        for (int earlier = 0; earlier < at && column != NULL; earlier++) {
            if (merge->columns[earlier] == column) {
                faults_error(merge->faults, place, "this heading appears twice");
            }
        }
    }
}

static const char *cell(const Table *table, const TableRow *line, const char *heading)
{
    const int at = table_column(table, heading);
    return at < 0 ? "" : line->cells[at];
}

static bool grow(const Schema *schema, Rows *rows, int more)
{
    const size_t room = (size_t)rows->count + (size_t)more + 1;
    void *data = realloc(rows->data, room * schema->row_size);
    rows->data = data != NULL ? data : rows->data;
    Origin *origins = realloc(rows->origins, room * sizeof *origins);
    rows->origins = origins != NULL ? origins : rows->origins;
    return data != NULL && origins != NULL && row_names_reserve(&rows->names, more);
}

static int index_of(const Merge *merge, const char *id)
{
    const Rows *rows = merge->rows;
    return row_names_index(&rows->names, merge->schema, rows->data, rows->count, id);
}

/* The first line that has that id, or NONE. */
static int find_pending(const Merge *merge, const char *name)
{
    char id[NAME_SIZE];
    text_to_id(id, sizeof id, name);
    const int line = id[0] != '\0' ? lookup_get(&merge->lines, hash_text(HASH_START, id)) : NONE;
    if (line != NONE && strcmp(merge->pending[line].id, id) == 0) {
        return line;
    }
    text_to_folded_id(id, sizeof id, name);
    const int alike = lookup_get(&merge->folded_lines, hash_text(HASH_START, id));
    return id[0] != '\0' && alike != NONE && text_same(merge->pending[alike].id, id) ? alike : NONE;
}

/* The row that the line is `like`; NONE if it names none, or after reporting an unknown one. */
static int find_model(const Merge *merge, const TableRow *line)
{
    const char *like = cell(&merge->table, line, "like");
    if (like[0] == '\0') {
        return NONE;
    }
    Error error;
    error_set(&error, "there is no %s called \"%.200s\"", merge->schema->noun, like);
    const Rows *rows = merge->rows;
    const int model = row_names_find(&rows->names, merge->schema, rows->data, rows->count, like,
                                     faults_suggestion(merge->faults, &error));
    if (model == NONE) {
        if (cell_check(like, &error) && find_pending(merge, like) != NONE) {
            error_set(&error, "\"%s\" leads back to this row", like);
        }
        faults_error(merge->faults, (Place){merge->table.path, line->line, "like"}, "%s",
                     error.message);
    }
    return model;
}

static bool is_filled(const Merge *merge, const TableRow *line, const Column *column)
{
    for (int at = 0; at < merge->table.column_count; at++) {
        if (merge->columns[at] == column) {
            return line->cells[at][0] != '\0';
        }
    }
    return false;
}

/* A faulty row is begun too, so that its other faults are found and the rows that name it gain
 * none. Returns the row that it is a copy of, or NONE. */
static int begin_row(const Merge *merge, const TableRow *line, const char *id, int index)
{
    const Schema *schema = merge->schema;
    Rows *rows = merge->rows;
    char *row = (char *)row_at(schema, rows->data, index);
    const int model = find_model(merge, line);
    const void *start = model != NONE ? row_at(schema, rows->data, model) : schema->blank;
    memset(row, 0, schema->row_size);
    if (start != NULL) {
        memcpy(row, start, schema->row_size);
    }
    const bool is_copy = cell(&merge->table, line, "like")[0] != '\0';
    for (const Column *column = schema->columns; column < schema->columns + schema->column_count;
         column++) {
        if (column->is_required && !is_copy && !is_filled(merge, line, column)) {
            faults_error(merge->faults, (Place){merge->table.path, line->line, column->name},
                         "the new %s \"%s\" needs this, or `like`", schema->noun, id);
        }
    }
    return model;
}

static bool replaces(const Merge *merge, const TableRow *line, int index)
{
    const Schema *schema = merge->schema;
    if (schema->gives_way == NULL ||
        strcmp(merge->rows->origins[index].path != NULL ? merge->rows->origins[index].path : "",
               merge->table.path) == 0) {
        return false;
    }
    bool is_whole = true;
    for (int i = 0; i < schema->column_count; i++) {
        is_whole &= !schema->columns[i].is_required || is_filled(merge, line, &schema->columns[i]);
    }
    const Column *columns[TABLE_COLUMNS_MAX];
    Given headings = {columns, 0};
    for (int at = 0; at < merge->table.column_count; at++) {
        if (merge->columns[at] != NULL) {
            columns[headings.count++] = merge->columns[at];
        }
    }
    const char *like = cell(&merge->table, line, "like");
    const int model = like[0] == '\0'
                          ? NONE
                          : row_names_find(&merge->rows->names, schema, merge->rows->data,
                                           merge->rows->count, like, NULL);
    return (model == NONE ? is_whole : model != index) &&
           schema->gives_way(row_at(schema, merge->rows->data, index), headings);
}

/* Contradictions are reported only in a line that has no other fault. */
static void fill_row(const Merge *merge, const TableRow *line, int index, bool sound)
{
    const Schema *schema = merge->schema;
    const Table *table = &merge->table;
    char *row = (char *)row_at(schema, merge->rows->data, index);
    memcpy(merge->before, row, schema->row_size);
    Error error;
    const Column *filled[TABLE_COLUMNS_MAX];
    Given given = {filled, 0};
    for (int at = 0; at < table->column_count; at++) {
        const Column *column = merge->columns[at];
        if (column == NULL || line->cells[at][0] == '\0') {
            continue;
        }
        filled[given.count++] = column;
        if (!column_parse_cell(column, line->cells[at], table->comma, row, &error)) {
            sound = faults_error(merge->faults, (Place){table->path, line->line, column->name},
                                 "%s", error.message);
        } else if (column->type == &column_story &&
                   !story_texts_keep(&merge->rows->texts, (void *)(row + column->offset))) {
            sound = faults_error(merge->faults, (Place){.path = table->path}, "out of memory");
        }
    }
    if (schema->imply != NULL) {
        schema->imply(row, merge->before, given);
    }
    if (schema->settle != NULL && !schema->settle(row, merge->before, &error) && sound) {
        faults_error(merge->faults, (Place){table->path, line->line, NULL}, "%s", error.message);
    }
    row_names_enter(&merge->rows->names, schema, merge->rows->data, index);
    Origin *origin = &merge->rows->origins[index];
    free(origin->path);
    origin->path = strdup(table->path);
    origin->line = line->line;
}

/* Saves may hold either id, so the two stay apart. */
static void warn_of_lookalike(const Merge *merge, Place place, const char *id)
{
    const Rows *rows = merge->rows;
    const int other =
        row_names_folded_index((Targets){merge->schema, rows->data, rows->count, &rows->names}, id);
    if (other != NONE) {
        faults_warn(merge->faults, place,
                    "\"%s\" is a new %s, though it differs from \"%s\" only in case or in how its "
                    "accents are encoded; to change that one, copy its id",
                    id, merge->schema->noun, row_at(merge->schema, rows->data, other));
    }
}

static void merge_line(const Merge *merge, const TableRow *line, const char *id)
{
    const Place place = {merge->table.path, line->line, "id"};
    if (id[0] == '\0') {
        faults_error(merge->faults, place, "the row has no id");
        return;
    }
    if (strcmp(id, "none") == 0) {
        faults_error(merge->faults, place, "\"none\" stands for no row, so it cannot be an id");
        return;
    }
    const int errors_before = merge->faults->error_count;
    int index = index_of(merge, id);
    if (index == NONE) {
        warn_of_lookalike(merge, place, id);
        index = merge->rows->count;
        merge->rows->origins[index] = (Origin){.model = begin_row(merge, line, id, index)};
        merge->rows->count++;
    } else if (replaces(merge, line, index)) {
        merge->rows->origins[index].model = begin_row(merge, line, id, index);
    } else {
        const Origin *origin = &merge->rows->origins[index];
        const int model = find_model(merge, line);
        if (origin->path != NULL && strcmp(origin->path, place.path) == 0 &&
            origin->line < line->line) {
            faults_error(merge->faults, place, "\"%s\" is already on line %d", id, origin->line);
        } else if (model != NONE && model != origin->model) {
            faults_warn(merge->faults, (Place){place.path, place.line, "like"},
                        "it is ignored, as there is a %s \"%s\" already", merge->schema->noun, id);
        }
    }
    fill_row(merge, line, index, merge->faults->error_count == errors_before);
}

/* The line that will add the row which this one is `like`; NONE if there is no need of one. */
static int awaited_line(const Merge *merge, int line)
{
    const int model = find_pending(merge, cell(&merge->table, &merge->table.rows[line], "like"));
    const bool is_new = model != NONE && index_of(merge, merge->pending[model].id) == NONE;
    return is_new ? model : NONE;
}

/* A row may be `like` one further down, so that sorting a spreadsheet breaks nothing. */
static void merge_lines(Merge *merge)
{
    const Table *table = &merge->table;
    for (int i = table->row_count - 1; i >= 0; i--) {
        text_to_id(merge->pending[i].id, NAME_SIZE, cell(table, &table->rows[i], "id"));
        lookup_put(&merge->lines, hash_text(HASH_START, merge->pending[i].id), i);
        char folded[NAME_SIZE];
        text_fold(folded, sizeof folded, merge->pending[i].id);
        lookup_put(&merge->folded_lines, hash_text(HASH_START, folded), i);
    }
    for (int i = 0; i < table->row_count; i++) {
        int chain[TABLE_ROWS_MAX];
        int length = 0;
        for (int line = i; line != NONE && !merge->pending[line].is_begun;
             line = awaited_line(merge, line)) {
            merge->pending[line].is_begun = true;
            chain[length++] = line;
        }
        while (--length >= 0) {
            merge_line(merge, &table->rows[chain[length]], merge->pending[chain[length]].id);
        }
    }
}

static void merge_file(const Schema *schema, const char *path, Rows *rows, Faults *faults)
{
    Merge merge = {.schema = schema, .rows = rows, .faults = faults};
    table_read(path, "id", &merge.table, faults);
    merge.before = malloc(schema->row_size);
    merge.pending = calloc((size_t)merge.table.row_count + 1, sizeof *merge.pending);
    if (rows->count + merge.table.row_count > ALL_ROWS_MAX) {
        faults_error(faults, (Place){.path = path},
                     "with its mods, the table is past the limit of %d rows", ALL_ROWS_MAX);
    } else if (merge.before == NULL || merge.pending == NULL ||
               !lookup_reserve(&merge.lines, merge.table.row_count) ||
               !lookup_reserve(&merge.folded_lines, merge.table.row_count) ||
               !grow(schema, rows, merge.table.row_count)) {
        faults_error(faults, (Place){.path = path}, "out of memory");
    } else {
        read_headings(&merge);
        merge_lines(&merge);
    }
    lookup_free(&merge.lines);
    lookup_free(&merge.folded_lines);
    free(merge.pending);
    free(merge.before);
    table_free(&merge.table);
}

bool rows_file_is(const char *file, const char *name)
{
    const size_t length = strlen(name);
    return strncasecmp(file, name, length) == 0 &&
           (text_same(file + length, ".tsv") || text_same(file + length, ".csv"));
}

/* Returns how many files of that name the folder has, in any letter case. */
static int merge_folder(const Schema *schema, const char *name, const char *folder, Rows *rows,
                        Faults *faults)
{
    NameList files;
    Error error;
    if (!platform_list(folder, "sv", &files, &error)) {
        faults_error(faults, (Place){0}, "%s", error.message);
    }
    int found = 0;
    for (int i = 0; i < files.count; i++) {
        if (rows_file_is(files.names[i], name)) {
            char path[PATH_SIZE];
            text_format(path, sizeof path, "%s/%s", folder, files.names[i]);
            if (found++ > 0) {
                faults_warn(faults, (Place){.path = path},
                            "the folder has this table twice; both are read, and this one wins");
            }
            merge_file(schema, path, rows, faults);
        }
    }
    name_list_free(&files);
    return found;
}

bool rows_next_campaign_folder(const char *data, NameList *names, int *next,
                               char path[static PATH_SIZE])
{
    if (*next == 0) {
        text_format(path, PATH_SIZE, "%s/" CAMPAIGNS_FOLDER, data);
        platform_list(path, "", names, NULL);
    }
    while (*next < names->count) {
        text_format(path, PATH_SIZE, "%s/" CAMPAIGNS_FOLDER "/%s", data, names->names[(*next)++]);
        if (platform_is_folder(path)) {
            return true;
        }
    }
    return false;
}

static void merge_own_data(const Schema *schema, const char *name, const char *data, Rows *rows,
                           Faults *faults)
{
    const int count_before = rows->count;
    if (merge_folder(schema, name, data, rows, faults) == 0) {
        faults_error(faults, (Place){.path = data}, "%s.tsv is missing", name);
    }
    NameList names = {0};
    char path[PATH_SIZE];
    for (int next = 0; rows_next_campaign_folder(data, &names, &next, path);) {
        merge_folder(schema, name, path, rows, faults);
    }
    name_list_free(&names);
    for (int row = count_before; row < rows->count; row++) {
        rows->origins[row].is_shipped = true;
    }
}

bool rows_load(const Schema *schema, const char *name, Folders folders, Rows *rows, Faults *faults)
{
    const int errors_before = faults->error_count;
    merge_own_data(schema, name, folders.paths[0], rows, faults);
    for (int i = 1; i < folders.count; i++) {
        merge_folder(schema, name, folders.paths[i], rows, faults);
    }
    return faults->error_count == errors_before;
}

Rows rows_load_needed(const Schema *schema, const char *name, int least, Folders folders,
                      Faults *faults)
{
    Rows rows = {0};
    if (rows_load(schema, name, folders, &rows, faults) && rows.count < least) {
        faults_error(faults, (Place){.path = folders.paths[0]}, "%s.tsv has %d rows, and needs %d",
                     name, rows.count, least);
    }
    return rows;
}

void rows_free_origins(Rows *rows)
{
    for (int i = 0; i < rows->count && rows->origins != NULL; i++) {
        free(rows->origins[i].path);
    }
    free(rows->origins);
    rows->origins = NULL;
    lookup_free(&rows->names);
    story_texts_free(&rows->texts);
}

Place rows_place(const Rows *rows, int index, const char *heading)
{
    return (Place){rows->origins[index].path, rows->origins[index].line, heading};
}
