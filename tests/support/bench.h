/* A screen with one of each kind of control, which records what is done to it: the bench on which
 * the shell itself is tested. */
#ifndef SUPPORT_BENCH_H
#define SUPPORT_BENCH_H

#include "base/text.h"
#include "support/driver.h"

enum {
    BENCH_ROWS = 50,
    BENCH_ROWS_IN_VIEW = 10,
    BENCH_NAME_MAX = 8,
    BENCH_SLIDER_LIMIT = 20,
};

enum {
    BENCH_PRESS = 1,
    BENCH_INSPECT,
    BENCH_NAME,
    BENCH_SLIDE,
    BENCH_ROW,
    BENCH_HIGHLIGHT,
    BENCH_CANVAS,
};

/* The arguments of its buttons, which stand in a square. Their labels are the same words. */
enum {
    BENCH_NORTH_WEST,
    BENCH_NORTH_EAST,
    BENCH_SOUTH_WEST,
    BENCH_LOCKED,
};

typedef struct {
    Game *game;
    Activation last;
    int activation_count;
    char name[NAME_SIZE];
    int slider;
    int highlighted;
    int row_count;
    bool follows_end;
    int ticks;
    uint64_t history; /* Of every activation, and the tick on which it came. */

    /* Adds more widgets, if it is set. */
    void (*describe_more)(Ui *ui);
} Bench;

/* Starts a game with the bench on top. Stop it with driver_stop(bench->game). */
Bench *bench_start(void);

/* cmocka's set-up and tear-down: the test's state is the Bench. */
int bench_set_up(void **state);
int bench_tear_down(void **state);

#define bench_test(test) cmocka_unit_test_setup_teardown(test, bench_set_up, bench_tear_down)

#endif
