/* Lays text out in lines and runs: spans, wrapping and ellipses. Screens measure with it and the
 * renderer draws with it, so the two always agree. */
#ifndef UI_PROSE_H
#define UI_PROSE_H

#include "ui/theme.h"

/* Measures `length` bytes of plain text, in logical units. */
typedef struct {
    float (*width)(void *context, Font font, const char *text, size_t length);
    void *context;
} Ruler;

enum {
    PROSE_RUNS_MAX = 32
};

/* A stretch of one font and tone. `text` points into the text being laid out. */
typedef struct {
    const char *text;
    size_t length;
    Font font;
    Tone tone;
    float x;
} ProseRun;

typedef struct {
    ProseRun runs[PROSE_RUNS_MAX];
    int run_count;
    float width;
    bool is_cut;
} ProseLine;

/* A position in a text, which it borrows. */
typedef struct {
    const Ruler *ruler;
    TextStyle style;
    float width;
    const char *rest; /* NULL after the last line. */
    char span;        /* The code of the span that is open there. */
} Prose;

Prose prose_begin(const Ruler *ruler, TextStyle style, const char *text, float width);

/* Lays out the next line, or returns false at the end. A line that `is_last` does not wrap: it ends
 * in an ellipsis if anything is left over. */
bool prose_next(Prose *prose, bool is_last, ProseLine *line);

/* The width of the widest line, with no wrapping. */
float prose_width(const Ruler *ruler, TypeStyle type, const char *text);
int prose_line_count(const Ruler *ruler, TypeStyle type, const char *text, float width);

/* The text without its spans. */
void prose_plain(char *buffer, size_t size, const char *text);

#endif
