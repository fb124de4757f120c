#include "view/chronicle.h"

#include "ui/theme.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 256
};

static char *coloured(const Narration *line)
{
    static const char *const SPANS[] = {
        [PART_PLAIN] = "",         [PART_FIRST_SIDE] = SPAN_PARTY, [PART_SECOND_SIDE] = SPAN_FOE,
        [PART_NUMBER] = SPAN_BOLD, [PART_GOOD] = SPAN_GOOD,        [PART_BAD] = SPAN_BAD,
    };
    char text[2 * NARRATION_SIZE] = "";
    for (const NarrationPart *part = line->parts; part < line->parts + line->part_count; part++) {
        text_append(text, sizeof text, "%s%.*s%s", SPANS[part->role], part->length,
                    line->text + part->start, part->role == PART_PLAIN ? "" : SPAN_END);
    }
    return strdup(text);
}

static bool make_room(Chronicle *chronicle)
{
    if (chronicle->count < chronicle->capacity) {
        return true;
    }
    const int capacity = int_max(FIRST_CAPACITY, 2 * chronicle->capacity);
    ChronicleLine *grown = realloc(chronicle->lines, (size_t)capacity * sizeof *grown);
    if (grown != NULL) {
        chronicle->lines = grown;
        chronicle->capacity = capacity;
    }
    return grown != NULL;
}

void chronicle_note(Chronicle *chronicle, NarrationForm form, const Battle *before,
                    const Event *event, int position)
{
    Narration line;
    char *text =
        narrate_event(before, event, form, &line) && make_room(chronicle) ? coloured(&line) : NULL;
    if (text != NULL) {
        chronicle->lines[chronicle->count++] = (ChronicleLine){position, line.rank, text};
    }
}

void chronicle_free(Chronicle *chronicle)
{
    for (int i = 0; i < chronicle->count; i++) {
        free(chronicle->lines[i].text);
    }
    free(chronicle->lines);
    *chronicle = (Chronicle){0};
}
