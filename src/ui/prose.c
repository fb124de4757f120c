#include "ui/prose.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

static const char ELLIPSIS[] = "…";
static const char PLAIN_CODE = '.';

/* Boxes are whole units and text is not, so a hair too wide still fits. */
static const float TOLERANCE = 0.5F;

static bool is_span(const char *text)
{
    return text[0] == SPAN_MARK && text[1] > ' ' && text[1] <= '~';
}

/* Steps over one character, or one span mark with its code. */
static const char *step(const char *text)
{
    if (is_span(text)) {
        return text + 2;
    }
    utf8_next(&text);
    return text;
}

static ProseRun run_in_span(const Prose *prose, char code)
{
    ProseRun run = {.font = type_font(prose->style.type), .tone = prose->style.tone};
    if (code == PLAIN_CODE) {
        return run;
    }
    run.tone = code >= '0' && code < '0' + TONE_COUNT ? (Tone)(code - '0') : TONE_PLAIN;
    if (run.font.face == FACE_REGULAR && run.tone != TONE_MUTED) {
        run.font.face = FACE_BOLD;
    }
    return run;
}

static void add_run(const Prose *prose, ProseLine *line, char code, const char *text, size_t length)
{
    if (length == 0 || line->run_count == PROSE_RUNS_MAX) {
        return;
    }
    ProseRun run = run_in_span(prose, code);
    run.text = text;
    run.length = length;
    run.x = line->width;
    line->width += prose->ruler->width(prose->ruler->context, run.font, text, length);
    line->runs[line->run_count++] = run;
}

/* Fills the line with the text up to `end`, and returns the span that is open there. */
static char fill_line(const Prose *prose, const char *end, bool is_cut, ProseLine *line)
{
    line->run_count = 0;
    line->width = 0;
    line->is_cut = is_cut;
    char code = prose->span;
    const char *start = prose->rest;
    for (const char *at = start; at < end; at = step(at)) {
        if (is_span(at)) {
            add_run(prose, line, code, start, (size_t)(at - start));
            code = at[1];
            start = step(at);
        }
    }
    add_run(prose, line, code, start, (size_t)(end - start));
    if (is_cut) {
        add_run(prose, line, code, ELLIPSIS, strlen(ELLIPSIS));
    }
    return code;
}

static bool fits(const Prose *prose, const char *end, bool is_cut)
{
    ProseLine line;
    fill_line(prose, end, is_cut, &line);
    return line.width <= prose->width + TOLERANCE;
}

/* At least one character, so that wrapping always advances. */
static const char *last_fitting_character(const Prose *prose, const char *limit, bool is_cut)
{
    const char *end = prose->rest < limit ? step(prose->rest) : limit;
    while (end < limit && fits(prose, step(end), is_cut)) {
        end = step(end);
    }
    return end;
}

static const char *last_fitting_word(const Prose *prose, const char *limit)
{
    const char *best = NULL;
    for (const char *at = prose->rest + 1; at <= limit; at++) {
        if (at == limit || *at == ' ') {
            if (!fits(prose, at, false)) {
                break;
            }
            best = at;
        }
    }
    return best != NULL ? best : last_fitting_character(prose, limit, false);
}

Prose prose_begin(const Ruler *ruler, TextStyle style, const char *text, float width)
{
    return (Prose){ruler, style, width, text, PLAIN_CODE};
}

bool prose_next(Prose *prose, bool is_last, ProseLine *line)
{
    if (prose->rest == NULL) {
        return false;
    }
    const char *limit = prose->rest + strcspn(prose->rest, "\n");
    const bool is_whole = limit == prose->rest || fits(prose, limit, false);
    if (is_last) {
        const bool is_cut = !is_whole || *limit != '\0';
        fill_line(prose, is_cut ? last_fitting_character(prose, limit, true) : limit, is_cut, line);
        prose->rest = NULL;
        return true;
    }
    const char *end = is_whole ? limit : last_fitting_word(prose, limit);
    prose->span = fill_line(prose, end, false, line);
    end += strspn(end, " ");
    prose->rest = *end == '\0' ? NULL : end + (*end == '\n');
    return true;
}

float prose_width(const Ruler *ruler, TypeStyle type, const char *text)
{
    Prose prose = prose_begin(ruler, (TextStyle){.type = type}, text, INFINITY);
    float widest = 0;
    for (ProseLine line; prose_next(&prose, false, &line);) {
        widest = fmaxf(widest, line.width);
    }
    return widest;
}

int prose_line_count(const Ruler *ruler, TypeStyle type, const char *text, float width)
{
    Prose prose = prose_begin(ruler, (TextStyle){.type = type}, text, width);
    int count = 0;
    for (ProseLine line; prose_next(&prose, false, &line);) {
        count++;
    }
    return count;
}

void prose_plain(char *buffer, size_t size, const char *text)
{
    size_t used = 0;
    for (; *text != '\0'; text = step(text)) {
        const size_t length = is_span(text) ? 0 : (size_t)(step(text) - text);
        if (used + length >= size) {
            break;
        }
        memcpy(buffer + used, text, length);
        used += length;
    }
    buffer[used] = '\0';
}
