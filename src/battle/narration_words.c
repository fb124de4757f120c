#include "battle/narration_words.h"

#include <string.h>

void tell(const Teller *teller, PartRole role, const char *format, ...)
{
    Narration *line = teller->line;
    const size_t start = strlen(line->text);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line->text + start, sizeof line->text - start, format, arguments);
    va_end(arguments);

    const int length = (int)strlen(line->text + start);
    const bool is_new_role =
        line->part_count == 0 || line->parts[line->part_count - 1].role != role;
    if (length > 0 && is_new_role && line->part_count < NARRATION_PARTS_MAX) {
        line->parts[line->part_count++] = (NarrationPart){role, (int)start, length};
    } else if (length > 0) {
        line->parts[line->part_count - 1].length += length;
    }
}

void tell_name(const Teller *teller, CreatureId who)
{
    const bool is_first = teller->battle->creatures[who].side == SIDE_FIRST;
    tell(teller, is_first ? PART_FIRST_SIDE : PART_SECOND_SIDE, "%s",
         setup_name(teller->battle->setup, who).text);
}

void tell_subject(const Teller *teller, LineRank rank)
{
    teller->line->rank = rank;
    tell_name(teller, teller->event->who);
    tell(teller, PART_PLAIN, " ");
}
