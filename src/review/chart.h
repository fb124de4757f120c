/* The chance to win through a battle, from a noisy reading before each decision. Neighbours check
 * each other: between two, the chance can have moved only about as far as the choice and the dice
 * explain. That is a Kalman smoother, and in a long melee it is worth five times the playouts. */
#ifndef REVIEW_CHART_H
#define REVIEW_CHART_H

#include "review/estimate.h"
#include "review/findings.h"

/* What is known of one swing, all for the first side. */
typedef struct {
    Outlook outlook; /* of no playouts until it is read */
    bool is_certain; /* the battle is over */

    /* What the decision then did: the luck of its dice and the whole change, as a lead. */
    int luck;
    int shift;
    bool is_uneventful; /* it rolled no dice */
    bool ends_round;
    double choice_error;
} Reading;

/* Pooled with its neighbours' until there are playouts enough to go by. */
Outlook chart_outlook(const Reading *readings, int count, int index);

/* Sets each swing's `chance` and `is_known`, by the readings and its `choice`. `scratch` has room
 * for two numbers to each. */
void chart_smooth(const Reading *readings, int count, Swing *swings, double *scratch);

#endif
