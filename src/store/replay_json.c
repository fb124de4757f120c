/* Rows and plain values. */
#include "store/replay_json.h"

#include "content/table.h"

#include <inttypes.h>
#include <string.h>

json_t *replay_json_set(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *replay_json_add(json_t *list, json_t *value)
{
    if (json_array_append_new(list, value) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

json_t *replay_row_to_json(const Schema *schema, const void *row)
{
    json_t *object = json_object();
    for (int i = 0; i < schema->column_count; i++) {
        const Column *column = &schema->columns[i];
        /* Which word is an enum's zero is no business of a file's. */
        if (column->type == &column_word || !column_is_blank(column, row)) {
            char text[TABLE_CELL_MAX + 1];
            char clean[TABLE_CELL_MAX + 1];
            column_format(column, row, text, sizeof text);
            text_printable(clean, column->type == &column_text ? column->size : sizeof clean, text);
            object = replay_json_set(object, column->name, json_string(clean));
        }
    }
    return object;
}

/* Format 1 can hold dice whose bonus, with the wielder's added, is past the limit. */
static void limit_bonus(char *dice, size_t size)
{
    char *sign = strpbrk(dice, "+-");
    char *digits = sign == NULL ? dice : sign + 1;
    uint64_t bonus = 0;
    if (text_to_unsigned(digits, &bonus) && bonus > DICE_BONUS_MAX && bonus <= INT16_MAX) {
        text_format(digits, size - (size_t)(digits - dice), "%d", DICE_BONUS_MAX);
    }
}

static bool read_column(const Column *column, const json_t *value, void *row, Error *error)
{
    if (value == NULL) {
        const bool may_be_zero = column->type != &column_int || column->min <= 0;
        return may_be_zero || error_set(error, "it is missing");
    }
    if (!json_is_string(value)) {
        return error_set(error, "it is not text");
    }
    if (column->type == &column_story) {
        return json_string_length(value) <= TABLE_CELL_MAX
                   ? column_parse(column, json_string_value(value), row, error)
                   : error_set(error, "it is past the limit of %d bytes", TABLE_CELL_MAX);
    }
    /* A name from a stranger's file goes to screens and terminals. */
    char clean[CELL_TEXT_SIZE + 1];
    text_printable(clean, sizeof clean, json_string_value(value));
    if (column->type == &column_dice) {
        limit_bonus(clean, sizeof clean);
    }
    return column_parse(column, clean, row, error);
}

bool replay_row_from_json(const Schema *schema, const json_t *object, void *row, Error *error)
{
    if (!json_is_object(object)) {
        return error_set(error, "%s: the row is missing", schema->noun);
    }
    for (int i = 0; i < schema->column_count; i++) {
        const Column *column = &schema->columns[i];
        if (!read_column(column, json_object_get(object, column->name), row, error)) {
            return error_prefix(error, "%s, column %s", schema->noun, column->name);
        }
    }
    return schema->settle == NULL || schema->settle(row, row, error) ||
           error_prefix(error, "%s", schema->noun);
}

bool replay_int_from_json(const json_t *value, const char *name, int min, int max, int *number,
                          Error *error)
{
    const json_int_t read = json_integer_value(value);
    if (!json_is_integer(value) || read < min || read > max) {
        return error_set(error, "%s is not a whole number from %d to %d", name, min, max);
    }
    *number = (int)read;
    return true;
}

int replay_word_from_json(const json_t *value, const Vocabulary *vocabulary)
{
    return json_is_string(value) ? vocabulary_find(vocabulary, json_string_value(value)) : NONE;
}

json_t *replay_seed_to_json(uint64_t seed)
{
    return json_sprintf("%" PRIu64, seed);
}

bool replay_seed_from_json(const json_t *value, uint64_t *seed, Error *error)
{
    return (json_is_string(value) && text_to_unsigned(json_string_value(value), seed)) ||
           error_set(error, "the seed is not a string of digits");
}
