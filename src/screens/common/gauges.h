/* A hero's figures as they are, beside what they would be after some change. */
#ifndef SCREENS_COMMON_GAUGES_H
#define SCREENS_COMMON_GAUGES_H

#include "ui/ui.h"

enum {
    GAUGES_MAX = 32
};

/* Its strings last until the screen is next described. */
typedef struct {
    const char *name;
    const char *text;
    int merit; /* higher is better */
} Gauge;

typedef struct {
    int count;
    Gauge list[GAUGES_MAX];
} Gauges;

void gauges_add(Gauges *gauges, const char *name, const char *text, int merit);

/* Of a table with that many lines. */
int gauges_height(int count);

/* Both have the same lines, and each column has a heading. */
void gauges_describe(Ui *ui, Box box, const char *first, const Gauges *before, const char *second,
                     const Gauges *after);

/* One column alone, under a caption. */
void gauges_describe_alone(Ui *ui, Box box, const char *caption, const Gauges *gauges);

#endif
