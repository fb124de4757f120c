/* Everything wrong with a set of data files, gathered so that it can be reported at once. */
#ifndef CONTENT_FAULTS_H
#define CONTENT_FAULTS_H

#include "base/error.h"

enum {
    FAULTS_KEPT_MAX = 10000,
    /* Suggesting a name takes a reading of every row, so later errors go without. */
    FAULTS_SUGGESTED_MAX = 100,
};

/* A place in a file. `line` is 0 and `column` NULL where they do not apply. */
typedef struct {
    const char *path;
    int line;
    const char *column;
} Place;

typedef struct {
    bool is_warning;
    char message[ERROR_SIZE];
} Fault;

/* Starts zeroed. The counts go on rising after FAULTS_KEPT_MAX, but no more are kept. */
typedef struct {
    Fault *kept;
    int kept_count;
    int error_count;
    int warning_count;
    bool wants_remarks; /* set by whoever is checking the data, and not just using it */
} Faults;

/* `error` while names are still being suggested, and then NULL. */
static inline Error *faults_suggestion(const Faults *faults, Error *error)
{
    return faults->error_count < FAULTS_SUGGESTED_MAX ? error : NULL;
}

/* Returns false, like error_set. */
bool faults_error(Faults *faults, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void faults_warn(Faults *faults, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* A warning of something that may well be meant, which is dropped unless remarks are wanted. */
#define faults_remark(faults, ...)                                                                 \
    ((faults)->wants_remarks ? faults_warn(faults, __VA_ARGS__) : (void)0)

void faults_free(Faults *faults);

#endif
