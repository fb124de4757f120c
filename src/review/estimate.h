/* Chances, and the differences between two ways of playing, estimated from playouts. A chance is
 * that of winning if the tactical player took both sides from here, with a draw as half a win. */
#ifndef REVIEW_ESTIMATE_H
#define REVIEW_ESTIMATE_H

#include "ai/master/playout.h"

/* A line of play: a battle, and what is done next in it. `course` may be NULL. */
typedef struct {
    const Battle *battle;
    const Course *course;
} Line;

typedef struct {
    int playouts;
    double chance;
    double effort;      /* of them all */
    double variation;   /* of the lead: its sum of squares about its mean */
    double covariation; /* the same, of the lead with the win */
} Outlook;

/* The chance that one more thousandth of a lead is worth. */
static inline double outlook_slope(Outlook outlook)
{
    return outlook.covariation > 0 ? outlook.covariation / outlook.variation : 0;
}

/* Both spend about `effort`, unless they are stopped, and judge as `playouts` does. */
Outlook estimate_outlook(const Playouts *playouts, Line line, int effort);

/* By how much one line's chance is above another's. Wins alone are too noisy to tell a point or
 * two, so `gain` goes by the lead, turned into a chance by the slope, and gives way to the wins as
 * far as those are beyond doubt. The errors are standard errors. */
typedef struct {
    double gain;
    double error;
    double gain_in_wins;
    double error_in_wins;
} Comparison;

Comparison estimate_gain(const Playouts *playouts, Line line, Line over, double slope, int effort);

#endif
