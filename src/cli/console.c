#include "cli/console.h"

#include "base/text.h"

#include <string.h>

enum {
    SAYING_SIZE = 8192,
    WRAP_WIDTH = 96,
    REAL_DIGITS = 12,
};

static void put(FILE *stream, const char *text)
{
    char printable[SAYING_SIZE];
    text_printable(printable, sizeof printable, text);
    fputs(printable, stream);
}

void console_say(const Console *console, const char *format, ...)
{
    char text[SAYING_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    put(console->out, text);
}

void console_wrap(const Console *console, int indent, const char *text)
{
    int column = 0;
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        const int length = (int)strcspn(text, " ");
        if (column > 0 && column + 1 + length > WRAP_WIDTH) {
            console_say(console, "\n");
            column = 0;
        }
        const int gap = column == 0 ? indent : 1;
        console_say(console, "%*s%.*s", gap, "", length, text);
        column += gap + length;
        text += length;
    }
    console_say(console, "%s", column > 0 ? "\n" : "");
}

CliStatus console_json(const Console *console, json_t *value)
{
    if (value == NULL) {
        return console_fail(console, &(Error){"out of memory"});
    }
    json_dumpf(value, console->out,
               JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(REAL_DIGITS));
    fputc('\n', console->out);
    json_decref(value);
    return CLI_DONE;
}

json_t *console_json_text(const char *text)
{
    char printable[SAYING_SIZE];
    text_printable(printable, sizeof printable, text);
    return json_string(printable);
}

static void complain(const Console *console, const char *kind, const char *message)
{
    fprintf(console->err, "azurefire: %s", kind);
    put(console->err, message);
    fputc('\n', console->err);
}

CliStatus console_fail(const Console *console, const Error *error)
{
    complain(console, "", error->message);
    return CLI_FAILED;
}

CliStatus console_misuse(const Console *console, const char *command, const Error *error)
{
    complain(console, "", error->message);
    fprintf(console->err, "Try \"azurefire %s%s--help\".\n", command,
            command[0] == '\0' ? "" : " ");
    return CLI_MISUSED;
}

void console_report(const Console *console, const Faults *faults)
{
    for (int i = 0; i < faults->kept_count; i++) {
        complain(console, faults->kept[i].is_warning ? "warning: " : "", faults->kept[i].message);
    }
    const int unkept = faults->error_count + faults->warning_count - faults->kept_count;
    if (unkept > 0) {
        fprintf(console->err, "azurefire: and %d more\n", unkept);
    }
}
