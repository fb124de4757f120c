#include "game/combat/chronicle.h"

#include "game/ui/theme.h"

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

static void add_line(ChronicleLines *lines, const Narration *line, int position)
{
    if (lines->count == lines->capacity) {
        const int capacity = int_max(FIRST_CAPACITY, 2 * lines->capacity);
        ChronicleLine *grown = realloc(lines->lines, (size_t)capacity * sizeof *grown);
        if (grown == NULL) {
            return;
        }
        lines->lines = grown;
        lines->capacity = capacity;
    }
    char *text = coloured(line);
    if (text != NULL) {
        lines->lines[lines->count++] = (ChronicleLine){position, line->rank, text};
    }
}

void chronicle_note(Chronicle *chronicle, const Battle *before, const Event *event, int position)
{
    if (position < chronicle->told) {
        return;
    }
    chronicle->told = position + 1;
    for (NarrationForm form = NARRATE_BRIEF; form <= NARRATE_FULL; form++) {
        Narration line;
        if (narrate_event(before, event, form, &line)) {
            add_line(&chronicle->forms[form], &line, position);
        }
    }
}

void chronicle_forget(Chronicle *chronicle, int position)
{
    chronicle->told = int_min(chronicle->told, position);
    for (NarrationForm form = NARRATE_BRIEF; form <= NARRATE_FULL; form++) {
        ChronicleLines *lines = &chronicle->forms[form];
        while (lines->count > 0 && lines->lines[lines->count - 1].position >= position) {
            free(lines->lines[--lines->count].text);
        }
    }
}

int chronicle_count_before(const ChronicleLines *lines, int position)
{
    int count = lines->count;
    while (count > 0 && lines->lines[count - 1].position >= position) {
        count--;
    }
    return count;
}

void chronicle_free(Chronicle *chronicle)
{
    chronicle_forget(chronicle, 0);
    for (NarrationForm form = NARRATE_BRIEF; form <= NARRATE_FULL; form++) {
        free(chronicle->forms[form].lines);
    }
    *chronicle = (Chronicle){0};
}
