#include "base/csv.h"

#include "base/text.h"

#include <string.h>

void csv_append_text(char *line, size_t size, const char *text)
{
    text_append(line, size, "\"%s", text[0] != '\0' && strchr("=+-@", text[0]) != NULL ? "'" : "");
    for (const char *quote; (quote = strchr(text, '"')) != NULL; text = quote + 1) {
        text_append(line, size, "%.*s\"\"", (int)(quote - text), text);
    }
    text_append(line, size, "%s\"", text);
}
