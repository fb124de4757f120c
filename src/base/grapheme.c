#include "base/grapheme.h"

#include "base/text.h"

#include <utf8proc.h>

size_t grapheme_after(const char *text, size_t offset)
{
    const char *next = text + offset;
    utf8proc_int32_t state = 0;
    utf8proc_int32_t last = *next == '\0' ? 0 : (utf8proc_int32_t)utf8_next(&next);
    while (*next != '\0') {
        const char *rest = next;
        const utf8proc_int32_t character = (utf8proc_int32_t)utf8_next(&rest);
        if (utf8proc_grapheme_break_stateful(last, character, &state)) {
            break;
        }
        last = character;
        next = rest;
    }
    return (size_t)(next - text);
}

/* Flags pair off from the left, so the edges are found from the start. */
size_t grapheme_before(const char *text, size_t offset)
{
    size_t start = 0;
    for (size_t next = 0; next < offset && text[next] != '\0'; next = grapheme_after(text, next)) {
        start = next;
    }
    return start;
}

/* Each is as wide as its first character: the rest are drawn within it. */
int grapheme_columns(const char *text)
{
    int columns = 0;
    for (size_t at = 0; text[at] != '\0'; at = grapheme_after(text, at)) {
        const char *first = text + at;
        columns += utf8proc_charwidth((utf8proc_int32_t)utf8_next(&first));
    }
    return columns;
}
