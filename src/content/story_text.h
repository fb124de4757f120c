/* Text that may be as long as a table's cell. A row only points at it, so rows stay small. */
#ifndef CONTENT_STORY_TEXT_H
#define CONTENT_STORY_TEXT_H

#include "content/column.h"

typedef struct StoryText StoryText;

/* Owns the texts of many rows. Starts zeroed. */
typedef struct {
    StoryText *latest;
} StoryTexts;

/* A `const char *`. Once parsed it borrows the cell, until story_texts_keep. */
extern const ColumnType column_story;

/* Points `*text` at a printable copy on one line, or at "" when memory runs out. NULL counts
 * as "". */
bool story_texts_keep(StoryTexts *texts, const char **text);

/* Moves all of `from` to `to`. */
void story_texts_take(StoryTexts *to, StoryTexts *from);

void story_texts_free(StoryTexts *texts);

#endif
