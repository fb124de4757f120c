/* Runs the command line, and keeps what it printed. */
#ifndef SUPPORT_CONSOLE_H
#define SUPPORT_CONSOLE_H

#include "cli/cli.h"
#include "support/check.h"

#include <jansson.h>

/* It lasts until the next run. */
typedef struct {
    CliResult result;
    char *out;
    char *err;
    json_t *json; /* NULL unless `out` is JSON */
} Printed;

#define run_cli(...) run_arguments((const char *[]){"azurefire", __VA_ARGS__, NULL})
const Printed *run_arguments(const char **arguments);

/* Runs with --json, and fails the test unless that gives status 0 and JSON. */
#define run_json(...) printed_json(run_cli(__VA_ARGS__, "--json"))
json_t *printed_json(const Printed *printed);

/* The run gave that status and a message with those words, and no result. */
#define assert_refused(printed, status, words)                                                     \
    check_refused(printed, status, words, __FILE__, __LINE__)
void check_refused(const Printed *printed, CliStatus status, const char *words, const char *file,
                   int line);

/* The object has that member, whose compact JSON is `expected`. */
#define assert_member(object, key, expected) check_member(object, key, expected, __FILE__, __LINE__)
void check_member(const json_t *object, const char *key, const char *expected, const char *file,
                  int line);

#endif
