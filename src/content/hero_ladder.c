#include "content/hero_ladder.h"

#include "content/levels.h"

#include <string.h>

static bool add_step(const Column *column, Ladder *ladder, char *step, Error *error)
{
    char *at = strstr(step, " at ");
    int64_t from = 0;
    int64_t value = 0;
    if (at != NULL) {
        *at = '\0';
    }
    if (!whole_number_read(text_trim(step), &value) || value < column->min || value > column->max) {
        return error_set(error, "\"%s\" is not a whole number from %d to %d", step, column->min,
                         column->max);
    }
    if (at != NULL && (!text_to_int(at + strlen(" at "), &from) || from < 0 || from > LEVEL_MAX)) {
        return error_set(error, "the number after \"%s at\" must be from 0 to %d", step, LEVEL_MAX);
    }
    if (ladder->count > 0 && from <= ladder->steps[ladder->count - 1].from) {
        return error_set(error, "the steps must rise, as in \"20, 18 at 4, 16 at 7\"");
    }
    if (ladder->count == LADDER_STEPS_MAX) {
        return error_set(error, "the list is past the limit of %d steps", LADDER_STEPS_MAX);
    }
    ladder->steps[ladder->count].from = (int8_t)from;
    ladder->steps[ladder->count++].value = (int8_t)value;
    return true;
}

static bool parse_ladder(const Column *column, const char *text, void *value, Error *error)
{
    Ladder *ladder = value;
    *ladder = (Ladder){0};
    char digits[ID_SIZE];
    CellList list;
    bool sound =
        cell_list_open(&list, whole_number_as_digits(text, digits, sizeof digits), ",;", error);
    for (char *step; sound && (step = cell_list_next(&list)) != NULL;) {
        sound = add_step(column, ladder, step, error);
    }
    return sound && (ladder->count > 0 ||
                     error_set(error, "it needs a number, or steps such as \"20, 18 at 4\""));
}

static void format_ladder(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Ladder *ladder = value;
    buffer[0] = '\0';
    for (int i = 0; i < ladder->count; i++) {
        text_append(buffer, size, i == 0 ? "%d" : ", %d", ladder->steps[i].value);
        if (ladder->steps[i].from > 0) {
            text_append(buffer, size, " at %d", ladder->steps[i].from);
        }
    }
}

const ColumnType column_ladder = {parse_ladder, format_ladder};

int ladder_at(const Ladder *ladder, int level)
{
    int step = 0;
    while (step + 1 < ladder->count && ladder->steps[step + 1].from <= level) {
        step++;
    }
    return ladder->steps[step].value;
}
