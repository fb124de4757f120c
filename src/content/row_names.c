#include "content/row_names.h"

#include "base/hash.h"
#include "content/row_search.h"
#include "content/table_text.h"

#include <string.h>

typedef enum {
    BY_ID,
    BY_KEY,
    BY_NAME,
    BY_FULL_NAME,
    /* The same four, folded. A row has these only where it is written outside ASCII. */
    BY_FOLDED_ID,
    BY_FOLDED_KEY,
    BY_FOLDED_NAME,
    BY_FOLDED_FULL_NAME,
    NAMING_COUNT,
} Naming;

static uint64_t hash_of(Naming way, const char *text)
{
    return hash_text(hash_number(HASH_START, way), text);
}

/* The id, key or display name as it is written; empty if the row has no such name. */
static const char *written_name(const Schema *schema, const void *rows, int index, Naming way)
{
    const char *row = row_at(schema, rows, index);
    if (way == BY_ID) {
        return row;
    }
    static const char *const HEADINGS[] = {
        [BY_KEY] = "key", [BY_NAME] = "name", [BY_FULL_NAME] = "full_name"};
    const Column *column = schema_column(schema, HEADINGS[way]);
    const char *text = column != NULL ? row + column->offset : "";
    return way != BY_KEY || strchr(text, ':') != NULL ? text : "";
}

/* A written name in the form of an id. */
static void form_name(const char *written, Naming way, char name[static NAME_SIZE])
{
    if (way == BY_ID) {
        text_copy(name, NAME_SIZE, written);
    } else if (way < BY_FOLDED_ID) {
        text_to_id(name, NAME_SIZE, written);
    } else {
        text_to_folded_id(name, NAME_SIZE, text_is_ascii(written) ? "" : written);
    }
}

bool row_names_reserve(Lookup *names, int rows)
{
    return lookup_reserve(names, rows * NAMING_COUNT);
}

static void enter(Lookup *names, const char *written, Naming way, int index)
{
    char name[NAME_SIZE];
    form_name(written, way, name);
    const uint64_t hash = hash_of(way, name);
    const int first = lookup_get(names, hash);
    if (name[0] != '\0' && (first == NONE || index < first)) {
        lookup_put(names, hash, index);
    }
}

void row_names_enter(Lookup *names, const Schema *schema, const void *rows, int index)
{
    for (Naming way = BY_ID; way < BY_FOLDED_ID; way++) {
        const char *written = written_name(schema, rows, index, way);
        enter(names, written, way, index);
        if (!text_is_ascii(written)) {
            enter(names, written, way + BY_FOLDED_ID, index);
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

static bool is_called(Targets targets, int index, Naming way, const char *name)
{
    char own[NAME_SIZE];
    form_name(written_name(targets.schema, targets.rows, index, way % BY_FOLDED_ID), way, own);
    return strcmp(own, name) == 0;
}

/* The first row that is called so in that way. */
static int find(Targets targets, Naming way, const char *name)
{
    if (name[0] == '\0') {
        return NONE;
    }
    const int found =
        targets.names->count == 0 ? NONE : lookup_get(targets.names, hash_of(way, name));
    if (found == NONE ? targets.names->count > 0
                      : found < targets.count && is_called(targets, found, way, name)) {
        return found;
    }
    /* There is no Lookup, or a row that has lost the name may hide a later one that has it. */
    if (way == BY_ID) {
        return rows_index(targets.schema, targets.rows, targets.count, name);
    }
    for (int i = 0; i < targets.count; i++) {
        if (is_called(targets, i, way, name)) {
            return i;
        }
    }
    return NONE;
}

int row_names_index(const Lookup *names, const Schema *schema, const void *rows, int count,
                    const char *id)
{
    return find((Targets){schema, rows, count, names}, BY_ID, id);
}

int row_names_folded_index(Targets targets, const char *id)
{
    char folded[NAME_SIZE];
    text_to_folded_id(folded, sizeof folded, id);
    const int found = find(targets, BY_ID, folded);
    return found != NONE ? found : find(targets, BY_FOLDED_ID, folded);
}

/* A name that was pasted may have spaces that no table keeps. */
static void form_wanted(char *id, size_t size, const char *name)
{
    char plain[CELL_TEXT_SIZE];
    text_copy(plain, sizeof plain, name);
    table_text_make_plain(plain);
    text_to_folded_id(id, size, plain);
}

int row_names_find(const Lookup *names, const Schema *schema, const void *rows, int count,
                   const char *name, Error *error)
{
    const Targets targets = {schema, rows, count, names};
    const bool may_be_key = strchr(name, ':') != NULL;
    int found = find(targets, BY_ID, name);
    /* As it is written first, so that rows which differ only when folded each keep their name. */
    for (int is_folded = 0; is_folded <= 1 && found == NONE; is_folded++) {
        static const Naming order[] = {BY_KEY,  BY_FOLDED_KEY,  BY_ID,        BY_FOLDED_ID,
                                       BY_NAME, BY_FOLDED_NAME, BY_FULL_NAME, BY_FOLDED_FULL_NAME};
        char id[NAME_SIZE];
        (is_folded ? form_wanted : text_to_id)(id, sizeof id, name);
        for (int i = 0; i < COUNT_OF(order) && found == NONE; i++) {
            if ((is_folded || order[i] < BY_FOLDED_ID) &&
                (may_be_key || order[i] % BY_FOLDED_ID != BY_KEY)) {
                found = find(targets, order[i], id);
            }
        }
    }
    if (found == NONE && error != NULL) {
        rows_refuse_name(schema, rows, count, name, error);
    }
    return found;
}

int rows_find(const Schema *schema, const void *rows, int count, const char *name, Error *error)
{
    return row_names_find(&(Lookup){0}, schema, rows, count, name, error);
}
