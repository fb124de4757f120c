#include "content/row_search.h"

#include <stdlib.h>
#include <string.h>

enum {
    SUGGESTIONS_MAX = 3,
    /* A word this long that is part of a name is taken to be near it. */
    PART_LENGTH_MIN = 3,
};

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

/* Gathers the words that are nearest to one that is unknown. */
typedef struct {
    const char *unknown;
    int distance;
    int count;
    char words[ERROR_SIZE];
} Nearest;

static Nearest nearest_to(const char *unknown)
{
    return (Nearest){.unknown = unknown, .distance = utf8_length(unknown) / 2 + 1};
}

/* Past the nearest so far, it is only a lower bound. */
static int distance_to(const Nearest *nearest, const char *known)
{
    char folded[NAME_SIZE];
    text_fold(folded, sizeof folded, known);
    const int length = utf8_length(nearest->unknown);
    if (length >= PART_LENGTH_MIN && strstr(folded, nearest->unknown) != NULL) {
        return 1;
    }
    const int gap = abs(utf8_length(folded) - length);
    return gap > nearest->distance ? gap : text_distance(nearest->unknown, known);
}

static void offer(Nearest *nearest, const char *known, int distance)
{
    if (distance < nearest->distance) {
        *nearest = (Nearest){.unknown = nearest->unknown, .distance = distance};
    }
    if (distance == nearest->distance && nearest->count++ < SUGGESTIONS_MAX) {
        text_join(nearest->words, sizeof nearest->words, " or ", known);
    }
}

static void consider(Nearest *nearest, const char *known)
{
    offer(nearest, known, distance_to(nearest, known));
}

static void suggest(const Nearest *nearest, Error *error)
{
    if (nearest->count > 0) {
        text_append(error->message, sizeof error->message, "; did you mean %s?", nearest->words);
    }
}

void rows_refuse_name(const Schema *schema, const void *rows, int count, const char *name,
                      Error *error)
{
    char id[NAME_SIZE];
    text_to_folded_id(id, sizeof id, name);
    error_set(error, "there is no %s called \"%.200s\"", schema->noun, name);
    Nearest nearest = nearest_to(id);
    for (int i = 0; i < count; i++) {
        consider(&nearest, row_at(schema, rows, i));
    }
    /* An id need not be like its row's name, nor even in the same script. */
    const Column *names = schema_column(schema, "name");
    Nearest named = nearest_to(id);
    for (int i = 0; i < count && names != NULL; i++) {
        const char *row = row_at(schema, rows, i);
        char own[NAME_SIZE];
        text_to_id(own, sizeof own, row + names->offset);
        offer(&named, row, distance_to(&named, own));
    }
    suggest(nearest.count == 0 || named.distance < nearest.distance ? &named : &nearest, error);
}

void rows_refuse_column(const Schema *schema, const char *heading, Error *error)
{
    Nearest nearest = nearest_to(heading);
    consider(&nearest, "like");
    for (int i = 0; i < schema->column_count; i++) {
        consider(&nearest, schema->columns[i].name);
    }
    error_set(error, "the %s table has no such column", schema->noun);
    suggest(&nearest, error);
}
