#include "content/rows.h"

#include "base/platform.h"
#include "content/table.h"

#include <stdlib.h>
#include <string.h>

enum {
    SUGGESTIONS_MAX = 3
};

/* One table file on its way into the rows. */
typedef struct {
    const Schema *schema;
    Table table;
    Rows *rows;
    Faults *faults;
    void *before; /* scratch room for one row */
} Merge;

static const char *row_at(const Schema *schema, const void *rows, int index)
{
    return (const char *)rows + (size_t)index * schema->row_size;
}

int rows_index(const Schema *schema, const void *rows, int count, const char *id)
{
    for (int i = 0; i < count; i++) {
        const char *known = row_at(schema, rows, i);
        if (known[0] == id[0] && strcmp(known, id) == 0) {
            return i;
        }
    }
    return NONE;
}

static void suggest(const Schema *schema, const void *rows, int count, const char *id, Error *error)
{
    char nearest[ERROR_SIZE] = "";
    int found = 0;
    for (int distance = 1; distance <= (int)strlen(id) / 2 + 1 && found == 0; distance++) {
        for (int i = 0; i < count && found < SUGGESTIONS_MAX; i++) {
            const char *known = row_at(schema, rows, i);
            if (text_distance(id, known) == distance || strstr(known, id) != NULL) {
                text_join(nearest, sizeof nearest, " or ", known);
                found++;
            }
        }
    }
    if (found > 0) {
        text_append(error->message, sizeof error->message, "; did you mean %s?", nearest);
    }
}

static int find_key(const Schema *schema, const void *rows, int count, const char *name)
{
    const Field *key = strchr(name, ':') != NULL ? schema_field(schema, "key") : NULL;
    for (int i = 0; i < count && key != NULL; i++) {
        if (text_same(row_at(schema, rows, i) + key->offset, name)) {
            return i;
        }
    }
    return NONE;
}

int rows_find(const Schema *schema, const void *rows, int count, const char *name, Error *error)
{
    int found = rows_index(schema, rows, count, name);
    if (found != NONE) {
        return found;
    }
    char id[NAME_SIZE];
    text_to_id(id, sizeof id, name);
    found = find_key(schema, rows, count, name);
    found = found != NONE ? found : rows_index(schema, rows, count, id);
    const Field *display = schema_field(schema, "name");
    for (int i = 0; i < count && found == NONE && display != NULL && id[0] != '\0'; i++) {
        char known[NAME_SIZE];
        text_to_id(known, sizeof known, row_at(schema, rows, i) + display->offset);
        found = strcmp(known, id) == 0 ? i : NONE;
    }
    if (found == NONE && error != NULL) {
        error_set(error, "there is no %s called \"%s\"", schema->noun, name);
        suggest(schema, rows, count, id, error);
    }
    return found;
}

static void check_headings(const Merge *merge)
{
    const Table *table = &merge->table;
    for (int column = 0; column < table->column_count; column++) {
        const char *heading = table->headings[column];
        if (heading[0] != '\0' && !text_same(heading, "like") &&
            schema_field(merge->schema, heading) == NULL) {
            faults_error(merge->faults, (Place){table->path, table->header_line, heading},
                         "the %s table has no such column", merge->schema->noun);
        }
    }
}

static const char *cell(const Table *table, const TableRow *line, const char *heading)
{
    const int column = table_column(table, heading);
    return column < 0 ? "" : line->cells[column];
}

static bool grow(const Schema *schema, Rows *rows, int more)
{
    const size_t room = (size_t)rows->count + (size_t)more + 1;
    void *data = realloc(rows->data, room * schema->row_size);
    rows->data = data != NULL ? data : rows->data;
    Origin *origins = realloc(rows->origins, room * sizeof *origins);
    rows->origins = origins != NULL ? origins : rows->origins;
    return data != NULL && origins != NULL;
}

/* Returns the new row's index. */
static int add_row(const Merge *merge, const TableRow *line, const char *id)
{
    const Schema *schema = merge->schema;
    Rows *rows = merge->rows;
    char *row = (char *)row_at(schema, rows->data, rows->count);
    memset(row, 0, schema->row_size);
    if (schema->blank != NULL) {
        memcpy(row, schema->blank, schema->row_size);
    }
    const char *like = cell(&merge->table, line, "like");
    Place place = {merge->table.path, line->line, "like"};
    if (like[0] != '\0') {
        Error error;
        const int model = rows_find(schema, rows->data, rows->count, like, &error);
        if (model == NONE) {
            faults_error(merge->faults, place, "%s", error.message);
            return NONE;
        }
        memcpy(row, row_at(schema, rows->data, model), schema->row_size);
    }
    for (int i = 0; i < schema->field_count && like[0] == '\0'; i++) {
        place.column = schema->fields[i].name;
        if (schema->fields[i].is_required && cell(&merge->table, line, place.column)[0] == '\0') {
            faults_error(merge->faults, place, "the new %s \"%s\" needs this, or `like`",
                         schema->noun, id);
        }
    }
    rows->origins[rows->count] = (Origin){0};
    return rows->count++;
}

static void fill_row(const Merge *merge, const TableRow *line, int index)
{
    const Schema *schema = merge->schema;
    const Table *table = &merge->table;
    char *row = (char *)row_at(schema, merge->rows->data, index);
    memcpy(merge->before, row, schema->row_size);
    Error error;
    bool sound = true;
    for (int column = 0; column < table->column_count; column++) {
        const Field *field = schema_field(schema, table->headings[column]);
        if (field != NULL && line->cells[column][0] != '\0' &&
            !field_parse(field, line->cells[column], row, &error)) {
            sound = faults_error(merge->faults, (Place){table->path, line->line, field->name}, "%s",
                                 error.message);
        }
    }
    if (schema->settle != NULL && !schema->settle(row, merge->before, &error) && sound) {
        faults_error(merge->faults, (Place){table->path, line->line, NULL}, "%s", error.message);
    }
    free(merge->rows->origins[index].path);
    merge->rows->origins[index] = (Origin){strdup(table->path), line->line};
}

static void merge_line(const Merge *merge, const TableRow *line)
{
    const Place place = {merge->table.path, line->line, "id"};
    char id[NAME_SIZE];
    text_to_id(id, sizeof id, cell(&merge->table, line, "id"));
    if (id[0] == '\0') {
        faults_error(merge->faults, place, "the row has no id");
        return;
    }
    if (strcmp(id, "none") == 0) {
        faults_error(merge->faults, place, "\"none\" stands for no row, so it cannot be an id");
        return;
    }
    int index = rows_index(merge->schema, merge->rows->data, merge->rows->count, id);
    if (index == NONE) {
        index = add_row(merge, line, id);
    } else {
        const Origin *origin = &merge->rows->origins[index];
        if (origin->path != NULL && strcmp(origin->path, place.path) == 0 &&
            origin->line < line->line) {
            faults_error(merge->faults, place, "\"%s\" is already on line %d", id, origin->line);
            return;
        }
    }
    if (index != NONE) {
        fill_row(merge, line, index);
    }
}

static void merge_file(const Schema *schema, const char *path, Rows *rows, Faults *faults)
{
    Merge merge = {.schema = schema, .rows = rows, .faults = faults};
    table_read(path, "id", &merge.table, faults);
    merge.before = malloc(schema->row_size);
    if (merge.before == NULL || !grow(schema, rows, merge.table.row_count)) {
        faults_error(faults, (Place){.path = path}, "out of memory");
    } else {
        check_headings(&merge);
        for (int i = 0; i < merge.table.row_count; i++) {
            merge_line(&merge, &merge.table.rows[i]);
        }
    }
    free(merge.before);
    table_free(&merge.table);
}

/* Returns how many files of that name the folder has, in any letter case. */
static int merge_folder(const Schema *schema, const char *name, const char *folder, Rows *rows,
                        Faults *faults)
{
    char tsv[NAME_SIZE];
    char csv[NAME_SIZE];
    text_format(tsv, sizeof tsv, "%s.tsv", name);
    text_format(csv, sizeof csv, "%s.csv", name);
    NameList files;
    Error error;
    if (!platform_list(folder, "sv", &files, &error)) {
        faults_error(faults, (Place){0}, "%s", error.message);
    }
    int found = 0;
    for (int i = 0; i < files.count; i++) {
        if (text_same(files.names[i], tsv) || text_same(files.names[i], csv)) {
            char path[PATH_SIZE];
            text_format(path, sizeof path, "%s/%s", folder, files.names[i]);
            merge_file(schema, path, rows, faults);
            found++;
        }
    }
    name_list_free(&files);
    return found;
}

bool rows_load(const Schema *schema, const char *name, Folders folders, Rows *rows, Faults *faults)
{
    const int errors_before = faults->error_count;
    for (int i = 0; i < folders.count; i++) {
        if (merge_folder(schema, name, folders.paths[i], rows, faults) == 0 && i == 0) {
            faults_error(faults, (Place){.path = folders.paths[0]}, "%s.tsv is missing", name);
        }
    }
    return faults->error_count == errors_before;
}

void rows_free_origins(Rows *rows)
{
    for (int i = 0; i < rows->count && rows->origins != NULL; i++) {
        free(rows->origins[i].path);
    }
    free(rows->origins);
    rows->origins = NULL;
}

Place rows_place(const Rows *rows, int index, const char *column)
{
    return (Place){rows->origins[index].path, rows->origins[index].line, column};
}
