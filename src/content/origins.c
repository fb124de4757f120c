#include "content/origins.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash_of(const Schema *schema, const char *id)
{
    return hash_text(hash_text(HASH_START, schema->noun), id);
}

static bool make_room(Origins *origins, int more)
{
    Origin *list = realloc(origins->list, (size_t)(origins->count + more + 1) * sizeof *list);
    origins->list = list != NULL ? list : origins->list;
    return list != NULL && lookup_reserve(&origins->rows, more);
}

static void add(Origins *origins, const Schema *schema, const char *id, Origin origin)
{
    lookup_put(&origins->rows, hash_of(schema, id), origins->count);
    origins->list[origins->count++] = origin;
}

void origins_take(Origins *origins, const Schema *schema, Rows *rows)
{
    const bool has_room = make_room(origins, rows->count);
    for (int i = 0; i < rows->count && has_room; i++) {
        add(origins, schema, (const char *)rows->data + (size_t)i * schema->row_size,
            rows->origins[i]);
        rows->origins[i].path = NULL;
    }
    rows_free_origins(rows);
}

void origins_add_file(Origins *origins, const Schema *schema, const char *id, const char *path)
{
    if (make_room(origins, 1)) {
        add(origins, schema, id, (Origin){.path = strdup(path), .model = NONE});
    }
}

Place origins_place(const Origins *origins, const Schema *schema, const char *id,
                    const char *column)
{
    const int index = lookup_get(&origins->rows, hash_of(schema, id));
    return index == NONE ? (Place){0}
                         : (Place){origins->list[index].path, origins->list[index].line, column};
}

void origins_free(Origins *origins)
{
    for (int i = 0; i < origins->count; i++) {
        free(origins->list[i].path);
    }
    free(origins->list);
    lookup_free(&origins->rows);
    *origins = (Origins){0};
}
