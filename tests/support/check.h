/* cmocka with the headers that it needs, and the checks and scratch files that tests share. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include "base/platform.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* For signed numbers, which cmocka's assert_in_range would compare as unsigned. */
#define assert_between(value, low, high) check_between(value, low, high, __FILE__, __LINE__)
void check_between(double value, double low, double high, const char *file, int line);

typedef struct {
    char text[PATH_SIZE];
} TestPath;

/* A path inside a folder that is made for this test program and removed when it ends. */
TestPath scratch_path(const char *name);

/* Writes a scratch file, making any folders in its name, and returns its path. */
TestPath scratch_file(const char *name, const char *contents);

#endif
