/* Shows how far a simulation has got, on a terminal only, and lets Ctrl-C stop it cleanly. */
#ifndef CLI_PROGRESS_BAR_H
#define CLI_PROGRESS_BAR_H

#include "cli/console.h"
#include "sim/crew.h"

typedef struct {
    FILE *stream; /* NULL when there is no terminal to draw on */
    int shown;    /* per cent, or NONE */
} ProgressBar;

/* The bar must outlive the Progress. */
Progress progress_bar_start(ProgressBar *bar, const Console *console);

/* Rubs it out. */
void progress_bar_finish(const ProgressBar *bar);

#endif
