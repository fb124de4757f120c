#include "content/row_names.h"

#include "base/hash.h"
#include "content/row_search.h"

#include <string.h>

typedef enum {
    BY_ID,
    BY_KEY,
    BY_NAME,
    NAMING_COUNT,
} Naming;

static uint64_t hash_of(Naming way, const char *text)
{
    return hash_text(hash_number(HASH_START, way), text);
}

/* What the row is called in that way, in the form of an id; empty if it has no such name. */
static void name_row(const Schema *schema, const void *rows, int index, Naming way,
                     char name[static NAME_SIZE])
{
    const char *row = row_at(schema, rows, index);
    if (way == BY_ID) {
        text_copy(name, NAME_SIZE, row);
        return;
    }
    const Column *column = schema_column(schema, way == BY_KEY ? "key" : "name");
    const char *text = column != NULL ? row + column->offset : "";
    text_to_id(name, NAME_SIZE, way == BY_NAME || strchr(text, ':') != NULL ? text : "");
}

bool row_names_reserve(Lookup *names, int rows)
{
    return lookup_reserve(names, rows * NAMING_COUNT);
}

void row_names_enter(Lookup *names, const Schema *schema, const void *rows, int index)
{
    for (Naming way = BY_ID; way < NAMING_COUNT; way++) {
        char name[NAME_SIZE];
        name_row(schema, rows, index, way, name);
        const uint64_t hash = hash_of(way, name);
        const int first = lookup_get(names, hash);
        if (name[0] != '\0' && (first == NONE || index < first)) {
            lookup_put(names, hash, index);
        }
    }
}

Lookup row_names_of(const Schema *schema, const void *rows, int count)
{
    Lookup names = {0};
    const bool has_room = row_names_reserve(&names, count);
    for (int i = 0; i < count && has_room; i++) {
        row_names_enter(&names, schema, rows, i);
    }
    return names;
}

static bool is_called(const Schema *schema, const void *rows, int index, Naming way,
                      const char *name)
{
    char own[NAME_SIZE];
    name_row(schema, rows, index, way, own);
    return strcmp(own, name) == 0;
}

int row_names_index(const Lookup *names, const Schema *schema, const void *rows, int count,
                    const char *id)
{
    const int found = lookup_get(names, hash_of(BY_ID, id));
    const bool is_sure = found == NONE ? names->count > 0
                                       : found < count && is_called(schema, rows, found, BY_ID, id);
    return is_sure ? found : rows_index(schema, rows, count, id);
}

int row_names_find(const Lookup *names, const Schema *schema, const void *rows, int count,
                   const char *name, Error *error)
{
    char id[NAME_SIZE];
    text_to_id(id, sizeof id, name);
    const struct {
        Naming way;
        const char *name;
    } tries[] = {
        {BY_ID, name}, {BY_KEY, strchr(name, ':') != NULL ? id : ""}, {BY_ID, id}, {BY_NAME, id}};
    int found = NONE;
    for (int i = 0; i < COUNT_OF(tries) && found == NONE; i++) {
        found = lookup_get(names, hash_of(tries[i].way, tries[i].name));
        if (found != NONE && found < count &&
            is_called(schema, rows, found, tries[i].way, tries[i].name)) {
            return found;
        }
    }
    /* A row that has lost the name may hide a later one that has it. */
    const bool is_sure = found == NONE && names->count > 0 && error == NULL;
    return is_sure ? NONE : rows_find(schema, rows, count, name, error);
}
