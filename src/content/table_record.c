#include "content/table_record.h"

#include "base/text.h"

#include <string.h>

static const char *skip_blanks(const Cutter *cutter, const char *text)
{
    return text + strspn(text, cutter->delimiter == '\t' ? " " : " \t");
}

static bool ends_cell(const Cutter *cutter, char letter)
{
    return letter == cutter->delimiter || letter == '\n' || letter == '\0';
}

static const char *closing_quote(const char *opening)
{
    const char *quote = strchr(opening + 1, '"');
    while (quote != NULL && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    return quote;
}

static void put(Cutter *cutter, char letter)
{
    cutter->line += letter == '\n';
    *cutter->cells++ = (char)(letter == '\t' ? ' ' : letter);
}

/* Quotes count only when they enclose the whole cell, so `"Big" Tom` is plain text. Returns where
 * the plain text goes on. */
static const char *put_quoted(Cutter *cutter, const char *opening, Record *record)
{
    const char *closing = closing_quote(opening);
    if (closing == NULL || !ends_cell(cutter, *skip_blanks(cutter, closing + 1))) {
        record->has_open_quote = record->has_open_quote || closing == NULL ||
                                 memchr(opening, '\n', (size_t)(closing - opening)) != NULL;
        return opening;
    }
    for (const char *in = opening + 1; in < closing; in += *in == '"' ? 2 : 1) {
        put(cutter, *in);
    }
    return closing + 1;
}

/* A CSV writer puts an apostrophe before text that a spreadsheet would take for a formula. */
static char *drop_formula_guard(char *cell)
{
    return cell[0] == '\'' && cell[1] != '\0' && strchr("=+-@", cell[1]) ? cell + 1 : cell;
}

/* Returns whether the row goes on. */
static bool cut_cell(Cutter *cutter, Record *record)
{
    char *cell = cutter->cells;
    const char *in = skip_blanks(cutter, cutter->at);
    for (in = *in == '"' ? put_quoted(cutter, in, record) : in; !ends_cell(cutter, *in); in++) {
        put(cutter, *in);
    }
    put(cutter, '\0');
    cutter->at = *in == '\0' ? in : in + 1;
    cutter->line += *in == '\n';
    cell = drop_formula_guard(text_trim(cell));
    if (record->count < TABLE_COLUMNS_MAX) {
        record->cells[record->count++] = cell;
    } else if (*cell != '\0') {
        record->is_too_wide = true;
    }
    return *in == cutter->delimiter;
}

void record_cut(Cutter *cutter, Record *record)
{
    record->line = cutter->line;
    record->count = 0;
    record->is_too_wide = false;
    record->has_open_quote = false;
    while (cut_cell(cutter, record)) {
    }
}
