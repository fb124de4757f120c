/* Text as its reader sees it, where a letter and its accents, or the parts of an emoji, are one. */
#ifndef BASE_GRAPHEME_H
#define BASE_GRAPHEME_H

#include "base/core.h"

/* The offset of the grapheme after the one at `offset`, or of the text's end. */
size_t grapheme_after(const char *text, size_t offset);

/* The offset of the grapheme before the one at `offset`; 0 at the start. */
size_t grapheme_before(const char *text, size_t offset);

/* How many of a terminal's columns the text fills. */
int grapheme_columns(const char *text);

#endif
