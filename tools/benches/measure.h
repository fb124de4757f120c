/* What the programs behind tools/bench share. docs/contributors/performance.md has their methods
 * and figures. */
#ifndef BENCHES_MEASURE_H
#define BENCHES_MEASURE_H

#include "sim/army.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#define ARMY_OF_90 "30 3:20, 40 1:16, 10 3:21, 10 3:19"
#define FAULTY_DATA (&(const Error){"the data has faults; run azurefire check"})

static inline void require(bool holds, const Error *error)
{
    if (!holds) {
        fprintf(stderr, "bench: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static inline double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Other work on the machine does not add to it. */
static inline double cpu_milliseconds(void)
{
    return milliseconds(CLOCK_PROCESS_CPUTIME_ID);
}

/* The most that has been resident so far, in millions of bytes. */
static inline double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static inline int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Leaves the values sorted. */
static inline double percentile_of(double *values, int count, int percent)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[int_max(0, (count * percent + 99) / 100 - 1)];
}

/* One row of the table that tools/bench lays out. */
__attribute__((format(printf, 4, 5))) static inline void
report(const char *what, double value, const char *unit, const char *remark, ...)
{
    printf("%s\t%.*f %s\t", what, value < 10 ? 2 : value < 100 ? 1 : 0, value, unit);
    va_list arguments;
    va_start(arguments, remark);
    vprintf(remark, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

static inline Catalogue *require_catalogue(void)
{
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){0}, &faults);
    faults_free(&faults);
    require(catalogue != NULL, FAULTY_DATA);
    return catalogue;
}

static inline Matchup require_matchup(const Catalogue *catalogue, const char *map,
                                      const char *first, const char *second)
{
    Error error;
    Matchup matchup = {.map = catalogue_map(catalogue, map, &error), .terms = USUAL_TERMS};
    require(matchup.map != NULL &&
                army_parse(&matchup.armies[SIDE_FIRST], catalogue, first, NULL, &error) &&
                army_parse(&matchup.armies[SIDE_SECOND], catalogue, second, NULL, &error),
            &error);
    return matchup;
}

#endif
