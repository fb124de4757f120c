/* Works the theatre's review through the driver. A test that uses it starts threads. */
#ifndef SUPPORT_REVIEW_DRIVER_H
#define SUPPORT_REVIEW_DRIVER_H

#include "screens/replays/theatre.h"
#include "support/driver.h"

/* For the reviews that are begun from here on, in per cent. A driver's game starts with 1. */
void driver_set_thoroughness(Game *game, int thoroughness);

/* The top screen must be the theatre. */
const Theatre *driver_theatre(const Game *game);

/* Ticks until its review, if it shows one, is no longer at work; or only until that has a chart. */
void driver_await_review(Game *game);
void driver_await_chart(Game *game);

#endif
