/* Where a command's words go. Nothing that passes through here can carry a terminal escape. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "cli/cli.h"
#include "content/faults.h"

#include <jansson.h>

typedef struct {
    FILE *out;
    FILE *err;
} Console;

/* Prints part of a result. */
void console_say(const Console *console, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints a paragraph of a result, broken into lines that are each indented. */
void console_wrap(const Console *console, int indent, const char *text);

/* Prints the value, and takes it. It is NULL if memory ran out, which is a failure. */
CliStatus console_json(const Console *console, json_t *value);

/* A JSON string of any bytes at all. */
json_t *console_json_text(const char *text);

/* Both print the error, and return the status that goes with it. */
CliStatus console_fail(const Console *console, const Error *error);
CliStatus console_misuse(const Console *console, const char *command, const Error *error);

/* Prints each error and warning. */
void console_report(const Console *console, const Faults *faults);

/* The "s" of a plural. */
static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

#endif
