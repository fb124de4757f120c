#include "content/story_text.h"

#include <stdlib.h>
#include <string.h>

struct StoryText {
    StoryText *earlier;
    char text[];
};

static bool parse_story(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    (void)error;
    *(const char **)value = text;
    return true;
}

static void format_story(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const char *text = *(const char *const *)value;
    text_copy(buffer, size, text != NULL ? text : "");
}

const ColumnType column_story = {parse_story, format_story};

bool story_texts_keep(StoryTexts *texts, const char **text)
{
    if (*text == NULL || (*text)[0] == '\0') {
        *text = "";
        return true;
    }
    /* What stands for a control character may take three bytes. */
    const size_t size = 3 * strlen(*text) + 1;
    StoryText *kept = malloc(sizeof *kept + size);
    if (kept == NULL) {
        *text = "";
        return false;
    }
    text_printable(kept->text, size, *text);
    text_flatten(kept->text);
    StoryText *fitted = realloc(kept, sizeof *kept + strlen(kept->text) + 1);
    kept = fitted != NULL ? fitted : kept;
    kept->earlier = texts->latest;
    texts->latest = kept;
    *text = kept->text;
    return true;
}

void story_texts_take(StoryTexts *to, StoryTexts *from)
{
    while (from->latest != NULL) {
        StoryText *moved = from->latest;
        from->latest = moved->earlier;
        moved->earlier = to->latest;
        to->latest = moved;
    }
}

void story_texts_free(StoryTexts *texts)
{
    while (texts->latest != NULL) {
        StoryText *freed = texts->latest;
        texts->latest = freed->earlier;
        free(freed);
    }
}
